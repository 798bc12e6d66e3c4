"""Adding up a hand."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from random import Random

from baccarat.game.cards import Card
from baccarat.game.coup import total_of
from baccarat.text.message import Message, figure
from baccarat.training.questions import AnswerOption, Explanation, Problem, Quiz, shown
from baccarat.training.stacking import card_worth, cards_making
from baccarat.wording.bets import SIDE_NAMES

_DIGITS = tuple(AnswerOption(str(digit), str(digit), figure(digit)) for digit in range(10))


def cases(_: object) -> dict[str, Message]:
    """Name each pair of values, and each total of three cards."""
    twos = {
        f"totals/{low}+{high}": Message("{low} and {high}", low=low, high=high)
        for low, high in combinations_with_replacement(range(10), 2)
    }
    return twos | {
        f"totals/{total}": Message("Three cards that make {total}", total=total)
        for total in range(10)
    }


def exercise(case: str, _: object, random: Random) -> list[Quiz]:
    """Ask for the total of a random hand of this case."""
    values = [int(value) for value in case.removeprefix("totals/").split("+")]
    cards = (
        [card_worth(value, random) for value in values]
        if values[1:]
        else list(cards_making(values[0], random, 3))
    )
    random.shuffle(cards)
    side = random.choice(["player", "banker"])
    return [ask_for_a_total(side, {side: cards}, case)]


def ask_for_a_total(
    side: str, hands: Mapping[str, Sequence[Card]], case: str | None = None
) -> Quiz:
    """Show some hands, and ask what one of them adds up to."""
    question = Problem(
        hands=shown(totals=False, **hands),
        prompt=Message("What is {side}'s total?", side=SIDE_NAMES[side]),
        options=_DIGITS,
    )
    values, total = [card.value for card in hands[side]], total_of(hands[side])
    reasons = []
    if 1 in values:
        reasons.append(Message("An ace counts 1."))
    if 0 in values:
        reasons.append(Message("Tens, jacks, queens and kings count 0."))
    addition = f"{' + '.join(map(str, values))} = {sum(values)}"
    if sum(values) == total:
        reasons.append(Message("{addition}.", addition=addition))
    else:
        reasons.append(
            Message(
                "{addition}, and only the last digit counts: {total}.",
                addition=addition,
                total=total,
            )
        )
    return Quiz(question, Explanation(right=(str(total),), reasons=tuple(reasons)), case)
