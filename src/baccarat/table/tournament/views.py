"""What a seat may know of a tournament."""

from dataclasses import dataclass

from baccarat.game.money import Money
from baccarat.table.punto_banco.views import PuntoBancoView
from baccarat.table.tournament.standings import Placing


@dataclass(frozen=True, kw_only=True)
class TournamentView(PuntoBancoView):
    """Its `balance` is the seat's tournament chips, with any stake still among them."""

    coups_played: int
    playing: tuple[int, ...]
    """The seats that bet on this coup, in their order."""
    secret: bool
    standings: tuple[Placing, ...]
    """Of the tournament that is under way, or else of the last."""
    standings_before: tuple[Placing, ...]
    """As they were before the last coup. Somebody may still be watching it."""
    courses: dict[int, tuple[Money, ...]]
    whim: str
    """Chance for a computer player in this seat, which nobody else can work out."""

    @property
    def rivals(self) -> list[tuple[Money, dict[str, Money]]]:
        """The chips of each other seat that bets on this coup, and any stakes that it shows."""
        return [
            (self.courses[seat.number][-1], seat.stakes)
            for seat in self.seats
            if seat.number in self.playing and seat.number != self.your_seat
        ]
