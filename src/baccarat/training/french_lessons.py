"""A short lesson each for chemin de fer and banque, for somebody who has had the first game."""

from dataclasses import replace
from functools import cache

from baccarat.game.cards import Card, read_cards
from baccarat.game.drawing import PUNTER_CHOOSES_ON, punter_must_draw
from baccarat.game.french_coup import FrenchCoup
from baccarat.game.money import Money
from baccarat.game.names import BANQUE, CHEMIN_DE_FER
from baccarat.game.rules.files import rule_file
from baccarat.game.rules.french import FrenchRules, half, settle_punter
from baccarat.text.message import Message, in_sense, paragraph
from baccarat.training.drills.best_play import ask_the_banker, ask_the_punter
from baccarat.training.drills.payouts import ask_about_a_bank
from baccarat.training.questions import AnswerOption, Explanation, Problem, Quiz, shown, taught
from baccarat.wording.bets import percent_text
from baccarat.wording.glossary import FRENCH_TERMS

_WHAT_IS_ALLOWED = (
    AnswerOption("d", "draw only", Message("Draw only")),
    AnswerOption("s", "stand only", Message("Stand only")),
    AnswerOption("e", "either", Message("Either")),
)
_RESULTS = (
    # Translators: an answer to "How does the left tableau do?", as are "Ties" and "Loses".
    AnswerOption("w", "wins", Message("Wins")),
    AnswerOption("t", "ties", in_sense("verb", "Ties")),
    AnswerOption("l", "loses", Message("Loses")),
)


def _french_rules(preset: str) -> FrenchRules:
    with rule_file(preset) as settings:
        return FrenchRules.read(settings)


@cache
def chemin_de_fer() -> tuple[Quiz, ...]:
    """Give the steps of the lesson on chemin de fer."""
    rules, bank = _french_rules(CHEMIN_DE_FER), Money(200)
    five = ask_the_punter(rules, read_cards("Ah 4c"))
    may = {True: "d", False: "s", None: "e"}[punter_must_draw(PUNTER_CHOOSES_ON)]
    return (
        taught(
            Message("The bank"),
            paragraph(
                Message(
                    "Here the players bet against each other. One puts up a bank, and the rest, "
                    "the punters, stake against it."
                ),
                FRENCH_TERMS["banco"],
                FRENCH_TERMS["avec la table"],
            ),
            _amount(
                Message(
                    "The bank is {bank}. What do you stake by calling avec la table?", bank=bank
                ),
                half(bank),
                Message("That is half of {amount}.", amount=bank),
            ),
        ),
        taught(
            Message("The punter's hand"),
            Message(
                "The largest stake holds the punters' cards, face down to everybody else. Values "
                "and naturals are as at punto banco."
            ),
            ask_the_punter(rules, read_cards("Kd 4s")),
            chart=True,
        ),
        taught(
            Message("The punter's hand"),
            Message("One total is unlike punto banco."),
            Quiz(
                replace(
                    five.question, prompt=Message("What may you do?"), options=_WHAT_IS_ALLOWED
                ),
                replace(
                    five.solution,
                    right=(may,),
                    reasons=(
                        Message("On {total} the punter chooses.", total=PUNTER_CHOOSES_ON),
                        *five.solution.reasons,
                    ),
                ),
            ),
            chart=True,
        ),
        taught(
            Message("The banker's hand"),
            Message(
                "The banker sees only the punter's third card, and is free to choose. The punto "
                "banco table began as advice for him, and is nearly always the best play."
            ),
            ask_the_banker(rules, read_cards("2c 3h"), Card("6d")),
            chart=True,
        ),
        taught(
            Message("The cagnotte"),
            Message(
                "Stakes win even money, and a tie returns them. The house takes {share} of what "
                "a bank wins: the cagnotte. The rest joins the bank, which goes on until it "
                "loses or is passed.",
                share=percent_text(rules.cagnotte),
            ),
            ask_about_a_bank(rules, bank, of_the_house=False),
        ),
    )


@cache
def banque() -> tuple[Quiz, ...]:
    """Give the steps of the lesson on baccarat banque."""
    rules, stake = _french_rules(BANQUE), Money(50)
    coup = FrenchCoup(tuple(map(read_cards, ("8h Kc", "3d 2s Jh", "4c Qd 5s"))))
    hands = shown(right=coup.hands[0], left=coup.hands[1], banker=coup.hands[2])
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
            Message("Two tableaux"),
            paragraph(
                Message(
                    "The bank goes to the highest bid. Its one hand meets two others, on the right "
                    "and the left of the table. Each side is a tableau."
                ),
                FRENCH_TERMS["cheval"],
            ),
            _amount(
                Message("You stake {stake} à cheval. How much is on the right?", stake=stake),
                half(stake),
                Message("That is half of {amount}.", amount=stake),
            ),
        ),
        taught(
            Message("One hand against two"),
            Message(
                "Each tableau acts as the punter does at chemin de fer, choosing only on "
                "{total}. The banker then chooses freely, and is compared with each side.",
                total=PUNTER_CHOOSES_ON,
            ),
            Quiz(
                Problem(
                    hands=hands, prompt=Message("How does the left tableau do?"), options=_RESULTS
                ),
                Explanation(
                    right=(keys[coup.winner(1)],),
                    reasons=(
                        Message(
                            "It has {total}, and the banker {bankers}.",
                            total=hands[1].total,
                            bankers=hands[2].total,
                        ),
                    ),
                ),
            ),
        ),
        taught(
            Message("A natural on one side"),
            Message(
                "A tableau's natural is settled against the banker's first two cards. The other "
                "side plays on."
            ),
            Quiz(
                Problem(
                    hands=hands, prompt=Message("How does the right tableau do?"), options=_RESULTS
                ),
                Explanation(
                    right=(keys[coup.winner(0)],),
                    reasons=(
                        Message(
                            "Its natural had already won, whatever the banker drew afterwards."
                        ),
                    ),
                ),
            ),
        ),
        taught(
            Message("The bank's result"),
            Message(
                "The bank pays one side and collects from the other, and the house takes "
                "{share} of any net win. Unlike chemin de fer, a loss does not end the bank.",
                share=percent_text(rules.cagnotte),
            ),
            _amount(
                Message(
                    "The right side won {right}, and the left lost {left}. What does the bank "
                    "gain?",
                    right=staked[0],
                    left=staked[1],
                ),
                paid.net,
                Message(
                    "It is {amount} up, less a cagnotte of {commission}.",
                    amount=paid.net + paid.commission,
                    commission=paid.commission,
                ),
            ),
        ),
    )


def _amount(prompt: Message, right: Money, reason: Message) -> Quiz:
    return Quiz(
        Problem(prompt=prompt, takes_amount=True),
        Explanation(right=(str(right),), reasons=(reason,)),
    )
