"""One moment at a table, as an update for each player. What they share is worked out once."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.french import FrenchRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.session.narrated_events import tell_french, tell_punto_banco
from baccarat.session.presenting import Scene, names_in, roads_between, roads_of, state_of, you_of
from baccarat.session.replies import update_part
from baccarat.table.actions import Choice
from baccarat.table.events import Contributed, CoupDealt, Event, Readied, ShoeOpened, StakesChanged
from baccarat.table.french.events import Answered, HandPlayed
from baccarat.table.french.views import FrenchView
from baccarat.table.seating import seat_of
from baccarat.table.transfers import NOBODY, PlayerId
from baccarat.table.views import TableView
from baccarat.web.sockets.connection import Line


@dataclass(frozen=True)
class Bulletin:
    rules: AnyRules
    events: Sequence[Event]
    scene: Scene
    players: Mapping[int, PlayerId]
    view_of: Callable[[PlayerId], TableView]
    anybody: PlayerId
    """Whose view is already to hand."""
    affected: Collection[PlayerId]
    """Whose balance or legal actions may have changed."""
    repeat: bool = False
    _tables: dict[PlayerId, str] = field(default_factory=dict, init=False)

    def send(self, lines: Iterable[Line], request_id: str | None = None) -> None:
        for line in lines:
            line.send(self._text_for(line.visitor.player, request_id))

    def _text_for(self, player: PlayerId, request_id: str | None) -> str:
        rules = self.rules
        if isinstance(rules, FrenchRules):
            seat = seat_of(self.players, player)
            told = tuple(tell_french(self.events, rules, self._names, seat))
            news = f"{self._table_as_seen_by(player)},{update_part(events=told)}"
        else:
            news = self._news_of_punto_banco
        you = you_of(self.view_of(player), rules) if player in self.affected else None
        return f"{{{self._heading},{update_part(id=request_id, you=you)},{news}}}"

    @cached_property
    def _names(self) -> dict[int, str]:
        return names_in(self.view_of(self.anybody))

    @cached_property
    def _heading(self) -> str:
        view = self.view_of(self.anybody)
        roads_changed = any(isinstance(event, CoupDealt | ShoeOpened) for event in self.events)
        was_redealt = any(isinstance(event, CoupDealt) and event.redeal for event in self.events)
        return update_part(
            type="update",
            repeat=self.repeat,
            roads=roads_of(view) if roads_changed else None,
            roads_between=roads_between(view) if was_redealt else (),
        )

    @cached_property
    def _news_of_punto_banco(self) -> str:
        """Nothing on its felt is private, so this serves for everybody."""
        assert isinstance(self.rules, Rules)
        told = tuple(tell_punto_banco(self.events, self.rules))
        return update_part(table=state_of(self.view_of(self.anybody), self.scene), events=told)

    def _table_as_seen_by(self, player: PlayerId) -> str:
        """Only somebody who holds cards sees more than an onlooker."""
        view = self.view_of(self.anybody)
        assert isinstance(view, FrenchView)
        if view.hands:
            holders = {self.players[hand.holder] for hand in view.hands if hand.holder}
            viewer = player if player in holders else NOBODY
        else:
            viewer = self.anybody
        if viewer not in self._tables:
            self._tables[viewer] = update_part(table=state_of(self.view_of(viewer), self.scene))
        return self._tables[viewer]


def seats_affected(events: Sequence[Event], view: TableView) -> set[int] | None:
    """Those whose balance, question or legal actions have changed. None if anyone's may have."""
    seats = set()
    for event in events:
        match event:
            case Answered(choice=Choice.BID):
                return None  # The bid that it beats goes back.
            case StakesChanged() | Readied() | Contributed() | Answered() | HandPlayed():
                seats.add(event.seat or 0)
            case _:
                return None
    if isinstance(view, FrenchView) and view.asked:
        seats.add(view.asked.seat)
    return seats
