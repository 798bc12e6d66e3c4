"""Whole sentences with named blanks, which each reader gets in their own language."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial, reduce
from typing import Any, TypeAlias

from baccarat.text.languages import (
    CURRENT_READER,
    ENGLISH,
    PROGRAMMER,
    Reader,
    catalogue,
    number_marks,
)

_Values: TypeAlias = Mapping[str, Any]
_Wording: TypeAlias = Callable[[_Values, Reader], str]


class Message(str):
    """A sentence for a person: `Message("{name} stakes {amount}.", name=name, amount=amount)`.

    As a `str` it is its own English, which is what the library and plain JSON give. Anything made
    from that with `+`, `join` or an f-string can no longer be translated.

    A value may be another message. Whole numbers and money get their thousands marked, and any
    other number takes a format, as in `{share:.2%}`.
    """

    values: _Values
    _wording: _Wording
    _names_a_setting: bool

    def __new__(cls, text: str, /, **values: object) -> "Message":
        return _message(partial(_sentence, text), values) if values else _without_blanks(str(text))

    def __reduce__(self) -> tuple[Any, ...]:
        # The usual way would fill in a message from `__new__`, and those may be shared.
        return _message, (self._wording, self.values)

    def with_values(self, **values: object) -> "Message":
        """Make the same sentence, with other values in some of its blanks."""
        return _message(self._wording, {**self.values, **values})

    def for_reader(self, reader: Reader) -> str:
        """Put this into one reader's words."""
        if (reader.language == ENGLISH and not self._names_a_setting) or reader == PROGRAMMER:
            return str(self)
        return self._wording(self.values, reader)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, schema_of: Any) -> Any:
        from pydantic_core import core_schema

        return core_schema.no_info_wrap_validator_function(
            lambda text, check: text if isinstance(text, cls) else verbatim(check(text)),
            schema_of(str),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda text: _filling(text, "", CURRENT_READER.get()), return_schema=schema_of(str)
            ),
        )


def plural(one: str, other: str, /, *, count: int, **values: object) -> Message:
    """Make a message whose form follows `count`."""
    return _message(partial(_counted, one, other), {"count": count, **values})


def in_sense(sense: str, text: str, /) -> Message:
    """Make a message of a word that has another sense elsewhere, and may be translated apart."""
    return _message(partial(_in_context, sense, text), {})


def known_as(key: str, title: Message | None) -> Message:
    """Make a message that is a key in English, where it reads as a word, and else its title.

    What has no title, such as a user's own bet, goes by its key in every language.
    """
    if title is None:
        return verbatim(key)
    return _message(partial(_key_or_title, key), {"title": title})


def verbatim(text: str) -> Message:
    """Make a message of what no language changes, such as a user's own words."""
    return figure(text)


def figure(value: object, specification: str = "") -> Message:
    """Make a message of a number alone, in a format such as `"+,.2f"`."""
    return _message(partial(_alone, specification), {"value": value})


def setting(name: str, value: object = None) -> Message:
    """Name something that the user can set. The command line shows a flag, and the page a field."""
    return _message(_setting, {"setting": name, "value": None if value is None else str(value)})


def settings_in(message: Message) -> list[str]:
    """List the settings that a message names."""
    if message._wording is _setting:
        return [message.values["setting"]]
    inner = (value for value in message.values.values() if isinstance(value, Message))
    return [name for each in inner for name in settings_in(each)]


def all_of(items: Iterable[object]) -> Message:
    """List some things as "A, B and C"."""
    return _list(items, _COMMA, Message("{first} and {last}"))


def one_of(items: Iterable[object]) -> Message:
    """List some things as "A, B or C"."""
    return _list(items, _COMMA, Message("{first} or {last}"))


def series(items: Iterable[object], joint: Message | None = None) -> Message:
    """List some things as "A, B, C", or by a `joint` with the blanks `first` and `last`."""
    return _list(items, joint or _COMMA, joint or _COMMA)


def paragraph(*sentences: Message | None) -> Message:
    """Run sentences together, leaving out any that are None or empty."""
    return series(filter(None, sentences), Message("{first} {last}"))


def _message(wording: _Wording, values: _Values) -> Message:
    message = str.__new__(Message, wording(values, PROGRAMMER))
    message._wording, message.values = wording, values
    message._names_a_setting = wording is _setting
    for value in values.values():
        if isinstance(value, Message) and value._names_a_setting:
            message._names_a_setting = True
    return message


@lru_cache(maxsize=4096)
def _without_blanks(text: str) -> Message:
    return _message(partial(_sentence, text), {})


def _list(items: Iterable[object], joint: Message, last_joint: Message) -> Message:
    numbered = {str(place): item for place, item in enumerate(items)}
    return _message(partial(_joined, joint, last_joint), numbered)


def _sentence(text: str, values: _Values, reader: Reader) -> str:
    is_as_written = reader.language == ENGLISH or not text
    translated = text if is_as_written else catalogue(reader.language).gettext(text)
    return _filled(translated, values, reader) if values else translated


def _in_context(sense: str, text: str, values: _Values, reader: Reader) -> str:
    return catalogue(reader.language).pgettext(sense, text)


def _key_or_title(key: str, values: _Values, reader: Reader) -> str:
    return key if reader.language == ENGLISH else _filling(values["title"], "", reader)


def _counted(one: str, other: str, values: _Values, reader: Reader) -> str:
    return _filled(catalogue(reader.language).ngettext(one, other, values["count"]), values, reader)


def _alone(specification: str, values: _Values, reader: Reader) -> str:
    return _filling(values["value"], specification, reader)


def _setting(values: _Values, reader: Reader) -> str:
    return reader.name_setting(values["setting"], values["value"])


def _joined(joint: Message, last_joint: Message, values: _Values, reader: Reader) -> str:
    *others, last = [_filling(item, "", reader) for item in values.values()] or [""]
    if not others:
        return last
    between, before_last = joint.for_reader(reader), last_joint.for_reader(reader)
    first = reduce(lambda first, item: between.format(first=first, last=item), others)
    return before_last.format(first=first, last=last)


@dataclass(slots=True)
class _Blank:
    value: object
    reader: Reader

    def __format__(self, specification: str) -> str:
        return _filling(self.value, specification, self.reader)


def _filled(text: str, values: _Values, reader: Reader) -> str:
    # A busy server makes thousands of messages a second, and most values are already words.
    ready = (str, Message) if reader is PROGRAMMER else (str,)
    blanks = {
        name: value if type(value) in ready else _Blank(value, reader)
        for name, value in values.items()
    }
    return text.format_map(blanks)


def _filling(value: Any, specification: str, reader: Reader) -> str:
    if isinstance(value, Message):
        return value.for_reader(reader)
    if type(value) is Fraction:
        value = float(value) if specification else str(value)
    if not hasattr(value, "__float__"):
        return format(value, specification)
    number = format(value, specification or ",")
    if reader.language == ENGLISH:
        return number
    thousands, point = number_marks(reader.language)
    number = number.translate({ord(","): thousands, ord("."): point})
    if number.endswith("%"):
        return Message("{number}%", number=number[:-1]).for_reader(reader)
    return number


_COMMA = Message("{first}, {last}")
