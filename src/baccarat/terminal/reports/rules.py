"""Shows a rule set: how the game goes, the drawing table, the shoe and the bets."""

from collections.abc import Iterable, Iterator

from rich.console import Console

from baccarat.game.bets import MAIN_BETS, Bet
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.terminal.console import columns
from baccarat.wording.bets import condition_text, pay_text
from baccarat.wording.rules import (
    HOW_IT_GOES,
    WHO_DRAWS,
    banker_chart,
    short_amount,
    tell_paying,
    tell_shoe,
    tell_ties,
)


def show_presets(console: Console, presets: Iterable[AnyRules]) -> None:
    rows = [(rules.name, str(rules.decks), rules.description) for rules in presets]
    console.print(columns(rows, "Preset", "Decks", "House rules", right=["Decks"]))


def show_heading(console: Console, rules: AnyRules) -> None:
    console.print(rules.name, style="bold")
    if rules.description:
        console.print(f"{rules.description.rstrip('.')}.")


def show_rules(console: Console, rules: Rules, *, with_side_bets: bool = True) -> None:
    """Without the side bets, this fits a screen of 24 lines."""
    console.print(f"{HOW_IT_GOES} One deal is a coup.\n")
    console.print(f"{WHO_DRAWS}\n")
    chart = [[f"  {heading}", *cells] for heading, *cells in banker_chart()]
    console.print(columns(chart, *[""] * len(chart[0])))
    console.print(f"\n{tell_shoe(rules)}\n")
    if with_side_bets:
        show_bets(console, rules)
    else:
        _show_pay_table(console, [rules.bets[name] for name in MAIN_BETS])
        console.print(f"{tell_ties(rules)} Type bets for the side bets.")


def show_bets(console: Console, rules: Rules) -> None:
    _show_pay_table(console, rules.bets.values())
    console.print(f"\n{tell_paying(rules)}")


def _show_pay_table(console: Console, bets: Iterable[Bet]) -> None:
    rows = [row for bet in bets for row in _bet_rows(bet)]
    console.print(columns(rows, "Bet", "When", "Pays", "Limits", right=["Limits"]))


def _bet_rows(bet: Bet) -> Iterator[tuple[str, ...]]:
    name, limits = bet.name, f"{short_amount(bet.minimum)}-{short_amount(bet.maximum)}"
    for line in bet.pays:
        yield name, condition_text(line), pay_text(line), limits
        name = limits = ""
