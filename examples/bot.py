"""A cardlab bot in Python, for all four games. docs/programs.md has the protocol.

    cardlab bench golf4 "exec:python3 examples/bot.py"
"""

import json
import random
import sys

RANKS = "23456789TJQKA"
UNKNOWN = "??"


def golf_points(card, rules):
    if card == UNKNOWN:
        return 5.5  # About the deck's mean.
    if card == "XX":
        return rules["jokerValue"]
    special = {"A": 1, "K": rules["kingValue"], "Q": rules["courtValue"], "J": rules["courtValue"]}
    return special.get(card[0], RANKS.index(card[0]) + 2)


def scat_value(hand):
    def points(card):
        return 11 if card[0] == "A" else min(10, RANKS.index(card[0]) + 2)

    return max(sum(points(card) for card in hand if card[1] == suit) for suit in "CDHS")


class Player:
    """Plays one game, so nothing carries over to the next."""

    def __init__(self, start):
        self.rules = start["rules"]
        # Its only source of chance, so that the same seed gives the same game.
        self.random = random.Random(start["seed"])
        self.known = {}  # Its own Golf cards, by slot. The view does not show face-down ones.
        games = {"golf4": self.golf, "golf6": self.golf, "scat": self.scat, "scoundrel": self.scoundrel}
        self.choose = games.get(start["game"], lambda view, legal: self.random.choice(legal))

    def observe(self, event):
        if event["kind"] == "round":
            self.known = {}
        elif event["mine"] and event["kind"] in ("peek", "flip", "put") and "slot" in event:
            self.known[event["slot"]] = event["card"]

    def golf(self, view, legal):
        if view["phase"] == "flip":
            return self.random.choice(legal)
        slots = range(1, len(view["mine"]) + 1)
        points = {slot: golf_points(self.known.get(slot, UNKNOWN), self.rules) for slot in slots}
        worst = max(slots, key=points.get)
        if view["phase"] == "place":
            gains = golf_points(view["drawn"], self.rules) < points[worst]
            return f"put{worst}" if gains or "drop" not in legal else "drop"
        if "knock" in legal and sum(points.values()) <= 7:
            return "knock"
        return "take" if golf_points(view["topDiscard"], self.rules) <= points[worst] - 3 else "stock"

    def scat(self, view, legal):
        hand = view["hand"]

        def without(card):
            return [other for other in hand if other != card]

        if view["mustDiscard"]:
            return max(legal, key=lambda card: scat_value(without(card)))
        if "knock" in legal and scat_value(hand) >= 25:
            return "knock"
        best = max(scat_value(without(card) + [view["topDiscard"]]) for card in hand)
        return "take" if best >= scat_value(hand) + 4 else "stock"

    def scoundrel(self, view, legal):
        def gain(move):
            if move == "flee":
                return -5
            strength = RANKS.index(move[0]) + 2
            if move[1] == "D":
                return strength - view["weapon"]
            if move[1] == "H":
                return 0 if view["potionSpent"] else min(strength, self.rules["health"] - view["health"])
            return -max(0, strength - view["weapon"]) if move.endswith("w") else -strength

        return max(legal, key=gain)


def answer(move):
    # Without the flush, the answer would wait in a buffer. Print anything else to sys.stderr.
    print(json.dumps({"move": move}), flush=True)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        player = Player(message)
    elif message["type"] == "event":
        player.observe(message)
    elif message["type"] == "choose":
        answer(player.choose(message["view"], message["legal"]))
    elif "legal" in message:
        answer(message["legal"][0])
