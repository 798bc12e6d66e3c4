"""The asker's own history over HTTP. No route takes a player, so none can read another's."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from fastapi.responses import StreamingResponse

from baccarat.game.coup import recorded_coup
from baccarat.game.money import Money
from baccarat.game.rules.french import FrenchRules
from baccarat.house.history.exporting import export_history
from baccarat.house.history.records import (
    BetTotals,
    History,
    RecentCoup,
    coups_before,
    read_history,
)
from baccarat.house.history.totals import Point, catch_up
from baccarat.records.export.layout import BetRecord, FrenchCoupRecord, export_text
from baccarat.session.narrated_events import Step, steps_of_coup, steps_of_showdown
from baccarat.table.french.events import Showdown, TableauResult
from baccarat.table.transfers import STARTING_CHIPS
from baccarat.web.disconnects import unless_abandoned
from baccarat.web.identity import KnownVisitor, TheHall
from baccarat.wording.rules import title_of

_COUPS_A_PAGE = 25
_MEDIA_TYPES = {"json": "application/json", "csv": "text/csv"}

router = APIRouter(prefix="/api/history")


@dataclass(frozen=True, kw_only=True)
class BetSummary(BetTotals):
    title: str
    expected: Money | None


@dataclass(frozen=True, kw_only=True)
class Totals:
    balance: Money
    starting_chips: Money
    top_ups: Money
    on_tables: Money
    coups: int
    net: Money
    expected: Money
    luck: Money
    standard_deviation: Money
    bets: dict[str, BetSummary]
    course: tuple[Point, ...]


@dataclass(frozen=True, kw_only=True)
class PastCoup:
    id: int
    time: str
    rules: str
    title: str
    shoe: int
    number: int
    banker_total: int
    contests: tuple[TableauResult, ...]
    steps: tuple[Step, ...]
    redeal: bool
    bets: tuple[BetRecord, ...]
    bet_titles: dict[str, str]


@dataclass(frozen=True)
class PastCoups:
    coups: tuple[PastCoup, ...]
    more: bool


@router.get("")
async def show_totals(hall: TheHall, visitor: KnownVisitor, request: Request) -> Totals:
    player = visitor.player
    hall.report_rate.spend(player)
    catching_up = hall.readers.gather(player, partial(catch_up, player=player))
    *_, totals = await unless_abandoned(request, catching_up)
    report = partial(read_history, player=player, recent=0, totals=totals)
    return _totals(await hall.readers.read(player, report))


@router.get("/coups")
async def show_coups(
    hall: TheHall,
    visitor: KnownVisitor,
    before: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
) -> PastCoups:
    """The latest first. For the next page, give the last one's `id` as `before`."""
    coups = coups_before(hall.database, visitor.player, _COUPS_A_PAGE + 1, before)[::-1]
    return PastCoups(tuple(map(_past_coup, coups[:_COUPS_A_PAGE])), len(coups) > _COUPS_A_PAGE)


@router.get("/export.{ending}", response_class=StreamingResponse)
async def export(
    hall: TheHall, visitor: KnownVisitor, ending: Literal["json", "csv"]
) -> StreamingResponse:
    """The file that `baccarat history --export` writes."""
    hall.report_rate.spend(visitor.player)
    whole = await hall.readers.read(visitor.player, partial(export_history, player=visitor.player))

    pieces = export_text(whole, f".{ending}")

    async def text() -> AsyncIterator[str]:
        async for some in hall.readers.stream(visitor.player, lambda _: pieces):
            yield "".join(some)

    saving = {"content-disposition": f'attachment; filename="baccarat-history.{ending}"'}
    return StreamingResponse(text(), headers=saving, media_type=_MEDIA_TYPES[ending])


def _totals(history: History) -> Totals:
    return Totals(
        balance=history.balance,
        starting_chips=STARTING_CHIPS,
        top_ups=history.top_ups,
        on_tables=history.on_tables,
        coups=history.coups,
        net=history.net,
        expected=history.expected.net,
        luck=history.luck,
        standard_deviation=history.expected.standard_deviation,
        bets={
            name: BetSummary(
                **vars(totals), title=title_of(name), expected=history.expected.by_bet.get(name)
            )
            for name, totals in history.bets.items()
        },
        course=history.course,
    )


def _past_coup(recent: RecentCoup) -> PastCoup:
    coup, rules = recent.coup, recent.rules
    if isinstance(coup, FrenchCoupRecord):
        assert isinstance(rules, FrenchRules)
        showdown = Showdown(
            recent.shoe, coup.number, coup.banker, coup.banker_total, coup.tableaux, {}
        )
        steps = steps_of_showdown(showdown, rules)
    else:
        steps = steps_of_coup(
            recorded_coup(coup.player, coup.banker, coup.player_total, coup.banker_total)
        )
    return PastCoup(
        id=recent.id,
        time=coup.time,
        rules=rules.name,
        title=title_of(rules.name),
        shoe=recent.shoe,
        number=coup.number,
        banker_total=coup.banker_total,
        contests=coup.contests,
        steps=steps,
        redeal=recent.is_redeal,
        bets=coup.bets,
        bet_titles={bet.bet: title_of(bet.bet) for bet in coup.bets},
    )
