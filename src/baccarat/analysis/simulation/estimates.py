"""Figures from a sample, each with its 95% interval."""

from dataclasses import dataclass
from math import ceil, floor, sqrt
from statistics import NormalDist
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from baccarat.analysis.simulation.kernels.compiling import Array

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """`low` and `high` are None where the sample is too small to say."""

    value: float
    low: float | None
    high: float | None


def about(value: float, variance: float, count: int) -> Estimate:
    """For a mean of so many things, each with this variance."""
    if count < 2:
        return Estimate(value, None, None)
    margin = _Z * sqrt(max(0.0, variance) / (count - 1))
    return Estimate(value, value - margin, value + margin)


def chance(hits: int, count: int) -> Estimate:
    """Wilson's interval, which stays honest when something never or always happened."""
    middle = (hits + _Z**2 / 2) / (count + _Z**2)
    margin = _Z * sqrt(hits * (count - hits) / count + _Z**2 / 4) / (count + _Z**2)
    low, high = middle - margin if hits else 0.0, middle + margin if hits < count else 1.0
    return Estimate(hits / count, low, high)


def percentile(ordered: "Array", percent: int) -> Estimate:
    """The interval is between two members of the sample, and assumes nothing of its shape."""
    count, share = len(ordered), percent / 100
    margin = _Z * sqrt(count * share * (1 - share))
    low, high = floor(count * share - margin) - 1, ceil(count * share + margin)
    return Estimate(
        float(ordered[max(0, ceil(count * percent / 100) - 1)]),
        float(ordered[low]) if low >= 0 else None,
        float(ordered[high]) if high < count else None,
    )


class Moments:
    """Sums of some measures and of their products, over independent shoes or sessions."""

    def __init__(self, measures: int) -> None:
        self.count = 0
        self.sums = [0.0] * measures
        self._products = [[0.0] * measures for _ in range(measures)]

    def add(self, rows: "Array") -> None:
        # Not by a matrix product, whose rounding would depend on the machine's threads.
        columns = [column.astype(float) for column in rows.T]
        self.count += len(rows)
        for one, column in enumerate(columns):
            self.sums[one] += float(column.sum())
            for other in range(one + 1):
                self._products[one][other] += float((column * columns[other]).sum())

    def mean(self, measure: int) -> Estimate:
        mean = self.sums[measure] / self.count
        return about(mean, self._products[measure][measure] / self.count - mean**2, self.count)

    def ratio(self, top: int, bottom: int) -> Estimate | None:
        """Of two sums, by the delta method. None if the lower is zero."""
        if not self.sums[bottom]:
            return None
        ratio, products = self.sums[top] / self.sums[bottom], self._products
        mixed = products[max(top, bottom)][min(top, bottom)]
        residue = products[top][top] - 2 * ratio * mixed + ratio**2 * products[bottom][bottom]
        return about(ratio, residue * self.count / self.sums[bottom] ** 2, self.count)


def scaled(estimate: Estimate, by: float) -> Estimate:
    low, high = (None if end is None else end * by for end in (estimate.low, estimate.high))
    return Estimate(estimate.value * by, *((low, high) if by > 0 else (high, low)))
