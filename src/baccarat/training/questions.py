"""What a learner is shown and asked, and what counts as the answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from baccarat.game.cards import Card
from baccarat.game.coup import total_of
from baccarat.game.errors import BaccaratError, InvalidAmountError
from baccarat.game.money import Money
from baccarat.game.roads import Roads
from baccarat.text.quoting import quoted


class NotAnAnswerError(BaccaratError):
    """Something that could not be right for any question like this. It is not marked."""


@dataclass(frozen=True)
class ShownHand:
    name: str
    cards: tuple[Card | None, ...]
    """None is face down."""
    total: int | None
    """None where the learner is to add it up, or cannot know it."""


@dataclass(frozen=True)
class Option:
    key: str
    """One character, which gives this answer."""
    label: str


@dataclass(frozen=True, kw_only=True)
class Problem:
    heading: str = ""
    teaching: tuple[str, ...] = ()
    shows_chart: bool = False
    help: tuple[str, ...] = ()
    """What to look up, where that is not the rule chart."""
    hands: tuple[ShownHand, ...] = ()
    roads: Roads | None = None
    road_names: tuple[str, ...] = ()
    """Those of `roads` that are to be drawn."""
    prompt: str
    options: tuple[Option, ...] = ()
    takes_amount: bool = False


@dataclass(frozen=True, kw_only=True)
class Solution:
    right: tuple[str, ...]
    """The keys of options, or an amount. Best play may mix two."""
    reasons: tuple[str, ...]
    cells: tuple[str, ...] = ()
    hands: tuple[ShownHand, ...] = ()
    """As they end up, where that differs from what was shown."""


@dataclass(frozen=True)
class Step:
    question: Problem
    solution: Solution
    case: str | None = None
    """What the answer counts towards."""
    amounts_mean: Mapping[Money, str] = field(default_factory=dict)
    """Amounts that are another way to give an option, as 0 is for a push."""

    def read(self, text: str) -> str:
        """An option's key, or an amount."""
        options, typed = self.question.options, " ".join(text.lower().split())
        for matches in (
            [each for each in options if typed in (each.key, each.label.lower())],
            [each for each in options if typed and f" {typed}" in f" {each.label.lower()}"],
        ):
            if len(matches) == 1 and not (self.question.takes_amount and typed[0].isdigit()):
                return matches[0].key
        if self.question.takes_amount and any(map(str.isdigit, typed)):
            try:
                amount = Money(typed.strip("$€£ "))
            except InvalidAmountError as error:
                raise NotAnAnswerError(str(error)) from None
            return self.amounts_mean.get(amount, str(amount))
        ways = ["an amount"] * self.question.takes_amount + [each.key for each in options]
        raise NotAnAnswerError(
            f"{quoted(text.strip())} is no answer here. Give one of: {', '.join(ways)}."
        )

    def in_words(self, answer: str) -> str:
        labels = {each.key: each.label for each in self.question.options}
        return labels.get(answer) or f"{Money(answer):,}"


def options(**labels: str) -> tuple[Option, ...]:
    return tuple(Option(key, label) for key, label in labels.items())


def numbered(*labels: str) -> tuple[Option, ...]:
    return tuple(Option(str(number), label) for number, label in enumerate(labels, 1))


def shown(*, totals: bool = True, **hands: Sequence[Card | None]) -> tuple[ShownHand, ...]:
    return tuple(
        ShownHand(
            name, tuple(cards), total_of(filter(None, cards)) if totals and all(cards) else None
        )
        for name, cards in hands.items()
    )
