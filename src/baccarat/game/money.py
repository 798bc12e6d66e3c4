"""Money, held as whole cents."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from numbers import Real
from operator import eq, ge, gt, le, lt
from typing import Any, Literal, Self, SupportsIndex, TypeAlias

from baccarat.game.errors import InvalidAmountError
from baccarat.game.integers import plain_int
from baccarat.game.json_form import json_form
from baccarat.text.quoting import quoted

_MOST_DIGITS = 17  # Enough to read back any 64-bit count of cents, which is what SQLite holds.
_AMOUNT = re.compile(r"([+-]?)(?=\.?\d)(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?", re.ASCII)


@dataclass(frozen=True, slots=True, eq=False, init=False, repr=False)
class Money:
    """An exact amount of chips, such as ``Money("23.75")`` or ``Money(100)``.

    It adds to and subtracts from other money, and multiplies by an integer. It compares and hashes
    as the number of chips that it is, formats as a decimal does, and has :func:`float`.

    >>> Money("9.50") * 2 == 19
    True

    :raises: :exc:`InvalidAmountError` for a float, or for anything finer than a cent.
    """

    cents: int
    """The whole amount, in hundredths of a chip."""

    def __init__(self, chips: "Amount") -> None:
        object.__setattr__(self, "cents", _read_cents(chips))

    @classmethod
    def from_cents(cls, cents: SupportsIndex) -> Self:
        """Makes an amount from a whole number of cents."""
        if type(cents) is not int and type(cents := plain_int(cents)) is not int:
            raise InvalidAmountError("Cents are a whole number, not {cents}.", cents=quoted(cents))
        money = object.__new__(cls)
        object.__setattr__(money, "cents", cents)
        return money

    def __eq__(self, other: object) -> bool:
        return self._compare(eq, other)

    def __lt__(self, other: "Comparable") -> bool:
        return self._compare(lt, other)

    def __le__(self, other: "Comparable") -> bool:
        return self._compare(le, other)

    def __gt__(self, other: "Comparable") -> bool:
        return self._compare(gt, other)

    def __ge__(self, other: "Comparable") -> bool:
        return self._compare(ge, other)

    def __hash__(self) -> int:
        return hash(Fraction(self.cents, 100) if self.cents % 100 else self.cents // 100)

    def _compare(self, holds: Callable[[Any, Any], bool], other: object) -> bool:
        if isinstance(other, Money):
            return holds(self.cents, other.cents)
        if isinstance(other, Real | Decimal):
            return bool(holds(Fraction(self.cents, 100), other))
        return NotImplemented  # type: ignore[no-any-return]

    def __add__(self, other: "Money | Literal[0]") -> "Money":
        if not isinstance(other, Money):
            return self.__radd__(other)
        return Money.from_cents(self.cents + other.cents)

    def __radd__(self, other: int) -> "Money":
        # The built-in sum() starts from 0, and gives it for no amounts at all.
        return self if other == 0 else NotImplemented

    def __sub__(self, other: "Money") -> "Money":
        if not isinstance(other, Money):
            return NotImplemented
        return Money.from_cents(self.cents - other.cents)

    def __mul__(self, times: int) -> "Money":
        if not isinstance(times, int):
            return NotImplemented
        return Money.from_cents(self.cents * times)

    __rmul__ = __mul__

    def __neg__(self) -> "Money":
        return Money.from_cents(-self.cents)

    def __abs__(self) -> "Money":
        return Money.from_cents(abs(self.cents))

    def __bool__(self) -> bool:
        return self.cents != 0

    def __float__(self) -> float:
        return self.cents / 100

    def __str__(self) -> str:
        return _written(self.cents)

    def __format__(self, specification: str) -> str:
        """Formats as a decimal number does: `f"{money:+,}"` gives `+1,250.00`."""
        return _written(self.cents, specification)

    def __repr__(self) -> str:
        return f"Money('{self}')"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, schema_of: Any) -> Any:
        return json_form(cls, schema_of(str), cls, str)


Amount: TypeAlias = Money | str | SupportsIndex | Decimal
Comparable: TypeAlias = Money | float | Decimal | Fraction


# A table writes the same few amounts again and again.
@lru_cache(maxsize=4096)
def _written(cents: int, specification: str = "f") -> str:
    return format(Decimal(f"{cents}e-2"), specification)


def _read_cents(chips: Amount) -> int:
    if isinstance(chips, Money):
        return chips.cents
    if isinstance(chips, float):
        raise InvalidAmountError(
            "A float cannot hold money exactly. Pass the text {chips}.", chips=quoted(chips)
        )
    if isinstance(chips, int) and abs(chips) >= 10**_MOST_DIGITS:
        raise InvalidAmountError(
            "An amount has at most {most_digits} digits.", most_digits=_MOST_DIGITS
        )
    if isinstance(chips, Decimal) and chips.is_finite() and abs(chips.adjusted()) < _MOST_DIGITS:
        whole, _, fraction = f"{chips:f}".partition(".")
        chips = f"{whole}.{fraction.rstrip('0')}"

    text = str(chips).strip()
    if not text:
        raise InvalidAmountError("Give an amount, such as 25 or 12.50.")
    match = _AMOUNT.fullmatch(text)
    if not match:
        raise InvalidAmountError(
            "{chips} is not an amount. Write it like 25 or 12.50.", chips=quoted(chips)
        )
    sign, whole, fraction = match[1], match[2].replace(",", ""), match[3] or ""
    # Even 1.000 is refused: to half the world it means a thousand.
    if len(fraction) > 2:
        raise InvalidAmountError(
            "{chips} has more than two decimals. Money is whole cents.", chips=quoted(chips)
        )
    if len(whole) > _MOST_DIGITS:
        raise InvalidAmountError("{chips} is too large an amount.", chips=quoted(chips))
    return int(f"{sign}{whole}{fraction:0<2}")


ZERO = Money(0)
CENT = Money.from_cents(1)
LARGEST_STAKE = Money(100_000_000)


def read_stake(amount: Amount) -> Money:
    """Read an amount that could be staked at some table. Each table has its own limits too."""
    stake = Money(amount)
    if stake <= ZERO:
        raise InvalidAmountError("A stake must be more than zero, not {stake}.", stake=stake)
    if stake > LARGEST_STAKE:
        raise InvalidAmountError(
            "{stake} is too large: no stake is over {largest_stake}.",
            stake=stake,
            largest_stake=LARGEST_STAKE,
        )
    return stake
