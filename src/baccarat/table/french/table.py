"""What the French games share once there is a bank: stakes, the play of the hands, and paying."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from baccarat.game.commitment import private_coin
from baccarat.game.coup import Hand, third_value_of, total_of
from baccarat.game.drawing import banker_decision
from baccarat.game.french_coup import FrenchCoup
from baccarat.game.money import CENT, ZERO, Money
from baccarat.game.rules.french import settle_punter
from baccarat.game.settlement import Result
from baccarat.table.actions import Choice
from baccarat.table.events import Settled
from baccarat.table.french.events import (
    BankClosed,
    CardsDealt,
    HandPlayed,
    NaturalShown,
    Showdown,
    TableauResult,
)
from baccarat.table.french.staking import allot, room_for
from baccarat.table.french.terms import (
    Asked,
    Bank,
    Call,
    Cause,
    CoupEnding,
    Option,
    Question,
    Stake,
    staked_on,
)
from baccarat.table.french.turns import TurnTaking
from baccarat.table.french.views import FrenchSeatView, FrenchView, hands_seen_by
from baccarat.table.step import Step, World
from baccarat.table.transfers import Fund, PlayerId, Reason
from baccarat.text.message import Message


@dataclass(repr=False)
class FrenchTable(TurnTaking):
    bank: Bank | None = None
    polled: tuple[int, ...] = ()
    """The seats that have answered the question now going round.

    A newcomer to one is not asked again, or leaving and sitting could keep a round from ending.
    """
    calls: tuple[Call, ...] = ()
    stakes: tuple[Stake, ...] = ()
    holders: tuple[int | None, ...] = ()
    coup: FrenchCoup | None = None
    last_round: tuple[Showdown | Settled, ...] = ()

    def views(self, world: World) -> Callable[[PlayerId], FrenchView]:
        coup, asked = self.coup, self.asked
        shared: dict[str, Any] = self._seen_by_all(world) | {
            "leaving": {each for each, seat in self.seats.items() if seat.leaving},
            "card_holders": set(filter(None, self.holders)),
            "seats": tuple(
                FrenchSeatView(each, seat.name, seat.away, self._tableau_of(each), seat.leaving)
                for each in self._seat_order()
                for seat in [self.seats[each]]
            ),
            "asked": asked,
            "bank": self.bank,
            "calls": self.calls,
            "covered": sum((call.amount for call in self._calls_that_stand()), ZERO),
            "suivi": self._suivi(),
            "stakes": self.stakes,
            "to_play": coup.to_play if coup else None,
            "last_round": self.last_round,
        }

        def view(player: PlayerId) -> FrenchView:
            own = self._own_part(player, world)
            number = own["your_seat"]
            mine = asked if asked and asked.seat == number else None
            is_staking = mine and mine.question is Question.STAKE
            return FrenchView(
                **shared,
                **own,
                default=self._default(mine) if mine else None,
                uncovered=self._room(number) if is_staking else None,
                hands=hands_seen_by(number, coup, self.holders) if coup else (),
                coin=self._coin(coup) if mine and coup else None,
            )

        return view

    def _pay_everybody_off(self, step: Step) -> None:
        while self.coup:
            self._play_hand(self._default_play(), step)
        for call in self.calls:
            step.move(Fund.FELT, self.seats[call.seat].player, call.amount, Reason.RETURN)
        if self.bank:
            self._close_bank("chosen", step)
        self.calls, self.asked = (), None

    @abstractmethod
    def _seat_order(self) -> list[int]:
        """Give every seat, in its order of priority now."""

    @abstractmethod
    def _tableau_of(self, seat: int) -> int | None: ...

    @abstractmethod
    def _money_options(self, asked: Asked) -> list[Option]:
        """Give the answers to any question but the third card. The last is the safe one."""

    @abstractmethod
    def _bank_answered(self, asked: Asked, choice: Choice, amount: Money, step: Step) -> None:
        """Carry out an answer on who is to hold the bank."""

    @abstractmethod
    def _stakes_of(self, call: Call) -> list[Stake]: ...

    @abstractmethod
    def _holders_of_tableaux(self) -> tuple[int | None, ...]: ...

    @abstractmethod
    def _after_no_stakes(self, step: Step) -> None: ...

    @abstractmethod
    def _after_coup(self, ending: CoupEnding, step: Step) -> None: ...

    def _suivi(self) -> int | None:
        """Give the seat with first call on banco."""
        return None

    @property
    def _open_bank(self) -> Bank:
        assert self.bank
        return self.bank

    def _options(self, asked: Asked) -> list[Option]:
        return self._third_card_options() if self.coup else self._money_options(asked)

    def _default(self, asked: Asked) -> Choice:
        if asked.question is Question.STAKE:
            return Choice.DECLINE
        return self._default_play() if self.coup else self._money_options(asked)[-1].choice

    def _answered(self, asked: Asked, choice: Choice, amount: Money, step: Step) -> None:
        if asked.question is Question.THIRD_CARD:
            self._play_hand(choice, step)
        elif asked.question is Question.STAKE:
            self._called(asked.seat, choice, amount, step)
        else:
            self._bank_answered(asked, choice, amount, step)

    def _move_on(self, step: Step) -> None:
        # A leaver's bank that nobody has staked against is not played: he passes it or retires.
        if self.bank and not self.calls and self.seats[self.bank.seat].leaving:
            self._ask(self.bank.seat, Question.GO_ON)
        super()._move_on(step)

    def _is_skipped(self, asked: Asked, step: Step) -> bool:
        # With no bank, every question offers one, which is no use with nobody to stake against it.
        is_alone = sum(not (seat.away or seat.leaving) for seat in self.seats.values()) < 2
        return (is_alone and not self.bank) or super()._is_skipped(asked, step)

    def _still_seated(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(seat for seat in seats if seat in self.seats)

    def _chips_down(self, seat: int) -> Money:
        down = [call.amount for call in self.calls if call.seat == seat]
        if self.bank and self.bank.seat == seat:
            down += [self.bank.amount, self.bank.set_aside]
        return sum(down, ZERO)

    def _is_needed(self, seat: int) -> bool:
        is_banker = self.bank is not None and self.bank.seat == seat
        return is_banker or seat in self.holders or any(call.seat == seat for call in self.calls)

    def _put_up_bank(self, seat: int, amount: Money, step: Step) -> None:
        step.move(self.seats[seat].player, Fund.FELT, amount, Reason.BANK)
        self.bank = Bank(seat, amount)

    def _close_bank(self, cause: Cause, step: Step) -> Bank:
        bank, self.bank = self._open_bank, None
        paid = bank.amount + bank.set_aside
        step.move(Fund.FELT, self.seats[bank.seat].player, paid, Reason.RETURN)
        step.tell(BankClosed(bank.seat, paid, cause))
        return bank

    def _punters(self) -> list[int]:
        return [seat for seat in self._seat_order() if seat != self._open_bank.seat]

    def _room(self, seat: int, choice: Choice = Choice.STAKE) -> Money:
        bank = self._open_bank.amount
        offer = Call(seat, choice, bank)
        return room_for(offer, self.calls, self._punters(), bank, self.rules.min_bet)

    def _has_room(self, seat: int, choice: Choice) -> bool:
        # Far from covered, there is room whatever the order, which is slow to work out.
        left = self._open_bank.amount.cents - sum(call.amount.cents for call in self.calls)
        return left > self.rules.min_bet.cents + 2 or bool(self._room(seat, choice))

    def _stake_option(self, seat: int, choice: Choice) -> Option:
        barred = None if self._has_room(seat, choice) else Message("The bank is already covered.")
        # Half of one cent is no stake.
        least = max(self.rules.min_bet, 2 * CENT if choice is Choice.CHEVAL else CENT)
        return Option(choice, least, self._open_bank.amount, barred)

    def _open_stakes(self, step: Step) -> None:
        self.polled = ()
        self._ask_next_punter(step)

    def _called(self, seat: int, choice: Choice, amount: Money, step: Step) -> None:
        self.polled += (seat,)
        if choice is not Choice.DECLINE:
            step.move(self.seats[seat].player, Fund.FELT, amount, Reason.STAKE)
            self.calls += (Call(seat, choice, amount),)
        # Seats are asked in their order of priority for banco, so none that is left could beat one.
        if choice is Choice.BANCO:
            self._deal(step)
        else:
            self._ask_next_punter(step)

    def _ask_next_punter(self, step: Step) -> None:
        waiting = [seat for seat in self._punters() if seat not in self.polled]
        if waiting:
            self._ask(min(waiting, key=lambda seat: seat != self._suivi()), Question.STAKE)
        elif self.calls:
            self._deal(step)
        else:
            self._after_no_stakes(step)

    def _calls_that_stand(self) -> tuple[Call, ...]:
        if not self.calls:
            return ()
        return tuple(allot(self.calls, self._punters(), self._open_bank.amount, self.rules.min_bet))

    def _deal(self, step: Step) -> None:
        bank = self._open_bank
        taken = self._calls_that_stand()
        kept = {call.seat: call.amount for call in taken}
        spare = {call.seat: call.amount - kept.get(call.seat, ZERO) for call in self.calls}
        for seat, amount in spare.items():
            step.move(Fund.FELT, self.seats[seat].player, amount, Reason.RETURN)
        self.calls = taken
        self.stakes = tuple(stake for call in taken for stake in self._stakes_of(call))
        self.holders = (*self._holders_of_tableaux(), bank.seat)

        if not self.shoes.in_play:
            self.shoes = self.shoes.with_next_opened(self.rules, step)
        shoe = self.shoes.cards(self.rules, step.world)
        self.coup = coup = FrenchCoup.dealt(shoe, len(self.rules.tableaux))
        self.shoes = self.shoes.after_dealing(shoe, coups=1)
        returned = {seat: amount for seat, amount in spare.items() if amount}
        step.tell(
            CardsDealt(
                self.shoes.number, self.shoes.coups, self.stakes, returned, self.holders[:-1]
            )
        )
        for tableau, cards in enumerate(coup.hands[:-1]):
            if coup.to_play is not None and Hand(cards).natural:
                step.tell(NaturalShown(tableau, cards))
        self._next_hand(coup, step)

    def _next_hand(self, coup: FrenchCoup, step: Step) -> None:
        if coup.to_play is None:
            self._settle(coup, step)
        elif seat := self.holders[coup.to_play]:
            self._ask(seat, Question.THIRD_CARD)
        else:
            self._play_hand(self._default_play(), step)

    def _third_card_options(self) -> list[Option]:
        assert self.coup
        must_draw = self.coup.must_draw(guided=self.rules.guided)
        rule = (
            Message("With this hand you must draw.")
            if must_draw
            else Message("With this hand you must stand.")
        )
        return [
            Option(choice, barred=None if must_draw in (None, choice is Choice.DRAW) else rule)
            for choice in (Choice.DRAW, Choice.STAND)
        ]

    def _default_play(self) -> Choice:
        """Play as at punto banco. Of two tableaux, a banker goes by the one with more on it."""
        coup = self.coup
        assert coup
        if coup.to_play == coup.banker:
            live = [place for place in range(coup.banker) if not Hand(coup.hands[place]).natural]
            heavier = max(live, key=lambda place: staked_on(self.stakes, place))
            third = third_value_of(coup.hands[heavier])
            draws = banker_decision(total_of(coup.hands[-1]), third).draws
        else:
            draws = coup.must_draw(guided=self.rules.guided) is not False
        return Choice.DRAW if draws else Choice.STAND

    def _play_hand(self, choice: Choice, step: Step) -> None:
        assert self.coup
        shoe = self.shoes.cards(self.rules, step.world)
        self.coup = coup = self.coup.after_play(shoe, draw=choice is Choice.DRAW)
        self.shoes = self.shoes.after_dealing(shoe, coups=0)
        hand = coup.played - 1
        step.tell(HandPlayed(hand, self.holders[hand], next(iter(coup.hands[hand][2:]), None)))
        self._next_hand(coup, step)

    def _coin(self, coup: FrenchCoup) -> Fraction:
        assert self.shoes.in_play
        side = "banker" if coup.to_play == coup.banker else "punters"
        return private_coin(self.shoes.in_play.secret, f"{side} {self.shoes.coups}")

    def _settle(self, coup: FrenchCoup, step: Step) -> None:
        bank, names = self._open_bank, self.rules.tableaux
        winners = [coup.winner(tableau) for tableau in range(coup.banker)]
        results = tuple(
            TableauResult(
                name, cards, total_of(cards), winners[place], staked_on(self.stakes, place)
            )
            for place, (name, cards) in enumerate(zip(names, coup.hands, strict=False))
        )
        showdown = Showdown(
            self.shoes.number, self.shoes.coups, coup.hands[-1], total_of(coup.hands[-1]), results,
            {number: seat.name for number, seat in self.seats.items()},
        )  # fmt: skip

        settled = []
        for stake in self.stakes:
            settlement = settle_punter(names[stake.tableau], stake.amount, winners[stake.tableau])
            settled.append(Settled(stake.seat, settlement))
            if settlement.result is not Result.LOSE:
                step.move(Fund.FELT, self.seats[stake.seat].player, stake.amount, Reason.RETURN)
                step.move(Fund.FELT, self.seats[stake.seat].player, settlement.net, Reason.WIN)
        of_bank = self.rules.settle_bank([each.settlement for each in settled])
        step.move(Fund.FELT, Fund.HOUSE, of_bank.commission, Reason.COMMISSION)
        self.bank = replace(bank, amount=bank.amount + of_bank.net)
        self.last_round = (showdown, *settled, Settled(bank.seat, of_bank))
        step.events += self.last_round

        ending = CoupEnding(winners, self.holders[:-1], self._banco_caller())
        self.coup, self.calls, self.stakes, self.holders = None, (), (), ()
        if self.shoes.cards_left < self.rules.fewest_cards:
            self.shoes = self.shoes.retired(step, early=False)
        self._after_coup(ending, step)

    def _banco_caller(self) -> int | None:
        return next((call.seat for call in self.calls if call.choice is Choice.BANCO), None)
