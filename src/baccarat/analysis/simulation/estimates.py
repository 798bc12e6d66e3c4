"""Figures from a sample, each with its 95% interval."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, floor, sqrt
from statistics import NormalDist
from typing import TYPE_CHECKING, Any, TypeAlias

from baccarat.text.tables import Rows

if TYPE_CHECKING:
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """A figure from a simulation, with its 95% interval."""

    value: float
    """What the sample gave."""
    low: float | None
    """The low end of the interval, or ``None`` if the sample is too small to say."""
    high: float | None
    """The high end, likewise."""


def estimate_rows(estimates: Mapping[str, Estimate | None]) -> Rows:
    """Give a row for each named estimate that there is."""
    return [{"measure": name, **vars(each)} for name, each in estimates.items() if each]


def about(value: float, variance: float, count: int) -> Estimate:
    """Estimate a mean of so many things, each with this variance."""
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


def percentile(ordered: Array, percent: int) -> Estimate:
    """Estimate a percentile. Its interval assumes nothing of the sample's shape."""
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

    def add(self, rows: Array) -> None:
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
        """Estimate the ratio of two sums, by the delta method. None if the lower is zero."""
        if not self.sums[bottom]:
            return None
        ratio, products = self.sums[top] / self.sums[bottom], self._products
        mixed = products[max(top, bottom)][min(top, bottom)]
        residue = products[top][top] - 2 * ratio * mixed + ratio**2 * products[bottom][bottom]
        return about(ratio, residue * self.count / self.sums[bottom] ** 2, self.count)


def scaled(estimate: Estimate, by: float) -> Estimate:
    low, high = (None if end is None else end * by for end in (estimate.low, estimate.high))
    return Estimate(estimate.value * by, *((low, high) if by > 0 else (high, low)))
