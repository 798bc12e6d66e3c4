"""Prints solved strategies as charts that a person can play from."""

from collections.abc import Collection
from fractions import Fraction

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from baccarat.analysis.solver.banque import SHOWN, BanqueSolution, Shown
from baccarat.analysis.solver.chemin_de_fer import THIRD_CARDS, CheminSolution
from baccarat.game.drawing import LOWEST_NATURAL
from baccarat.reports.solution import Solution, strategies_of
from baccarat.terminal.console import columns
from baccarat.terminal.wrapping import padded
from baccarat.text.counts import n_decks
from baccarat.text.message import Message, figure, series
from baccarat.text.reading import say
from baccarat.wording.bets import percent_text
from baccarat.wording.solutions import (
    BANQUE_MODEL,
    KEY_TO_SHOWN,
    KNOWLEDGE,
    banker_cells,
    hand_text,
    is_mixed,
    plan_texts,
    play_text,
    shown_text,
    tell_always,
    tell_banker_cell,
    tell_banque_cell,
    tell_proof,
)

_KEY = Message("D draws, a dot stands, and * is set out below.")


def show_solution(console: Console, solution: Solution) -> None:
    strategies = strategies_of(solution)
    if isinstance(strategies, CheminSolution):
        _show_chemin_de_fer(console, solution, strategies)
    else:
        _show_banque(console, solution, strategies)


def _show_chemin_de_fer(console: Console, report: Solution, solution: CheminSolution) -> None:
    model = solution.model
    shoe = n_decks(model.decks) if model.decks else Message("an infinite shoe")
    banker = Message("a guided banker") if model.guided else Message("a free banker")
    cagnotte = Message("a {share} cagnotte", share=percent_text(model.cagnotte))
    settings = series([shoe, banker, cagnotte if model.cagnotte else Message("no cagnotte")])
    console.print(Message("Chemin de fer: {settings}", settings=settings), style="bold")
    console.print(KNOWLEDGE[model.knowledge])
    _show_value(console, report, Message("the punter"))

    _heading(console, Message("The punter on 5"))
    for five, chance in solution.punter_draws.items():
        console.print(
            "  " + say("{title}: {heading}", title=hand_text(five), heading=play_text(chance))
            if len(five) > 1
            else f"  {say(play_text(chance))}"
        )

    cells = banker_cells(solution)
    _heading(console, Message("The banker, by his total and the punter's third card"))
    rows = [
        [
            Text(f"  {total}", "bold"),
            *(_cell(cells[total, third].values()) for third in THIRD_CARDS),
        ]
        for total in range(LOWEST_NATURAL)
    ]
    console.print(
        columns(
            rows, "", *(Message("stood") if each is None else str(each) for each in THIRD_CARDS)
        )
    )
    console.print(_KEY)
    for (total, third), hands in cells.items():
        if is_mixed(hands.values()):
            console.print(f"  {say(tell_banker_cell(total, third, hands))}")


def _show_banque(console: Console, report: Solution, solution: BanqueSolution) -> None:
    console.print(
        Message("Banque: the right tableau's share of the stakes is {share}", share=solution.share),
        style="bold",
    )
    console.print(BANQUE_MODEL)
    _show_value(console, report, Message("the tableaux together"))

    _heading(console, Message("The tableaux, on 5: one coin picks a plan for both before the deal"))
    plans = [
        (
            *plan_texts(plan),
            figure(chance, ".1%"),
            str(chance),
        )
        for plan, chance in solution.plans.items()
    ]
    headings = Message("Right"), Message("Left"), Message("Chance"), Message("Exactly")
    console.print(columns(plans, *headings, align="<<><"))

    _heading(
        console, Message("The banker, by the right's third card (down) and the left's (across)")
    )
    console.print(KEY_TO_SHOWN)
    console.line()
    always, varying = solution.totals_by_play()
    for draws, totals in always.items():
        console.print(tell_always(series(map(str, totals)), draws=draws))
    console.line()
    console.print(Columns([_grid(total, solution) for total in varying], padding=(1, 4)))
    console.line()
    console.print(_KEY)
    for (total, right, left), chance in solution.banker_draws.items():
        if 0 < chance < 1:
            console.print(f"  {say(tell_banque_cell(total, right, left, chance))}")


def _heading(console: Console, heading: Message) -> None:
    console.line()
    console.print(heading, style="bold")


def _show_value(console: Console, report: Solution, punters: Message) -> None:
    console.line()
    for side, value in ((punters, report.value), (Message("the banker"), report.banker_value)):
        console.print(
            Message("Value to {side}: {value:+.6f} per 100 staked", side=side, value=100 * value)
        )
        console.print("  " + say("exactly {value} of the stake", value=value), style="dim")
    console.print(tell_proof(report.best_reply_gains.values()))


def _grid(total: int, solution: BanqueSolution) -> Text:
    draws = solution.banker_draws
    corner = say("On {total}", total=total)
    width = max(map(cell_len, [say("D"), *map(_label, SHOWN)]))
    labels = " ".join(padded(_label(each), width) for each in SHOWN)
    lines = [Text(f"{corner}  {labels}", "bold")]
    for right in SHOWN:
        cells = [
            _cell([draws[total, right, left]])
            if solution.matters(total, right, left)
            else Text(" ")
            for left in SHOWN
        ]
        for cell in cells:
            cell.align("left", width)
        label = padded(_label(right), cell_len(corner), ">")
        lines.append(Text.assemble((f"{label}  ", "bold"), Text(" ").join(cells)))
    return Text("\n").join(lines)


def _cell(chances: Collection[Fraction]) -> Text:
    if is_mixed(chances):
        return Text("*", "bold yellow")
    return Text(say("D"), "green") if any(chances) else Text(".")


def _label(shown: Shown) -> str:
    return say(shown_text(shown))
