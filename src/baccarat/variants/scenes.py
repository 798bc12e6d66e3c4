"""The parts of the protocol that each game fills in from a view of its table."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Any, Literal

from baccarat.game.json_form import Tagged
from baccarat.game.money import Money
from baccarat.table.actions import Choice
from baccarat.table.shoes import ShoesView
from baccarat.table.views import TableView
from baccarat.text.message import Message
from baccarat.wording.french_questions import Offer


@dataclass(frozen=True)
class Clock:
    seats: tuple[int, ...]
    seconds: int
    seconds_left: float


@dataclass(frozen=True)
class Presence:
    """What the room knows and the table does not: who is really there, and the time."""

    version: int
    people: Set[int]
    connected: Set[int]
    watchers: int
    clock: Clock | None
    paused: bool


@dataclass(frozen=True, kw_only=True)
class Occupant:
    """What a scene adds to the view of a seat."""

    computer: bool
    connected: bool


@dataclass(frozen=True, kw_only=True)
class Scene(Tagged):
    """A table as one player sees it. Each layout has a child, with its own `kind` and `seats`."""

    version: int
    turn: int
    shoe: ShoesView
    clock: Clock | None
    watchers: int


@dataclass(frozen=True)
class YourQuestion:
    text: Message
    default: Choice
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class HintedBet:
    stakes: dict[str, Money]
    chance: float | None = None
    """Of finishing first, where that can be worked out."""
    chance_exact: str | None = None


@dataclass(frozen=True, kw_only=True)
class Hint:
    type: Literal["hint"] = "hint"
    id: str
    turn: int
    best: Choice
    sentences: tuple[Message, ...]
    caution: Message | None
    """That playing at all costs something. It is always the same, so say it once."""
    bets: tuple[HintedBet, ...] = ()
    """In a tournament, the best first."""


def common_scene(view: TableView, presence: Presence, seat_type: type[Occupant]) -> dict[str, Any]:
    """Give the fields that the scenes of every game have."""
    seats = []
    for seat in view.seats:
        computer = seat.number not in presence.people
        connected = computer or seat.number in presence.connected
        seats.append(seat_type(**vars(seat), computer=computer, connected=connected))
    return {
        "version": presence.version,
        "turn": view.turn,
        "shoe": view.shoes,
        "clock": presence.clock,
        "watchers": presence.watchers,
        "seats": tuple(seats),
    }
