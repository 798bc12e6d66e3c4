"""Seats and turns at a French table: who may do what, and what happens when they do not.

A table that has been handed out never changes. Each action works on a shallow copy, whose methods
replace its fields and never alter what those hold.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Self

from baccarat.game.money import ZERO, Money, read_stake
from baccarat.game.rules.french import FrenchRules
from baccarat.table.actions import (
    Action,
    Choice,
    Choose,
    Contribute,
    Leave,
    LegalAction,
    Ready,
    Sit,
    TakeChips,
    plain_legal_actions,
)
from baccarat.table.events import ChipsTaken, Contributed, Left, Readied, Seated
from baccarat.table.french.events import Answered, TableWaits
from baccarat.table.french.step import Step
from baccarat.table.french.terms import Asked, FrenchSeat, Option, Question
from baccarat.table.interface import Effects, World
from baccarat.table.refusals import (
    IllegalActionError,
    NotYourTurnError,
    OutsideLimitsError,
    check_turn,
)
from baccarat.table.seating import check_affordable, free_seat, required_seat, seat_of, top_up
from baccarat.table.shoes import Shoes
from baccarat.table.transfers import Fund, PlayerId, Reason


@dataclass(repr=False)
class TurnTaking(ABC):
    rules: FrenchRules
    shoes: Shoes
    turn: int = 1
    seats: dict[int, FrenchSeat] = field(default_factory=dict)
    asked: Asked | None = None

    @classmethod
    def new(cls, rules: FrenchRules, world: World, *, takes_contributions: bool) -> Self:
        return cls(rules, Shoes.before_the_first(world, takes_contributions=takes_contributions))

    @property
    def players(self) -> Mapping[int, PlayerId]:
        return {number: seat.player for number, seat in self.seats.items()}

    def act(self, player: PlayerId, action: Action, world: World) -> tuple[Self, Effects]:
        table, step = copy(self), Step(world)
        table._apply(table._check(player, action, step), player, action, step)
        table._move_on(step)
        return table, step.effects

    def time_up(self, turn: int, world: World) -> tuple[Self, Effects]:
        check_turn(turn, self.turn)
        table, step = copy(self), Step(world)
        if self.asked:
            table._change_seat(self.asked.seat, away=True)
            table._move_on(step)
        return table, step.effects

    def awaited(self, world: World) -> tuple[int, ...]:
        return (self.asked.seat,) if self.asked else ()

    def legal_actions(self, player: PlayerId, world: World) -> tuple[LegalAction, ...]:
        step = Step(world)
        legal = plain_legal_actions(self.turn, lambda action: self._check(player, action, step))
        if self.asked and self.asked.seat == seat_of(self.players, player):
            legal += self._open_choices(self.asked, step)
        return tuple(legal)

    @abstractmethod
    def _options(self, asked: Asked) -> list[Option]:
        """Every answer to the question, whatever the seat can afford."""

    @abstractmethod
    def _default(self, asked: Asked) -> Choice:
        """The safe answer, which puts no more chips at risk."""

    @abstractmethod
    def _answered(self, asked: Asked, choice: Choice, amount: Money, step: Step) -> None:
        """Carry out an answer, and then either ask the next question or wait."""

    @abstractmethod
    def _wake(self, step: Step) -> None:
        """Ask the first question after a wait."""

    @abstractmethod
    def _chips_down(self, seat: int) -> Money:
        """A seat's own chips on the felt."""

    @abstractmethod
    def _is_needed(self, seat: int) -> bool:
        """Whether a seat that is leaving must stay until a coup is settled."""

    @abstractmethod
    def _seats_changed(self) -> None:
        """Place a newcomer, or forget whoever has left."""

    def _ask(self, seat: int, question: Question) -> None:
        self.asked = Asked(seat, question)
        self.turn += 1

    def _wait(self, step: Step) -> None:
        self.asked = None
        self.turn += 1
        step.tell(TableWaits())

    def _check(self, player: PlayerId, action: Action, step: Step) -> int:
        """The one test of legality. Gives the seat that the action concerns."""
        if isinstance(action, Sit):
            return free_seat(self.players, self.rules.seats, player, action.name)
        number = required_seat(self.players, player)
        match action:
            case Choose():
                check_turn(action.turn, self.turn)
                if not self.asked or self.asked.seat != number:
                    raise NotYourTurnError("It is not your turn.")
                self._amount_of(action, self.asked, step)
            case TakeChips():
                self._top_up(number, step)
            case Contribute(text):
                self.shoes.check_contribution(text)
            case Ready() | Leave():
                pass
            case _:
                raise IllegalActionError(f"That is not done at {self.rules.name}.")
        return number

    def _amount_of(self, action: Choose, asked: Asked, step: Step) -> Money | None:
        options = {option.choice: option for option in self._options(asked)}
        option = options.get(action.choice)
        if option is None:
            open_now = ", ".join(str(legal.option) for legal in self._open_choices(asked, step))
            raise IllegalActionError(
                f"You cannot say {action.choice} now. Choose from: {open_now}."
            )
        if option.barred:
            raise IllegalActionError(option.barred)
        if option.least is None or option.most is None:
            if action.amount is not None:
                raise IllegalActionError(f"Say {action.choice} with no amount.")
            return None
        if action.amount is None and option.least != option.most:
            raise IllegalActionError(f"Say how much, as in: {action.choice} {option.least}")
        amount = option.least if action.amount is None else action.amount
        if not option.least <= amount <= option.most:
            read_stake(amount)
            limits = {f"{limit:,}": None for limit in (option.least, option.most)}
            raise OutsideLimitsError(f"The table takes {' to '.join(limits)}.")
        check_affordable(amount, step.balance(self.seats[asked.seat].player))
        return amount

    def _open_choices(self, asked: Asked, step: Step) -> list[LegalAction]:
        balance = step.balance(self.seats[asked.seat].player)
        return [
            LegalAction(Choose, each.choice, each.least, each.most and min(each.most, balance))
            for each in self._options(asked)
            if not each.barred and (each.least or ZERO) <= balance
        ]

    def _top_up(self, number: int, step: Step) -> Money:
        holding = step.balance(self.seats[number].player) + self._chips_down(number)
        return top_up(holding, self.rules.min_bank)

    def _apply(self, number: int, player: PlayerId, action: Action, step: Step) -> None:
        match action:
            case Sit(name):
                self.seats = self.seats | {number: FrenchSeat(player, name)}
                self._seats_changed()
                step.tell(Seated(number, name))
            case Leave():
                self._change_seat(number, leaving=True)
            case Contribute(text):
                self.shoes = self.shoes.with_contribution(number, text)
                step.tell(Contributed(number, text))
            case TakeChips():
                amount = self._top_up(number, step)
                step.move(Fund.CAGE, player, amount, Reason.TOP_UP)
                step.tell(ChipsTaken(number, amount))
                self._change_seat(number, away=False)
            case Ready():
                self._change_seat(number, away=False, leaving=False)
                step.tell(Readied(number))
            case Choose(choice=choice):
                assert self.asked
                self._answer(choice, self._amount_of(action, self.asked, step), step, skipped=False)
        if isinstance(action, Sit | TakeChips | Ready) and not self.asked and len(self.seats) > 1:
            self._wake(step)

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

    def _release(self, number: int, step: Step) -> None:
        step.tell(Left(number, self.seats[number].name))
        self.seats = {other: seat for other, seat in self.seats.items() if other != number}
        self._seats_changed()

    def _is_skipped(self, asked: Asked, step: Step) -> bool:
        seat = self.seats[asked.seat]
        if not seat.is_playing:
            return True
        # Whoever holds cards is always asked: a pause on 5 alone would give the total away.
        return (
            asked.question is not Question.THIRD_CARD and len(self._open_choices(asked, step)) < 2
        )

    def _change_seat(self, number: int, **changes: Any) -> None:
        self.seats = self.seats | {number: replace(self.seats[number], **changes)}
