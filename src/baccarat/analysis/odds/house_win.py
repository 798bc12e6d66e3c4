"""What a house can expect from one player, and what is left after it pays for her custom."""

from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from baccarat.analysis.odds.prices import BetOdds
from baccarat.game.errors import InvalidPlanError
from baccarat.game.money import Money
from baccarat.game.settlement import Result

MOST_RESULTS = 1 << 24
_USUAL_RANGE = (0.025, 0.975)


@dataclass(frozen=True)
class Visit:
    """One player's level stakes, and what the house gives back."""

    stake: Money
    coups: int
    rolling_commission: Fraction = Fraction(0)
    """A share of every chip that she loses, and so must buy again."""
    rebate: Fraction = Fraction(0)
    """A share of her net loss at the end, if she has one."""


@dataclass(frozen=True)
class HouseWin:
    """In chips, and above zero when the house gains."""

    theoretical: Fraction
    low: float
    high: float
    """The house's win is from `low` to this at least 19 times in 20."""
    chance_of_a_loss: float
    rolling_commission: Fraction
    rebate: float
    """Both are what the house pays on average."""

    @property
    def left(self) -> float:
        """Give what remains of the theoretical win."""
        return float(self.theoretical - self.rolling_commission) - self.rebate


def house_win(bet: BetOdds, visit: Visit) -> HouseWin:
    """Work out a visit of independent coups. A stake that is redealt counts once."""
    lines = [line for line in bet.lines if line.ways and line.result is not Result.STANDING]
    settled = sum(line.ways for line in lines)
    wins = [(-line.net, Fraction(line.ways, settled)) for line in lines]
    stake = Fraction(visit.stake.cents, 100)
    results, chances = _distribution(wins, visit.coups)
    results *= float(stake)
    low, high = results[chances.cumsum().searchsorted(_USUAL_RANGE)]
    staked = stake * visit.coups
    rolled = staked * sum(win * chance for win, chance in wins if win > 0)
    return HouseWin(
        theoretical=staked * sum(win * chance for win, chance in wins),
        low=float(low),
        high=float(high),
        chance_of_a_loss=float(chances[results < 0].sum()),
        rolling_commission=rolled * visit.rolling_commission,
        rebate=float(visit.rebate) * float(chances @ results.clip(0)),
    )


def _distribution(wins: list[tuple[Fraction, Fraction]], coups: int) -> tuple[Any, Any]:
    """Give every total of so many coups, rising, and its chance: one coup's, convolved."""
    import numpy as np

    if not wins:
        raise InvalidPlanError("In this shoe the stake is never settled.")
    scale = lcm(*(win.denominator for win, _ in wins))
    least = int(min(win for win, _ in wins) * scale)
    above = [int(win * scale) - least for win, _ in wins]
    step = gcd(*above) or 1
    count = coups * max(above) // step + 1
    if count > MOST_RESULTS:
        raise InvalidPlanError(
            "That has more than {most} possible results. Give at most {coups} coups.",
            most=MOST_RESULTS,
            coups=(MOST_RESULTS - 1) * step // max(above),
        )
    size = 1 << count.bit_length()
    once = np.bincount([each // step for each in above], [float(each) for _, each in wins], size)
    chances = np.fft.irfft(np.fft.rfft(once) ** coups, size)[:count].clip(0)
    return (float(coups * least) + float(step) * np.arange(count)) / scale, chances
