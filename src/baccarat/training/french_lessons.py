"""A short lesson each for chemin de fer and banque, for somebody who has had the first game."""

from dataclasses import replace
from functools import cache

from baccarat.game.cards import Card, read_cards
from baccarat.game.drawing import PUNTER_CHOOSES_ON, punter_must_draw
from baccarat.game.french_coup import FrenchCoup
from baccarat.game.money import Money
from baccarat.game.names import BANQUE, CHEMIN_DE_FER
from baccarat.game.rules.any_game import load_rules
from baccarat.game.rules.french import FrenchRules, half, settle_punter
from baccarat.training.drills.best_play import ask_the_banker, ask_the_punter
from baccarat.training.drills.payouts import ask_about_a_bank
from baccarat.training.first_game import taught
from baccarat.training.questions import Problem, Solution, Step, options, shown
from baccarat.wording.bets import percent_text
from baccarat.wording.glossary import FRENCH_TERMS


def french_rules(preset: str) -> FrenchRules:
    rules = load_rules(preset)
    assert isinstance(rules, FrenchRules)
    return rules


@cache
def chemin_de_fer() -> tuple[Step, ...]:
    rules, bank = french_rules(CHEMIN_DE_FER), Money(200)
    five = ask_the_punter(rules, read_cards("Ah 4c"))
    may = {True: "d", False: "s", None: "e"}[punter_must_draw(PUNTER_CHOOSES_ON)]
    return (
        taught(
            "The bank",
            "Here the players bet against each other. One puts up a bank, and the rest, the "
            "punters, "
            f"stake against it. {FRENCH_TERMS['banco']} {FRENCH_TERMS['avec la table']}",
            _amount(
                f"The bank is {bank}. What do you stake by calling avec la table?",
                half(bank),
                f"That is half of {bank}.",
            ),
        ),
        taught(
            "The punter's hand",
            "The largest stake holds the punters' cards, face down to everybody else. Values and "
            "naturals are as at punto banco.",
            ask_the_punter(rules, read_cards("Kd 4s")),
            chart=True,
        ),
        taught(
            "The punter's hand",
            "One total is unlike punto banco.",
            Step(
                replace(
                    five.question,
                    prompt="What may you do?",
                    options=options(d="Draw only", s="Stand only", e="Either"),
                ),
                replace(
                    five.solution,
                    right=(may,),
                    reasons=(f"On {PUNTER_CHOOSES_ON} the punter chooses.", *five.solution.reasons),
                ),
            ),
            chart=True,
        ),
        taught(
            "The banker's hand",
            "The banker sees only the punter's third card, and is free to choose. The punto banco "
            "table began as advice for him, and is nearly always the best play.",
            ask_the_banker(rules, read_cards("2c 3h"), Card("6d")),
            chart=True,
        ),
        taught(
            "The cagnotte",
            "Stakes win even money, and a tie returns them. The house takes "
            f"{percent_text(rules.cagnotte)} of what a bank "
            "wins: the cagnotte. The rest joins the bank, which goes on until it loses or is "
            "passed.",
            ask_about_a_bank(rules, bank, of_the_house=False),
        ),
    )


@cache
def banque() -> tuple[Step, ...]:
    rules, stake = french_rules(BANQUE), Money(50)
    coup = FrenchCoup(tuple(map(read_cards, ("8h Kc", "3d 2s Jh", "4c Qd 5s"))))
    hands = shown(right=coup.hands[0], left=coup.hands[1], banker=coup.hands[2])
    results = options(w="Wins", t="Ties", l="Loses")
    keys = {"player": "w", "tie": "t", "banker": "l"}
    staked = (Money(100), Money(300))
    paid = rules.settle_bank(
        [
            settle_punter(name, staked[side], coup.winner(side))
            for side, name in enumerate(rules.tableaux)
        ]
    )
    return (
        taught(
            "Two tableaux",
            "The bank goes to the highest bid. Its one hand meets two others, on the right and the "
            f"left of the table. Each side is a tableau. {FRENCH_TERMS['cheval']}",
            _amount(
                f"You stake {stake} à cheval. How much is on the right?",
                half(stake),
                f"That is half of {stake}.",
            ),
        ),
        taught(
            "One hand against two",
            "Each tableau acts as the punter does at chemin de fer, choosing only on "
            f"{PUNTER_CHOOSES_ON}. The "
            "banker then chooses freely, and is compared with each side.",
            Step(
                Problem(hands=hands, prompt="How does the left tableau do?", options=results),
                Solution(
                    right=(keys[coup.winner(1)],),
                    reasons=(f"It has {hands[1].total}, and the banker {hands[2].total}.",),
                ),
            ),
        ),
        taught(
            "A natural on one side",
            "A tableau's natural is settled against the banker's first two cards. The other side "
            "plays on.",
            Step(
                Problem(hands=hands, prompt="How does the right tableau do?", options=results),
                Solution(
                    right=(keys[coup.winner(0)],),
                    reasons=("Its natural had already won, whatever the banker drew afterwards.",),
                ),
            ),
        ),
        taught(
            "The bank's result",
            "The bank pays one side and collects from the other, and the house takes "
            f"{percent_text(rules.cagnotte)} of any "
            "net win. Unlike chemin de fer, a loss does not end the bank.",
            _amount(
                f"The right side won {staked[0]}, and the left lost {staked[1]}. What does the "
                "bank gain?",
                paid.net,
                f"It is {paid.net + paid.commission} up, less a cagnotte of {paid.commission}.",
            ),
        ),
    )


def _amount(prompt: str, right: Money, reason: str) -> Step:
    return Step(
        Problem(prompt=prompt, takes_amount=True), Solution(right=(str(right),), reasons=(reason,))
    )
