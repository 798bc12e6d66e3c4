"""Adding up a hand."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from random import Random

from baccarat.game.cards import Card
from baccarat.game.coup import total_of
from baccarat.training.questions import Option, Problem, Solution, Step, shown
from baccarat.training.stacking import card_worth, cards_making

DIGITS = tuple(Option(str(digit), str(digit)) for digit in range(10))


def cases(_: object) -> dict[str, str]:
    twos = {
        f"totals/{a}+{b}": f"{a} and {b}" for a, b in combinations_with_replacement(range(10), 2)
    }
    return twos | {f"totals/{total}": f"Three cards that make {total}" for total in range(10)}


def exercise(case: str, _: object, random: Random) -> list[Step]:
    values = [int(value) for value in case.removeprefix("totals/").split("+")]
    cards = (
        [card_worth(value, random) for value in values]
        if values[1:]
        else list(cards_making(values[0], random, 3))
    )
    random.shuffle(cards)
    side = random.choice(["player", "banker"])
    question = Problem(
        hands=shown(totals=False, **{side: cards}),
        prompt=f"What is {side.title()}'s total?",
        options=DIGITS,
    )
    return [Step(question, solution_for_total(cards), case)]


def solution_for_total(cards: Sequence[Card]) -> Solution:
    values, total = [card.value for card in cards], total_of(cards)
    reasons = [
        f"{' + '.join(map(str, values))} = "
        f"{sum(values)}{f', and only the last digit counts: {total}' * (sum(values) != total)}."
    ]
    if 0 in values:
        reasons.insert(0, "Tens, jacks, queens and kings count 0.")
    if 1 in values:
        reasons.insert(0, "An ace counts 1.")
    return Solution(right=(str(total),), reasons=tuple(reasons))
