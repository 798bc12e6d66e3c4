"""The names of rules, and punto banco's in words, with a table's own settings in them."""

from collections import defaultdict

from baccarat.game.bet_titles import BET_TITLES
from baccarat.game.drawing import (
    BANKER_DRAWS_UP_TO,
    LOWEST_NATURAL,
    PLAYER_DRAWS_UP_TO,
)
from baccarat.game.money import CENT, Money
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.files import PRESETS
from baccarat.game.rules.punto_banco import Rules
from baccarat.text.counts import n_decks
from baccarat.text.message import Message, figure, known_as, paragraph, series, verbatim
from baccarat.wording.rule_chart import NO_THIRD_CARD, PUNTER

CARD_VALUES = Message(
    "Aces count 1, tens and court cards 0, and only a sum's last digit counts, so 7 and 8 make 5."
)
HOW_IT_GOES = paragraph(
    Message(
        "Two hands are dealt, called Player and Banker. Neither is yours: you bet on which will be "
        "nearer to 9, or on a tie."
    ),
    CARD_VALUES,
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
        tell_decks(rules), burn if rules.burn else None, end, printed if card else None
    )


def tell_decks(rules: AnyRules) -> Message:
    """Say how many decks the shoe holds."""
    return Message("The shoe holds {decks}.", decks=n_decks(rules.decks))
