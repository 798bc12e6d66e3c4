"""What a player may know of any table. Nothing reaches a front end unless a view lists it."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from baccarat.game.money import Money
from baccarat.table.actions import Action, LegalAction
from baccarat.table.events import Event
from baccarat.table.shoes import ShoesView


@dataclass(frozen=True)
class SeatView:
    number: int
    name: str
    away: bool


@dataclass(frozen=True, kw_only=True)
class TableView:
    turn: int
    your_seat: int | None
    awaited: tuple[int, ...]
    balance: Money
    your_chips_down: Money
    legal_actions: tuple[LegalAction, ...]
    shoes: ShoesView
    seats: Sequence[SeatView]
    last_round: Sequence[Event]
    leaving: Set[int] = frozenset()
    """The seats that will be paid and freed when the coup ends."""
    card_holders: Set[int] = frozenset()
    """The seats that can see more of the table than an onlooker."""
    under_way: bool = False
    """Whether a contest has begun. Until it ends, nobody new can sit, and play does not pause."""

    @property
    def names(self) -> dict[int, str]:
        return {seat.number: seat.name for seat in self.seats}

    def allows(self, action: type[Action]) -> bool:
        return any(legal.action is action for legal in self.legal_actions)
