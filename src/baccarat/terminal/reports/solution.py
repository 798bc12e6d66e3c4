"""Prints solved strategies as charts that a person can play from."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from baccarat.analysis.solver.banque import SHOWN, BanqueSolution, Shown
from baccarat.analysis.solver.chemin_de_fer import THIRD_CARDS, CheminSolution, Known
from baccarat.analysis.solver.game import Profile
from baccarat.analysis.solver.models import Knowledge
from baccarat.game.drawing import LOWEST_NATURAL
from baccarat.terminal.console import columns
from baccarat.wording.bets import percent_text
from baccarat.wording.narration import counted

_KNOWLEDGE = {
    Knowledge.TOTALS: "each goes by his total alone",
    Knowledge.BANKER_CARDS: "the banker goes by his two cards, and the punter by his total",
    Knowledge.CARDS: "each goes by his own two cards",
}
_KEY = "D draws, a dot stands, and * is set out below."


def show_chemin_de_fer(console: Console, solution: CheminSolution) -> None:
    model = solution.model
    shoe = counted(model.decks, "deck") if model.decks else "an infinite shoe"
    cagnotte = f"a {percent_text(model.cagnotte)} cagnotte" if model.cagnotte else "no cagnotte"
    banker = "guided" if model.guided else "free"
    console.print(f"Chemin de fer: {shoe}, a {banker} banker, {cagnotte}", style="bold")
    console.print(f"In choosing, {_KNOWLEDGE[model.knowledge]}.\n")
    _show_value(console, solution.profile, "the punter")

    console.print("\nThe punter on 5", style="bold")
    for five, chance in solution.punter_draws.items():
        console.print(
            f"  {_hand(five)}: {_play(chance)}" if len(five) > 1 else f"  {_play(chance)}"
        )

    cells: dict[tuple[int, int | None], dict[Known, Fraction]] = defaultdict(dict)
    for (hand, third), chance in solution.banker_draws.items():
        cells[sum(hand) % 10, third][hand] = chance
    console.print("\nThe banker, by his total and the punter's third card", style="bold")
    rows = [
        [
            Text(f"  {total}", "bold"),
            *(_cell(cells[total, third].values()) for third in THIRD_CARDS),
        ]
        for total in range(LOWEST_NATURAL)
    ]
    console.print(
        columns(rows, "", *("stood" if each is None else str(each) for each in THIRD_CARDS))
    )
    console.print(_KEY)
    for (total, third), hands in cells.items():
        if _is_mixed(hands.values()):
            against = "when the punter stood" if third is None else f"against {third}"
            console.print(f"  {total} {against}: {_by_hand(hands)}")


def show_banque(console: Console, solution: BanqueSolution) -> None:
    console.print(
        f"Banque: the right tableau's share of the stakes is {solution.share}", style="bold"
    )
    console.print("Cards are dealt with replacement, and there is no cagnotte.\n")
    _show_value(console, solution.profile, "the tableaux together")

    console.print(
        "\nThe tableaux, on 5: one coin picks a plan for both before the deal", style="bold"
    )
    plans = [
        (*(("stands", "draws")[play] for play in plan), f"{float(chance):.1%}", str(chance))
        for plan, chance in solution.plans.items()
    ]
    console.print(columns(plans, "Right", "Left", "Chance", "Exactly", right=["Chance"]))

    console.print(
        "\nThe banker, by the right's third card (down) and the left's (across)", style="bold"
    )
    console.print("S is a tableau that stood, and N a natural.\n")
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
        console.print(f"On {', '.join(totals)}: always {_play(chance)}.")
    console.line()
    console.print(Columns(grids, padding=(1, 4)))
    console.print(f"\n{_KEY}")
    for (total, right, left), chance in draws.items():
        if 0 < chance < 1:
            console.print(
                f"  {total} against right {_label(right)}, left {_label(left)}: {_play(chance)}"
            )


def _show_value(console: Console, profile: Profile, punters: str) -> None:
    game = profile.game
    to_punters, to_banker = profile.value(game.punter), profile.value(game.banker)
    for who, value in ((punters, to_punters), ("the banker", to_banker)):
        console.print(f"Value to {who}: {float(100 * value):+.6f} per 100 staked")
        console.print(f"  exactly {value} of the stake", style="dim")
    gains = " and ".join(map(str, profile.best_reply_gains()))
    console.print(f"Proof: in exact arithmetic, the two sides' best replies gain {gains}.")


def _grid(total: int, solution: BanqueSolution) -> Text:
    draws = solution.banker_draws
    lines = [Text(f"On {total}  {' '.join(map(_label, SHOWN))}", "bold")]
    for right in SHOWN:
        cells = (
            _cell([draws[total, right, left]])
            if solution.matters(total, right, left)
            else Text(" ")
            for left in SHOWN
        )
        lines.append(Text.assemble((f"{_label(right):>4}  ", "bold"), Text(" ").join(cells)))
    return Text("\n").join(lines)


def _label(shown: Shown) -> str:
    return str(shown)[0].upper()


def _is_mixed(chances: Iterable[Fraction]) -> bool:
    return set(chances) not in ({Fraction(0)}, {Fraction(1)})


def _cell(chances: Collection[Fraction]) -> Text:
    if _is_mixed(chances):
        return Text("*", "bold yellow")
    return Text("D", "green") if any(chances) else Text(".")


def _play(chance: Fraction) -> str:
    if 0 < chance < 1:
        return f"draw {float(chance):.1%} of the time ({chance})"
    return "draw" if chance else "stand"


def _hand(known: Known) -> str:
    return "+".join(map(str, known))


def _by_hand(hands: dict[Known, Fraction]) -> str:
    if len(hands) == 1:
        return _play(*hands.values())
    alike = defaultdict(list)
    for hand, chance in hands.items():
        alike[chance].append(_hand(hand))
    return "; ".join(f"with {', '.join(each)}, {_play(chance)}" for chance, each in alike.items())
