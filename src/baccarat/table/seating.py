"""What every game's table does alike: seats, free chips, contributions to the shuffle, and views.

A table that has been handed out never changes. Each action works on a shallow copy, whose methods
replace its fields and never alter what those hold.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Self

from baccarat.game.errors import BaccaratError
from baccarat.game.money import ZERO, Money
from baccarat.table import actions
from baccarat.table.actions import Action, LegalAction
from baccarat.table.events import ChipsTaken, Contributed, Left, Seated
from baccarat.table.refusals import IllegalActionError, NotSeatedError, TableFullError, check_turn
from baccarat.table.shoes import Shoes
from baccarat.table.step import Step, World
from baccarat.table.transfers import STARTING_CHIPS, Fund, PlayerId, Reason
from baccarat.table.views import TableView
from baccarat.text.quoting import printable

LONGEST_NAME = 30


@dataclass(frozen=True)
class Seat:
    player: PlayerId
    name: str
    away: bool = False
    """Let a turn run out, and is not waited for until it comes back."""
    leaving: bool = False
    """Has asked to go, but has chips in a coup that is not over."""


@dataclass(repr=False)
class TableState(ABC):
    """A state machine with no I/O. With it, a front end or a computer player needs no rules."""

    rules: Any
    shoes: Shoes
    turn: int = 1
    seats: dict[int, Any] = field(default_factory=dict)

    @classmethod
    def new(cls, rules: Any, world: World, *, takes_contributions: bool) -> Self:
        return cls(rules, Shoes.before_the_first(world, takes_contributions=takes_contributions))

    @property
    def players(self) -> Mapping[int, PlayerId]:
        """Who is in each occupied seat."""
        return {number: seat.player for number, seat in self.seats.items()}

    def act(self, player: PlayerId, action: Action, world: World) -> tuple[Self, Step]:
        """Give the table after an action. An illegal one raises `IllegalActionError`."""
        table, step = copy(self), Step(world)
        number = self._check(seat_of(self.players, player), action, step)
        match action:
            case actions.Sit(name):
                table.seats = self.seats | {number: self._new_seat(player, name)}
                table._seats_changed()
                step.tell(Seated(number, name))
            case actions.TakeChips():
                amount = self._top_up(number, step)
                step.move(Fund.CAGE, player, amount, Reason.TOP_UP)
                step.tell(ChipsTaken(number, amount))
                table._change_seat(number, away=False)
            case actions.Contribute(text):
                table.shoes = self.shoes.with_contribution(number, text)
                step.tell(Contributed(number, text))
        table._play(number, action, step)
        return table, step

    def time_up(self, turn: int, world: World) -> tuple[Self, Step]:
        """Give the table after the safe default is played for every seat that is awaited."""
        check_turn(turn, self.turn)
        table, step = copy(self), Step(world)
        table._play_for_the_awaited(step)
        return table, step

    def closed(self, world: World) -> tuple[Self, Step]:
        """Give the table with everybody paid off and gone, and its shoe retired."""
        table, step = copy(self), Step(world)
        table._pay_everybody_off(step)
        for number in table.seats:
            table._release(number, step)
        table.shoes = table.shoes.retired(step, early=True)
        return table, step

    def view(self, player: PlayerId, world: World) -> TableView:
        """Give all that this player may know. Somebody with no seat gets an onlooker's view."""
        return self.views(world)(player)

    def legal_actions(self, player: PlayerId, world: World) -> tuple[LegalAction, ...]:
        """List exactly the actions that `act` would accept from this player."""
        return self._legal_for(seat_of(self.players, player), Step(world))

    @abstractmethod
    def awaited(self, world: World) -> tuple[int, ...]:
        """Give the seats that play is waiting for."""

    @abstractmethod
    def views(self, world: World) -> Callable[[PlayerId], TableView]:
        """Give a function that does what `view` does, with what all share worked out once."""

    @abstractmethod
    def _check_play(self, number: int, action: Action, step: Step) -> None:
        """Refuse a seat's action, other than sitting, taking chips or contributing, if illegal."""

    @abstractmethod
    def _legal_plays(self, number: int, step: Step) -> Iterable[LegalAction]:
        """List a seat's legal actions that take an option or an amount."""

    @abstractmethod
    def _play(self, number: int, action: Action, step: Step) -> None:
        """Carry out the game's own part of any action, and whatever follows from it."""

    @abstractmethod
    def _play_for_the_awaited(self, step: Step) -> None: ...

    @abstractmethod
    def _pay_everybody_off(self, step: Step) -> None:
        """Play out a coup that is already dealt, and hand back all other chips."""

    @abstractmethod
    def _chips_down(self, seat: int) -> Money:
        """Give a seat's own chips on the felt."""

    @abstractmethod
    def _dearest_minimum(self) -> Money:
        """Give the most that any way of joining in needs."""

    def _new_seat(self, player: PlayerId, name: str) -> Seat:
        return Seat(player, name)

    def _seats_changed(self) -> None:  # noqa: B027
        """Place a newcomer, or forget whoever has left."""

    def _check(self, number: int | None, action: Action, step: Step) -> int:
        """Refuse an illegal action, and give the seat that it concerns. There is no other test.

        `number` is the actor's seat, if they have one.
        """
        if isinstance(action, actions.Sit):
            if number:
                raise IllegalActionError("You already have a seat.")
            check_name(action.name)
            free = set(range(1, self.rules.seats + 1)) - self.seats.keys()
            if not free:
                raise TableFullError("Every seat is taken.")
            return min(free)
        if not number:
            raise NotSeatedError("Take a seat first.")
        if isinstance(action, actions.TakeChips):
            self._top_up(number, step)
        elif isinstance(action, actions.Contribute):
            self.shoes.check_contribution(action.text)
        else:
            self._check_play(number, action, step)
        return number

    def _top_up(self, number: int, step: Step) -> Money:
        """Give the free chips for a player who is short."""
        if not self._is_short(number, step):
            raise IllegalActionError(
                "You have {holding}. More chips are for when you have less than {amount}.",
                holding=self._holding(number, step),
                amount=self._free_chips(),
            )
        return self._free_chips()

    def _free_chips(self) -> Money:
        """Give 1,000, or more where limits are high."""
        return max(STARTING_CHIPS, 10 * self._dearest_minimum())

    def _is_short(self, number: int, step: Step) -> bool:
        return self._holding(number, step) < self._free_chips()

    def _holding(self, number: int, step: Step) -> Money:
        return step.balance(self.seats[number].player) + self._chips_down(number)

    def _change_seat(self, number: int, **changes: Any) -> None:
        self.seats = self.seats | {number: replace(self.seats[number], **changes)}

    def _release(self, number: int, step: Step) -> None:
        step.tell(Left(number, self.seats[number].name))
        self.seats = {other: seat for other, seat in self.seats.items() if other != number}
        self._seats_changed()

    def _legal_for(self, number: int | None, step: Step) -> tuple[LegalAction, ...]:
        legal = []
        for action in actions.plain_actions(self.turn):
            # This spares the commonest refusal, whose amounts are slow to put into words.
            if (
                number
                and isinstance(action, actions.TakeChips)
                and not self._is_short(number, step)
            ):
                continue
            try:
                self._check(number, action, step)
            except BaccaratError:
                continue
            legal.append(LegalAction(type(action)))
        return (*legal, *(self._legal_plays(number, step) if number else ()))

    def _seen_by_all(self, world: World) -> dict[str, Any]:
        return {"turn": self.turn, "awaited": self.awaited(world), "shoes": self.shoes.view()}

    def _own_part(self, player: PlayerId, world: World) -> dict[str, Any]:
        number = seat_of(self.players, player)
        return {
            "your_seat": number,
            "balance": world.balance(player),
            "your_chips_down": self._chips_down(number) if number else ZERO,
            "legal_actions": self._legal_for(number, Step(world)),
        }


def seat_of(players: Mapping[int, PlayerId], player: PlayerId) -> int | None:
    """Give a player's seat, if they have one."""
    for seat, occupant in players.items():
        if occupant == player:
            return seat
    return None


def seats_after(seat: int, seats: Iterable[int]) -> list[int]:
    """Put some seats in their order round the table, from the first that is after this one."""
    return sorted(seats, key=lambda number: (number <= seat, number))


def check_name(name: str) -> None:
    """Refuse a name that no seat could bear."""
    if not name.strip() or len(name) > LONGEST_NAME or printable(name) != name:
        raise IllegalActionError("A name is 1 to {most} printable characters.", most=LONGEST_NAME)
