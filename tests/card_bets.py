"""Random pay tables on cards, and a plain reading of them that shares no code with the game's."""

import json
from fractions import Fraction

from baccarat import Rules

FACTS = {
    "winner": ["player", "banker", "tie"],
    "player_cards": [2, 3],
    "banker_total": range(10),
    "player_pair": [True, False],
    "banker_suited_pair": [True, False],
}


def rules_with(bets, **settings):
    """Each bet is a list of pay lines."""

    def toml(value):
        if isinstance(value, dict):
            return "{" + ", ".join(f"{key} = {toml(each)}" for key, each in value.items()) + "}"
        return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)

    top = {"extends": "punto-banco", "side_bets": [], **settings}
    top["bets"] = {name: {"pays": lines} for name, lines in bets.items()}
    return Rules.from_text("\n".join(f"{key} = {toml(value)}" for key, value in top.items()))


def random_lines(random, cards):
    def place():
        at = random.choice([None, None, [1, 2], [3], [1], [2, 3]])
        return {"hand": random.choice(["player", "banker", "both"])} | ({"at": at} if at else {})

    def has():
        key = random.choice(["rank", "value", "suit", "color"])
        wanted = [trait(card, key) for card in random.sample(cards, random.randint(1, 2))]
        count = random.choice([None, "all", [0], [1, 2], [2]])
        return place() | {key: wanted} | ({"count": count} if count else {})

    def line():
        facts = random.sample(list(FACTS), random.randint(0, 1))
        when = {fact: [random.choice(FACTS[fact])] for fact in facts}
        if random.random() < 0.7:
            when["has"] = [has() for _ in range(random.randint(1, 2))]
        if random.random() < 0.4:
            when["same"] = [place() | {"of": random.choice(["rank", "value", "suit", "color"])}]
        return {"when": when} | random.choice([{"odds": random.randint(0, 9)}, {"loses": 2.5}])

    return [line() for _ in range(random.randint(1, 4))]


def trait(card, key):
    if key == "color":
        return card.suit and ("red" if card.suit in "dh" else "black")
    return getattr(card, key)


def net_of(lines, coup):
    """What a stake of one on a side bet comes to."""
    for line in lines:
        if all(holds(key, wanted, coup) for key, wanted in line["when"].items()):
            return Fraction(line["odds"]) if "odds" in line else -Fraction(line["loses"])
    return Fraction(-1)


def holds(key, wanted, coup):
    if key in ("has", "same"):
        return all(passes(test, coup) for test in wanted)
    return {
        "winner": coup.winner,
        "player_cards": len(coup.player.cards),
        "banker_total": coup.banker.total,
        "player_pair": coup.player.pair,
        "banker_suited_pair": coup.banker.cards[0] == coup.banker.cards[1],
    }[key] in wanted


def passes(test, coup):
    hands = [coup.player, coup.banker] if test["hand"] == "both" else [getattr(coup, test["hand"])]
    at = test.get("at", [1, 2, 3])
    cards = [card for hand in hands for n, card in enumerate(hand.cards, 1) if n in at]
    if "of" in test:
        traits = {trait(card, test["of"]) for card in cards}
        return len(cards) > 1 and len(traits) == 1 and None not in traits
    (key,) = test.keys() - {"hand", "at", "count"}
    found = sum(trait(card, key) in test[key] for card in cards)
    count = test.get("count", range(1, 7))
    return found == len(cards) > 0 if count == "all" else found in count
