"""Money, held as whole cents."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, Self, TypeAlias

from baccarat.game.errors import InvalidAmountError
from baccarat.game.json_form import json_form
from baccarat.text.quoting import quoted

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler
    from pydantic_core import CoreSchema

_MOST_DIGITS = 17  # Enough to read back any 64-bit count of cents, which is what SQLite holds.
_AMOUNT = re.compile(r"([+-]?)(?=\.?\d)(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?", re.ASCII)


@dataclass(frozen=True, slots=True, order=True, init=False, repr=False)
class Money:
    """An exact amount of chips, such as `Money("23.75")`, `Money(100)` or `Money.from_cents(5)`."""

    cents: int

    def __init__(self, chips: "Amount") -> None:
        object.__setattr__(self, "cents", _read_cents(chips))

    @classmethod
    def from_cents(cls, cents: int) -> Self:
        if type(cents) is not int:
            raise InvalidAmountError(f"Cents are a whole number, not {quoted(cents)}.")
        money = object.__new__(cls)
        object.__setattr__(money, "cents", cents)
        return money

    def __add__(self, other: "Money") -> "Money":
        if not isinstance(other, Money):
            return NotImplemented
        return Money.from_cents(self.cents + other.cents)

    def __radd__(self, other: int) -> "Money":
        # The built-in sum() starts from 0.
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
        chips, cents = divmod(abs(self.cents), 100)
        return f"{'-' if self.cents < 0 else ''}{chips}.{cents:02}"

    def __format__(self, specification: str) -> str:
        """Formats as a decimal number does: `f"{money:+,}"` gives `+1,250.00`."""
        return format(Decimal(str(self)), specification)

    def __repr__(self) -> str:
        return f"Money('{self}')"

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: object, schema_of: "GetCoreSchemaHandler"
    ) -> "CoreSchema":
        return json_form(cls, schema_of(str), cls, str)


Amount: TypeAlias = Money | str | int | Decimal


def _read_cents(chips: Amount) -> int:
    if isinstance(chips, Money):
        return chips.cents
    if isinstance(chips, float):
        raise InvalidAmountError(f"A float cannot hold money exactly. Pass the text '{chips}'.")
    if isinstance(chips, int) and abs(chips) >= 10**_MOST_DIGITS:
        raise InvalidAmountError(f"An amount has at most {_MOST_DIGITS} digits.")
    if isinstance(chips, Decimal) and chips.is_finite() and abs(chips.adjusted()) < _MOST_DIGITS:
        whole, _, fraction = f"{chips:f}".partition(".")
        chips = f"{whole}.{fraction.rstrip('0')}"

    text = str(chips).strip()
    if not text:
        raise InvalidAmountError("Give an amount, such as 25 or 12.50.")
    match = _AMOUNT.fullmatch(text)
    if not match:
        raise InvalidAmountError(f"{quoted(chips)} is not an amount. Write it like 25 or 12.50.")
    sign, whole, fraction = match[1], match[2].replace(",", ""), match[3] or ""
    # Even 1.000 is refused: to half the world it means a thousand.
    if len(fraction) > 2:
        raise InvalidAmountError(
            f"{quoted(chips)} has more than two decimals. Money is whole cents."
        )
    if len(whole) > _MOST_DIGITS:
        raise InvalidAmountError(f"{quoted(chips)} is too large an amount.")
    return int(f"{sign}{whole}{fraction:0<2}")


ZERO = Money(0)
CENT = Money.from_cents(1)
LARGEST_STAKE = Money(100_000_000)


def read_stake(amount: Amount) -> Money:
    """An amount that could be staked at some table. Each table narrows this with its limits."""
    stake = Money(amount)
    if stake <= ZERO:
        raise InvalidAmountError(f"A stake must be more than zero, not {stake:,}.")
    if stake > LARGEST_STAKE:
        raise InvalidAmountError(f"{stake:,} is too large: no stake is over {LARGEST_STAKE:,}.")
    return stake
