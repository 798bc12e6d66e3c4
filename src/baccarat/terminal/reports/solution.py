"""Prints solved strategies as charts that a person can play from."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from baccarat.analysis.solver.banque import SHOWN, BanqueSolution, Shown
from baccarat.analysis.solver.chemin_de_fer import THIRD_CARDS, CheminSolution, Known
from baccarat.analysis.solver.models import Knowledge
from baccarat.game.drawing import LOWEST_NATURAL
from baccarat.reports.solution import Solution, strategies_of
from baccarat.terminal.console import columns
from baccarat.text.counts import n_decks
from baccarat.text.message import Message, all_of, figure, series
from baccarat.text.reading import say
from baccarat.wording.bets import percent_text

_KNOWLEDGE = {
    Knowledge.TOTALS: Message("In choosing, each goes by his total alone."),
    Knowledge.BANKER_CARDS: Message(
        "In choosing, the banker goes by his two cards, and the punter by his total."
    ),
    Knowledge.CARDS: Message("In choosing, each goes by his own two cards."),
}
_KEY = Message("D draws, a dot stands, and * is set out below.")
_LETTERS: dict[Shown, Message] = {"stood": Message("S"), "natural": Message("N")}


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
    console.print(_KNOWLEDGE[model.knowledge])
    _show_value(console, report, Message("the punter"))

    _heading(console, Message("The punter on 5"))
    for five, chance in solution.punter_draws.items():
        console.print(
            f"  {_hand(five)}: {say(_play(chance))}" if len(five) > 1 else f"  {say(_play(chance))}"
        )

    cells: dict[tuple[int, int | None], dict[Known, Fraction]] = defaultdict(dict)
    for (hand, third), chance in solution.banker_draws.items():
        cells[sum(hand) % 10, third][hand] = chance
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
        if _is_mixed(hands.values()):
            plays = _by_hand(hands)
            stood = say("{total} when the punter stood: {plays}", total=total, plays=plays)
            console.print(
                "  "
                + (
                    stood
                    if third is None
                    else say(
                        "{total} against {third}: {plays}", total=total, third=third, plays=plays
                    )
                )
            )


def _show_banque(console: Console, report: Solution, solution: BanqueSolution) -> None:
    console.print(
        Message("Banque: the right tableau's share of the stakes is {share}", share=solution.share),
        style="bold",
    )
    console.print(Message("Cards are dealt with replacement, and there is no cagnotte."))
    _show_value(console, report, Message("the tableaux together"))

    _heading(console, Message("The tableaux, on 5: one coin picks a plan for both before the deal"))
    plans = [
        (
            *(Message("draws") if play else Message("stands") for play in plan),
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
    console.print(Message("S is a tableau that stood, and N a natural."))
    console.line()
    draws, grids = solution.banker_draws, []
    simple: dict[Fraction, list[str]] = defaultdict(list)
    for total in range(LOWEST_NATURAL):
        chances = {
            c for known, c in draws.items() if known[0] == total and solution.matters(*known)
        }
        if _is_mixed(chances):
            grids.append(_grid(total, solution))
        else:
            simple[chances.pop()].append(str(total))
    for chance, totals in simple.items():
        on = series(totals)
        console.print(
            Message("On {on}: always draw.", on=on)
            if chance
            else Message("On {on}: always stand.", on=on)
        )
    console.line()
    console.print(Columns(grids, padding=(1, 4)))
    console.line()
    console.print(_KEY)
    for (total, right, left), chance in draws.items():
        if 0 < chance < 1:
            mix = say(
                "{total} against right {right}, left {left}: {play}",
                total=total,
                right=_label(right),
                left=_label(left),
                play=_play(chance),
            )
            console.print(f"  {mix}")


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
    gains = all_of(report.best_reply_gains.values())
    console.print(
        Message(
            "Proof: in exact arithmetic, the two sides' best replies gain {gains}.", gains=gains
        )
    )


def _grid(total: int, solution: BanqueSolution) -> Text:
    draws = solution.banker_draws
    corner = say("On {total}", total=total)
    lines = [Text(f"{corner}  {' '.join(map(_label, SHOWN))}", "bold")]
    for right in SHOWN:
        cells = (
            _cell([draws[total, right, left]])
            if solution.matters(total, right, left)
            else Text(" ")
            for left in SHOWN
        )
        lines.append(
            Text.assemble((f"{_label(right):>{len(corner)}}  ", "bold"), Text(" ").join(cells))
        )
    return Text("\n").join(lines)


def _label(shown: Shown) -> str:
    return say(_LETTERS[shown]) if shown in _LETTERS else str(shown)


def _is_mixed(chances: Iterable[Fraction]) -> bool:
    return set(chances) not in ({Fraction(0)}, {Fraction(1)})


def _cell(chances: Collection[Fraction]) -> Text:
    if _is_mixed(chances):
        return Text("*", "bold yellow")
    return Text(say("D"), "green") if any(chances) else Text(".")


def _play(chance: Fraction) -> Message:
    if 0 < chance < 1:
        return Message("draw {chance:.1%} of the time ({chance})", chance=chance)
    return Message("draw") if chance else Message("stand")


def _hand(known: Known) -> str:
    return "+".join(map(str, known))


def _by_hand(hands: dict[Known, Fraction]) -> Message:
    if len(hands) == 1:
        return _play(*hands.values())
    alike = defaultdict(list)
    for hand, chance in hands.items():
        alike[chance].append(_hand(hand))
    plays = (
        Message("with {hands}, {play}", hands=series(each), play=_play(chance))
        for chance, each in alike.items()
    )
    return series(plays, Message("{first}; {last}"))
