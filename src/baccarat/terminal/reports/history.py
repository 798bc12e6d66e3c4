"""Prints a player's history."""

from collections.abc import Iterator, Sequence
from itertools import chain

from rich.console import Console, RenderableType
from rich.text import Text

from baccarat.game.cards import write_cards
from baccarat.game.money import ZERO
from baccarat.game.score import Winner
from baccarat.house.history.recent import RecentCoup
from baccarat.house.history.tournaments import PastTournament
from baccarat.records.export.layout import rows_of
from baccarat.reports.history import HistoryReport
from baccarat.terminal.console import COLORS, columns, signed
from baccarat.text.counts import n_coups
from baccarat.text.message import Message, figure, in_sense, series
from baccarat.text.reading import say
from baccarat.wording.rules import title_of, word_for

_LATEST_TOURNAMENTS = 10
_HANDS = {"right": Message("Right"), "left": Message("Left")}


def show_history(console: Console, history: HistoryReport, recent: Sequence[RecentCoup]) -> None:
    has_expected = any(bet.expected is not None for bet in history.bets.values())
    console.print(columns(_account(history, has_expected=has_expected), align="<>"))
    if has_expected:
        console.line()
        console.print(
            Message(
                "On bets like yours, luck typically swings by {amount} either way (one standard "
                "deviation). Luck leans neither way; the edge keeps adding up.",
                amount=history.standard_deviation,
            )
        )
    if history.bets:
        headings = [Message("Bet"), Message("Won"), Message("Lost"), Message("Push")]
        headings += [Message("Staked"), Message("Commission"), Message("Expected"), Message("Net")]
        rows: list[list[RenderableType]] = [
            [
                word_for(name),
                *map(figure, (bet.won, bet.lost, bet.pushed, bet.staked, bet.commission)),
                "" if bet.expected is None else figure(bet.expected, "+,"),
                signed(bet.net),
            ]
            for name, bet in history.bets.items()
        ]
        if not has_expected:
            del headings[-2]
            for row in rows:
                del row[-2]
        console.line()
        console.print(columns(rows, *headings, align="<>"))
    if history.tournaments:
        headings = [Message("Tournament"), Message("Place"), Message("Players"), Message("Won by")]
        latest = map(_tournament_row, history.tournaments[-_LATEST_TOURNAMENTS:])
        console.line()
        console.print(columns(latest, *headings, align="<>><"))
    if recent:
        headings = [
            Message("Table"),
            Message("Shoe"),
            Message("Coup"),
            in_sense("not the banker's", "Hand"),
        ]
        headings += [in_sense("any game", "Banker"), Message("Winner"), Message("Net")]
        console.line()
        console.print(columns(chain(*map(_coup_rows, recent)), *headings, align="<>><<<>"))
        if any(each.is_redeal for each in recent):
            console.print(
                Message("* A redeal, for the stakes that stood after a tie."), style="dim"
            )


def _account(history: HistoryReport, *, has_expected: bool) -> Iterator[Sequence[RenderableType]]:
    yield Message("Starting chips"), figure(history.starting_chips)
    yield Message("Chips taken since"), figure(history.top_ups)
    yield Message("Won or lost in {coups}", coups=n_coups(history.coups)), signed(history.net)
    parts = [(say("expected from the house edge"), history.expected), (say("luck"), history.luck)]
    if french := history.net - history.expected - history.luck:
        parts.append((say("at chemin de fer and banque"), french))
    for label, part in parts if has_expected else ():
        yield Text(f"  {label}", "dim"), Text(say(figure(part, "+,")), "dim")
    if history.on_tables:
        yield Message("Less chips still on a table"), figure(-history.on_tables)
    yield Text(say("Balance"), "bold"), Text(say(figure(history.balance)), "bold")


def _tournament_row(past: PastTournament) -> tuple[RenderableType, ...]:
    winners = (
        Message("You") if each.seat == past.seat else each.name
        for each in past.standings
        if each.place == 1
    )
    day, _ = past.time.split("T")
    return day, figure(past.place), figure(len(past.standings)), series(winners)


def _coup_rows(recent: RecentCoup) -> Iterator[tuple[RenderableType, ...]]:
    coup, table = recent.coup, say(word_for(recent.rules.name))
    for contest, bets in rows_of(coup):
        winner = contest.name if contest.winner is Winner.PLAYER else contest.winner
        yield (
            f"{table} {say(word_for(contest.name))}" if len(coup.contests) > 1 else table,
            str(recent.shoe),
            f"{coup.number}*" if recent.is_redeal else str(coup.number),
            f"{write_cards(contest.cards):8} = {contest.total}",
            f"{write_cards(coup.banker):8} = {coup.banker_total}",
            Text(say(_HANDS.get(winner) or title_of(winner)), COLORS[contest.winner]),
            signed(sum((bet.net for bet in bets), ZERO)) if bets else "",
        )
