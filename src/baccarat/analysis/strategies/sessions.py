"""Plays a bettor through some shoes in plain Python. The betting kernel must agree to the cent."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from enum import IntEnum
from functools import cache
from typing import NamedTuple, Protocol

from baccarat.analysis.strategies.plans import Plan
from baccarat.analysis.strategies.strategy import Strategy, Trigger
from baccarat.game.bets import Bet
from baccarat.game.cards import Card
from baccarat.game.coup import Coup, deal
from baccarat.game.money import Money
from baccarat.game.rules.punto_banco import Rules, possible_fates, settle_fate
from baccarat.game.score import Winner
from baccarat.game.settlement import Result, Settlement
from baccarat.game.shoe import Shoe


class SessionEnd(IntEnum):
    PLAYING, RUIN, STOP_WIN, STOP_LOSS, LENGTH = range(5)


class Dealt(NamedTuple):
    """A coup, dealt or recorded."""

    winner: Winner
    fate_of: Callable[[Bet], int]
    coup: Coup | None


class DealtShoe(NamedTuple):
    coups: Iterable[Dealt]
    burn_card: Card | None = None


class Wish(NamedTuple):
    """A stake that a bettor asks for. With no units it is on paper, and with no bet a watch."""

    bet: str | None
    units: int
    reason: object = None
    waits_out_redeals: bool = True


class SettledWish(NamedTuple):
    """What became of a wish in one coup."""

    wish: Wish
    settlement: Settlement
    is_cut: bool
    """To the table's maximum, or to the chips left."""


class PlayedCoup(NamedTuple):
    shoe: int
    """From 1."""
    winner: Winner
    stakes: dict[int, SettledWish]
    """By the place of each wish."""
    is_redeal: bool
    rounds: int
    """How many have ended."""
    balance_cents: int
    coup: Coup | None


class Bettor(Protocol):
    """Decides the stakes. The session keeps the money."""

    strategy: Strategy
    """For its stops, and the bets whose loss the bankroll must cover."""

    def shuffled(self, burn_card: Card | None) -> None: ...

    def wishes(self, balance_cents: int) -> Sequence[Wish] | None:
        """Give a round's wishes, or none to let a coup pass as no round, or None to leave."""

    def saw(self, dealt: Dealt, stakes: dict[int, SettledWish]) -> None: ...

    def restart(self) -> None: ...

    def close(self) -> None: ...


def dealt_from(rules: Rules, shoe: Shoe) -> DealtShoe:
    """Deal a shoe to its end, as its coups are asked for."""

    def next_coup() -> Dealt | None:
        return None if shoe.finished else as_dealt(rules, deal(shoe))

    return DealtShoe(iter(next_coup, None), shoe.burn_card)


def as_dealt(rules: Rules, coup: Coup) -> Dealt:
    return Dealt(coup.winner, lambda bet: min(possible_fates(rules, bet, coup)), coup)


