from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat import InvalidAmountError, Money
from baccarat.game.money import read_stake


@pytest.mark.parametrize(
    ("given_as", "cents"),
    [
        ("25", 2500),
        ("23.75", 2375),
        ("0.5", 50),
        (".5", 50),
        ("5.", 500),
        ("-0.05", -5),
        ("1,250.10", 125010),
        (" 7 ", 700),
        (100, 10000),
        (Decimal("1.500"), 150),
        (Decimal("1e3"), 100000),
    ],
)
def test_reading(given_as, cents):
    assert Money(given_as).cents == cents


@given(st.integers(-(10**18), 10**18))
def test_text_reads_back_exactly(cents):
    money = Money.from_cents(cents)
    assert Money(str(money)) == Money(f"{money:+,}") == money


@pytest.mark.parametrize(
    ("stake", "cause"),
    [
        ("-10", "more than zero"),
        ("0", "more than zero"),
        ("0.001", "two decimals"),
        ("1.000", "two decimals"),
        ("12,50", "not an amount"),
        ("nan", "not an amount"),
        ("inf", "not an amount"),
        ("1e999", "not an amount"),
        (" ", "^Give an amount"),
        (".", "not an amount"),
        (True, "not an amount"),
        (Decimal("nan"), "not an amount"),
        (Decimal("1e999999"), "not an amount"),
        (str(2**63), "too large"),
        (2**63, "at most 17 digits"),
        ("100000000.01", "too large"),
        pytest.param("9" * 5000, "too large", id="5000 digits"),
        (0.1, "float"),
    ],
)
def test_bad_stakes_are_refused_with_the_cause(stake, cause):
    with pytest.raises(InvalidAmountError, match=cause):
        read_stake(stake)


def test_arithmetic():
    assert sum([Money("0.10"), Money("0.20")]) == Money("0.30")
    assert 3 * Money("1.05") - Money(4) == -Money("0.85")
    assert Money("9.99") < Money(10)
    assert repr(Money(50)) == "Money('50.00')"


def test_money_does_not_mix_with_bare_numbers():
    with pytest.raises(TypeError):
        Money(1) + 1
    with pytest.raises(TypeError):
        Money(1) * 0.5
    with pytest.raises(InvalidAmountError):
        Money.from_cents(1.5)


@pytest.mark.parametrize("number", [5, 5.0, Decimal(5), Fraction(5), np.int64(5), np.float64(5)])
def test_money_is_the_number_of_chips_that_it_is(number):
    five = Money(5)
    assert five == number == five
    assert Money("4.99") < number <= five <= number < Money("5.01")
    assert Money("5.01") != number
    assert {number: "found"}[five] == "found"


def test_money_with_cents_compares_exactly():
    assert Money(0) == 0 != Money("0.01")
    assert {Decimal("23.75"), Fraction(95, 4), 23.75, Money("23.75")} == {23.75}
    assert (float(Money("-0.10")), Money("0.10") == 0.1) == (-0.1, False)
    assert Money(5) != "5"
    with pytest.raises(TypeError):
        assert Money(5) < "6"
