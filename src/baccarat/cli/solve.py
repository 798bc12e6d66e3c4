from typing import Any

import click

from baccarat.analysis.solver.models import Knowledge
from baccarat.cli import options
from baccarat.cli.translated import TranslatedGroup, option
from baccarat.game.names import BANQUE, CHEMIN_DE_FER
from baccarat.game.shoe import MOST_DECKS
from baccarat.reports import solution
from baccarat.text.message import Message


@click.group(cls=TranslatedGroup)
def solve() -> None:
    """Find the best play at chemin de fer or banque."""


@solve.command(CHEMIN_DE_FER)
@option(
    "--decks", metavar="N", help=Message("1 to {most}, or infinite.  [default: 6]", most=MOST_DECKS)
)
@option(
    "--knowledge", type=click.Choice([each.value for each in Knowledge], case_sensitive=False),
    default="cards", show_default=True, help="Who goes by his two cards, and not just his total.",
)  # fmt: skip
@option("--guided/--free", help="Bind the banker to the punto banco table.  [default: free]")
@option("--cagnotte", metavar="X", help="The house's share of a win, below 10%.  [default: 0]")
@options.report_options
def chemin_de_fer(**settings: Any) -> None:
    """The equilibrium between the punter and the banker."""
    _show(solution.solve(CHEMIN_DE_FER, **settings))


@solve.command(BANQUE)
@option(
    "--share", metavar="X", default="1/2", show_default=True,
    help="The part of the stakes that is on the right tableau, from 0 to 1.",
)  # fmt: skip
@options.report_options
def banque(share: str) -> None:
    """The equilibrium between the two tableaux, choosing jointly, and the banker."""
    _show(solution.solve(BANQUE, share=share))


def _show(found: solution.Solution) -> None:
    if options.wants_json():
        options.print_json(solution.solution_json(found))
    else:
        from baccarat.terminal.reports.solution import show_solution

        show_solution(options.console(), found)
