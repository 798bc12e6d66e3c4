"""What every game's table offers, and what it needs from the world outside."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol, Self

from baccarat.game.commitment import HashStream
from baccarat.game.money import Money
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.shoe import Shoe
from baccarat.table.actions import Action, LegalAction
from baccarat.table.events import Event
from baccarat.table.transfers import PlayerId, Transfer

if TYPE_CHECKING:
    from baccarat.table.views import TableView


@lru_cache(maxsize=1024)
def committed_shoe(rules: AnyRules, secret: str, contributions: tuple[str, ...]) -> Shoe:
    """A table keeps only a shoe's secret, so this is shared: deal from a copy."""
    return rules.new_shoe(HashStream(secret, contributions))


@dataclass(frozen=True)
class World:
    """Balances and chance, which a table is handed and never fetches."""

    balance: Callable[[PlayerId], Money]
    secret: Callable[[int], str]
    """The secret for the shoe of this number. It is asked for once."""
    shoe: Callable[[AnyRules, str, tuple[str, ...]], Shoe] = committed_shoe


@dataclass
class Effects:
    """What an action did, in order. The house stores all of it or none."""

    events: list[Event] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)


class Table(Protocol):
    """With this, a front end or a computer player needs to know no rules."""

    @property
    def rules(self) -> AnyRules: ...

    @property
    def players(self) -> Mapping[int, PlayerId]:
        """Who is in each occupied seat."""

    def act(self, player: PlayerId, action: Action, world: World) -> tuple[Self, Effects]:
        """The table after the action. An illegal one raises `IllegalActionError`."""

    def time_up(self, turn: int, world: World) -> tuple[Self, Effects]:
        """The table after the safe default is played for every seat that is awaited."""

    def closed(self, world: World) -> tuple[Self, Effects]:
        """With nobody left and the shoe retired. Only a coup already dealt is played out."""

    def awaited(self, world: World) -> tuple[int, ...]:
        """The seats that play is waiting for."""

    def legal_actions(self, player: PlayerId, world: World) -> tuple[LegalAction, ...]:
        """Exactly the actions that `act` would accept from this player."""

    def view(self, player: PlayerId, world: World) -> "TableView":
        """All that this player may know. Someone with no seat gets an onlooker's view."""
