"""The punto banco table: seats bet, say that they are ready, and the round is dealt at once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from baccarat.game.coup import Coup
from baccarat.game.money import ZERO, Money
from baccarat.game.rules.punto_banco import Rules, settle_stakes
from baccarat.table.actions import (
    Action,
    Choose,
    ClearBets,
    Leave,
    LegalAction,
    PlaceBets,
    Ready,
    Shuffle,
)
from baccarat.table.events import Readied, Settled, StakesChanged
from baccarat.table.punto_banco.dealing import DealingTable
from baccarat.table.punto_banco.stakes import (
    check_stakes,
    held,
    legal_stakes,
    set_aside,
    table_minimum,
)
from baccarat.table.punto_banco.views import PuntoBancoSeatView, PuntoBancoView
from baccarat.table.refusals import IllegalActionError, check_turn
from baccarat.table.seating import Seat
from baccarat.table.step import Step, World
from baccarat.table.transfers import Fund, PlayerId, Reason, payout


@dataclass(frozen=True)
class BettingSeat(Seat):
    stakes: dict[str, Money] = field(default_factory=dict)
    last_stakes: dict[str, Money] = field(default_factory=dict)
    ready: bool = False


@dataclass(repr=False)
class PuntoBancoTable(DealingTable):
    rules: Rules
    seats: dict[int, BettingSeat] = field(default_factory=dict)

    def awaited(self, world: World) -> tuple[int, ...]:
        betting = self._still_betting(world)
        # The last of them can lose their chips at another table, and must still be timed out.
        is_held_up = not betting and any(seat.ready for seat in self.seats.values())
        return self._undecided() if is_held_up else betting

    def views(self, world: World) -> Callable[[PlayerId], PuntoBancoView]:
        shared: dict[str, Any] = self._seen_by_all(world) | {
            "seats": tuple(
                PuntoBancoSeatView(
                    number,
                    seat.name,
                    seat.away,
                    dict(seat.stakes),
                    seat.ready,
                    set_aside(self.rules, seat.stakes),
                )
                for number, seat in sorted(self.seats.items())
            ),
        }

        def view(player: PlayerId) -> PuntoBancoView:
            own = self._own_part(player, world)
            seat = self.seats.get(own["your_seat"])
            return PuntoBancoView(
                **shared, **own, last_stakes=dict(seat.last_stakes) if seat else {}
            )

        return view

    @property
    def _house_rules(self) -> Rules:
        return self.rules

    def _undecided(self) -> tuple[int, ...]:
        return tuple(
            number for number, seat in sorted(self.seats.items()) if not (seat.ready or seat.away)
        )

    def _still_betting(self, world: World) -> tuple[int, ...]:
        minimum, seats = table_minimum(self.rules), self.seats
        return tuple(
            number
            for number in self._undecided()
            if seats[number].stakes or world.balance(seats[number].player) >= minimum
        )

    def _new_seat(self, player: PlayerId, name: str) -> BettingSeat:
        return BettingSeat(player, name)

    def _chips_down(self, seat: int) -> Money:
        return held(self.rules, self.seats[seat].stakes)

    def _dearest_minimum(self) -> Money:
        return Money.from_cents(max(bet.least_held_cents for bet in self.rules.bets.values()))

    def _check_play(self, number: int, action: Action, step: Step) -> None:
        seat = self.seats[number]
        if isinstance(action, PlaceBets | ClearBets | Ready):
            check_turn(action.turn, self.turn)
        match action:
            case PlaceBets(stakes=stakes):
                check_stakes(self.rules, seat.stakes, stakes, step.balance(seat.player))
            case ClearBets() if not seat.stakes:
                raise IllegalActionError("You have no bets to take back.")
            case Shuffle() if self.shoes.in_play and len(self.seats) > 1:
                raise IllegalActionError("Others are playing this shoe, so it is dealt to the end.")
            case Choose():
                raise IllegalActionError("Nobody makes choices at punto banco.")

    def _legal_plays(self, number: int, step: Step) -> Iterable[LegalAction]:
        seat = self.seats[number]
        return legal_stakes(self.rules, seat.stakes, step.balance(seat.player))

    def _play(self, number: int, action: Action, step: Step) -> None:
        seat = self.seats[number]
        self._change_seat(number, away=False)
        match action:
            case PlaceBets(stakes=added):
                raised = {bet: seat.stakes.get(bet, ZERO) + stake for bet, stake in added.items()}
                step.move(seat.player, Fund.FELT, held(self.rules, added), Reason.STAKE)
                step.tell(StakesChanged(number, seat.stakes | raised))
                self._change_seat(number, stakes=seat.stakes | raised, ready=False)
            case ClearBets():
                self._return_stakes(number, step)
            case Ready():
                step.tell(Readied(number))
                self._change_seat(number, ready=True)
            case Shuffle():
                self._open_a_shoe(step)
            case Leave():
                self._return_stakes(number, step)
                self._release(number, step)
        could_close_bets = isinstance(action, Ready | Leave)
        anyone_ready = any(seat.ready for seat in self.seats.values())
        if could_close_bets and anyone_ready and not self._still_betting(step.world):
            self._play_round(step)

    def _play_for_the_awaited(self, step: Step) -> None:
        if any(seat.ready or seat.stakes for seat in self.seats.values()):
            for number in self.awaited(step.world):
                self._change_seat(number, away=not self.seats[number].stakes)
            self._play_round(step)

    def _pay_everybody_off(self, step: Step) -> None:
        for number in self.seats:
            self._return_stakes(number, step)
        self.turn += 1

    def _return_stakes(self, number: int, step: Step) -> None:
        seat = self.seats[number]
        if seat.stakes:
            step.move(Fund.FELT, seat.player, held(self.rules, seat.stakes), Reason.RETURN)
            step.tell(StakesChanged(number, {}))
        self._change_seat(number, stakes={}, ready=False)

    def _play_round(self, step: Step) -> None:
        for number, seat in self.seats.items():
            self._change_seat(number, last_stakes=seat.stakes or seat.last_stakes, ready=False)
        self._play_coup(step)
        while any(seat.stakes for seat in self.seats.values()):
            self._play_coup(step, redeal=True)
        self.turn += 1

    def _settle(self, coup: Coup, step: Step) -> None:
        """Leave on the felt only the stakes that stand for a redeal."""
        for number, seat in sorted(self.seats.items()):
            settlements, standing = settle_stakes(self.rules, seat.stakes, coup)
            for settlement in settlements:
                step.tell(Settled(number, settlement))
                step.transfers += payout(
                    seat.player, settlement, held(self.rules, {settlement.bet: settlement.stake})
                )
            self._change_seat(number, stakes=standing)
