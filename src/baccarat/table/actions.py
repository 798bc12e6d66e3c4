"""What can be asked of a table.

An action that belongs to one turn names it, as the view gave it. One that arrives after the turn
has ended is refused, and so never lands on a coup that it was not meant for.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from baccarat.game.money import Money


@dataclass(frozen=True)
class Sit:
    name: str


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class TakeChips:
    pass


@dataclass(frozen=True)
class Contribute:
    """Mix some text into the next shoe, in place of any that this seat gave before."""

    text: str


@dataclass(frozen=True)
class Shuffle:
    """Bring in the next shoe, retiring the present one early if there is one."""


@dataclass(frozen=True)
class PlaceBets:
    """Add to the seat's stakes: all of these, or none."""

    turn: int
    stakes: Mapping[str, Money]


@dataclass(frozen=True)
class ClearBets:
    turn: int


@dataclass(frozen=True)
class Ready:
    """This seat has finished betting. The coup is dealt once nobody else is awaited."""

    turn: int


Action: TypeAlias = Sit | Leave | TakeChips | Contribute | Shuffle | PlaceBets | ClearBets | Ready


@dataclass(frozen=True)
class LegalAction:
    """Something that a player may do now, with the range of any amount that it takes."""

    action: type[Action]
    bet: str | None = None
    least: Money | None = None
    most: Money | None = None
