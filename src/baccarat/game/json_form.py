"""Lets Pydantic store and send the core's values, without the core importing it at start-up."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from operator import or_
from typing import Annotated, Any, TypeVar

Value = TypeVar("Value")


class Tagged:
    """The child of this stands in JSON for any of its own children, told apart by their `kind`."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, schema_of: Any) -> Any:
        from pydantic import Discriminator

        if Tagged not in cls.__bases__:
            return schema_of(source)
        any_child = reduce(or_, cls.__subclasses__())
        return schema_of.generate_schema(Annotated[any_child, Discriminator("kind")])


def json_form(
    kind: type[Value],
    form: Any,
    read: Callable[[Any], Value],
    write: Callable[[Value], Any],
) -> Any:
    """Make the schema of a class whose instances travel in JSON as `form`."""
    from pydantic_core import core_schema

    return core_schema.no_info_wrap_validator_function(
        lambda value, check: value if isinstance(value, kind) else read(check(value)),
        form,
        serialization=core_schema.plain_serializer_function_ser_schema(write, return_schema=form),
    )


def exact_text(number: Fraction) -> str:
    """Write a fraction as "n/d", even a whole one."""
    return f"{number.numerator}/{number.denominator}"


def with_exact(**figures: Fraction | dict[str, Fraction] | None) -> dict[str, Any]:
    """Give each figure as a float, and again as a fraction under a key that ends in `_exact`."""

    def written(value: Any, write: Callable[[Fraction], object]) -> object:
        if isinstance(value, dict):
            return {key: write(each) for key, each in value.items()}
        return None if value is None else write(value)

    forms = {"": float, "_exact": exact_text}
    return {
        name + ending: written(value, write)
        for name, value in figures.items()
        for ending, write in forms.items()
    }
