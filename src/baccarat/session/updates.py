"""One moment at a table, as an update for each player. What they share is encoded once."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import get_type_hints

from pydantic import TypeAdapter

from baccarat.session.connections import Connection
from baccarat.session.replies import Update, you_of
from baccarat.table.actions import Choice
from baccarat.table.events import Contributed, CoupDealt, Event, Readied, ShoeOpened, StakesChanged
from baccarat.table.french.events import Answered, HandPlayed
from baccarat.table.transfers import NOBODY, PlayerId
from baccarat.table.views import TableView
from baccarat.text.languages import Reader
from baccarat.text.reading import read_by
from baccarat.variants.registry import AnyVariant
from baccarat.variants.scenes import Presence

_KEYS = {key: TypeAdapter[object](kind) for key, kind in get_type_hints(Update).items()}


@dataclass(frozen=True)
class Broadcast:
    variant: AnyVariant
    events: Sequence[Event]
    presence: Presence
    seats: Mapping[PlayerId, int]
    view_of: Callable[[PlayerId], TableView]
    anybody: PlayerId
    """Whose view is already to hand."""
    affected: Collection[PlayerId]
    """Whose balance or legal actions may have changed."""
    involved: Collection[int]
    """The seats that the events may speak of."""
    repeat: bool = False
    _tables: dict[PlayerId, str] = field(default_factory=dict, init=False)
    _narrations: dict[tuple[str, int | None], str] = field(default_factory=dict, init=False)

    def send(self, connections: Iterable[Connection], request_id: str | None = None) -> None:
        request = _NO_REQUEST if request_id is None else _encoded(id=request_id)
        for connection in connections:
            player, language = connection.visitor.player, connection.reader.language
            you, narration = _NOTHING_OF_YOURS, self._narration_for(player, language)
            if player in self.affected:
                # An update names no setting, so only the language matters.
                with read_by(Reader(language)):
                    you = _encoded(you=you_of(self.view_of(player), self.variant))
            table = self._table_for(player)
            connection.send(f"{{{self._heading},{request},{you},{table},{narration}}}")

    @cached_property
    def _heading(self) -> str:
        view = self.view_of(self.anybody)
        roads_changed = any(isinstance(event, CoupDealt | ShoeOpened) for event in self.events)
        if not (roads_changed or self.repeat):
            return _USUAL_HEADING
        was_redealt = any(isinstance(event, CoupDealt) and event.redeal for event in self.events)
        return _encoded(
            type="update",
            repeat=self.repeat,
            roads=self.variant.roads(view) if roads_changed else None,
            roads_between=tuple(self.variant.earlier_roads(view)[1:] if was_redealt else ()),
        )

    def _narration_for(self, player: PlayerId, language: str) -> str:
        """Encode the events for a player. All whom they leave out are told as onlookers."""
        seat = self.seats.get(player)
        if not (self.variant.asks_in_turn and seat in self.involved):
            seat = None
        if (language, seat) not in self._narrations:
            narrated = self.variant.narrate(self.events, self.view_of(self.anybody).names, seat)
            with read_by(Reader(language)):
                self._narrations[language, seat] = _encoded(events=tuple(narrated))
        return self._narrations[language, seat]

    @cached_property
    def _onlooker(self) -> PlayerId:
        """Find somebody who holds no cards, and whose view is needed anyway if there is one."""
        holders = self.view_of(self.anybody).card_holders
        others = (self.anybody, *self.affected, NOBODY)
        return next(player for player in others if self.seats.get(player) not in holders)

    def _table_for(self, player: PlayerId) -> str:
        """Encode the table for a player.

        Only somebody who holds cards sees more than an onlooker.
        """
        holds_cards = self.seats.get(player) in self.view_of(self.anybody).card_holders
        viewer = player if holds_cards else self._onlooker
        if viewer not in self._tables:
            scene = self.variant.scene(self.view_of(viewer), self.presence)
            self._tables[viewer] = _encoded(table=scene)
        return self._tables[viewer]


def seats_affected(events: Sequence[Event]) -> set[int] | None:
    """Give those whose balance or legal actions have changed, or None if anyone's may have."""
    seats = set()
    for event in events:
        match event:
            case Answered(choice=Choice.BID):
                return None  # The bid that it beats goes back.
            case StakesChanged() | Readied() | Contributed() | Answered() | HandPlayed():
                seats.add(event.seat or 0)
            case _:
                return None
    return seats


def _encoded(**values: object) -> str:
    """Give some of an `Update`'s keys in JSON."""
    pairs = (f'"{key}":{_KEYS[key].dump_json(each).decode()}' for key, each in values.items())
    return ",".join(pairs)


_USUAL_HEADING = _encoded(type="update", repeat=False, roads=None, roads_between=())
_NO_REQUEST, _NOTHING_OF_YOURS = _encoded(id=None), _encoded(you=None)
