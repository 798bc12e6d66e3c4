"""What a learner is shown and asked, and what counts as the answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from baccarat.game.cards import Card
from baccarat.game.coup import total_of
from baccarat.game.errors import BaccaratError, InvalidAmountError
from baccarat.game.money import Money
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.typed_numbers import narrow, typed_money
from baccarat.text.message import Message, figure, series, verbatim
from baccarat.text.quoting import quoted

_NO_HEADING = verbatim("")


class NotAnAnswerError(BaccaratError):
    """Something that could not be right for any question like this. It is not marked."""


@dataclass(frozen=True)
class ShownHand:
    """A hand that a question is about. Its name is a key, such as "player" or "left"."""

    name: str
    cards: tuple[Card | None, ...]
    """None is face down."""
    total: int | None
    """None where the learner is to add it up, or cannot know it."""


@dataclass(frozen=True)
class AnswerOption:
    """One of the answers that a question offers."""

    key: str
    """One character, which gives this answer."""
    words: str = field(metadata={"exclude": True})
    """What may be typed for it in any language, in whole or from the start of a word. Not sent."""
    label: Message


@dataclass(frozen=True, kw_only=True)
class Problem:
    """What the learner is shown before answering."""

    heading: Message = _NO_HEADING
    teaching: tuple[Message, ...] = ()
    shows_chart: bool = False
    help: tuple[Message, ...] = ()
    """What to look up, where that is not the rule chart."""
    hands: tuple[ShownHand, ...] = ()
    roads: Roads | None = None
    road_names: tuple[str, ...] = ()
    """Those of `roads` that are to be drawn."""
    prompt: Message
    options: tuple[AnswerOption, ...] = ()
    takes_amount: bool = False


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """The right answer, and why it is right."""

    right: tuple[str, ...]
    """The keys of options, or an amount. Best play may mix two."""
    reasons: tuple[Message, ...]
    cells: tuple[str, ...] = ()
    hands: tuple[ShownHand, ...] = ()
    """As they end up, where that differs from what was shown."""


@dataclass(frozen=True)
class Quiz:
    """One question with its solution: a step of a lesson or of an exercise."""

    question: Problem
    solution: Explanation
    case: str | None = None
    """What the answer counts towards."""
    amounts_mean: Mapping[Money, str] = field(default_factory=dict)
    """Amounts that are another way to give an option, as 0 is for a push."""

    def read(self, text: str) -> str:
        """Read what was typed, as an option's key or an amount."""
        options, typed = self.question.options, " ".join(narrow(text).lower().split())
        for matches in (
            [each for each in options if typed in (each.key, each.words)],
            [each for each in options if typed and f" {typed}" in f" {each.words}"],
        ):
            if len(matches) == 1 and not (self.question.takes_amount and typed[0].isdigit()):
                return matches[0].key
        if self.question.takes_amount and any(map(str.isdigit, typed)):
            try:
                amount = typed_money(typed.strip("$€£ "))
            except InvalidAmountError as error:
                raise NotAnAnswerError(error.message) from None
            return self.amounts_mean.get(amount, str(amount))
        ways = [each.key for each in options]
        if self.question.takes_amount:
            ways.insert(0, Message("an amount"))
        raise NotAnAnswerError(
            "{text} is no answer here. Give one of: {ways}.",
            text=quoted(text.strip()),
            ways=series(ways),
        )

    def in_words(self, answer: str) -> Message:
        """Write an option's key, or an amount, for a person."""
        labels = {each.key: each.label for each in self.question.options}
        return labels.get(answer) or figure(Money(answer))


def taught(heading: Message, teaching: Message, step: Quiz, *, chart: bool = False) -> Quiz:
    """Put a heading and some teaching before a question, and perhaps the rule chart."""
    return replace(
        step,
        question=replace(step.question, heading=heading, teaching=(teaching,), shows_chart=chart),
    )


def shown(*, totals: bool = True, **hands: Sequence[Card | None]) -> tuple[ShownHand, ...]:
    """Lay out hands by their names, with the totals of those that are all face up."""
    return tuple(
        ShownHand(
            name, tuple(cards), total_of(filter(None, cards)) if totals and all(cards) else None
        )
        for name, cards in hands.items()
    )
