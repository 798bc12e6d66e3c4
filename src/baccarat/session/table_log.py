"""A table's latest actions as one visitor would have been told them, had they been there."""

from collections.abc import Iterator, Mapping, Sequence

from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.house.history.table_log import LoggedAction
from baccarat.session.narrated_events import tell_french, tell_punto_banco
from baccarat.session.replies import LogEntry
from baccarat.table.events import Left, Seated


def log_of(
    actions: Sequence[LoggedAction],
    rules: AnyRules,
    names: Mapping[int, str],
    seat: int | None,
    own_name: str,
) -> tuple[LogEntry, ...]:
    """`names` and `seat` are as they are now."""
    return tuple(_backwards(actions, rules, dict(names), seat, own_name))[::-1]


def _backwards(
    actions: Sequence[LoggedAction],
    rules: AnyRules,
    names: dict[int, str],
    seat: int | None,
    own_name: str,
) -> Iterator[LogEntry]:
    """Going back in time, each arrival and departure is undone, to find who sat where."""
    for version, events in reversed(actions):
        if isinstance(rules, Rules):
            told = tell_punto_banco(events, rules)
        else:
            told = tell_french(events, rules, names, seat)
        yield LogEntry(version=version, seat=seat, names=dict(names), events=tuple(told))
        for event in reversed(events):
            if isinstance(event, Seated):
                names.pop(event.seat, None)
                seat = None if seat == event.seat else seat
            elif isinstance(event, Left) and event.name:
                names[event.seat] = event.name
                seat = event.seat if seat is None and event.name == own_name else seat
