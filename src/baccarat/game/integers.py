"""Whole numbers as callers of the library pass them."""

from numbers import Integral
from typing import Any


def plain_int(value: Any) -> Any:
    """Give a NumPy integer as Python's own, which cannot overflow. Leave anything else as it is."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, int) else value
