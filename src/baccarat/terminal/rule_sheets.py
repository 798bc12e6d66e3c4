"""Shows a rule set: how the game goes, the drawing table, the shoe and the bets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rich.console import Console

from baccarat.game.bets import MAIN_BETS, Bet
from baccarat.game.drawing import BANKER_DRAWS_UP_TO, LOWEST_NATURAL, PLAYER_DRAWS_UP_TO
from baccarat.game.money import CENT, Money
from baccarat.game.rule_sets import AnyRules
from baccarat.game.rules import Rules
from baccarat.house.bet_wording import condition_text, pay_text
from baccarat.house.narration import counted
from baccarat.terminal.screen import columns

CARD_VALUES = (
    "Aces count 1, tens and court cards 0, and only a sum's last digit counts, so 7 and 8 make 5."
)
HOW_IT_GOES = (
    "Two hands are dealt, called Player and Banker. Neither is yours: you bet on which will be "
    f"nearer to 9, or on a tie. {CARD_VALUES}"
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
    console.print(
        f"Nobody chooses whether to draw. A two-card {LOWEST_NATURAL} or 9, a natural, ends the "
        f"coup. Otherwise Player takes a third card on 0-{PLAYER_DRAWS_UP_TO}, "
        "and then Banker acts:\n"
    )
    thirds = defaultdict(list)
    for third, limit in BANKER_DRAWS_UP_TO.items():
        if third is not None:
            thirds[limit].append(str(third))
    limits = sorted(thirds)
    top = ["  Player's third card", "none", *(", ".join(thirds[limit]) for limit in limits)]
    bottom = ["  Banker draws on", *(f"0-{n}" for n in (BANKER_DRAWS_UP_TO[None], *limits))]
    console.print(columns([top, bottom], *[""] * len(top)))
    console.print(f"\n{_shoe(rules)}\n")
    if with_side_bets:
        show_bets(console, rules)
    else:
        _show_pay_table(console, [rules.bets[name] for name in MAIN_BETS])
        console.print(f"{_ties(rules)} Type bets for the side bets.")


def show_bets(console: Console, rules: Rules) -> None:
    _show_pay_table(console, rules.bets.values())
    unit = "the cent" if rules.pay_unit == CENT else f"a multiple of {rules.pay_unit:,}"
    console.print(
        f"\n{_ties(rules)} Otherwise a bet is paid by its first "
        f"line that applies, and loses if none does. Wins are rounded down to {unit}."
    )


def short_amount(amount: Money) -> str:
    return f"{amount:,}".removesuffix(".00")


def _show_pay_table(console: Console, bets: Iterable[Bet]) -> None:
    rows = [row for bet in bets for row in _bet_rows(bet)]
    console.print(columns(rows, "Bet", "When", "Pays", "Limits", right=["Limits"]))


def _ties(rules: Rules) -> str:
    if rules.on_tie == "redeal":
        return "A tie leaves stakes on player and banker standing until a redeal decides them."
    return "On a tie, stakes on player and banker are returned."


def _bet_rows(bet: Bet) -> Iterator[tuple[str, ...]]:
    name, limits = bet.name, f"{short_amount(bet.minimum)}-{short_amount(bet.maximum)}"
    for line in bet.pays:
        yield name, condition_text(line), pay_text(line), limits
        name = limits = ""


def _shoe(rules: Rules) -> str:
    sentences = [f"The shoe holds {counted(rules.decks, 'deck')}."]
    if rules.burn:
        sentences.append("Its first card is shown, and that many more are burned unseen.")
    if rules.shuffle_every_coup:
        sentences.append("It is shuffled before every coup.")
    else:
        sentences.append(
            f"The cut card stands {rules.cut_card} from the end: once it is out, "
            "one more coup is dealt."
        )
    return " ".join(sentences)
