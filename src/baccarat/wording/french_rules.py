"""The rules of the French games in words, with a table's own settings in them."""

from baccarat.game.drawing import (
    GUIDED_BANKER_CHOOSES_ON,
    LOWEST_NATURAL,
    PUNTER_CHOOSES_ON,
)
from baccarat.game.names import CHEMIN_DE_FER
from baccarat.game.rules.french import MOST_BANCOS_RUNNING, FrenchRules
from baccarat.text.message import Message, all_of, paragraph
from baccarat.wording.bets import percent_text
from baccarat.wording.rules import CARD_VALUES, PLAY_MONEY, short_amount, tell_decks

_PUNTERS_TOTALS = {
    "draws": f"0-{PUNTER_CHOOSES_ON - 1}",
    "stands": f"{PUNTER_CHOOSES_ON + 1}-{LOWEST_NATURAL - 1}",
    "chooses": PUNTER_CHOOSES_ON,
}


def introduction(rules: FrenchRules) -> Message:
    """Say in a few sentences what a French game is."""
    return paragraph(
        Message("Each player in turn puts up a bank, and the others stake against it.")
        if rules.game == CHEMIN_DE_FER
        else Message("The highest bidder puts up a bank, and the others stake against it."),
        Message("The hand nearer to 9 wins even money."),
        CARD_VALUES,
        PLAY_MONEY,
    )


def french_steps(rules: FrenchRules) -> list[Message]:
    """Say how a French game goes, step by step."""
    return _chemin_de_fer(rules) if rules.game == CHEMIN_DE_FER else _banque(rules)


def _chemin_de_fer(rules: FrenchRules) -> list[Message]:
    least, most = short_amount(rules.min_bank), short_amount(rules.max_bank)
    free = all_of(
        Message("{total} against a {value}", total=total, value=third)
        for total, third in GUIDED_BANKER_CHOOSES_ON
    )
    return [
        paragraph(
            Message("The banker names a bank of {least} to {most}.", least=least, most=most),
            tell_decks(rules),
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
            tell_decks(rules),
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
