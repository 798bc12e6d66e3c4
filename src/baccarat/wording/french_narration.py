"""The narrator at a French table: turns its events into sentences for one seat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from baccarat.game.cards import Card
from baccarat.game.coup import Hand
from baccarat.game.money import CENT, ZERO
from baccarat.game.names import BANK, BANQUE, CHEMIN_DE_FER
from baccarat.game.rules.french import FrenchRules
from baccarat.game.score import Winner
from baccarat.game.settlement import Result, Settlement
from baccarat.table.actions import Choice
from baccarat.table.events import ChipsTaken, Event, Left, Settled
from baccarat.table.french.events import (
    Answered,
    AuctionWon,
    BankChanged,
    BankClosed,
    CardsDealt,
    HandPlayed,
    NaturalShown,
    Showdown,
    TableauResult,
    TableWaits,
)
from baccarat.table.french.terms import Question, staked_on
from baccarat.text.message import Message, figure, paragraph, verbatim
from baccarat.wording.narration import rank_name

_Deed: TypeAlias = tuple[Message, Message]
"""Something that a seat does, as told to that seat and to the others."""

_ANSWERS = {
    Choice.BANK: (
        Message("You open a bank of {amount}."),
        Message("{name} opens a bank of {amount}."),
    ),
    Choice.TAKE: (
        Message("You take over the bank of {amount}."),
        Message("{name} takes over the bank of {amount}."),
    ),
    Choice.BID: (
        Message("You bid {amount} for the bank."),
        Message("{name} bids {amount} for the bank."),
    ),
    Choice.STAKE: (Message("You stake {amount}."), Message("{name} stakes {amount}.")),
    Choice.CHEVAL: (
        Message("You stake {amount} à cheval."),
        Message("{name} stakes {amount} à cheval."),
    ),
    Choice.AVEC: (
        Message("You call avec la table, for {amount}."),
        Message("{name} calls avec la table, for {amount}."),
    ),
    Choice.BANCO: (
        Message("You call banco, for {amount}."),
        Message("{name} calls banco, for {amount}."),
    ),
    Choice.DEAL: (Message("You keep the bank."), Message("{name} keeps the bank.")),
    Choice.REFILL: (
        Message("You refill the bank with {amount}."),
        Message("{name} refills the bank with {amount}."),
    ),
}
_TERMS_OF_ANSWERS = {
    Choice.CHEVAL: ["cheval"],
    Choice.AVEC: ["avec la table"],
    Choice.BANCO: ["banco"],
}
_REFUSALS = {
    Question.NAME_THE_BANK: (
        Message("You decline the bank."),
        Message("{name} declines the bank."),
    ),
    Question.TAKE_OVER: (
        Message("You decline to take it over."),
        Message("{name} declines to take it over."),
    ),
    Question.BID: (Message("You make no bid."), Message("{name} makes no bid.")),
    Question.STAKE: (Message("You make no stake."), Message("{name} makes no stake.")),
}
_WINS_THE_AUCTION = (
    Message("You win the auction, with a bank of {amount}."),
    Message("{name} wins the auction, with a bank of {amount}."),
)
_TAKES_CHIPS = (
    Message("You take {amount} more chips."),
    Message("{name} takes {amount} more chips."),
)
_LEAVES = (Message("You leave the table."), Message("{name} leaves the table."))

_GETS_THE_ODD_CENT = (
    Message("You get {amount} back: a stake à cheval is halved, and the odd cent is not at risk."),
    Message(
        "{name} gets {amount} back: a stake à cheval is halved, and the odd cent is not at risk."
    ),
)
_IS_CUT_DOWN = (
    Message("You get {amount} back: the bank cannot take it all."),
    Message("{name} gets {amount} back: the bank cannot take it all."),
)
_IS_SHUT_OUT = (
    Message("You get {amount} back: other calls have priority."),
    Message("{name} gets {amount} back: other calls have priority."),
)
_HOLDS_THE_CARDS = (
    Message("You hold the punters' cards, with {amount} at stake."),
    Message("{name} holds the punters' cards, with {amount} at stake."),
)
_PLAYS_A_TABLEAU = (
    Message("You play {hand}, with {amount} on it."),
    Message("{name} plays {hand}, with {amount} on it."),
)
_DRAWS = (Message("You draw {card} for {hand}."), Message("{name} draws {card} for {hand}."))
_STANDS = (Message("You stand for {hand}."), Message("{name} stands for {hand}."))

# By the result, and whether the side of the table is named.
_ONE_STAKE = {
    (Result.WIN, False): (Message("You win {amount}."), Message("{name} wins {amount}.")),
    (Result.LOSE, False): (Message("You lose {amount}."), Message("{name} loses {amount}.")),
    (Result.PUSH, False): (
        Message("You get {amount} back."),
        Message("{name} gets {amount} back."),
    ),
    (Result.WIN, True): (
        Message("You win {amount} on {side}."),
        Message("{name} wins {amount} on {side}."),
    ),
    (Result.LOSE, True): (
        Message("You lose {amount} on {side}."),
        Message("{name} loses {amount} on {side}."),
    ),
    (Result.PUSH, True): (
        Message("You get {amount} back on {side}."),
        Message("{name} gets {amount} back on {side}."),
    ),
}
# By the result on the right, and then on the left.
_YOUR_TWO_STAKES = {
    Result.WIN: {
        Result.WIN: Message("You win {right} on the right, and win {left} on the left."),
        Result.LOSE: Message("You win {right} on the right, and lose {left} on the left."),
        Result.PUSH: Message("You win {right} on the right, and get {left} back on the left."),
    },
    Result.LOSE: {
        Result.WIN: Message("You lose {right} on the right, and win {left} on the left."),
        Result.LOSE: Message("You lose {right} on the right, and lose {left} on the left."),
        Result.PUSH: Message("You lose {right} on the right, and get {left} back on the left."),
    },
    Result.PUSH: {
        Result.WIN: Message("You get {right} back on the right, and win {left} on the left."),
        Result.LOSE: Message("You get {right} back on the right, and lose {left} on the left."),
        Result.PUSH: Message("You get {right} back on the right, and get {left} back on the left."),
    },
}

# By the game, and whether any chips are left in the bank.
_GIVES_UP_THE_BANK = {
    (CHEMIN_DE_FER, False): (Message("You pass the bank."), Message("{name} passes the bank.")),
    (CHEMIN_DE_FER, True): (
        Message("You pass the bank, taking {amount}."),
        Message("{name} passes the bank, taking {amount}."),
    ),
    (BANQUE, False): (Message("You retire as banker."), Message("{name} retires as banker.")),
    (BANQUE, True): (
        Message("You retire as banker, taking {amount}."),
        Message("{name} retires as banker, taking {amount}."),
    ),
}
_TAKES_BACK = (Message("You take back {amount}."), Message("{name} takes back {amount}."))
_CAUSES = {
    "lost": Message("A loss ends the bank, and the shoe moves on."),
    "no-stakes": Message("Nobody stakes, so the shoe moves on."),
    "shoe-ended": Message("The bank ends with its shoe."),
}

_HANDS = {
    "punter": Message("the punter", terms=["punter"]),
    "right": Message("the right tableau", terms=["tableau"]),
    "left": Message("the left tableau", terms=["tableau"]),
}
_HANDS_AS_SUBJECTS = {
    "punter": Message("The punter", terms=["punter"]),
    "right": Message("The right tableau", terms=["tableau"]),
    "left": Message("The left tableau", terms=["tableau"]),
}
# Translators: a side of the table, as in "You win 10.00 on the right."
_SIDES = {"right": Message("the right"), "left": Message("the left")}


@dataclass(frozen=True)
class Narrator:
    """Tells a French table's events to the seat `you`, or to a watcher if that is None."""

    rules: FrenchRules
    names: Mapping[int, str]
    you: int | None

    def tell(self, event: Event) -> Iterator[Message]:
        """Give the sentences for an event, if it has any."""
        match event:
            case Answered(skipped=False, choice=Choice.DECLINE):
                # Ten seats that do not bid would push all else off a screen.
                if event.question is not Question.BID or event.seat == self.you:
                    yield self._does(event.seat, _REFUSALS[event.question])
            case Answered(skipped=False) if event.choice in _ANSWERS:
                deed, terms = _ANSWERS[event.choice], _TERMS_OF_ANSWERS.get(event.choice, [])
                yield self._does(event.seat, deed, amount=event.amount or ZERO, terms=terms)
            case AuctionWon(bank):
                yield self._does(bank.seat, _WINS_THE_AUCTION, amount=bank.amount)
            case CardsDealt():
                yield from self._deal(event)
            case NaturalShown(tableau, cards):
                yield Message(
                    "{hand} shows a natural {total}, and wins whatever is drawn now.",
                    hand=_HANDS_AS_SUBJECTS[self.rules.tableaux[tableau]],
                    total=Hand(cards).total,
                    terms=["natural"],
                )
            case HandPlayed():
                yield self._play(event)
            case Showdown():
                yield from (_result(each, event) for each in event.tableaux)
            case Settled(_, settlement) if settlement.bet == BANK:
                yield _banks_result(settlement)
            case Settled(seat, settlement):
                yield self._stake(seat, settlement)
            case BankChanged(bank) if bank.set_aside:
                yield Message(
                    "The bank is now {amount}, with {excess} over the limit set aside.",
                    amount=bank.amount,
                    excess=bank.set_aside,
                )
            case BankChanged(bank):
                yield Message("The bank is now {amount}.", amount=bank.amount)
            case BankClosed():
                yield self._closing(event)
            case ChipsTaken(seat, amount):
                yield self._does(seat, _TAKES_CHIPS, amount=amount)
            case Left(seat):
                yield self._does(seat, _LEAVES)
            case TableWaits():
                yield Message("Nobody is playing, so the table waits.")

    def tell_your_stakes(self, settlements: Sequence[Settlement]) -> Message:
        """Say in one sentence how your stake fared, or your stakes on the right and the left."""
        if len(settlements) == 1:
            return self._stake(self.you, settlements[0])
        right, left = settlements
        sentence = _YOUR_TWO_STAKES[right.result][left.result]
        return Message(sentence, right=right.stake, left=left.stake)

    def name(self, seat: int | None) -> Message:
        """Name whoever is in a seat. None is the croupier."""
        if seat is None:
            return Message("The croupier", terms=["croupier"])
        if seat == self.you:
            return Message("You")
        return (
            verbatim(self.names[seat])
            if seat in self.names
            else Message("Seat {number}", number=seat)
        )

    def hand_name(self, place: int) -> Message:
        """Name one of the hands that play against the banker's, for the middle of a sentence."""
        return _HANDS[self.rules.tableaux[place]]

    @property
    def _is_chemin(self) -> bool:
        return self.rules.game == CHEMIN_DE_FER

    def _does(self, seat: int | None, deed: _Deed, **values: object) -> Message:
        yours, theirs = deed
        if seat is not None and seat == self.you:
            return Message(yours, **values)
        return Message(theirs, name=self.name(seat), **values)

    def _deal(self, event: CardsDealt) -> Iterator[Message]:
        staked = [stake.seat for stake in event.stakes]
        for seat, amount in event.returned.items():
            if amount == CENT and staked.count(seat) > 1:
                yield self._does(seat, _GETS_THE_ODD_CENT, amount=amount, terms=["cheval"])
            else:
                yield self._does(
                    seat, _IS_CUT_DOWN if seat in staked else _IS_SHUT_OUT, amount=amount
                )
        deed = _HOLDS_THE_CARDS if self._is_chemin else _PLAYS_A_TABLEAU
        for place, holder in enumerate(event.holders):
            amount = staked_on(event.stakes, place)
            yield self._does(holder, deed, hand=self.hand_name(place), amount=amount)

    def _play(self, event: HandPlayed) -> Message:
        if event.hand == len(self.rules.tableaux):
            hand = Message("the bank")
        elif self._is_chemin:
            hand = Message("the punters", terms=["punter"])
        else:
            hand = self.hand_name(event.hand)
        if event.third_card:
            return self._does(event.seat, _DRAWS, card=rank_name(event.third_card), hand=hand)
        return self._does(event.seat, _STANDS, hand=hand)

    def _stake(self, seat: int | None, settlement: Settlement) -> Message:
        side = _SIDES.get(settlement.bet)
        deed = _ONE_STAKE[settlement.result, side is not None]
        return self._does(seat, deed, amount=settlement.stake, side=side)

    def _closing(self, event: BankClosed) -> Message:
        if event.cause == "chosen":
            deed = _GIVES_UP_THE_BANK[self.rules.game, bool(event.paid)]
            return self._does(event.seat, deed, amount=event.paid)
        taken = self._does(event.seat, _TAKES_BACK, amount=event.paid) if event.paid else None
        return paragraph(_CAUSES[event.cause], taken)


