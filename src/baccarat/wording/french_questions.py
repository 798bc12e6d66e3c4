"""Words for what a French table is asking, for its answers, and for its terms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from baccarat.game.coup import total_of
from baccarat.game.drawing import PUNTER_CHOOSES_ON
from baccarat.game.money import ZERO, Money
from baccarat.game.names import BANQUE
from baccarat.game.rules.french import FrenchRules
from baccarat.table.actions import Choice
from baccarat.table.french.events import Showdown
from baccarat.table.french.terms import Question
from baccarat.table.french.views import FrenchView
from baccarat.wording.french_narration import Narrator
from baccarat.wording.glossary import FRENCH_TERMS
from baccarat.wording.rule_chart import cells_of_hands

_TERM = re.compile(rf"\b({'|'.join(FRENCH_TERMS)})", re.IGNORECASE)

TITLES = {choice: choice.value.capitalize() for choice in Choice} | {
    Choice.BANK: "Open the bank",
    Choice.TAKE: "Take the bank",
    Choice.CHEVAL: "À cheval",
    Choice.AVEC: "Avec la table",
    Choice.DECLINE: "Pass",
    Choice.DEAL: "Deal again",
    Choice.PASS: "Pass the bank",
}
"""What a button says, where the terminal has a word to type."""

_MEANINGS = {
    Choice.BANK: "put up a bank of {}",
    Choice.TAKE: "put up {} and become the banker",
    Choice.BID: "bid {}; the highest bid is put up as the bank",
    Choice.STAKE: "stake {} against the bank",
    Choice.CHEVAL: "stake {} à cheval, half on each tableau",
    Choice.AVEC: "call avec la table: cover half the bank, {}, ahead of plain stakes",
    Choice.BANCO: "call banco: cover the whole bank alone, {}",
    Choice.DRAW: "take a third card, face up",
    Choice.STAND: "keep your two cards",
    Choice.DEAL: "deal again, with the whole bank",
    Choice.PASS: "take your chips, and offer the bank to the others",
    Choice.REFILL: "add {} to the bank",
    Choice.RETIRE: "take your chips, and put the bank up for auction",
}
_DECLINING = {
    Question.NAME_THE_BANK: "let the next seat have the bank",
    Question.TAKE_OVER: "leave it to the next seat",
    Question.BID: "make no bid",
    Question.STAKE: "make no stake this time",
}


@dataclass(frozen=True)
class Offer:
    """A legal choice, the amounts worth offering with it, and what it does."""

    choice: Choice
    title: str
    least: Money | None
    most: Money | None
    meaning: str


def terms_in(text: str) -> list[str]:
    return list(dict.fromkeys(term.lower() for term in _TERM.findall(text)))


def tell_question(view: FrenchView, narrator: Narrator) -> str:
    assert view.asked
    bank = f"{view.bank.amount if view.bank else ZERO:,}"
    match view.asked.question:
        case Question.NAME_THE_BANK:
            return "The shoe comes to you. Will you be the banker?"
        case Question.TAKE_OVER:
            return "The bank has been passed. Will you take it over?"
        case Question.BID if view.bank:
            leader = narrator.name(view.bank.seat)
            return f"The bank is up for auction. To win it, beat {leader}'s bid of {bank}."
        case Question.BID:
            return "The bank is up for auction, and there is no bid yet."
        case Question.STAKE:
            return _staking(view, narrator)
        case Question.THIRD_CARD:
            return _third_card(view, narrator)
        case Question.GO_ON:
            return f"Your bank is {bank}. Will you go on?"
        case Question.REFILL:
            return f"Your bank is down to {bank}, under the minimum. Will you refill it?"


def tell_choices(view: FrenchView, rules: FrenchRules) -> Iterator[Offer]:
    assert view.asked
    for choice, legal in view.choices.items():
        least = legal.least or ZERO
        # More than is uncovered would be accepted, but only to be cut down.
        most = min(legal.most or ZERO, view.uncovered or legal.most or ZERO)
        amount = f"{least:,} to {most:,}" if most > least else f"{least:,}"
        meaning = _MEANINGS.get(choice) or _DECLINING[view.asked.question]
        if choice is Choice.STAKE and rules.game == BANQUE:
            meaning = "stake {} on your own tableau"
        yield Offer(
            choice,
            TITLES[choice],
            legal.least,
            legal.least and max(least, most),
            meaning.format(amount),
        )


def _staking(view: FrenchView, narrator: Narrator) -> str:
    assert view.bank
    room = f"{view.uncovered:,} of it is open to you" if view.uncovered else "it is covered"
    sentences = [f"{narrator.name(view.bank.seat)}'s bank is {view.bank.amount:,}, and {room}."]
    if narrator.rules.game == BANQUE:
        side = next(seat.tableau for seat in view.seats if seat.number == view.your_seat)
        sentences.append(f"You sit at {narrator.hand_name(side or 0)}.")
    if view.suivi == view.your_seat:
        sentences.append("You have banco suivi.")
    return " ".join(sentences)


def _third_card(view: FrenchView, narrator: Narrator) -> str:
    assert view.to_play is not None
    total = total_of(card for card in view.hands[view.to_play].cards if card)
    is_banker = view.to_play == len(view.hands) - 1
    whose = "You have" if is_banker else f"For {narrator.hand_name(view.to_play)} you have"
    if not is_banker and all(stake.seat != view.your_seat for stake in view.stakes):
        whose = f"It is your turn to hold this side's cards, though you have no stake. {whose}"
    if len(view.choices) > 1:
        return f"{whose} {total}, and may choose."
    rule = (
        "the drawing table binds you here"
        if is_banker
        else f"a punter chooses only on {PUNTER_CHOOSES_ON}"
    )
    return f"{whose} {total}, and must {view.default}: {rule}."


def cells_in_view(view: FrenchView) -> tuple[str, ...]:
    """The cells of the rule chart for the cards that this seat sees, or else for the last coup."""
    hands = [hand.cards for hand in view.hands]
    for event in () if hands else view.last_round:
        if isinstance(event, Showdown):
            hands = [*(tableau.cards for tableau in event.tableaux), event.banker]
    if len(hands) == 2:
        return cells_of_hands(*hands, player_has_acted=not view.hands or view.hands[0].played)
    return tuple(cell for tableau in hands[:-1] for cell in cells_of_hands(tableau, ()))
