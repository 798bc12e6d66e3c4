"""Draws a tournament's standings, its podium and its chart."""

from collections.abc import Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from baccarat.game.money import Money
from baccarat.table.tournament.standings import Placing
from baccarat.table.tournament.views import TournamentView
from baccarat.terminal.console import columns, signed
from baccarat.text.message import Message, figure, verbatim
from baccarat.text.reading import say
from baccarat.wording.tournament import STATUSES, stakes_text

_WIDEST_CHART = 30
_WIDTH_OF_A_STEP = 12


def draw_standings(view: TournamentView) -> Table:
    """Give each seat's place and chips, with its last coup's net and its bet, or else its chart."""
    rows: list[list[RenderableType]] = []
    for each in view.standings:
        course = view.courses[each.seat]
        played_the_last = 0 < each.coups == view.coups_played
        net = signed(course[-1] - course[-2]) if played_the_last else ""
        name = Text(say(_name(each, view)), "bold" if each.seat == view.your_seat else "")
        rows.append([figure(each.place), name, figure(each.chips), net, _doing(each, view)])
    return columns(rows, align="><>><")


def draw_chart(console: Console, view: TournamentView) -> Table:
    """Give the final standings, each with its chips from coup to coup, all on one scale."""
    levels = "_.-~=*#@" if console.options.ascii_only else "▁▂▃▄▅▆▇█"
    amounts = [chips.cents for course in view.courses.values() for chips in course]
    low, high = min(amounts), max(amounts)
    every = view.coups_played // _WIDEST_CHART + 1

    def line(course: Sequence[Money]) -> str:
        shown = (*course[:-1:every], course[-1])
        return "".join(levels[(x.cents - low) * len(levels) // (high - low + 1)] for x in shown)

    return columns(
        (
            [
                figure(each.place),
                _name(each, view),
                figure(each.chips),
                Text(line(view.courses[each.seat]), "yellow"),
                STATUSES.get(each.status, ""),
            ]
            for each in view.standings
        ),
        align="><><",
    )


def draw_podium(view: TournamentView) -> Table:
    """Stand the first three on their steps, with the winner in the middle."""
    top = view.standings[:3]
    podium, steps = Table.grid(padding=(0, 1)), list[RenderableType]()
    for each in (top[1], top[0], *top[2:]):
        podium.add_column(justify="center", vertical="bottom", overflow="fold")
        edge = "=" * _WIDTH_OF_A_STEP
        sides = (f"|{words:^{_WIDTH_OF_A_STEP - 2}}|" for words in (str(each.place), "", ""))
        step = "\n".join([edge, *sides][: 5 - each.place])
        steps.append(Text.assemble((say(_name(each, view)), "bold"), "\n", (step, "yellow")))
    podium.add_row(*steps)
    return podium


def _name(standing: Placing, view: TournamentView) -> Message:
    return Message("You") if standing.seat == view.your_seat else verbatim(standing.name)


def _doing(standing: Placing, view: TournamentView) -> str:
    if standing.seat not in view.playing:
        return STATUSES.get(standing.status, "")
    seat = next(seat for seat in view.seats if seat.number == standing.seat)
    if seat.stakes:
        return stakes_text(seat.stakes)
    if seat.ready:
        return Message("Secret bet")
    is_yours = seat.number == view.your_seat and seat.number in view.awaited
    return Message("Your turn") if is_yours else Message("Still to bet")
