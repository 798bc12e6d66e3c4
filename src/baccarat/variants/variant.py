"""All that the rest of the program needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from baccarat.analysis.odds.prices import Odds
from baccarat.game.cards import Card
from baccarat.game.money import Money
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.sections import Document, Section
from baccarat.game.score import Winner
from baccarat.game.settlement import Settlement
from baccarat.game.shoe import Shoe
from baccarat.table.actions import Action
from baccarat.table.events import Event
from baccarat.table.refusals import IllegalActionError
from baccarat.table.seating import TableState
from baccarat.table.views import TableView
from baccarat.variants.narrated_events import DealtCard, NarratedEvent
from baccarat.variants.rule_sheets import RulesInWords
from baccarat.variants.scenes import Hint, Presence, Scene, YourQuestion

OwnRules = TypeVar("OwnRules", bound=AnyRules)
OwnView = TypeVar("OwnView", bound=TableView)


class Replay(NamedTuple):
    """How a recorded coup should have gone. The banker's hand is the last."""

    hands: Sequence[tuple[Card, ...]]
    winners: Sequence[Winner]
    settle: Callable[[str, Money], Settlement]


class Variant(ABC, Generic[OwnRules, OwnView]):
    """A game under one rule set. A method with a body is for a part that a game may lack."""

    table: ClassVar[type[TableState]]
    layout: ClassVar[str]
    """Which of the front ends' screens shows it. It is the `kind` of its scenes."""
    asks_in_turn: ClassVar[bool] = False
    """Whether it asks one seat at a time, needs company, and calls each seat "you"."""
    has_own_chips: ClassVar[bool] = False
    """Whether its bets are kept out of the players' balances and totals."""

    def __init__(self, rules: OwnRules) -> None:
        self.rules = rules

    # The rules

    @staticmethod
    @abstractmethod
    def read_rules(settings: Section) -> OwnRules:
        """Read and check every key of a rule file."""

    @abstractmethod
    def as_document(self) -> Document:
        """Give the rules as a file that extends nothing, for saved games and JSON."""

    @abstractmethod
    def limits(self) -> tuple[Money, Money]:
        """Give what a table's sign says: the smallest stake, and the largest stake or bank."""

    @abstractmethod
    def with_limits(self, minimum: Money, maximum: Money) -> OwnRules:
        """Give the same rules under another sign."""

    @abstractmethod
    def in_words(self) -> RulesInWords:
        """Explain the rules."""

    # Checking a record

    @abstractmethod
    def hands(self) -> tuple[str, ...]:
        """Name the hands that play against the banker's."""

    @abstractmethod
    def replay(self, shoe: Shoe, drew: Sequence[bool], staked: Sequence[Money]) -> Replay:
        """Deal a coup again. A hand that has a choice makes the one in `drew`."""

    @abstractmethod
    def is_finished(self, shoe: Shoe) -> bool:
        """Tell whether a shoe has had its last coup."""

    # Playing

    @abstractmethod
    def bot_actions(self, view: OwnView, name: str) -> tuple[Action, ...]:
        """Give what the computer player with this view and name does now, if anything."""

    @abstractmethod
    def waiting(self, view: OwnView, people: Set[int], playing: Set[int]) -> Set[int]:
        """Give the seats that are kept waiting if nobody acts. `playing` are connected people."""

    def is_a_formality(self, view: OwnView, people: Set[int]) -> bool:
        """Say whether computer players have a game to finish in which no person is left."""
        return False

    @abstractmethod
    def narrate(
        self, events: Sequence[Event], names: Mapping[int, str], you: int | None
    ) -> Iterator[NarratedEvent]:
        """Put events into words. `names` are those of the seats once all have happened."""

    @abstractmethod
    def dealt_cards(self, coup: Any) -> tuple[DealtCard, ...]:
        """Tell the event that ends a coup card by card, for a replay."""

    @abstractmethod
    def scene(self, view: OwnView, presence: Presence) -> Scene:
        """Give the table as the protocol shows it."""

    @abstractmethod
    def stakes(self, view: OwnView) -> Iterator[tuple[int, str, Money]]:
        """Give each seat's chips on the felt, with what they are on."""

    def coup_in_play(self, view: OwnView) -> tuple[Sequence[tuple[Card | None, ...]], int | None]:
        """Give the hands of a coup that is not over, and which of them is to play."""
        return (), None

    def question(self, view: OwnView) -> YourQuestion | None:
        """Give what this seat is being asked."""
        return None

    def last_stakes(self, view: OwnView) -> dict[str, Money]:
        """Give the stakes that this seat could repeat."""
        return {}

    def roads(self, view: OwnView) -> Roads | None:
        """Draw the shoe's roads as they stand."""
        return None

    def earlier_roads(self, view: OwnView) -> list[Roads]:
        """Draw the roads as they stood before each coup of the last round."""
        return []

    def odds(self, view: OwnView) -> Odds:
        """Price the bets for the cards still unseen."""
        raise IllegalActionError("Odds are for punto banco. Here, ask for a hint.")

    def hint(self, view: OwnView, request_id: str) -> Hint:
        """Say what is best to do."""
        raise IllegalActionError("There is nothing for you to decide just now.")
