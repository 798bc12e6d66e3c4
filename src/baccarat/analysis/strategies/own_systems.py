"""Asks a system that is written in Python for one stake at a time."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from functools import cache
from numbers import Integral
from typing import TypeAlias

from baccarat.analysis.strategies.bettors import Onlooker
from baccarat.analysis.strategies.plans import Plan
from baccarat.analysis.strategies.sessions import Dealt, SettledWish, Wish
from baccarat.game.cards import Card
from baccarat.game.coup import Coup
from baccarat.game.errors import InvalidPlanError
from baccarat.game.money import Money
from baccarat.game.score import Winner
from baccarat.text.quoting import quoted


@dataclass(frozen=True, slots=True)
class Round:
    """What a system of your own is sent after each stake."""

    winner: Winner
    """Of the coup that decided the stake."""
    net: Money
    """What the stake won or lost."""
    balance: Money
    """What is left of the bankroll now."""
    coup: Coup | None = field(default=None, compare=False)
    """That coup, with its cards. ``None`` if a record does not give them."""
    shuffled: bool = field(default=False, compare=False)
    """Whether a new shoe has begun since the stake was made."""
    seen: tuple[Card, ...] = field(default=(), compare=False, repr=False)
    """Every card shown so far from the shoe that deals next, with the burn card."""


System: TypeAlias = Callable[[], Generator[int | tuple[str, int], Round, None]]


class OwnBettor:
    def __init__(self, plan: Plan, system: System) -> None:
        made = system() if callable(system) else None
        if not isinstance(made, Generator):
            raise InvalidPlanError(
                "A system is a name, a path, or a function that yields its stakes. Do not call it."
            )
        self.strategy = plan.flat()
        self._plan, self._system, self._onlooker = plan, made, Onlooker(plan.rules)
        self._bet_named = cache(plan.limited)
        self._wanted: tuple[str | None, int] | None = None
        self._decided: tuple[Dealt, SettledWish] | None = None
        self._was_shuffled = False

    def close(self) -> None:
        self._system.close()

    def restart(self) -> None:
        """It has no trigger for this."""

    def shuffled(self, burn_card: Card | None) -> None:
        self._onlooker.shuffled(burn_card)
        self._was_shuffled = True

    def saw(self, dealt: Dealt, stakes: dict[int, SettledWish]) -> None:
        self._onlooker.saw(dealt)
        if stakes:
            self._decided, self._wanted = (dealt, stakes[0]), None

    def wishes(self, balance_cents: int) -> Sequence[Wish] | None:
        if self._wanted is None:
            try:
                self._wanted = self._checked(self._ask(balance_cents), balance_cents)
            except StopIteration:
                return None
            self._was_shuffled = False
        bet, units = self._wanted
        bet = bet or self._onlooker.choose(self.strategy.wagers[0].choice)[0]
        return [Wish(bet, units, waits_out_redeals=units > 0)] if bet else ()

    def _ask(self, balance_cents: int) -> object:
        if self._decided is None:
            return next(self._system)
        (dealt, stake), balance = self._decided, Money.from_cents(balance_cents)
        net, seen = stake.settlement.net, tuple(self._onlooker.cards)
        return self._system.send(
            Round(dealt.winner, net, balance, dealt.coup, self._was_shuffled, seen)
        )

    def _checked(self, wanted: object, balance_cents: int) -> tuple[str | None, int]:
        name, units = wanted if isinstance(wanted, tuple) and len(wanted) == 2 else (None, wanted)
        if not isinstance(units, Integral) or int(units) < 0:
            raise InvalidPlanError(
                "A system yields whole units, or a bet and its units, not {wanted}.",
                wanted=quoted(wanted),
            )
        if name is None:
            return None, int(units)
        bet = self._bet_named(str(name))
        stake = min(int(units) * self._plan.unit.cents, balance_cents // bet.stakes_held)
        if 0 < stake < bet.minimum.cents:
            raise InvalidPlanError(
                "The minimum on {known} is {minimum}.", known=bet.name, minimum=bet.minimum
            )
        return bet.name, int(units)
