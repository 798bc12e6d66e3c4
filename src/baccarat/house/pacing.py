"""Who sets a table's pace: when the turn clock runs, and when computer players may act."""

from collections.abc import Set
from dataclasses import dataclass

from baccarat.table.french.views import FrenchView
from baccarat.table.views import PuntoBancoView, TableView


@dataclass(frozen=True)
class Pace:
    timed: tuple[int, ...]
    """The seats that keep another person waiting. Someone alone is never timed."""
    playing: Set[int]
    """The seats of people who are connected, and not away."""
    wanted: bool
    """Somebody is there to play with. Computer players do not play among themselves."""
    hurried: bool
    """Somebody has called for the deal."""


def pace_of(view: TableView, people: Set[int], connected: Set[int]) -> Pace:
    """`people` are the seats that the computer does not play."""
    assert isinstance(view, PuntoBancoView | FrenchView)
    playing = {seat.number for seat in view.seats if seat.number in connected and not seat.away}
    # Whoever is ready, or is leaving, has chips that wait on the others, even after hanging up.
    # A computer player leaves only for somebody who is waiting for its seat.
    if isinstance(view, PuntoBancoView):
        waiting = {seat.number for seat in view.seats if seat.ready} & people
    else:
        waiting = {seat.number for seat in view.seats if seat.leaving} | playing
    timed = tuple(seat for seat in view.awaited if seat in people and waiting - {seat})
    return Pace(
        timed, playing, bool(playing or waiting), bool(waiting) and isinstance(view, PuntoBancoView)
    )
