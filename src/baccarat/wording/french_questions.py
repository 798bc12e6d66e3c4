"""Words for what a French table is asking, and for its answers."""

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
from baccarat.text.message import Message, in_sense, paragraph
from baccarat.wording.french_narration import Narrator
from baccarat.wording.rule_chart import cells_of_hands

TITLES = {
    Choice.BANK: Message("Open the bank"),
    Choice.TAKE: Message("Take the bank"),
    Choice.BID: Message("Bid"),
    Choice.STAKE: in_sense("verb", "Stake"),
    Choice.CHEVAL: Message("À cheval"),
    Choice.AVEC: Message("Avec la table"),
    Choice.BANCO: Message("Banco"),
    # Translators: a button that declines to bank, bid or stake.
    Choice.DECLINE: Message("Pass"),
    # Translators: a button that takes a third card.
    Choice.DRAW: Message("Draw"),
    Choice.STAND: Message("Stand"),
    Choice.DEAL: Message("Deal again"),
    Choice.PASS: Message("Pass the bank"),
    Choice.REFILL: Message("Refill"),
    Choice.RETIRE: Message("Retire"),
}
"""What a button says, where the terminal has a word to type."""

_MEANINGS = {
    Choice.BANK: Message("put up a bank of {amount}"),
    Choice.TAKE: Message("put up {amount} and become the banker"),
    Choice.BID: Message("bid {amount}; the highest bid is put up as the bank"),
    Choice.STAKE: Message("stake {amount} against the bank"),
    Choice.CHEVAL: Message("stake {amount} à cheval, half on each tableau"),
    Choice.AVEC: Message(
        "call avec la table: cover half the bank, {amount}, ahead of plain stakes"
    ),
    Choice.BANCO: Message("call banco: cover the whole bank alone, {amount}"),
    Choice.DRAW: Message("take a third card, face up"),
    Choice.STAND: Message("keep your two cards"),
    Choice.DEAL: Message("deal again, with the whole bank"),
    Choice.PASS: Message("take your chips, and offer the bank to the others"),
    Choice.REFILL: Message("add {amount} to the bank"),
    Choice.RETIRE: Message("take your chips, and put the bank up for auction"),
}
_TERMS_OF_MEANINGS = {
    Choice.CHEVAL: ["cheval", "tableau"],
    Choice.AVEC: ["avec la table"],
    Choice.BANCO: ["banco"],
}
_DECLINING = {
    Question.NAME_THE_BANK: Message("let the next seat have the bank"),
    Question.TAKE_OVER: Message("leave it to the next seat"),
    Question.BID: Message("make no bid"),
    Question.STAKE: Message("make no stake this time"),
}
# By the play that the rules force, if any.
_TO_THE_BANKER = {
    None: Message("You have {total}, and may choose."),
    Choice.DRAW: Message("You have {total}, and must draw: the drawing table binds you here."),
    Choice.STAND: Message("You have {total}, and must stand: the drawing table binds you here."),
}
_TO_A_PUNTER = {
    None: Message("For {hand} you have {total}, and may choose."),
    Choice.DRAW: Message(
        "For {hand} you have {total}, and must draw: a punter chooses only on {free}."
    ),
    Choice.STAND: Message(
        "For {hand} you have {total}, and must stand: a punter chooses only on {free}."
    ),
}


@dataclass(frozen=True)
class Offer:
    """A legal choice, the amounts worth offering with it, and what it does."""

    choice: Choice
    title: Message
    least: Money | None
    most: Money | None
    meaning: Message


def tell_question(view: FrenchView, narrator: Narrator) -> Message:
    """Put the table's question to the seat that is being asked."""
    assert view.asked
    amount = view.bank.amount if view.bank else ZERO
    match view.asked.question:
        case Question.NAME_THE_BANK:
            return Message("The shoe comes to you. Will you be the banker?")
        case Question.TAKE_OVER:
            return Message("The bank has been passed. Will you take it over?")
        case Question.BID if view.bank:
            name = narrator.name(view.bank.seat)
            return Message(
                "The bank is up for auction. To win it, beat {name}'s bid of {amount}.",
                name=name,
                amount=amount,
            )
        case Question.BID:
            return Message("The bank is up for auction, and there is no bid yet.")
        case Question.STAKE:
            return _staking(view, narrator)
        case Question.THIRD_CARD:
            return _third_card(view, narrator)
        case Question.GO_ON:
            return Message("Your bank is {amount}. Will you go on?", amount=amount)
        case Question.REFILL:
            return Message(
                "Your bank is down to {amount}, under the minimum. Will you refill it?",
                amount=amount,
            )


def tell_choices(view: FrenchView, rules: FrenchRules) -> Iterator[Offer]:
    """Describe each answer that is open to the seat that is being asked."""
    assert view.asked
    for choice, legal in view.choices.items():
        least = legal.least or ZERO
        # More than is uncovered would be accepted, but only to be cut down.
        most = min(legal.most or ZERO, view.uncovered or legal.most or ZERO)
        amount = Message("{least} to {most}", least=least, most=most) if most > least else least
        if choice is Choice.DECLINE:
            meaning = _DECLINING[view.asked.question]
        elif choice is Choice.STAKE and rules.game == BANQUE:
            meaning = Message(
                "stake {amount} on your own tableau", amount=amount, terms=["tableau"]
            )
        else:
            terms = _TERMS_OF_MEANINGS.get(choice, [])
            meaning = Message(_MEANINGS[choice], amount=amount, terms=terms)
        yield Offer(choice, TITLES[choice], legal.least, legal.least and max(least, most), meaning)


def _staking(view: FrenchView, narrator: Narrator) -> Message:
    assert view.bank
    if view.uncovered:
        bank = Message("{name}'s bank is {amount}, and {part} of it is open to you.")
    else:
        bank = Message("{name}'s bank is {amount}, and it is covered.")
    name = narrator.name(view.bank.seat)
    sentences = [Message(bank, name=name, amount=view.bank.amount, part=view.uncovered)]
    if narrator.rules.game == BANQUE:
        side = next(seat.tableau for seat in view.seats if seat.number == view.your_seat)
        sentences.append(Message("You sit at {hand}.", hand=narrator.hand_name(side or 0)))
    if view.suivi == view.your_seat:
        sentences.append(Message("You have banco suivi.", terms=["banco", "suivi"]))
    return paragraph(*sentences)


def _third_card(view: FrenchView, narrator: Narrator) -> Message:
    assert view.to_play is not None
    total = total_of(view.hands[view.to_play].seen)
    forced = view.default if len(view.choices) == 1 else None
    if view.to_play == len(view.hands) - 1:
        return Message(_TO_THE_BANKER[forced], total=total)
    question = Message(
        _TO_A_PUNTER[forced],
        hand=narrator.hand_name(view.to_play),
        total=total,
        free=PUNTER_CHOOSES_ON,
        terms=["punter"] if forced else [],
    )
    if any(stake.seat == view.your_seat for stake in view.stakes):
        return question
    reason = Message("It is your turn to hold this side's cards, though you have no stake.")
    return paragraph(reason, question)


def cells_in_view(view: FrenchView) -> tuple[str, ...]:
    """List the rule chart's cells for the cards that this seat sees, or else for the last coup."""
    hands = [hand.cards for hand in view.hands]
    for event in () if hands else view.last_round:
        if isinstance(event, Showdown):
            hands = list(event.hands)
    if len(hands) == 2:
        return cells_of_hands(*hands, player_has_acted=not view.hands or view.hands[0].played)
    return tuple(cell for tableau in hands[:-1] for cell in cells_of_hands(tableau, ()))
