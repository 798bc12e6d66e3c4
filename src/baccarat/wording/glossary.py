"""What the table's words mean."""

from baccarat.game.names import BANQUE
from baccarat.game.rules.base import AnyRules
from baccarat.text.message import Message

_COUP = Message("A coup is one deal.")

PUNTO_BANCO_TERMS = {
    "banker": Message(
        "Banker and Player are the two hands. Neither is yours, and neither is the house's."
    ),
    "burn": Message("The burn is the cards put aside, unseen, at the start of a shoe."),
    "commission": Message("Commission is the house's share of a win on Banker."),
    "coup": _COUP,
    "cut card": Message("The cut card stands near the end of the shoe, and says when to shuffle."),
    "house edge": Message("The house edge is the share of a stake that a bet loses on average."),
    "natural": Message(
        "A natural is 8 or 9 on two cards. It ends the coup, and neither hand draws."
    ),
    "pair": Message(
        "A pair is a hand's first two cards of one rank. A jack and a king are no pair."
    ),
    "push": Message("A push returns a stake, with nothing won or lost."),
    "redeal": Message(
        "A redeal is the next coup, which some tables let stakes stand for after a tie."
    ),
    "roads": Message("The roads are the scoreboards of a shoe. They predict nothing."),
    "shoe": Message(
        "The shoe is the box that the cards come from, and also all the coups of one shuffle."
    ),
    "squeeze": Message("To squeeze is to bend a card up slowly before turning it."),
    "stand": Message("To stand is to take no third card."),
}
FRENCH_TERMS = {
    "avec la table": Message('Avec la table, "with the table", covers half of the bank.'),
    "banco": Message("Banco covers the whole bank alone, and cancels every other stake."),
    "cagnotte": Message("The cagnotte is the house's share of what a bank wins."),
    "cheval": Message('À cheval, "astride", puts half of a stake on each tableau.'),
    "chair": Message(
        "The chair is the banker's place, which he keeps until the next auction is won."
    ),
    "coup": _COUP,
    "croupier": Message("The croupier works for the house, and plays a tableau where nobody sits."),
    "natural": Message("A natural is 8 or 9 on two cards. It is shown at once, and draws no card."),
    "punter": Message("A punter is anyone who stakes against the bank."),
    "suivi": Message(
        'Banco suivi, "followed up", is first call on banco for whoever just lost one.'
    ),
    "tableau": Message(
        "A tableau is one side of the table, right or left, with a hand of its own."
    ),
}


def french_glossary(rules: AnyRules) -> tuple[Message, ...]:
    """Give a sentence for each term of a French game."""
    foreign = (
        ("avec la table", "suivi")
        if rules.game == BANQUE
        else ("cheval", "chair", "croupier", "tableau")
    )
    return tuple(meaning for term, meaning in FRENCH_TERMS.items() if term not in foreign)


def terms_in(message: Message) -> list[str]:
    """List the keys of `FRENCH_TERMS` that a message, or one inside it, says that it uses.

    A message says so with a value that fills no blank: `Message("...", terms=["banco"])`.
    """
    found = []
    for name, value in message.values.items():
        if name == "terms":
            found += value
        elif isinstance(value, Message):
            found += terms_in(value)
    return list(dict.fromkeys(found))
