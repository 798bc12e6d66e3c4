"""One moment at a table, as an update for each player. What they share is worked out once."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from baccarat.game.french_rules import FrenchRules
from baccarat.game.rule_sets import AnyRules
from baccarat.game.rules import Rules
from baccarat.table.events import CoupDealt, Event, ShoeOpened
from baccarat.table.transfers import PlayerId
from baccarat.table.views import TableView
from baccarat.web.lines import Line
from baccarat.web.messages import Update, encoded
from baccarat.web.presenting import Scene, roads_of, state_of, you_of
from baccarat.web.telling import tell_french, tell_punto_banco


@dataclass(frozen=True)
class Bulletin:
    rules: AnyRules
    events: Sequence[Event]
    scene: Scene
    names: Mapping[int, str]
    view_of: Callable[[PlayerId], TableView]
    anybody: PlayerId
    """Whose view is already to hand."""
    affected: Collection[PlayerId]
    """Whose balance or legal actions may have changed."""

    def send(self, lines: Iterable[Line]) -> None:
        for line in lines:
            player = line.visitor.player
            is_shared = isinstance(self.rules, Rules) and player not in self.affected
            line.send(self._shared_text if is_shared else encoded(self.update_for(player)))

    def update_for(self, player: PlayerId) -> Update:
        view = self.view_of(player)
        you = you_of(view, self.rules)
        if not isinstance(self.rules, FrenchRules):
            return replace(self._shared, you=you)
        told = tuple(tell_french(self.events, self.rules, self.names, view.your_seat))
        return Update(events=told, table=state_of(view, self.scene), you=you, roads=None)

    @cached_property
    def _shared(self) -> Update:
        """Nothing on a punto banco felt is private."""
        assert isinstance(self.rules, Rules)
        view = self.view_of(self.anybody)
        roads_changed = any(isinstance(event, CoupDealt | ShoeOpened) for event in self.events)
        return Update(
            events=tuple(tell_punto_banco(self.events, self.rules)),
            table=state_of(view, self.scene),
            you=None,
            roads=roads_of(view) if roads_changed else None,
        )

    @cached_property
    def _shared_text(self) -> str:
        return encoded(self._shared)
