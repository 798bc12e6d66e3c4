"""Shows the rules of chemin de fer and banque, with a table's own settings in them."""

from rich.console import Console

from baccarat.game.rules.french import FrenchRules
from baccarat.terminal.console import columns
from baccarat.wording.rules import french_steps, introduction


def show_rules(console: Console, rules: FrenchRules) -> None:
    console.print(f"{introduction(rules)}\n")
    steps = french_steps(rules)
    console.print(columns([(f"{number}.", step) for number, step in enumerate(steps, 1)], "", ""))
