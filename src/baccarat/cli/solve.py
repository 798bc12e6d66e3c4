from fractions import Fraction
from typing import TYPE_CHECKING, Any

import click

from baccarat.analysis.solver.models import CAGNOTTE_LIMIT, CheminModel, Knowledge
from baccarat.cli import options
from baccarat.cli.options import UsageError, print_json
from baccarat.game.errors import BaccaratError
from baccarat.game.json_form import exact_text
from baccarat.game.rules.documents import read_exact
from baccarat.game.shoe import MOST_DECKS
from baccarat.text.quoting import quoted

if TYPE_CHECKING:
    from baccarat.analysis.solver.game import Profile

_DECKS = {str(count): count for count in range(1, MOST_DECKS + 1)} | {"infinite": None, "inf": None}


@click.group()
def solve() -> None:
    """Find the best play at chemin de fer or banque."""


@solve.command("chemin-de-fer")
@click.option(
    "--decks", metavar="N", default="6", help=f"1 to {MOST_DECKS}, or infinite.  [default: 6]"
)
@click.option(
    "--knowledge", type=click.Choice([each.value for each in Knowledge], case_sensitive=False),
    default="cards", show_default=True, help="Who goes by his two cards, and not just his total.",
)  # fmt: skip
@click.option("--guided/--free", help="Bind the banker to the punto banco table.  [default: free]")
@click.option(
    "--cagnotte",
    metavar="X",
    default="0",
    help="The house's share of a win, below 10%.  [default: 0]",
)
@options.report_options
def chemin_de_fer(
    *, decks: str, knowledge: str, guided: bool, cagnotte: str, as_json: bool
) -> None:
    """The equilibrium between the punter and the banker."""
    if decks.lower() not in _DECKS:
        raise UsageError(f"--decks takes 1 to {MOST_DECKS}, or infinite, not {quoted(decks)}.")
    share = _fraction("--cagnotte", cagnotte)
    if not 0 <= share < CAGNOTTE_LIMIT:
        raise UsageError("--cagnotte must be at least 0 and below 10%, such as 5% or 0.05.")

    from baccarat.analysis.solver.chemin_de_fer import solve_chemin_de_fer

    model = CheminModel(_DECKS[decks.lower()], Knowledge(knowledge), guided, share)
    solution = solve_chemin_de_fer(model)
    if not as_json:
        from baccarat.terminal.reports.solution import show_chemin_de_fer

        show_chemin_de_fer(options.console(), solution)
        return

    banker: dict[str, dict[str, str]] = {}
    for (hand, third), chance in solution.banker_draws.items():
        banker.setdefault(_key(hand), {})["stood" if third is None else str(third)] = exact_text(
            chance
        )
    print_json(
        _values(solution.profile)
        | {
            "decks": model.decks,
            "knowledge": knowledge,
            "guided": guided,
            "cagnotte": float(share),
            "cagnotte_exact": exact_text(share),
            "punter": {
                _key(five): exact_text(each) for five, each in solution.punter_draws.items()
            },
            "banker": banker,
        }
    )


@solve.command()
@click.option(
    "--share", metavar="X", default="1/2", show_default=True,
    help="The part of the stakes that is on the right tableau, from 0 to 1.",
)  # fmt: skip
@options.report_options
def banque(*, share: str, as_json: bool) -> None:
    """The equilibrium between the two tableaux, choosing jointly, and the banker."""
    on_right = _fraction("--share", share)
    if not 0 <= on_right <= 1:
        raise UsageError(f"--share runs from 0 to 1, such as 1/2 or 0.25, not {quoted(share)}.")

    from baccarat.analysis.solver.banque import solve_banque

    solution = solve_banque(on_right)
    if not as_json:
        from baccarat.terminal.reports.solution import show_banque

        show_banque(options.console(), solution)
        return

    banker: dict[int, dict[str, str]] = {}
    for (total, *shown), chance in solution.banker_draws.items():
        banker.setdefault(total, {})[",".join(map(str, shown))] = exact_text(chance)
    plans = {
        ",".join(("stand", "draw")[play] for play in plan): exact_text(chance)
        for plan, chance in solution.plans.items()
    }
    print_json(
        _values(solution.profile)
        | {
            "share": float(on_right),
            "share_exact": exact_text(on_right),
            "tableaux": plans,
            "banker": banker,
        }
    )


def _fraction(option: str, text: str) -> Fraction:
    try:
        return read_exact(text)
    except BaccaratError as error:
        raise UsageError(f"{option}: {error}") from None


def _key(known: tuple[int, ...]) -> str:
    return ",".join(map(str, known))


def _values(profile: "Profile") -> dict[str, Any]:
    value, to_banker = profile.value(profile.game.punter), profile.value(profile.game.banker)
    gains = map(exact_text, profile.best_reply_gains())
    return {
        "value": float(value),
        "value_exact": exact_text(value),
        "banker_value": float(to_banker),
        "banker_value_exact": exact_text(to_banker),
        "best_reply_gains": dict(zip(("punter", "banker"), gains, strict=True)),
    }
