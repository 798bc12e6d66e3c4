"""Chemin de fer: the bank travels round the table, and stays with a banker while he wins."""

from dataclasses import dataclass

from baccarat.game.money import ZERO, Money
from baccarat.game.rules.french import half
from baccarat.game.score import Winner
from baccarat.table.actions import Choice
from baccarat.table.french.events import BankChanged
from baccarat.table.french.table import FrenchTable
from baccarat.table.french.terms import Asked, Bank, Call, CoupEnding, Option, Question, Stake
from baccarat.table.seating import seats_after
from baccarat.table.step import Step
from baccarat.text.message import Message


@dataclass(repr=False)
class CheminDeFerTable(FrenchTable):
    shoe_after: int = 0
    """The next new bank falls to the first seat after this: the last to name or to pass one."""
    had_the_shoe: tuple[int, ...] = ()
    """The seats offered a new bank since the last coup. A whole round of them stops the table."""
    passed: Money = ZERO
    suivi: int | None = None

    def _seat_order(self) -> list[int]:
        return seats_after(self.bank.seat if self.bank else self.shoe_after, self.seats)

    def _tableau_of(self, seat: int) -> int:
        return 0

    def _suivi(self) -> int | None:
        return self.suivi

    def _seats_changed(self) -> None:
        self.had_the_shoe = self._still_seated(self.had_the_shoe)
        if self.suivi not in self.seats:
            self.suivi = None

    def _money_options(self, asked: Asked) -> list[Option]:
        decline = Option(Choice.DECLINE)
        match asked.question:
            case Question.NAME_THE_BANK:
                return [Option(Choice.BANK, self.rules.min_bank, self.rules.max_bank), decline]
            case Question.TAKE_OVER:
                return [Option(Choice.TAKE, self.passed, self.passed), decline]
            case Question.STAKE:
                bank = self._open_bank.amount
                return [
                    self._stake_option(asked.seat, Choice.STAKE),
                    Option(Choice.AVEC, half(bank), half(bank), self._bar_on_avec(asked.seat)),
                    Option(Choice.BANCO, bank, bank),
                    decline,
                ]
            case _:
                return [Option(Choice.DEAL), Option(Choice.PASS)]

    def _bar_on_avec(self, seat: int) -> Message | None:
        share = half(self._open_bank.amount)
        if share < self.rules.min_bet:
            return Message("Half of this bank is under the minimum stake.")
        return Message("Both halves are taken.") if self._room(seat, Choice.AVEC) < share else None

    def _bank_answered(self, asked: Asked, choice: Choice, amount: Money, step: Step) -> None:
        match asked.question, choice:
            case _, Choice.BANK | Choice.TAKE:
                self._put_up_bank(asked.seat, amount, step)
                self._open_stakes(step)
            case _, Choice.DEAL:
                self._open_stakes(step)
            case _, Choice.PASS:
                self.passed = self._close_bank("chosen", step).amount
                self.shoe_after, self.polled, self.suivi = asked.seat, (asked.seat,), None
                self._offer_passed_bank(step)
            case Question.TAKE_OVER, _:
                self.polled += (asked.seat,)
                self._offer_passed_bank(step)
            case _:
                self._offer_new_bank(step)

    def _wake(self, step: Step) -> None:
        self._offer_new_bank(step)

    def _offer_new_bank(self, step: Step) -> None:
        self.suivi = None
        seat = seats_after(self.shoe_after, self.seats)[0]
        if seat in self.had_the_shoe or len(self.seats) < 2:
            self.had_the_shoe = ()
            self._wait(step)
            return
        self.shoe_after = seat
        self.had_the_shoe += (seat,)
        self._ask(seat, Question.NAME_THE_BANK)

    def _offer_passed_bank(self, step: Step) -> None:
        if waiting := [seat for seat in self._seat_order() if seat not in self.polled]:
            self._ask(waiting[0], Question.TAKE_OVER)
        else:
            self._offer_new_bank(step)

    def _stakes_of(self, call: Call) -> list[Stake]:
        return [Stake(call.seat, 0, call.amount)]

    def _holders_of_tableaux(self) -> tuple[int]:
        order = self._punters()
        return (min(self.stakes, key=lambda stake: (-stake.amount, order.index(stake.seat))).seat,)

    def _after_no_stakes(self, step: Step) -> None:
        self._close_bank("no-stakes", step)
        self._offer_new_bank(step)

    def _after_coup(self, ending: CoupEnding, step: Step) -> None:
        (winner,) = ending.winners
        bank = self._open_bank
        self.had_the_shoe = ()
        self.suivi = ending.banco if winner is Winner.BANKER else None
        if winner is Winner.PLAYER:
            self._close_bank("lost", step)
            self._offer_new_bank(step)
            return
        if winner is Winner.BANKER:
            excess = max(ZERO, bank.amount - self.rules.max_bank)
            self.bank = Bank(bank.seat, bank.amount - excess, bank.set_aside + excess)
            step.tell(BankChanged(self.bank))
        # A tie leaves the banker no choice, unless he is on his way out.
        if winner is Winner.BANKER or self.seats[bank.seat].leaving:
            self._ask(bank.seat, Question.GO_ON)
        else:
            self._open_stakes(step)