class PlainSession:
    """One session at the table. Amounts are in cents."""

    def __init__(self, plan: Plan, bettor: Bettor) -> None:
        self._plan, self._bettor, self._strategy = plan, bettor, bettor.strategy
        self._bet_named, self._settled = cache(plan.limited), cache(self._settle)
        self._least = plan.least_to_play(self._strategy).cents
        self._stop_below, self._stop_above = plan.stops()
        self.balance = self._peak = self._restarted_at = self._before_round = plan.bankroll.cents
        self.drawdown = self.rounds = self.rounds_staked = 0
        self.staked: Counter[str] = Counter()
        self.ending = SessionEnd.PLAYING
        self._standing: dict[int, tuple[Wish, int]] = {}
        self._shoe, self._is_staked, self._is_redeal = 0, False, False

    def play(self, shoes: Iterable[DealtShoe]) -> Iterator[PlayedCoup]:
        """Give each coup as it is settled, until the session or the shoes end."""
        for shoe in shoes:
            self.begin_shoe(shoe.burn_card)
            for dealt in shoe.coups:
                if self.stake() is not None:
                    yield self.settle(dealt)
                if self.ending:
                    return
            if self.ends_with_the_shoe:
                break
        self.ending = SessionEnd.LENGTH

    @property
    def ends_with_the_shoe(self) -> bool:
        return self._plan.is_one_shoe or self._strategy.stop.shuffle

    @property
    def is_waiting_on_a_redeal(self) -> bool:
        return bool(self._standing)

    def begin_shoe(self, burn_card: Card | None) -> None:
        self._shoe += 1
        self._bettor.shuffled(burn_card)
        if self._strategy.restart.shuffle:
            self._restart()

    def stake(self) -> dict[int, tuple[Wish, int]] | None:
        """Give each wish for the next coup, with its stake. None if the bettor has left."""
        self._is_redeal = bool(self._standing)
        if not self._is_redeal:
            if (wishes := self._bettor.wishes(self.balance)) is None:
                self.ending = SessionEnd.LENGTH
                return None
            self._standing = self._place(wishes)
            self._is_staked = any(cents for _, cents in self._standing.values())
        return self._standing

    def is_cut(self, wish: Wish, cents: int) -> bool:
        return cents < wish.units * self._plan.unit.cents

    def settle(self, dealt: Dealt) -> PlayedCoup:
        """Meet the coup that was staked on."""
        stakes = {place: self._meet(dealt, *each) for place, each in self._standing.items()}
        self._bettor.saw(dealt, stakes)
        self._standing = {
            place: self._standing[place]
            for place, stake in stakes.items()
            if stake.settlement.result is Result.STANDING and stake.wish.waits_out_redeals
        }
        self._peak = max(self._peak, self.balance)
        self.drawdown = max(self.drawdown, self._peak - self.balance)
        if stakes and not self._standing:
            self._end_round()
        return PlayedCoup(
            self._shoe, dealt.winner, stakes, self._is_redeal, self.rounds, self.balance, dealt.coup
        )

    def finished(self, shoes: Iterable[DealtShoe]) -> "PlainSession":
        """Play to the end."""
        with closing(self._bettor):
            for _ in self.play(shoes):
                pass
        return self

    def _place(self, wishes: Sequence[Wish]) -> dict[int, tuple[Wish, int]]:
        """Give each wish its stake, from what those before it leave."""
        placed: dict[int, tuple[Wish, int]] = {}
        free = self.balance
        for place, wish in enumerate(wishes):
            cents = 0
            if wish.bet:
                bet = self._bet_named(wish.bet)
                wanted = wish.units * self._plan.unit.cents
                down = sum(cents for other, cents in placed.values() if other.bet == wish.bet)
                cents = min(wanted, bet.maximum.cents - down, free // bet.stakes_held)
                cents = cents if cents >= bet.minimum.cents else 0
                free -= cents * bet.stakes_held
            placed[place] = wish, cents
        return placed

    def _meet(self, dealt: Dealt, wish: Wish, cents: int) -> SettledWish:
        if wish.bet is None:
            is_redealt = dealt.winner is Winner.TIE and self._plan.rules.on_tie == "redeal"
            result = Result.STANDING if is_redealt else Result.PUSH
            return SettledWish(wish, Settlement("", Money.from_cents(0), result), is_cut=False)
        settlement = self._settled(wish.bet, cents, dealt.fate_of(self._bet_named(wish.bet)))
        if cents and settlement.result is not Result.STANDING:
            self.balance += settlement.net.cents
            self.staked[wish.bet] += cents
        return SettledWish(wish, settlement, self.is_cut(wish, cents))

    def _settle(self, bet: str, cents: int, fate: int) -> Settlement:
        return settle_fate(self._plan.rules, self._bet_named(bet), Money.from_cents(cents), fate)

    def _end_round(self) -> None:
        self.rounds += 1
        self.rounds_staked += self._is_staked
        stop = self._ending_by(self._strategy.stop, self._plan.bankroll.cents)
        if self.balance < self._least:
            self.ending = SessionEnd.RUIN
        elif self.balance <= self._stop_below or stop is SessionEnd.STOP_LOSS:
            self.ending = SessionEnd.STOP_LOSS
        elif self.balance >= self._stop_above or stop:
            self.ending = SessionEnd.STOP_WIN
        elif self.rounds == self._plan.length:
            self.ending = SessionEnd.LENGTH
        elif self._ending_by(self._strategy.restart, self._restarted_at):
            self._restart()
        self._before_round = self.balance

    def _ending_by(self, trigger: Trigger, since: int) -> SessionEnd:
        """Say which way a trigger has gone off, if it has, since the balance was so much."""
        for amount, sign, ending in (
            (trigger.loss, -1, SessionEnd.STOP_LOSS),
            (trigger.win, 1, SessionEnd.STOP_WIN),
        ):
            if amount is True:
                if sign * (self.balance - self._before_round) > 0:
                    return ending
            elif amount and sign * (self.balance - since) >= amount * self._plan.unit.cents:
                return ending
        return SessionEnd.PLAYING

    def _restart(self) -> None:
        self._bettor.restart()
        self._restarted_at = self.balance
