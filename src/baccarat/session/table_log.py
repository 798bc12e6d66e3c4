"""A table's latest actions as one visitor would have been told them, had they been there."""

from collections.abc import Sequence

from baccarat.house.history.table_log import LoggedAction
from baccarat.session.replies import LogEntry
from baccarat.table.events import Left, Seated
from baccarat.table.views import TableView
from baccarat.variants.registry import AnyVariant


def log_of(
    actions: Sequence[LoggedAction], variant: AnyVariant, view: TableView, own_name: str
) -> tuple[LogEntry, ...]:
    """Narrate some actions, undoing each arrival and departure to find who sat where."""
    names, seat, log = view.names, view.your_seat, []
    for version, events in reversed(actions):
        narrated = tuple(variant.narrate(events, names, seat))
        log.append(LogEntry(version=version, seat=seat, names=dict(names), events=narrated))
        for event in reversed(events):
            if isinstance(event, Seated):
                names.pop(event.seat, None)
                seat = None if seat == event.seat else seat
            elif isinstance(event, Left) and event.name:
                names[event.seat] = event.name
                seat = event.seat if seat is None and event.name == own_name else seat
    return tuple(reversed(log))
