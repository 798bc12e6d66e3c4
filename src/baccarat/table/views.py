"""What a player may know of a table. Nothing reaches a front end unless it is listed here."""

from dataclasses import dataclass

from baccarat.game.cards import Card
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
class TableView:
    """What every game's view holds."""

    turn: int
    your_seat: int | None
    awaited: tuple[int, ...]
    balance: Money
    your_chips_down: Money
    legal_actions: tuple[LegalAction, ...]
    shoes: ShoesView

    def allows(self, action: type[Action]) -> bool:
        return any(legal.action is action for legal in self.legal_actions)


@dataclass(frozen=True, kw_only=True)
class PuntoBancoView(TableView):
    last_stakes: dict[str, Money]
    seats: tuple[SeatView, ...]
    seen: tuple[Card, ...]
    """The burn card and the cards dealt. To a player, all the rest are still in the shoe."""
    board: tuple[Outcome, ...]
    cleared_board: tuple[Outcome, ...]
    last_round: tuple[CoupDealt | Settled, ...]

    @property
    def boards_in_last_round(self) -> list[tuple[Outcome, ...]]:
        """The board before the round, and then after each of its coups."""
        coups = sum(isinstance(event, CoupDealt) for event in self.last_round)
        cleared = len(self.cleared_board)
        total = cleared + len(self.board)
        return [
            self.cleared_board[: max(0, count)]
            if count <= cleared
            else self.board[: count - cleared]
            for count in range(total - coups, total + 1)
        ]
