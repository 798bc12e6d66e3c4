"""What can be asked of a table.

An action that belongs to one turn names it, as the view gave it. One that arrives after the turn
has ended is refused, and so never lands on a coup that it was not meant for. `Ready` at a French
table is the exception: it risks nothing, and only brings a seat back.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Literal, TypeAlias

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
    """Add to the seat's stakes: all of these, or none. In a tournament, they are its whole bet."""

    turn: int
    stakes: Mapping[str, Money]


@dataclass(frozen=True)
class ClearBets:
    turn: int


@dataclass(frozen=True)
class Ready:
    """At punto banco, this seat has finished betting. At a French table, it is here to play.

    At a tournament table, it starts the tournament.
    """

    turn: int


class Choice(StrEnum):
    """The answers that a seat can give at chemin de fer and banque."""

    BANK = "bank"
    TAKE = "take"
    BID = "bid"
    STAKE = "stake"
    CHEVAL = "cheval"
    AVEC = "avec"
    BANCO = "banco"
    DECLINE = "no"
    DRAW = "draw"
    STAND = "stand"
    DEAL = "deal"
    PASS = "pass"
    REFILL = "refill"
    RETIRE = "retire"


@dataclass(frozen=True)
class Choose:
    """Answer the question that a French table is asking. A fixed amount may be left out."""

    turn: int
    choice: Choice
    amount: Money | None = None


Action: TypeAlias = (
    Sit | Leave | TakeChips | Contribute | Shuffle | PlaceBets | ClearBets | Ready | Choose
)
ActionName: TypeAlias = Literal[
    "sit", "leave", "take-chips", "shuffle", "clear", "ready", "bet", "choose", "contribute"
]
ACTION_NAMES: dict[type[Action], ActionName] = {
    Sit: "sit",
    Leave: "leave",
    TakeChips: "take-chips",
    Shuffle: "shuffle",
    ClearBets: "clear",
    Ready: "ready",
    PlaceBets: "bet",
    Choose: "choose",
    Contribute: "contribute",
}


@dataclass(frozen=True)
class LegalAction:
    """Something that a player may do now, with the range of any amount that it takes."""

    action: type[Action]
    option: str | None = None
    """A bet's name, or a `Choice`."""
    least: Money | None = None
    most: Money | None = None


@lru_cache(maxsize=4096)
def plain_actions(turn: int) -> tuple[Action, ...]:
    """Give one of each action that takes no option or amount, to try against a table's check."""
    return Ready(turn), ClearBets(turn), TakeChips(), Contribute("-"), Shuffle(), Sit("-"), Leave()
