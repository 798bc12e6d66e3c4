"""The rules of each game in words, with a table's own settings in them."""

from collections import defaultdict

from baccarat.game.bet_titles import BET_TITLES
from baccarat.game.drawing import (
    BANKER_DRAWS_UP_TO,
    GUIDED_BANKER_CHOOSES_ON,
    LOWEST_NATURAL,
    PLAYER_DRAWS_UP_TO,
    PUNTER_CHOOSES_ON,
)
from baccarat.game.money import CENT, Money
from baccarat.game.names import CHEMIN_DE_FER
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.files import PRESETS
from baccarat.game.rules.french import MOST_BANCOS_RUNNING, FrenchRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.text.counts import n_decks
from baccarat.text.message import Message, all_of, figure, known_as, paragraph, series, verbatim
from baccarat.wording.bets import percent_text
from baccarat.wording.rule_chart import NO_THIRD_CARD, PUNTER

_CARD_VALUES = Message(
    "Aces count 1, tens and court cards 0, and only a sum's last digit counts, so 7 and 8 make 5."
)
HOW_IT_GOES = paragraph(
    Message(
        "Two hands are dealt, called Player and Banker. Neither is yours: you bet on which will be "
        "nearer to 9, or on a tie."
    ),
    _CARD_VALUES,
)
WHO_DRAWS = Message(
    "Nobody chooses whether to draw. A two-card {natural} or 9, a natural, ends the coup. "
    "Otherwise Player takes a third card on 0-{limit}, and then Banker acts:",
    natural=LOWEST_NATURAL,
    limit=PLAYER_DRAWS_UP_TO,
)
PLAY_MONEY = Message("The chips are play money.")

_TITLES = {
    "punto-banco": Message("Punto banco"),
    "no-commission": Message("No commission"),
    "ez": Message("EZ"),
    "tiger": Message("Tiger"),
    "two-to-one": Message("Two to one"),
    "seven-up": Message("Seven up"),
    "chemin-de-fer": Message("Chemin de fer"),
    "banque": Message("Baccarat banque"),
    "tournament": Message("Tournament"),
    "bank": Message("Holding the bank"),
    "punter": PUNTER,
    "right": Message("Right tableau"),
    "left": Message("Left tableau"),
    **BET_TITLES,
}
# What the presets' files say, word for word, and what a file that extends one says by default.
_DESCRIPTIONS = (
    Message("The classic game: Banker wins pay 5% commission, and ties push"),
    Message("No commission, but a Banker win on 6 pays half, and ties are redealt"),
    Message("No commission, but a Banker win on a three-card 7 pushes"),
    Message("A Banker win on 6 pays half, ties push, and the Tiger bets are on"),
    Message("No commission, a win on a three-card 8 or 9 pays double, and ties lose"),
    Message("Player's first card is a 7 printed on the felt, and wins on 7 pay differently"),
    Message("The players take turns to hold the bank, and choose whether to draw"),
    Message("One player wins the bank at auction, and deals against two tableaux"),
    Message("Everybody starts level, and the most chips after the last coup wins"),
    *(Message("Based on {preset}", preset=preset) for preset in PRESETS),
)
_PUNTERS_TOTALS = {
    "draws": f"0-{PUNTER_CHOOSES_ON - 1}",
    "stands": f"{PUNTER_CHOOSES_ON + 1}-{LOWEST_NATURAL - 1}",
    "chooses": PUNTER_CHOOSES_ON,
}


def title_of(name: str) -> Message:
    """Give the title of a rule set, a bet or a hand. A user's own is made from its name."""
    words = name.replace("-", " ").replace("_", " ")
    return _TITLES.get(name) or verbatim(words[:1].upper() + words[1:])


def word_for(name: str) -> Message:
    """Name a rule set, a bet or a hand in a terminal: by its key in English, else by its title."""
    return known_as(name, _TITLES.get(name))


def description_of(rules: AnyRules) -> Message:
    """Give a rule set's description, which can be translated unless a user wrote it."""
    built_in = (each for each in _DESCRIPTIONS if each == rules.description)
    return next(built_in, verbatim(rules.description))


def short_amount(amount: Money) -> Message:
    """Write an amount, without its cents if it has none."""
    return figure(amount, "," if amount.cents % 100 else ",.0f")


def banker_chart() -> list[list[Message]]:
    """Give Banker's rule as two rows, each led by its heading."""
    thirds = defaultdict(list)
    for third, limit in BANKER_DRAWS_UP_TO.items():
        if third is not None:
            thirds[limit].append(third)
    limits = sorted(thirds)
    totals = [verbatim(f"0-{limit}") for limit in (BANKER_DRAWS_UP_TO[None], *limits)]
    return [
        [Message("Player's third card"), NO_THIRD_CARD, *(series(thirds[n]) for n in limits)],
        # Translators: heads a row of totals, such as "0-5".
        [Message("Banker draws on"), *totals],
    ]


