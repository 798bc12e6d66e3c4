"""Who has entered a tournament, and how they rank."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from baccarat.game.money import Money


@dataclass(frozen=True)
class Entrant:
    name: str
    course: tuple[Money, ...]
    """Its chips at the start, and after each coup that it played."""
    gave_up: bool = False

    @property
    def chips(self) -> Money:
        return self.course[-1]


@dataclass(frozen=True, kw_only=True)
class Placing:
    place: int
    """Equals share one."""
    seat: int
    name: str
    chips: Money
    coups: int
    """How many it has played."""
    status: Literal["in", "out", "left"]
    """A seat is out when it cannot pay the minimum."""


def standings_of(entrants: Mapping[int, Entrant], minimum: Money) -> tuple[Placing, ...]:
    """Rank entrants by how long they lasted, and then by their chips."""
    merit = {
        seat: (len(each.course), each.chips >= minimum, not each.gave_up, each.chips.cents)
        for seat, each in entrants.items()
    }
    standings = (
        Placing(
            place=1 + sum(other > merit[seat] for other in merit.values()),
            seat=seat,
            name=each.name,
            chips=each.chips,
            coups=len(each.course) - 1,
            status="left" if each.gave_up else "in" if each.chips >= minimum else "out",
        )
        for seat, each in entrants.items()
    )
    return tuple(sorted(standings, key=lambda each: (each.place, each.seat)))
