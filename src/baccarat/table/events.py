"""What happened at a table. Every event is public: anyone at the table may be told it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from baccarat.game.cards import Card
from baccarat.game.coup import Coup
from baccarat.game.money import Money
from baccarat.game.settlement import Settlement
from baccarat.table.french.events import FrenchEvent


@dataclass(frozen=True)
class Seated:
    seat: int
    name: str
    kind: Literal["seated"] = "seated"


@dataclass(frozen=True)
class Left:
    seat: int
    name: str = ""
    """Empty in what the first release stored."""
    kind: Literal["left"] = "left"


@dataclass(frozen=True)
class ChipsTaken:
    seat: int
    amount: Money
    kind: Literal["chips-taken"] = "chips-taken"


@dataclass(frozen=True)
class Contributed:
    seat: int
    text: str
    kind: Literal["contributed"] = "contributed"


@dataclass(frozen=True)
class StakesChanged:
    seat: int
    stakes: dict[str, Money]
    kind: Literal["stakes-changed"] = "stakes-changed"


@dataclass(frozen=True)
class Readied:
    seat: int
    kind: Literal["readied"] = "readied"


@dataclass(frozen=True)
class ShoeOpened:
    shoe: int
    commitment: str
    contributions: tuple[str, ...]
    burn_card: Card | None
    next_commitment: str
    kind: Literal["shoe-opened"] = "shoe-opened"


@dataclass(frozen=True)
class ShoeRetired:
    shoe: int
    coups: int
    secret: str
    early: bool
    kind: Literal["shoe-retired"] = "shoe-retired"


@dataclass(frozen=True)
class CoupDealt:
    shoe: int
    number: int
    coup: Coup
    redeal: bool
    cards_left: int | None = None
    """In the shoe before the deal. None in what the first release stored."""
    kind: Literal["coup-dealt"] = "coup-dealt"


@dataclass(frozen=True)
class Settled:
    """One stake's fate in the coup that was dealt last."""

    seat: int
    settlement: Settlement
    kind: Literal["settled"] = "settled"


@dataclass(frozen=True)
class CutCardOut:
    """The next coup is the shoe's last."""

    kind: Literal["cut-card-out"] = "cut-card-out"


Event: TypeAlias = (
    Seated
    | Left
    | ChipsTaken
    | Contributed
    | StakesChanged
    | Readied
    | ShoeOpened
    | ShoeRetired
    | CoupDealt
    | Settled
    | CutCardOut
    | FrenchEvent
)
