"""Turns at a French table: who may answer what, and what happens when they do not."""

from abc import abstractmethod
from dataclasses import dataclass, field
from functools import lru_cache

from baccarat.game.money import ZERO, Money, read_stake
from baccarat.game.rules.french import FrenchRules
from baccarat.table.actions import Action, Choice, Choose, Leave, LegalAction, Ready, Sit, TakeChips
from baccarat.table.events import Readied
from baccarat.table.french.events import Answered, TableWaits
from baccarat.table.french.terms import Asked, Option, Question
from baccarat.table.refusals import (
    IllegalActionError,
    NotYourTurnError,
    OutsideLimitsError,
    check_affordable,
    check_turn,
)
from baccarat.table.seating import Seat, TableState
from baccarat.table.step import Step, World
from baccarat.text.message import Message, figure, series
from baccarat.text.typed_words import TYPED, as_typed


@lru_cache
def _not_done_at(rules: str) -> Message:
    """Remembered, since listing a seat's legal actions meets it twice."""
    return Message("That is not done at {rules}.", rules=rules)


@dataclass(repr=False)
class TurnTaking(TableState):
    rules: FrenchRules
    seats: dict[int, Seat] = field(default_factory=dict)
    asked: Asked | None = None

    def awaited(self, world: World) -> tuple[int, ...]:
        return (self.asked.seat,) if self.asked else ()

    @abstractmethod
    def _options(self, asked: Asked) -> list[Option]:
        """Give every answer to the question, whatever the seat can afford."""

    @abstractmethod
    def _default(self, asked: Asked) -> Choice:
        """Give the safe answer, which puts no more chips at risk."""

    @abstractmethod
    def _answered(self, asked: Asked, choice: Choice, amount: Money, step: Step) -> None:
        """Carry out an answer, and then either ask the next question or wait."""

    @abstractmethod
    def _wake(self, step: Step) -> None:
        """Ask the first question after a wait."""

    @abstractmethod
    def _is_needed(self, seat: int) -> bool:
        """Tell whether a seat that is leaving must stay until a coup is settled."""

    def _ask(self, seat: int, question: Question) -> None:
        self.asked = Asked(seat, question)
        self.turn += 1

    def _wait(self, step: Step) -> None:
        self.asked = None
        self.turn += 1
        step.tell(TableWaits())

    def _dearest_minimum(self) -> Money:
        return self.rules.min_bank

    def _check_play(self, number: int, action: Action, step: Step) -> None:
        if isinstance(action, Choose):
            check_turn(action.turn, self.turn)
            if not self.asked or self.asked.seat != number:
                raise NotYourTurnError("It is not your turn.")
            self._amount_of(action, self.asked, step)
        elif not isinstance(action, Ready | Leave):
            raise IllegalActionError(_not_done_at(self.rules.name))

    def _legal_plays(self, number: int, step: Step) -> list[LegalAction]:
        asked = self.asked
        return self._open_choices(asked, step) if asked and asked.seat == number else []

    def _amount_of(self, action: Choose, asked: Asked, step: Step) -> Money | None:
        options = {option.choice: option for option in self._options(asked)}
        option = options.get(action.choice)
        if option is None:
            choices = series(TYPED[str(x.option)] for x in self._open_choices(asked, step))
            raise IllegalActionError(
                "You cannot say {choice} now. Choose from: {choices}.",
                choice=TYPED[action.choice],
                choices=choices,
            )
        if option.barred:
            raise IllegalActionError(option.barred)
        if option.least is None or option.most is None:
            if action.amount is not None:
                raise IllegalActionError(
                    "Say {choice} with no amount.", choice=TYPED[action.choice]
                )
            return None
        if action.amount is None and option.least != option.most:
            example = as_typed(TYPED[action.choice], figure(option.least, "f"))
            raise IllegalActionError("Say how much, as in: {example}", example=example)
        amount = option.least if action.amount is None else action.amount
        if not option.least <= amount <= option.most:
            read_stake(amount)
            if option.least == option.most:
                raise OutsideLimitsError("The table takes {amount}.", amount=option.least)
            raise OutsideLimitsError(
                "The table takes {least} to {most}.", least=option.least, most=option.most
            )
        check_affordable(amount, step.balance(self.seats[asked.seat].player))
        return amount

    def _open_choices(self, asked: Asked, step: Step) -> list[LegalAction]:
        balance = step.balance(self.seats[asked.seat].player)
        return [
            LegalAction(Choose, each.choice, each.least, each.most and min(each.most, balance))
            for each in self._options(asked)
            if not each.barred and (each.least or ZERO) <= balance
        ]

    def _play(self, number: int, action: Action, step: Step) -> None:
        match action:
            case Leave():
                self._change_seat(number, leaving=True)
            case Ready():
                self._change_seat(number, away=False, leaving=False)
                step.tell(Readied(number))
            case Choose(choice=choice):
                assert self.asked
                self._answer(choice, self._amount_of(action, self.asked, step), step, skipped=False)
        if isinstance(action, Sit | TakeChips | Ready) and not self.asked and len(self.seats) > 1:
            self._wake(step)
        self._move_on(step)

    def _play_for_the_awaited(self, step: Step) -> None:
        if self.asked:
            self._change_seat(self.asked.seat, away=True)
            self._move_on(step)

    def _answer(self, choice: Choice, amount: Money | None, step: Step, *, skipped: bool) -> None:
        asked = self.asked
        assert asked
        # A third card is told by its own event, which does not say whether there was a choice.
        if asked.question is not Question.THIRD_CARD:
            step.tell(Answered(asked.seat, asked.question, choice, amount, skipped))
        self._answered(asked, choice, amount or ZERO, step)

    def _move_on(self, step: Step) -> None:
        """Answer for each seat that is absent or has no say, and then let the leavers go."""
        while self.asked and self._is_skipped(self.asked, step):
            self._answer(self._default(self.asked), None, step, skipped=True)
        for number, seat in self.seats.items():
            if seat.leaving and not self._is_needed(number):
                self._release(number, step)

    def _is_skipped(self, asked: Asked, step: Step) -> bool:
        seat = self.seats[asked.seat]
        if seat.away or seat.leaving:
            return True
        # Whoever holds cards is always asked: a pause on 5 alone would give the total away.
        return (
            asked.question is not Question.THIRD_CARD and len(self._open_choices(asked, step)) < 2
        )
