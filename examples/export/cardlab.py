"""Calls the plain script from Python, through libcardlab.so in this folder. cardlab.c says how to build that.

    from cardlab import call
    move = call("choose", level="hard", seed="match 1", events=events)

As a program, it answers each line of its input: echo '{"call": "levels"}' | python3 cardlab.py
"""

import ctypes
import json
import sys
import threading
from pathlib import Path

_library = Path(__file__).resolve().with_name("libcardlab.so")
if not _library.exists():
    raise ImportError(f"{_library} is missing. Build it first, as README.md says.")
_cardlab = ctypes.CDLL(str(_library)).cardlab
_cardlab.argtypes = [ctypes.c_char_p]
_cardlab.restype = ctypes.c_char_p
_one_at_a_time = threading.Lock()


def ask(request: str) -> str:
    """A request as JSON text, and its answer as JSON text."""
    with _one_at_a_time:
        return _cardlab(request.encode()).decode()


def call(name: str, **arguments):
    """The result of a request. Raises ValueError if the script refuses it."""
    answer = json.loads(ask(json.dumps({"call": name, **arguments})))
    if "error" in answer:
        raise ValueError(answer["error"])
    return answer["result"]


if __name__ == "__main__":
    for line in sys.stdin:
        print(ask(line), flush=True)