def _result(tableau: TableauResult, showdown: Showdown) -> Message:
    if tableau.winner is Winner.BANKER:
        hand, high, low = _HANDS[tableau.name], _total(showdown.banker), _total(tableau.cards)
        return Message("The bank beats {hand}, {high} to {low}.", hand=hand, high=high, low=low)
    hand = _HANDS_AS_SUBJECTS[tableau.name]
    if tableau.winner is Winner.TIE:
        return Message("{hand} ties with the bank, {total} each.", hand=hand, total=tableau.total)
    high, low = _total(tableau.cards), _total(showdown.banker)
    return Message("{hand} beats the bank, {high} to {low}.", hand=hand, high=high, low=low)


def _total(cards: tuple[Card, ...]) -> Message:
    hand = Hand(cards)
    if hand.natural:
        return Message("a natural {total}", total=hand.total, terms=["natural"])
    return figure(hand.total)


def _banks_result(settlement: Settlement) -> Message:
    if settlement.result is Result.PUSH:
        return Message("The bank neither wins nor loses.")
    if settlement.result is Result.LOSE:
        return Message("The bank pays out {amount}.", amount=-settlement.net)
    if not settlement.commission:
        return Message("The bank wins {amount}.", amount=settlement.net)
    return Message(
        "The bank wins {amount}, less {commission} for the cagnotte.",
        amount=settlement.net + settlement.commission,
        commission=settlement.commission,
        terms=["cagnotte"],
    )
