"""The punto banco table: seats bet, say that they are ready, and the round is dealt at once."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from baccarat.game.coup import deal
from baccarat.game.money import ZERO, Money
from baccarat.game.roads import Outcome
from baccarat.game.rounds import settle_stakes
from baccarat.game.rules.punto_banco import Rules
from baccarat.table.actions import (
    Action,
    Choose,
    ClearBets,
    Contribute,
    Leave,
    LegalAction,
    PlaceBets,
    PuntoBancoAction,
    Ready,
    Shuffle,
    Sit,
    TakeChips,
    plain_legal_actions,
)
from baccarat.table.events import (
    ChipsTaken,
    Contributed,
    CoupDealt,
    CutCardOut,
    Left,
    Readied,
    Seated,
    Settled,
    StakesChanged,
)
from baccarat.table.interface import Effects, World
from baccarat.table.punto_banco.stakes import check_stakes, legal_stakes, table_minimum, total
from baccarat.table.refusals import IllegalActionError, check_turn
from baccarat.table.seating import free_seat, required_seat, seat_of, top_up
from baccarat.table.shoes import Shoes
from baccarat.table.transfers import Fund, PlayerId, Reason, Transfer, payout
from baccarat.table.views import PuntoBancoView, SeatView

# When every coup has a shoe of its own, the roads are cleared after about a shoe's worth.
_COUPS_ON_A_RUNNING_BOARD = 84


@dataclass(frozen=True)
class Seat:
    player: PlayerId
    name: str
    stakes: dict[str, Money] = field(default_factory=dict)
    last_stakes: dict[str, Money] = field(default_factory=dict)
    ready: bool = False
    away: bool = False
    """Let a turn run out in silence, and is not waited for until it acts again."""


@dataclass(frozen=True)
class PuntoBancoTable:
    rules: Rules
    shoes: Shoes
    turn: int = 1
    seats: dict[int, Seat] = field(default_factory=dict)
    board: tuple[Outcome, ...] = ()
    cleared_board: tuple[Outcome, ...] = ()
    """What a new shoe has wiped since the last round began. Somebody may still be watching it."""
    last_round: tuple[CoupDealt | Settled, ...] = ()

    @classmethod
    def new(cls, rules: Rules, world: World, *, takes_contributions: bool) -> Self:
        return cls(rules, Shoes.before_the_first(world, takes_contributions=takes_contributions))

    @property
    def players(self) -> Mapping[int, PlayerId]:
        return {number: seat.player for number, seat in self.seats.items()}

    def act(self, player: PlayerId, action: Action, world: World) -> tuple[Self, Effects]:
        if isinstance(action, Choose):
            raise IllegalActionError("Nobody makes choices at punto banco.")
        number = self._check(player, action, world)
        effects = Effects()
        table = self._apply(number, player, action, world, effects)
        could_close_bets = isinstance(action, Ready | Leave)
        anyone_ready = any(seat.ready for seat in table.seats.values())
        if could_close_bets and anyone_ready and not table._still_betting(world):
            table = table._play_round(world, effects)
        return table, effects

    def time_up(self, turn: int, world: World) -> tuple[Self, Effects]:
        check_turn(turn, self.turn)
        table, effects = self, Effects()
        if any(seat.ready or seat.stakes for seat in self.seats.values()):
            for number in self.awaited(world):
                table = table._with_seat(number, away=not self.seats[number].stakes)
            table = table._play_round(world, effects)
        return table, effects

    def closed(self, world: World) -> tuple[Self, Effects]:
        table, effects = self, Effects()
        for number, seat in self.seats.items():
            table = table._with_stakes_returned(number, effects)
            effects.events.append(Left(number, seat.name))
        shoes = self.shoes.retired(effects, early=True)
        return replace(table, seats={}, shoes=shoes, turn=self.turn + 1), effects

    def awaited(self, world: World) -> tuple[int, ...]:
        betting = self._still_betting(world)
        # The last of them can lose their chips at another table, and must still be timed out.
        is_held_up = not betting and any(seat.ready for seat in self.seats.values())
        return self._undecided() if is_held_up else betting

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

    def legal_actions(self, player: PlayerId, world: World) -> tuple[LegalAction, ...]:
        legal = plain_legal_actions(self.turn, lambda action: self._check(player, action, world))
        if number := seat_of(self.players, player):
            legal += legal_stakes(self.rules, self.seats[number].stakes, world.balance(player))
        return tuple(legal)

    def view(self, player: PlayerId, world: World) -> PuntoBancoView:
        number = seat_of(self.players, player)
        return PuntoBancoView(
            turn=self.turn,
            your_seat=number,
            awaited=self.awaited(world),
            balance=world.balance(player),
            your_chips_down=total(self.seats[number].stakes) if number else ZERO,
            last_stakes=dict(self.seats[number].last_stakes) if number else {},
            legal_actions=self.legal_actions(player, world),
            seats=tuple(
                SeatView(number, seat.name, dict(seat.stakes), seat.ready, seat.away)
                for number, seat in sorted(self.seats.items())
            ),
            shoes=self.shoes.view(),
            seen=self.shoes.cards(self.rules, world).seen if self.shoes.in_play else (),
            board=self.board,
            cleared_board=self.cleared_board,
            last_round=self.last_round,
        )

    def _check(self, player: PlayerId, action: Action, world: World) -> int:
        """The one test of legality. Gives the seat that the action concerns."""
        if isinstance(action, Sit):
            return free_seat(self.players, self.rules.seats, player, action.name)
        number = required_seat(self.players, player)
        seat = self.seats[number]
        if isinstance(action, PlaceBets | ClearBets | Ready):
            check_turn(action.turn, self.turn)
        match action:
            case PlaceBets(stakes=stakes):
                check_stakes(self.rules, seat.stakes, stakes, world.balance(player))
            case ClearBets() if not seat.stakes:
                raise IllegalActionError("You have no bets to take back.")
            case TakeChips():
                self._top_up(seat, world)
            case Contribute(text):
                self.shoes.check_contribution(text)
            case Shuffle() if self.shoes.in_play and len(self.seats) > 1:
                raise IllegalActionError("Others are playing this shoe, so it is dealt to the end.")
        return number

    def _top_up(self, seat: Seat, world: World) -> Money:
        dearest_minimum = max(bet.minimum for bet in self.rules.bets.values())
        return top_up(world.balance(seat.player) + total(seat.stakes), dearest_minimum)

    def _apply(
        self,
        number: int,
        player: PlayerId,
        action: PuntoBancoAction,
        world: World,
        effects: Effects,
    ) -> Self:
        if isinstance(action, Sit):
            effects.events.append(Seated(number, action.name))
            return replace(self, seats=self.seats | {number: Seat(player, action.name)})

        seat = self.seats[number]
        table = self._with_seat(number, away=False)
        match action:
            case PlaceBets(stakes=added):
                raised = {bet: seat.stakes.get(bet, ZERO) + stake for bet, stake in added.items()}
                effects.transfers.append(Transfer(player, Fund.FELT, total(added), Reason.STAKE))
                effects.events.append(StakesChanged(number, seat.stakes | raised))
                return table._with_seat(number, stakes=seat.stakes | raised, ready=False)
            case ClearBets():
                return table._with_stakes_returned(number, effects)
            case Ready():
                effects.events.append(Readied(number))
                return table._with_seat(number, ready=True)
            case TakeChips():
                amount = self._top_up(seat, world)
                effects.transfers.append(Transfer(Fund.CAGE, player, amount, Reason.TOP_UP))
                effects.events.append(ChipsTaken(number, amount))
                return table
            case Contribute(text):
                effects.events.append(Contributed(number, text))
                return replace(table, shoes=self.shoes.with_contribution(number, text))
            case Shuffle():
                return table._with_new_shoe(world, effects)
            case Leave():
                table = table._with_stakes_returned(number, effects)
                effects.events.append(Left(number, seat.name))
                others = {other: seat for other, seat in table.seats.items() if other != number}
                return replace(table, seats=others)

    def _with_seat(self, number: int, **changes: Any) -> Self:
        return replace(self, seats=self.seats | {number: replace(self.seats[number], **changes)})

    def _with_stakes_returned(self, number: int, effects: Effects) -> Self:
        seat = self.seats[number]
        if seat.stakes:
            returned = Transfer(Fund.FELT, seat.player, total(seat.stakes), Reason.RETURN)
            effects.transfers.append(returned)
            effects.events.append(StakesChanged(number, {}))
        return self._with_seat(number, stakes={}, ready=False)

    def _with_new_shoe(self, world: World, effects: Effects) -> Self:
        board_runs_on = (
            self.rules.shuffle_every_coup and len(self.board) < _COUPS_ON_A_RUNNING_BOARD
        )
        shoes = self.shoes.with_next_opened(self.rules, world, effects)
        if board_runs_on or not self.board:
            return replace(self, shoes=shoes)
        return replace(self, shoes=shoes, board=(), cleared_board=self.board)

    def _play_round(self, world: World, effects: Effects) -> Self:
        table = replace(self, cleared_board=())
        for number, seat in self.seats.items():
            last_stakes = seat.stakes or seat.last_stakes
            table = table._with_seat(number, last_stakes=last_stakes, ready=False)
        table = table._play_coup(world, effects, redeal=False)
        while any(seat.stakes for seat in table.seats.values()):
            table = table._play_coup(world, effects, redeal=True)
        played = tuple(event for event in effects.events if isinstance(event, CoupDealt | Settled))
        return replace(table, turn=self.turn + 1, last_round=played)

    def _play_coup(self, world: World, effects: Effects, *, redeal: bool) -> Self:
        """Deal and settle, leaving on the felt only the stakes that stand for a redeal."""
        table = self if self.shoes.in_play else self._with_new_shoe(world, effects)
        shoes = table.shoes
        shoe = shoes.cards(self.rules, world)
        coup = deal(shoe)
        effects.events.append(
            CoupDealt(shoes.number, shoes.coups + 1, coup, redeal, shoes.cards_left)
        )
        for number, seat in sorted(self.seats.items()):
            settlements, standing = settle_stakes(self.rules, seat.stakes, coup)
            for settlement in settlements:
                effects.events.append(Settled(number, settlement))
                effects.transfers += payout(seat.player, settlement)
            table = table._with_seat(number, stakes=standing)
        shoes = shoes.after_dealing(shoe, coups=1)
        if shoe.finished:
            shoes = shoes.retired(effects, early=False)
        elif shoe.cut_card_out:
            effects.events.append(CutCardOut())
        return replace(table, shoes=shoes, board=(*table.board, Outcome.of(coup)))
