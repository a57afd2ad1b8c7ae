"""One round of four-card Golf, as an app would host it: ann only draws and drops. Writes her log, and prints the totals."""

import json
import random
import sys

from cardlab import call

stock = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"] + ["XX", "XX"]
random.Random(1).shuffle(stock)
layouts = [[stock.pop() for _ in range(4)] for _ in range(4)]
discards = [stock.pop()]
events = [{"event": "deal", "starter": 0, "hands": [cards[2:] for cards in layouts], "discard": discards[0]}]


def choose(seat):
    return call("choose", level="hard", seed="match 1", seat=seat, events=events)


seat, knocker = 0, None
while seat != knocker:
    move = choose(seat) if seat else "stock"
    card = None if move == "knock" else (stock if move == "stock" else discards).pop()
    events.append({"event": "move", "by": seat, "move": move, "card": card})
    if move == "knock":
        knocker = seat
    else:
        move, replaced = choose(seat) if seat else "drop", None
        if move != "drop":
            slot = int(move[-1]) - 1
            replaced, layouts[seat][slot] = layouts[seat][slot], card
        discards.append(replaced or card)
        events.append({"event": "move", "by": seat, "move": move, "card": card, "replaced": replaced})
    seat = (seat + 1) % 4
events.append({"event": "end", "hands": layouts})

with open(sys.argv[1], "w") as logs:
    log = {"game": call("game"), "player": "ann", "level": "hard", "rules": call("rules"), "events": events}
    print(json.dumps(log), file=logs)
print(call("standing", level="hard", seat=1, events=events)["totals"])
