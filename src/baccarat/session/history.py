"""The asker's own history. No request names a player, so none can read another's."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field

from baccarat.house.history.exporting import export_history
from baccarat.house.history.recent import RecentCoup, recent_coups
from baccarat.house.history.totals import catch_up
from baccarat.house.players.visitors import Visitor
from baccarat.records.export.layout import BetRecord, export_text
from baccarat.reports.history import HistoryReport, history_report
from baccarat.session.session import Session
from baccarat.table.french.events import TableauResult
from baccarat.text.message import Message
from baccarat.variants.narrated_events import DealtCard
from baccarat.variants.registry import variant_of
from baccarat.wording.rules import title_of

_COUPS_A_PAGE = 25


@dataclass(frozen=True, kw_only=True)
class PastCoup:
    id: int
    time: str
    rules: str
    title: Message
    shoe: int
    number: int
    banker_total: int
    contests: tuple[TableauResult, ...]
    steps: tuple[DealtCard, ...]
    redeal: bool
    bets: tuple[BetRecord, ...]
    bet_titles: dict[str, Message]
    in_a_tournament: bool
    """Its bets are then not listed, since they are no part of a balance."""


@dataclass(frozen=True)
class PastCoups:
    coups: tuple[PastCoup, ...]
    more: bool


async def show_totals(session: Session, visitor: Visitor) -> HistoryReport:
    """Totals your bets, in steps that let the tables play on."""
    player = visitor.player
    session.report_rate.spend(player)
    *_, totals = await session.reads.gather(player, partial(catch_up, player=player))
    return await session.reads.read(player, partial(history_report, player=player, totals=totals))


async def show_coups(
    session: Session, visitor: Visitor, before: Annotated[int | None, Field(ge=1, lt=2**63)] = None
) -> PastCoups:
    """Lists your coups, the latest first. For the next page, give the last `id` as `before`."""
    coups = recent_coups(session.database, visitor.player, _COUPS_A_PAGE + 1, before)[::-1]
    return PastCoups(tuple(map(_past_coup, coups[:_COUPS_A_PAGE])), len(coups) > _COUPS_A_PAGE)


async def export(session: Session, visitor: Visitor, ending: str) -> AsyncIterator[str]:
    """Gives the text of an export, to be read in pieces."""
    player = visitor.player
    session.report_rate.spend(player)
    whole = await session.reads.read(player, partial(export_history, player=player))
    pieces = export_text(whole, ending)
    return ("".join(some) async for some in session.reads.stream(player, lambda _: pieces))


def _past_coup(recent: RecentCoup) -> PastCoup:
    coup, rules = recent.coup, recent.rules
    return PastCoup(
        id=recent.id,
        time=coup.time,
        rules=rules.name,
        title=title_of(rules.name),
        shoe=recent.shoe,
        number=coup.number,
        banker_total=coup.banker_total,
        contests=coup.contests,
        steps=variant_of(rules).dealt_cards(coup.as_event(recent.shoe)),
        redeal=recent.is_redeal,
        bets=coup.bets,
        bet_titles={bet.bet: title_of(bet.bet) for bet in coup.bets},
        in_a_tournament=variant_of(rules).has_own_chips,
    )
