"""Searches what a client was sent for anything that the rules did not yet let it know.

It reads any text that looks like a card or a secret, wherever it is. In a one-deck shoe a card
can be told from every other, and the closed table's export says where each one went.
"""

import json
import re
from hashlib import sha256

CARD = re.compile(r'"([2-9TJQKA][cdhs])"')
SECRET = re.compile(r"\b[0-9a-f]{64}\b")


def leaks(messages, shoes):
    """`shoes` are the table's, from its export."""
    by_commitment = {shoe["commitment"]: shoe["number"] for shoe in shoes}
    by_commitment[shoes[-1]["next_commitment"]] = len(shoes) + 1
    found, seat, state, known = [], None, None, set()
    for message in messages:
        # A welcome's log reaches back into other shoes. It is tested against the updates instead.
        text = json.dumps(message | {"log": None})
        seat = message["you"]["seat"] if message.get("you") else seat
        if table := message.get("table"):
            earlier, state = state, table["shoe"]
            known = visible(table, seat, shoes)
            # One message can end a shoe and open the next.
            changed = earlier and earlier["number"] != state["number"] and earlier["in_play"]
            if state["number"] > 1 and (changed or message["type"] == "welcome"):
                known |= cards_in(shoes[state["number"] - 2]["coups"][-1:])
        found += sorted(set(CARD.findall(text)) - known)
        retired = state["number"] - state["in_play"] if state else 0
        for word in SECRET.findall(text):
            if by_commitment.get(sha256(bytes.fromhex(word)).hexdigest(), 0) > retired:
                found.append(word)
    return found


def visible(table, seat, shoes):
    if not table["shoe"]["number"]:
        return set()
    shoe = shoes[table["shoe"]["number"] - 1]
    in_progress = table.get("hands", [])
    dealt = table["shoe"]["coups"] if table["shoe"]["in_play"] else len(shoe["coups"])
    finished = dealt - bool(in_progress)
    cards = cards_in(shoe["coups"][:finished]) | {shoe["burn_card"]}
    if in_progress:
        coup = shoe["coups"][finished]
        hands = [*(tableau["cards"] for tableau in coup["tableaux"]), coup["banker"]]
        for hand, shown in zip(hands, in_progress, strict=True):
            total = sum("A23456789".find(card[0]) + 1 for card in hand[:2]) % 10
            if total >= 8 or (seat is not None and shown["holder"] == seat):
                cards.update(hand[:2])
            if shown["played"]:
                cards.update(hand[2:])
    return cards


def cards_in(coups):
    return set(CARD.findall(json.dumps(coups)))
