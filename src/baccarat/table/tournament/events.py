"""What happens at a tournament, beside its coups."""

from dataclasses import dataclass
from typing import Literal

from baccarat.game.money import Money
from baccarat.table.events import Event
from baccarat.table.tournament.standings import Placing


@dataclass(frozen=True)
class TournamentStarted(Event):
    kind: Literal["tournament-started"] = "tournament-started"


@dataclass(frozen=True)
class SecretCoupCalled(Event):
    number: int
    seats: tuple[int, ...]
    kind: Literal["secret-coup-called"] = "secret-coup-called"


@dataclass(frozen=True)
class SecretBetMade(Event):
    """A `BetMade` follows when all are in."""

    seat: int
    kind: Literal["secret-bet-made"] = "secret-bet-made"


@dataclass(frozen=True)
class BetMade(Event):
    seat: int
    stakes: dict[str, Money]
    kind: Literal["bet-made"] = "bet-made"


@dataclass(frozen=True)
class TimedOut(Event):
    seat: int
    kind: Literal["timed-out"] = "timed-out"


@dataclass(frozen=True)
class KnockedOut(Event):
    seat: int
    kind: Literal["knocked-out"] = "knocked-out"


@dataclass(frozen=True)
class TournamentEnded(Event):
    standings: tuple[Placing, ...]
    kind: Literal["tournament-ended"] = "tournament-ended"
