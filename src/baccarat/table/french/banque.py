"""Banque: a bank won at auction plays one hand against two tableaux, through wins and losses."""

from dataclasses import dataclass, field, replace

from baccarat.game.money import CENT, Money
from baccarat.game.rules.french import MOST_BANCOS_RUNNING, half
from baccarat.game.score import Winner
from baccarat.table.actions import Choice
from baccarat.table.french.events import AuctionWon, BankChanged
from baccarat.table.french.table import FrenchTable
from baccarat.table.french.terms import Asked, Call, Cause, CoupEnding, Option, Question, Stake
from baccarat.table.step import Step
from baccarat.table.transfers import Fund, Reason
from baccarat.text.message import Message

# Places are numbered in their order of priority: first right, first left, second right and so on.
_CHAIR = 10
_TABLEAUX = (0, 1)


@dataclass(repr=False)
class BanqueTable(FrenchTable):
    places: dict[int, int] = field(default_factory=dict)
    """By seat. The banker has the chair, and stays in it until the next is known."""
    cards_at: tuple[int, ...] = _TABLEAUX
    """For each tableau, the first seat from this place onward holds the cards."""
    bancos: tuple[int, ...] = ()
    """The seat that called banco in the last coup, once for each coup running."""
    found_no_stakes: bool = False

    def _seat_order(self) -> list[int]:
        return sorted(self.seats, key=self.places.__getitem__)

    def _tableau_of(self, seat: int) -> int | None:
        return None if self.places[seat] == _CHAIR else self.places[seat] % 2

    def _seats_changed(self) -> None:
        places = {seat: place for seat, place in self.places.items() if seat in self.seats}
        for seat in self.seats.keys() - places.keys():
            places[seat] = min(set(range(_CHAIR + 1)) - set(places.values()))
        self.places = places
        self.bancos = self._still_seated(self.bancos)

    def _money_options(self, asked: Asked) -> list[Option]:
        rules = self.rules
        match asked.question:
            case Question.BID:
                # An equal bid would lose to the earlier seat, and there is no second round.
                least = self.bank.amount + CENT if self.bank else rules.min_bank
                barred = Message("The maximum has been bid.") if least > rules.max_bank else None
                return [Option(Choice.BID, least, rules.max_bank, barred), Option(Choice.DECLINE)]
            case Question.STAKE:
                whole = 2 * half(self._open_bank.amount)
                return [
                    self._stake_option(asked.seat, Choice.STAKE),
                    self._stake_option(asked.seat, Choice.CHEVAL),
                    Option(Choice.BANCO, whole, whole, self._bar_on_banco(asked.seat, whole)),
                    Option(Choice.DECLINE),
                ]
            case Question.REFILL:
                left = self._open_bank.amount
                refill = Option(Choice.REFILL, rules.min_bank - left, rules.max_bank - left)
                return [refill, Option(Choice.RETIRE)]
            case _:
                return [Option(Choice.DEAL), Option(Choice.RETIRE)]

    def _bar_on_banco(self, seat: int, amount: Money) -> Message | None:
        if self.bancos.count(seat) >= MOST_BANCOS_RUNNING:
            return Message(
                "Nobody may call banco more than {most} times running.", most=MOST_BANCOS_RUNNING
            )
        return None if amount else Message("This bank is too small to halve.")

    def _bank_answered(self, asked: Asked, choice: Choice, amount: Money, step: Step) -> None:
        match asked.question, choice:
            case Question.BID, _:
                self._bid(asked.seat, amount, step)
            case _, Choice.RETIRE:
                self._end_bank("chosen", step)
            case _:
                if choice is Choice.REFILL:
                    step.move(self.seats[asked.seat].player, Fund.FELT, amount, Reason.BANK)
                    self.bank = replace(self._open_bank, amount=self._open_bank.amount + amount)
                    step.tell(BankChanged(self.bank))
                self._go_on(step)

    def _wake(self, step: Step) -> None:
        self.found_no_stakes = False
        self._go_on(step)

    def _go_on(self, step: Step) -> None:
        if self.found_no_stakes or len(self.seats) < 2:
            self._wait(step)
        elif self.bank:
            self._open_stakes(step)
        else:
            self.polled = ()
            self._ask_next_bidder(step)

    def _bid(self, seat: int, amount: Money, step: Step) -> None:
        """Take a bid. Only the highest is put up, and it goes back if it is beaten."""
        self.polled += (seat,)
        if amount:
            if beaten := self.bank:
                step.move(Fund.FELT, self.seats[beaten.seat].player, beaten.amount, Reason.RETURN)
            self._put_up_bank(seat, amount, step)
        self._ask_next_bidder(step)

    def _ask_next_bidder(self, step: Step) -> None:
        if waiting := [seat for seat in self._seat_order() if seat not in self.polled]:
            self._ask(waiting[0], Question.BID)
        elif self.bank:
            vacated = self.places[self.bank.seat]
            outgoing = {seat: vacated for seat, place in self.places.items() if place == _CHAIR}
            self.places = self.places | outgoing | {self.bank.seat: _CHAIR}
            self.cards_at, self.bancos = _TABLEAUX, ()
            step.tell(AuctionWon(self.bank))
            self._open_stakes(step)
        else:
            self._wait(step)

    def _end_bank(self, cause: Cause, step: Step) -> None:
        self._close_bank(cause, step)
        self.shoes = self.shoes.retired(step, early=True)
        self._go_on(step)

    def _stakes_of(self, call: Call) -> list[Stake]:
        if call.choice is Choice.STAKE:
            return [Stake(call.seat, self.places[call.seat] % 2, call.amount)]
        return [Stake(call.seat, tableau, half(call.amount)) for tableau in _TABLEAUX]

    def _holders_of_tableaux(self) -> tuple[int | None, ...]:
        return tuple(self._banco_caller() or self._holder_of(tableau) for tableau in _TABLEAUX)

    def _holder_of(self, tableau: int) -> int | None:
        seated = [seat for seat in self._seat_order() if self._tableau_of(seat) == tableau]
        onward = [seat for seat in seated if self.places[seat] >= self.cards_at[tableau]]
        return next(iter(onward or seated), None)

    def _after_no_stakes(self, step: Step) -> None:
        self.found_no_stakes = True
        self._ask(self._open_bank.seat, Question.GO_ON)

    def _after_coup(self, ending: CoupEnding, step: Step) -> None:
        winners, holders, banco = ending
        if banco:
            self.bancos = (banco,) * (self.bancos.count(banco) + 1)
        else:
            self.bancos = ()
            self.cards_at = tuple(
                self.places[holder] + (winner is Winner.BANKER) if holder else place
                for holder, winner, place in zip(holders, winners, self.cards_at, strict=True)
            )
        bank = self._open_bank
        step.tell(BankChanged(bank))
        if not self.shoes.in_play:
            self._end_bank("shoe-ended", step)
        else:
            short = bank.amount < self.rules.min_bank
            self._ask(bank.seat, Question.REFILL if short else Question.GO_ON)
