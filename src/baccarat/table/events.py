"""What happened at a table. Every event is public: anyone at the table may be told it."""

from dataclasses import dataclass
from typing import Literal

from baccarat.game.cards import Card
from baccarat.game.coup import Coup
from baccarat.game.json_form import Tagged
from baccarat.game.money import Money
from baccarat.game.score import Winner
from baccarat.game.settlement import Settlement


class Event(Tagged):
    """Its `kind` is its tag in storage and in the protocol, and so never changes."""


@dataclass(frozen=True)
class Seated(Event):
    seat: int
    name: str
    kind: Literal["seated"] = "seated"


@dataclass(frozen=True)
class Left(Event):
    seat: int
    name: str = ""
    """Empty in what the first release stored."""
    kind: Literal["left"] = "left"


@dataclass(frozen=True)
class ChipsTaken(Event):
    seat: int
    amount: Money
    kind: Literal["chips-taken"] = "chips-taken"


@dataclass(frozen=True)
class Contributed(Event):
    seat: int
    text: str
    kind: Literal["contributed"] = "contributed"


@dataclass(frozen=True)
class StakesChanged(Event):
    seat: int
    stakes: dict[str, Money]
    kind: Literal["stakes-changed"] = "stakes-changed"


@dataclass(frozen=True)
class Readied(Event):
    seat: int
    kind: Literal["readied"] = "readied"


@dataclass(frozen=True)
class ShoeOpened(Event):
    shoe: int
    commitment: str
    contributions: tuple[str, ...]
    burn_card: Card | None
    next_commitment: str
    kind: Literal["shoe-opened"] = "shoe-opened"


@dataclass(frozen=True)
class ShoeRetired(Event):
    shoe: int
    coups: int
    secret: str
    early: bool
    kind: Literal["shoe-retired"] = "shoe-retired"


@dataclass(frozen=True)
class CoupDealt(Event):
    shoe: int
    number: int
    coup: Coup
    redeal: bool
    cards_left: int | None = None
    """In the shoe before the deal. None in what the first release stored."""
    kind: Literal["coup-dealt"] = "coup-dealt"

    @property
    def hands(self) -> list[tuple[Card, ...]]:
        """Player's, and then Banker's."""
        return [self.coup.player.cards, self.coup.banker.cards]

    @property
    def winners(self) -> list[Winner]:
        """One for each hand but the last."""
        return [self.coup.winner]


@dataclass(frozen=True)
class Settled(Event):
    """One stake's fate in the coup that was dealt last."""

    seat: int
    settlement: Settlement
    kind: Literal["settled"] = "settled"


@dataclass(frozen=True)
class CutCardOut(Event):
    """The next coup is the shoe's last."""

    kind: Literal["cut-card-out"] = "cut-card-out"
