"""Who sets a table's pace: when the turn clock runs, and when computer players may act."""

from collections.abc import Set
from dataclasses import dataclass

from baccarat.table.french.views import FrenchView
from baccarat.table.views import PuntoBancoView, TableView


@dataclass(frozen=True)
class Pace:
    timed: tuple[int, ...]
    """The seats that keep another person waiting. Someone alone is never timed."""
    wanted: bool
    """Somebody is there to play with. Computer players do not play among themselves."""
    hurried: bool
    """Somebody has called for the deal."""


def pace_of(view: TableView, people: Set[int], connected: Set[int]) -> Pace:
    """`people` are the seats that the computer does not play."""
    if isinstance(view, PuntoBancoView):
        present = [seat for seat in view.seats if seat.number in people and not seat.away]
        called = any(seat.ready and seat.number in connected for seat in present)
        unready = tuple(seat.number for seat in present if not seat.ready)
        wanted = any(seat.number in connected for seat in present)
        return Pace(unready if called else (), wanted, called)

    assert isinstance(view, FrenchView)
    # A leaver's chips come back only when the coup ends, so it goes on even if they have gone.
    waiting = {
        seat.number
        for seat in view.seats
        if seat.number in people and (seat.leaving or (seat.number in connected and not seat.away))
    }
    asked = view.asked.seat if view.asked else None
    timed = (asked,) if asked is not None and asked in people and waiting - {asked} else ()
    return Pace(timed, bool(waiting), hurried=False)
