"""Lets Pydantic store and send the core's values, without the core importing it at start-up."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from pydantic_core import CoreSchema

Value = TypeVar("Value")


def json_form(
    kind: type[Value],
    form: "CoreSchema",
    read: Callable[[Any], Value],
    write: Callable[[Value], Any],
) -> "CoreSchema":
    """The schema of a class whose instances travel in JSON as `form`."""
    from pydantic_core import core_schema

    return core_schema.no_info_wrap_validator_function(
        lambda value, check: value if isinstance(value, kind) else read(check(value)),
        form,
        serialization=core_schema.plain_serializer_function_ser_schema(write, return_schema=form),
    )


def exact_text(number: Fraction) -> str:
    return f"{number.numerator}/{number.denominator}"
