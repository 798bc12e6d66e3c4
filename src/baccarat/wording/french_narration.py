"""The narrator at a French table: turns its events into sentences for one seat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from baccarat.game.cards import Card
from baccarat.game.coup import Hand
from baccarat.game.money import CENT, ZERO
from baccarat.game.names import BANK, CHEMIN_DE_FER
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
from baccarat.wording.narration import rank_name

# By what a seat says: its verb, and the rest of the sentence.
_ANSWERS = {
    Choice.BANK: ("open", "a bank of {}"),
    Choice.TAKE: ("take", "over the bank of {}"),
    Choice.BID: ("bid", "{} for the bank"),
    Choice.STAKE: ("stake", "{}"),
    Choice.CHEVAL: ("stake", "{} à cheval"),
    Choice.AVEC: ("call", "avec la table, for {}"),
    Choice.BANCO: ("call", "banco, for {}"),
    Choice.DEAL: ("keep", "the bank"),
    Choice.REFILL: ("refill", "the bank with {}"),
}
_REFUSALS = {
    Question.NAME_THE_BANK: ("decline", "the bank"),
    Question.TAKE_OVER: ("decline", "to take it over"),
    Question.BID: ("make", "no bid"),
    Question.STAKE: ("make", "no stake"),
}


@dataclass(frozen=True)
class Narrator:
    rules: FrenchRules
    names: Mapping[int, str]
    you: int | None

    def tell(self, event: Event) -> Iterator[str]:
        match event:
            case Answered(skipped=False, choice=Choice.DECLINE):
                # Ten seats that do not bid would push all else off a screen.
                if event.question is not Question.BID or event.seat == self.you:
                    yield self._does(event.seat, *_REFUSALS[event.question])
            case Answered(skipped=False) if event.choice in _ANSWERS:
                verb, rest = _ANSWERS[event.choice]
                yield self._does(event.seat, verb, rest.format(f"{event.amount or ZERO:,}"))
            case AuctionWon(bank):
                yield self._does(bank.seat, "win", f"the auction, with a bank of {bank.amount:,}")
            case CardsDealt():
                yield from self._deal(event)
            case NaturalShown(tableau, cards):
                hand = self.hand_name(tableau).capitalize()
                yield f"{hand} shows a natural {Hand(cards).total}, and wins whatever is drawn now."
            case HandPlayed():
                yield self._play(event)
            case Showdown():
                yield from (self._result(each, event) for each in event.tableaux)
            case Settled():
                yield self._settlement(event)
            case BankChanged(bank):
                aside = f", with {bank.set_aside:,} over the limit set aside" * bool(bank.set_aside)
                yield f"The bank is now {bank.amount:,}{aside}."
            case BankClosed():
                yield self._closing(event)
            case ChipsTaken(seat, amount):
                yield self._does(seat, "take", f"{amount:,} more chips")
            case Left(seat):
                yield self._does(seat, "leave", "the table")
            case TableWaits():
                yield "Nobody is playing, so the table waits."

    def name(self, seat: int | None) -> str:
        if seat is None:
            return "The croupier"
        return "You" if seat == self.you else self.names.get(seat, f"Seat {seat}")

    def hand_name(self, place: int) -> str:
        return "the punter" if self._is_chemin else f"the {self.rules.tableaux[place]} tableau"

    @property
    def _is_chemin(self) -> bool:
        return self.rules.game == CHEMIN_DE_FER

    def _does(self, seat: int | None, verb: str, rest: str) -> str:
        return f"{self.name(seat)} {self._verb(seat, verb)} {rest}."

    def _verb(self, seat: int | None, verb: str) -> str:
        if seat is not None and seat == self.you:
            return verb
        return f"{verb}es" if verb.endswith("s") else f"{verb}s"

    def _deal(self, event: CardsDealt) -> Iterator[str]:
        staked = [stake.seat for stake in event.stakes]
        for seat, amount in event.returned.items():
            if amount == CENT and staked.count(seat) > 1:
                why = "a stake à cheval is halved, and the odd cent is not at risk"
            elif seat in staked:
                why = "the bank cannot take it all"
            else:
                why = "other calls have priority"
            yield self._does(seat, "get", f"{amount:,} back: {why}")
        on = [staked_on(event.stakes, place) for place in range(len(event.holders))]
        if self._is_chemin:
            yield self._does(
                event.holders[0], "hold", f"the punters' cards, with {on[0]:,} at stake"
            )
        else:
            for place, holder in enumerate(event.holders):
                yield self._does(
                    holder, "play", f"{self.hand_name(place)}, with {on[place]:,} on it"
                )

    def _play(self, event: HandPlayed) -> str:
        verb, card = (
            ("draw", f"{rank_name(event.third_card)} ") if event.third_card else ("stand", "")
        )
        is_banker = event.hand == len(self.rules.tableaux)
        role = (
            "for the bank"
            if is_banker
            else "for the punters"
            if self._is_chemin
            else f"for {self.hand_name(event.hand)}"
        )
        return self._does(event.seat, verb, card + role)

    def _result(self, tableau: TableauResult, showdown: Showdown) -> str:
        hand = self.hand_name(self.rules.tableaux.index(tableau.name))
        mine, his = _total(tableau.cards), _total(showdown.banker)
        if tableau.winner is Winner.TIE:
            return f"{hand.capitalize()} ties with the bank, {tableau.total} each."
        if tableau.winner is Winner.PLAYER:
            return f"{hand.capitalize()} beats the bank, {mine} to {his}."
        return f"The bank beats {hand}, {his} to {mine}."

    def tell_stakes(self, seat: int, settlements: Sequence[Settlement]) -> str:
        """How all of one punter's stakes fared, in one sentence."""
        clauses = []
        for bet in settlements:
            verb, back = ("get", " back") if bet.result is Result.PUSH else (bet.result.value, "")
            where = "" if self._is_chemin else f" on the {bet.bet}"
            clauses.append(f"{self._verb(seat, verb)} {bet.stake:,}{back}{where}")
        return f"{self.name(seat)} {', and '.join(clauses)}."

    def _settlement(self, event: Settled) -> str:
        bet = event.settlement
        if bet.bet != BANK:
            return self.tell_stakes(event.seat, [bet])
        if bet.result is Result.PUSH:
            return "The bank neither wins nor loses."
        if bet.result is Result.LOSE:
            return f"The bank pays out {-bet.net:,}."
        cagnotte = f", less {bet.commission:,} for the cagnotte" * bool(bet.commission)
        return f"The bank wins {bet.net + bet.commission:,}{cagnotte}."

    def _closing(self, event: BankClosed) -> str:
        paid = f"{event.paid:,}"
        if event.cause == "chosen":
            verb, rest = ("pass", "the bank") if self._is_chemin else ("retire", "as banker")
            return self._does(event.seat, verb, rest + f", taking {paid}" * bool(event.paid))
        taken = self._does(event.seat, "take", f"back {paid}") if event.paid else ""
        cause = {
            "lost": "A loss ends the bank, and the shoe moves on.",
            "no-stakes": "Nobody stakes, so the shoe moves on.",
            "shoe-ended": "The bank ends with its shoe.",
        }[event.cause]
        return f"{cause} {taken}".rstrip()


def _total(cards: tuple[Card, ...]) -> str:
    hand = Hand(cards)
    return f"a natural {hand.total}" if hand.natural else str(hand.total)
