"""What a player may know of a table. Nothing reaches a front end unless it is listed here."""

from dataclasses import dataclass

from baccarat.game.money import Money
from baccarat.game.roads import Outcome
from baccarat.table.actions import Action, LegalAction
from baccarat.table.events import CoupDealt, Settled
from baccarat.table.shoes import ShoesView


@dataclass(frozen=True)
class SeatView:
    number: int
    name: str
    stakes: dict[str, Money]
    ready: bool
    away: bool


@dataclass(frozen=True, kw_only=True)
class PuntoBancoView:
    turn: int
    your_seat: int | None
    balance: Money
    last_stakes: dict[str, Money]
    legal_actions: tuple[LegalAction, ...]
    seats: tuple[SeatView, ...]
    shoes: ShoesView
    board: tuple[Outcome, ...]
    last_round: tuple[CoupDealt | Settled, ...]

    def allows(self, action: type[Action]) -> bool:
        return any(legal.action is action for legal in self.legal_actions)
