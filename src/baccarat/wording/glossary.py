"""What the table's words mean."""

from baccarat.game.names import BANQUE
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.punto_banco import Rules

_COUP = "A coup is one deal."

PUNTO_BANCO_TERMS = {
    "banker": "Banker and Player are the two hands. Neither is yours, and neither is the house's.",
    "burn": "The burn is the cards put aside, unseen, at the start of a shoe.",
    "commission": "Commission is the house's share of a win on Banker.",
    "coup": _COUP,
    "cut card": "The cut card stands near the end of the shoe, and says when to shuffle.",
    "house edge": "The house edge is the share of a stake that a bet loses on average.",
    "natural": "A natural is 8 or 9 on two cards. It ends the coup, and neither hand draws.",
    "pair": "A pair is a hand's first two cards of one rank. A jack and a king are no pair.",
    "push": "A push returns a stake, with nothing won or lost.",
    "redeal": "A redeal is the next coup, which some tables let stakes stand for after a tie.",
    "roads": "The roads are the scoreboards of a shoe. They predict nothing.",
    "shoe": "The shoe is the box that the cards come from, and also all the coups of one shuffle.",
    "squeeze": "To squeeze is to bend a card up slowly before turning it.",
    "stand": "To stand is to take no third card.",
}
FRENCH_TERMS = {
    "avec la table": 'Avec la table, "with the table", covers half of the bank.',
    "banco": "Banco covers the whole bank alone, and cancels every other stake.",
    "cagnotte": "The cagnotte is the house's share of what a bank wins.",
    "cheval": 'À cheval, "astride", puts half of a stake on each tableau.',
    "chair": "The chair is the banker's place, which he keeps until the next auction is won.",
    "coup": _COUP,
    "croupier": "The croupier works for the house, and plays a tableau where nobody sits.",
    "natural": "A natural is 8 or 9 on two cards. It is shown at once, and draws no card.",
    "punter": "A punter is anyone who stakes against the bank.",
    "suivi": 'Banco suivi, "followed up", is first call on banco for whoever just lost one.',
    "tableau": "A tableau is one side of the table, right or left, with a hand of its own.",
}


def glossary_of(rules: AnyRules) -> tuple[str, ...]:
    if isinstance(rules, Rules):
        return tuple(PUNTO_BANCO_TERMS.values())
    foreign = (
        ("avec la table", "suivi")
        if rules.game == BANQUE
        else ("cheval", "chair", "croupier", "tableau")
    )
    return tuple(meaning for term, meaning in FRENCH_TERMS.items() if term not in foreign)
