"""Shows the rules of chemin de fer and banque, with a table's own settings in them."""

from rich.console import Console

from baccarat.game.drawing import GUIDED_BANKER_CHOOSES_ON
from baccarat.game.french_rules import CHEMIN_DE_FER, FrenchRules
from baccarat.house.bet_wording import percent_text
from baccarat.house.french_questions import GLOSSARY
from baccarat.house.narration import counted
from baccarat.terminal.rule_sheets import CARD_VALUES, short_amount
from baccarat.terminal.screen import columns

_PUNTER_DRAWS = "draws on 0-4, stands on 6-7 and chooses on 5"


def introduction(rules: FrenchRules) -> str:
    who = "Each player in turn" if rules.game == CHEMIN_DE_FER else "The highest bidder"
    return (
        f"{who} puts up a bank, and the others stake against it. The hand nearer to 9 wins even "
        f"money. {CARD_VALUES} The chips are play money."
    )


def show_rules(console: Console, rules: FrenchRules) -> None:
    console.print(f"{introduction(rules)}\n")
    steps = _chemin_de_fer(rules) if rules.game == CHEMIN_DE_FER else _banque(rules)
    console.print(columns([(f"{number}.", step) for number, step in enumerate(steps, 1)], "", ""))


def show_terms(console: Console) -> None:
    for meaning in GLOSSARY.values():
        console.print(meaning)


def _limits(rules: FrenchRules) -> tuple[str, str]:
    banks = f"{short_amount(rules.min_bank)} to {short_amount(rules.max_bank)}"
    return banks, short_amount(rules.min_bet)


def _chemin_de_fer(rules: FrenchRules) -> list[str]:
    banks, least = _limits(rules)
    free = " and ".join(f"{total} against a {third}" for total, third in GUIDED_BANKER_CHOOSES_ON)
    banker = f"follows the punto banco table, but for {free}" if rules.guided else "chooses freely"
    return [
        f"The banker names a bank of {banks}. The shoe holds {counted(rules.decks, 'deck')}.",
        f"The others, the punters, stake {least} or more, up to the bank in all. Banco covers all "
        "of it alone; avec la table covers half. Whoever just lost a banco has first call (suivi), "
        "and otherwise seats go in order from the banker.",
        "The largest stake holds the punters' cards. A two-card 8 or 9, a natural, ends the coup. "
        f"Otherwise the punter {_PUNTER_DRAWS}.",
        f"The banker sees that third card, and {banker}.",
        "A tie returns the stakes. A loss ends the bank, and the next seat opens one.",
        f"A win joins the bank, less the house's {percent_text(rules.cagnotte)} (the cagnotte). "
        "The banker deals again with all of it, or passes it to whoever will put up as much.",
    ]


def _banque(rules: FrenchRules) -> list[str]:
    banks, least = _limits(rules)
    return [
        f"The bank is auctioned, for {banks}. The shoe holds {counted(rules.decks, 'deck')}.",
        f"The others, the punters, stake {least} or more on their own side of the table (tableau), "
        "or half on each (à cheval), up to the bank. Banco covers all of it, three times running "
        "at most.",
        "One punter holds each tableau's cards until it loses. A two-card 8 or 9 is a natural: the "
        "banker's ends the coup, and otherwise a tableau's wins for that side.",
        f"Each tableau {_PUNTER_DRAWS}. The banker then chooses freely, "
        "and his one hand meets both.",
        f"The house takes {percent_text(rules.cagnotte)} of the banker's net win (the cagnotte).",
        f"The bank lasts until fewer than {rules.fewest_cards} cards are left, or the banker "
        "retires, or it falls under the minimum and he does not refill it.",
    ]
