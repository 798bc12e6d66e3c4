"""What a seat may know of a punto banco table."""

from dataclasses import dataclass

from baccarat.game.cards import Card
from baccarat.game.coup import Coup
from baccarat.game.money import Money
from baccarat.game.roads.marks import Outcome
from baccarat.table.events import CoupDealt, Settled
from baccarat.table.views import SeatView, TableView


@dataclass(frozen=True)
class PuntoBancoSeatView(SeatView):
    stakes: dict[str, Money]
    ready: bool
    set_aside: dict[str, Money]
    """What is held beside a stake that can lose more than itself."""


@dataclass(frozen=True, kw_only=True)
class PuntoBancoView(TableView):
    last_stakes: dict[str, Money]
    seats: tuple[PuntoBancoSeatView, ...]
    seen: tuple[Card, ...]
    """The burn card and the cards dealt. To a player, all the rest are still in the shoe."""
    board: tuple[Outcome, ...]
    cleared_board: tuple[Outcome, ...]
    last_round: tuple[CoupDealt | Settled, ...]

    @property
    def last_coup(self) -> Coup | None:
        dealt = (event.coup for event in reversed(self.last_round) if isinstance(event, CoupDealt))
        return next(dealt, None)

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