def tell_ties(rules: Rules) -> Message:
    """Say what a tie does to stakes on the two hands."""
    if rules.on_tie == "redeal":
        return Message(
            "A tie leaves stakes on player and banker standing until a redeal decides them."
        )
    if rules.on_tie == "lose":
        return Message("On a tie, stakes on player and banker lose.")
    return Message("On a tie, stakes on player and banker are returned.")


def tell_paying(rules: Rules) -> Message:
    """Say how to read the pay table, and how wins are rounded."""
    return paragraph(
        tell_ties(rules),
        Message("Otherwise a bet is paid by its first line that applies, and loses if none does."),
        Message("Where a bet can lose more than its stake, the most that it can lose is set aside.")
        if any(bet.stakes_held > 1 for bet in rules.bets.values())
        else None,
        Message("Wins are rounded down to the cent.")
        if rules.pay_unit == CENT
        else Message("Wins are rounded down to a multiple of {unit}.", unit=rules.pay_unit),
    )


def tell_shoe(rules: Rules) -> Message:
    """Say what the shoe holds, and when it is shuffled."""
    burn = Message("Its first card is shown, and that many more are burned unseen.")
    if rules.shuffle_every_coup:
        end = Message("It is shuffled before every coup.")
    else:
        end = Message(
            "The cut card stands {count:d} from the end: once it is out, one more coup is dealt.",
            count=rules.cut_card,
        )
    card = rules.player_first_card
    printed = Message(
        "Player's first card is always the {card} that is printed on the felt, and has no suit.",
        card=str(card),
    )
    return paragraph(
        _tell_decks(rules), burn if rules.burn else None, end, printed if card else None
    )


def introduction(rules: FrenchRules) -> Message:
    """Say in a few sentences what a French game is."""
    return paragraph(
        Message("Each player in turn puts up a bank, and the others stake against it.")
        if rules.game == CHEMIN_DE_FER
        else Message("The highest bidder puts up a bank, and the others stake against it."),
        Message("The hand nearer to 9 wins even money."),
        _CARD_VALUES,
        PLAY_MONEY,
    )


def french_steps(rules: FrenchRules) -> list[Message]:
    """Say how a French game goes, step by step."""
    return _chemin_de_fer(rules) if rules.game == CHEMIN_DE_FER else _banque(rules)


def _tell_decks(rules: AnyRules) -> Message:
    return Message("The shoe holds {decks}.", decks=n_decks(rules.decks))


def _chemin_de_fer(rules: FrenchRules) -> list[Message]:
    least, most = short_amount(rules.min_bank), short_amount(rules.max_bank)
    free = all_of(
        Message("{total} against a {value}", total=total, value=third)
        for total, third in GUIDED_BANKER_CHOOSES_ON
    )
    return [
        paragraph(
            Message("The banker names a bank of {least} to {most}.", least=least, most=most),
            _tell_decks(rules),
        ),
        Message(
            "The others, the punters, stake {least} or more, up to the bank in all. Banco "
            "covers all of it alone; avec la table covers half. Whoever just lost a banco has "
            "first call (suivi), and otherwise seats go in order from the banker.",
            least=short_amount(rules.min_bet),
        ),
        Message(
            "The largest stake holds the punters' cards. A two-card 8 or 9, a natural, ends the "
            "coup. Otherwise the punter draws on {draws}, stands on {stands} and chooses on "
            "{chooses}.",
            **_PUNTERS_TOTALS,
        ),
        Message(
            "The banker sees that third card, and follows the punto banco table, but for {cases}.",
            cases=free,
        )
        if rules.guided
        else Message("The banker sees that third card, and chooses freely."),
        Message("A tie returns the stakes. A loss ends the bank, and the next seat opens one."),
        Message(
            "A win joins the bank, less the house's {share} (the cagnotte). The banker deals "
            "again with all of it, or passes it to whoever will put up as much.",
            share=percent_text(rules.cagnotte),
        ),
    ]


def _banque(rules: FrenchRules) -> list[Message]:
    least, most = short_amount(rules.min_bank), short_amount(rules.max_bank)
    share = percent_text(rules.cagnotte)
    return [
        paragraph(
            Message("The bank is auctioned, for {least} to {most}.", least=least, most=most),
            _tell_decks(rules),
        ),
        Message(
            "The others, the punters, stake {least} or more on their own side of the table "
            "(tableau), or half on each (à cheval), up to the bank. Banco covers all of it, "
            "{count} times running at most.",
            least=short_amount(rules.min_bet),
            count=MOST_BANCOS_RUNNING,
        ),
        Message(
            "One punter holds each tableau's cards until it loses. A two-card 8 or 9 is a "
            "natural: the banker's ends the coup, and otherwise a tableau's wins for that side."
        ),
        Message(
            "Each tableau draws on {draws}, stands on {stands} and chooses on {chooses}. The "
            "banker then chooses freely, and his one hand meets both.",
            **_PUNTERS_TOTALS,
        ),
        Message("The house takes {share} of the banker's net win (the cagnotte).", share=share),
        Message(
            "The bank lasts until fewer than {count} cards are left, or the banker retires, or "
            "it falls under the minimum and he does not refill it.",
            count=rules.fewest_cards,
        ),
    ]
