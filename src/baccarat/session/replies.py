"""What a table's connections are sent. All of it comes from events or from one view."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from baccarat.game.json_form import with_exact
from baccarat.game.money import Money
from baccarat.game.roads.scoreboards import Roads
from baccarat.house.history.table_log import LOG_LENGTH, SettledRound
from baccarat.session.games import RuleSheet
from baccarat.session.refusals import Refused
from baccarat.table.actions import ACTION_NAMES, ActionName
from baccarat.table.views import TableView
from baccarat.text.message import Message
from baccarat.variants.narrated_events import NarratedEvent
from baccarat.variants.registry import AnyVariant
from baccarat.variants.scenes import Hint, Scene, YourQuestion


@dataclass  # Many are made for each update, and a frozen one takes three times as long.
class Legal:
    action: ActionName
    option: str | None
    least: Money | None
    most: Money | None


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
    events: tuple[NarratedEvent, ...]
    table: Scene
    you: You | None
    roads: Roads | None
    roads_between: tuple[Roads, ...]
    """After each coup of this round that was redealt."""


@dataclass(frozen=True, kw_only=True)
class LastRound:
    """With how things stood before it, so that a page can hold its result back."""

    events: tuple[NarratedEvent, ...]
    roads_before: Roads | None
    roads_between: tuple[Roads, ...] = ()


@dataclass(frozen=True, kw_only=True)
class LogEntry:
    """One action's events, with your seat and everybody's names as that action left them."""

    version: int
    seat: int | None
    names: dict[int, str]
    events: tuple[NarratedEvent, ...]


@dataclass(frozen=True, kw_only=True)
class Welcome:
    type: Literal["welcome"] = "welcome"
    protocol: int = 1
    rules: RuleSheet
    public_address: str | None
    table: Scene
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
class Pong:
    type: Literal["pong"] = "pong"
    id: str


@dataclass(frozen=True, kw_only=True)
class NextStakes:
    type: Literal["autoplay"] = "autoplay"
    id: str
    turn: int
    stakes: dict[str, Money] | None
    """None once it has ended."""
    words: Message
    """Why it stakes so, or why it has ended."""
    played: int
    net: Money


Reply: TypeAlias = Welcome | Update | Edges | Hint | NextStakes | Pong | Refused
REPLY: TypeAdapter[Reply] = TypeAdapter(Annotated[Reply, Field(discriminator="type")])


def you_of(view: TableView, variant: AnyVariant) -> You:
    """Give the part of a view that is its player's alone."""
    legal = tuple(
        Legal(ACTION_NAMES[each.action], each.option, each.least, each.most)
        for each in view.legal_actions
    )
    last_stakes, question = variant.last_stakes(view), variant.question(view)
    return You(view.your_seat, view.balance, legal, last_stakes, question)


def last_round_of(view: TableView, variant: AnyVariant) -> LastRound:
    roads = variant.earlier_roads(view)
    return LastRound(
        events=tuple(variant.narrate(view.last_round, view.names, view.your_seat)),
        roads_before=roads[0] if roads else None,
        roads_between=tuple(roads[1:]),
    )


def edges_of(view: TableView, variant: AnyVariant, request_id: str) -> Edges:
    priced = variant.odds(view)
    edges = {
        name: Edge(
            **with_exact(house_edge=bet.house_edge),
            hit_rate=float(bet.hit_rate),
            cost=None if bet.cost is None else float(bet.cost),
        )
        for name, bet in priced.bets.items()
    }
    return Edges(id=request_id, turn=view.turn, unseen_cards=priced.cards, bets=edges)
