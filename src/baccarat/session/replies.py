"""What the server sends on a table's socket. All of it comes from events or from one view."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_type_hints

from pydantic import Field, TypeAdapter

from baccarat.game.money import Money
from baccarat.game.roads import Roads
from baccarat.house.history.table_log import LOG_LENGTH, SettledRound
from baccarat.session.narrated_events import Told
from baccarat.session.refusals import Refused
from baccarat.session.requests import ActionName
from baccarat.session.rule_sheets import RuleSheet
from baccarat.table.actions import Choice
from baccarat.table.french.terms import Asked, Bank, Call, Stake
from baccarat.table.french.views import HandView
from baccarat.table.shoes import ShoesView
from baccarat.wording.french_questions import Offer


@dataclass(frozen=True, kw_only=True)
class Seat:
    number: int
    name: str
    computer: bool
    connected: bool
    away: bool


@dataclass(frozen=True, kw_only=True)
class PuntoBancoSeat(Seat):
    stakes: dict[str, Money]
    ready: bool


@dataclass(frozen=True, kw_only=True)
class FrenchSeat(Seat):
    tableau: int | None
    leaving: bool


@dataclass(frozen=True)
class Clock:
    seats: tuple[int, ...]
    seconds: int
    seconds_left: float


@dataclass(frozen=True, kw_only=True)
class State:
    version: int
    turn: int
    shoe: ShoesView
    clock: Clock | None
    watchers: int


@dataclass(frozen=True, kw_only=True)
class PuntoBancoState(State):
    kind: Literal["punto-banco"] = "punto-banco"
    seats: tuple[PuntoBancoSeat, ...]


@dataclass(frozen=True, kw_only=True)
class FrenchState(State):
    kind: Literal["french"] = "french"
    seats: tuple[FrenchSeat, ...]
    asked: Asked | None
    paused: bool
    bank: Bank | None
    calls: tuple[Call, ...]
    stakes: tuple[Stake, ...]
    covered: Money
    suivi: int | None
    hands: tuple[HandView, ...]
    totals: tuple[int | None, ...]
    to_play: int | None
    cells: tuple[str, ...]
    """Of the rule chart, for the cards that you can see."""


@dataclass(frozen=True)
class Legal:
    action: ActionName
    option: str | None
    least: Money | None
    most: Money | None


@dataclass(frozen=True)
class YourQuestion:
    text: str
    default: Choice
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class You:
    seat: int | None
    balance: Money
    legal: tuple[Legal, ...]
    last_stakes: dict[str, Money]
    question: YourQuestion | None


@dataclass(frozen=True, kw_only=True)
class Update:
    """`you` and `roads` are null when they have not changed."""

    type: Literal["update"]
    id: str | None
    repeat: bool
    events: tuple[Told, ...]
    table: Annotated[PuntoBancoState | FrenchState, Field(discriminator="kind")]
    you: You | None
    roads: Roads | None
    roads_between: tuple[Roads, ...]
    """After each coup of this round that was redealt."""


@dataclass(frozen=True, kw_only=True)
class LastRound:
    """With how things stood before it, so that a page can hold its result back."""

    events: tuple[Told, ...]
    roads_before: Roads | None
    roads_between: tuple[Roads, ...] = ()


@dataclass(frozen=True, kw_only=True)
class LogEntry:
    """One action's events, with your seat and everybody's names as that action left them."""

    version: int
    seat: int | None
    names: dict[int, str]
    events: tuple[Told, ...]


@dataclass(frozen=True, kw_only=True)
class Welcome:
    type: Literal["welcome"] = "welcome"
    protocol: int = 1
    rules: RuleSheet
    public_address: str | None
    table: Annotated[PuntoBancoState | FrenchState, Field(discriminator="kind")]
    you: You
    roads: Roads | None
    last_round: LastRound
    log: tuple[LogEntry, ...]
    log_length: int = LOG_LENGTH
    your_last_round: SettledRound | None


@dataclass(frozen=True)
class Edge:
    house_edge: float
    house_edge_exact: str
    hit_rate: float
    cost: float | None


@dataclass(frozen=True, kw_only=True)
class Edges:
    type: Literal["odds"] = "odds"
    id: str
    turn: int
    unseen_cards: int
    bets: dict[str, Edge]


@dataclass(frozen=True, kw_only=True)
class Hint:
    type: Literal["hint"] = "hint"
    id: str
    turn: int
    best: Choice
    sentences: tuple[str, ...]
    caution: str | None
    """That playing at all costs something. It is always the same, so say it once."""


@dataclass(frozen=True, kw_only=True)
class Pong:
    type: Literal["pong"] = "pong"
    id: str


Message: TypeAlias = Welcome | Update | Edges | Hint | Pong | Refused
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
_UPDATE: dict[str, TypeAdapter[object]] = {
    key: TypeAdapter(kind) for key, kind in get_type_hints(Update, include_extras=True).items()
}


def encoded(message: Message) -> str:
    return MESSAGE.dump_json(message).decode()


def update_part(**values: object) -> str:
    """Some of an `Update`'s keys in JSON, so that what players have in common is encoded once."""
    return ",".join(
        f'"{key}":{_UPDATE[key].dump_json(each).decode()}' for key, each in values.items()
    )
