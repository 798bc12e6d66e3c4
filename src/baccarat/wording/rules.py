"""The rules of each game in words, with a table's own settings in them."""

from collections import defaultdict

from baccarat.game.drawing import (
    BANKER_DRAWS_UP_TO,
    GUIDED_BANKER_CHOOSES_ON,
    LOWEST_NATURAL,
    PLAYER_DRAWS_UP_TO,
    PUNTER_CHOOSES_ON,
)
from baccarat.game.money import CENT, Money
from baccarat.game.names import CHEMIN_DE_FER
from baccarat.game.rules.french import MOST_BANCOS_RUNNING, FrenchRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.wording.bets import percent_text
from baccarat.wording.narration import counted

CARD_VALUES = (
    "Aces count 1, tens and court cards 0, and only a sum's last digit counts, so 7 and 8 make 5."
)
HOW_IT_GOES = (
    "Two hands are dealt, called Player and Banker. Neither is yours: you bet on which will be "
    f"nearer to 9, or on a tie. {CARD_VALUES}"
)
WHO_DRAWS = (
    f"Nobody chooses whether to draw. A two-card {LOWEST_NATURAL} or 9, a natural, ends the "
    f"coup. Otherwise Player takes a third card on 0-{PLAYER_DRAWS_UP_TO}, and then Banker acts:"
)

_TITLES = {
    "ez": "EZ",
    "chemin-de-fer": "Chemin de fer",
    "banque": "Baccarat banque",
    "bank": "Holding the bank",
    "right": "Right tableau",
    "left": "Left tableau",
}
_PUNTER_DRAWS = (
    f"draws on 0-{PUNTER_CHOOSES_ON - 1}, stands on {PUNTER_CHOOSES_ON + 1}-{LOWEST_NATURAL - 1} "
    f"and chooses on {PUNTER_CHOOSES_ON}"
)


def title_of(name: str) -> str:
    words = name.replace("-", " ").replace("_", " ")
    return _TITLES.get(name, words[:1].upper() + words[1:])


def short_amount(amount: Money) -> str:
    return f"{amount:,}".removesuffix(".00")


def banker_chart() -> list[list[str]]:
    """Two rows, each led by its heading."""
    thirds = defaultdict(list)
    for third, limit in BANKER_DRAWS_UP_TO.items():
        if third is not None:
            thirds[limit].append(str(third))
    limits = sorted(thirds)
    return [
        ["Player's third card", "none", *(", ".join(thirds[limit]) for limit in limits)],
        ["Banker draws on", *(f"0-{n}" for n in (BANKER_DRAWS_UP_TO[None], *limits))],
    ]


def tell_ties(rules: Rules) -> str:
    if rules.on_tie == "redeal":
        return "A tie leaves stakes on player and banker standing until a redeal decides them."
    return "On a tie, stakes on player and banker are returned."


def tell_paying(rules: Rules) -> str:
    unit = "the cent" if rules.pay_unit == CENT else f"a multiple of {rules.pay_unit:,}"
    return (
        f"{tell_ties(rules)} Otherwise a bet is paid by its first "
        f"line that applies, and loses if none does. Wins are rounded down to {unit}."
    )


def tell_shoe(rules: Rules) -> str:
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


def introduction(rules: FrenchRules) -> str:
    who = "Each player in turn" if rules.game == CHEMIN_DE_FER else "The highest bidder"
    return (
        f"{who} puts up a bank, and the others stake against it. The hand nearer to 9 wins even "
        f"money. {CARD_VALUES} The chips are play money."
    )


def french_steps(rules: FrenchRules) -> list[str]:
    return _chemin_de_fer(rules) if rules.game == CHEMIN_DE_FER else _banque(rules)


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
        "or half on each (à cheval), up to the bank. Banco covers all of it, "
        f"{MOST_BANCOS_RUNNING} times running at most.",
        "One punter holds each tableau's cards until it loses. A two-card 8 or 9 is a natural: the "
        "banker's ends the coup, and otherwise a tableau's wins for that side.",
        f"Each tableau {_PUNTER_DRAWS}. The banker then chooses freely, "
        "and his one hand meets both.",
        f"The house takes {percent_text(rules.cagnotte)} of the banker's net win (the cagnotte).",
        f"The bank lasts until fewer than {rules.fewest_cards} cards are left, or the banker "
        "retires, or it falls under the minimum and he does not refill it.",
    ]
