"""Which column of a table holds what."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias

from baccarat.game.score import WINNER_NAMES, Winner
from baccarat.records.reading.columns import Column, labels
from baccarat.records.reading.hints import Role
from baccarat.text.message import Message, all_of, one_of, series

Roles: TypeAlias = Mapping[Role, Sequence[Column]]
Part: TypeAlias = tuple[Role, Role, Role]
"""Of a coup. It is in a column for Player and one for Banker, or else in one for both."""

WINS: Part = (Role.PLAYER_WINS, Role.BANKER_WINS, Role.WINNER)
CARDS: Part = (Role.PLAYER_CARDS, Role.BANKER_CARDS, Role.CARDS)
TOTALS: Part = (Role.PLAYER_TOTAL, Role.BANKER_TOTAL, Role.TOTALS)
PAIRS: Part = (Role.PLAYER_PAIR, Role.BANKER_PAIR, Role.PAIRS)
MARKS = {Winner.PLAYER: Role.PLAYER_WINS, Winner.BANKER: Role.BANKER_WINS, Winner.TIE: Role.TIE}


class Zero(Enum):
    """What 0 means in a third card's place."""

    A_TEN = auto()
    NO_CARD = auto()
    EITHER = auto()


class Deal(Enum):
    """The order of all a coup's cards, when they are written together."""

    ALTERNATELY = Message("one to each hand in turn")
    TWO_EACH = Message("two to each hand and then the third cards")
    HAND_BY_HAND = Message("all of Player's first")


class First(Enum):
    """Whose total comes first, when both are written together."""

    PLAYER = Message("Player's first")
    BANKER = Message("Banker's first")
    WINNER = Message("the winner's first")


@dataclass(frozen=True)
class Layout:
    """Which columns hold what."""

    roles: Roles
    deal: Deal = Deal.ALTERNATELY
    first: First = First.PLAYER
    zero: Zero = Zero.A_TEN
    has_ranks: bool = True

    def plus(self, roles: Roles) -> "Layout":
        """Give a layout that reads some more columns."""
        return replace(self, roles={**self.roles, **roles})

    def columns(self, *roles: Role) -> list[Column]:
        """List the columns in some roles, or else in any."""
        return [column for role in roles or self.roles for column in self.roles.get(role, ())]

    def column(self, role: Role) -> Column | None:
        """Give the first column in a role."""
        return next(iter(self.columns(role)), None)

    @property
    def deciding_columns(self) -> list[Column]:
        """List the columns that could show who won. With none, there are no coups."""
        return self.columns(*WINS, *CARDS, *TOTALS)

    @property
    def marks(self) -> list[tuple[Winner, Column]]:
        """List the columns in which a mark shows a winner, each after that winner."""
        return [(side, column) for side, role in MARKS.items() for column in self.columns(role)]

    def description(self) -> Message:
        """Say what is read from which column."""
        parts = series(self._described(), Message("{first}; {last}"))
        # Translators: The parts are a list, such as "the winner from 'A'; the totals from 'B'".
        return Message("Each row is a coup, with {parts}.", parts=parts)

    def _described(self) -> Iterator[Message]:
        if winners := labels(self.columns(Role.WINNER)):
            yield Message("the winner from {columns}", columns=one_of(winners))
        if marks := labels(self.columns(*MARKS.values())):
            yield Message("the winner from the mark under {columns}", columns=one_of(marks))
        for side, role in zip((Winner.PLAYER, Winner.BANKER), CARDS, strict=False):
            if cards := labels(self.columns(role)):
                hand = WINNER_NAMES[side]
                yield Message("{hand}'s cards from {columns}", hand=hand, columns=all_of(cards))
        if cards := labels(self.columns(Role.CARDS)):
            order = self.deal.value
            yield Message("the cards from {columns}, {order}", columns=all_of(cards), order=order)
        if totals := labels(self.columns(*TOTALS[:2])):
            yield Message("the totals from {columns}", columns=all_of(totals))
        if totals := labels(self.columns(Role.TOTALS)):
            order = self.first.value
            yield Message("the totals from {columns}, {order}", columns=all_of(totals), order=order)
        if pairs := labels(self.columns(*PAIRS)):
            yield Message("the pairs from {columns}", columns=all_of(pairs))
