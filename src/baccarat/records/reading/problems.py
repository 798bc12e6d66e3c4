"""Words what is wrong with a row. Readers name these as `Unworded`, and do not call them."""

from collections.abc import Iterable

from baccarat.game.drawing import Side
from baccarat.game.score import WINNER_NAMES
from baccarat.records.recorded import Unworded, worded
from baccarat.text.message import Message, paragraph, plural
from baccarat.text.quoting import quoted


class UnreadableCellError(ValueError):
    """A cell that cannot be read. Its `args` are a function of this module and its arguments."""


def several(problems: Iterable[Unworded]) -> Message:
    """Say all that is wrong with one row."""
    return paragraph(*map(worded, problems))


def not_a_result(text: str) -> Message:
    """Say that some text names no winner."""
    return Message("{text} is not a result.", text=quoted(text))


def not_a_coup(text: str) -> Message:
    """Say that some words stand between two coups."""
    return Message("{text} is not a coup.", text=quoted(text))


def not_a_hand(text: str) -> Message:
    """Say that some text is too long to be a hand."""
    return Message("{text} is not a hand.", text=quoted(text))


def not_a_card(text: str) -> Message:
    """Say that a part of a hand is no card."""
    return Message("{text} is not a card.", text=quoted(text))


def not_one_card(text: str) -> Message:
    """Say that a cell for one card holds more."""
    return Message("{text} is not one card.", text=quoted(text))


def date_for_a_hand(text: str) -> Message:
    """Say that a hand such as 3-2 has become a date."""
    return Message("{text} is a date: a spreadsheet may have made it one.", text=quoted(text))


def wrong_size_of_hand(text: str) -> Message:
    """Say that a hand has too few cards, or too many."""
    return Message("A hand has two or three cards, unlike {text}.", text=quoted(text))


def missing_hand(side: Side) -> Message:
    """Say that a row has one hand's cards alone."""
    return Message("{hand}'s cards are missing.", hand=WINNER_NAMES[side])


def missing_card(column_name: str, index: int) -> Message:
    """Say that one of a hand's first two cards is blank."""
    if column_name:
        return Message("{column} has no card.", column=quoted(column_name))
    return Message("Column {number:d} has no card.", number=index + 1)


def not_a_total(text: str) -> Message:
    """Say that a total is blank, or is not a digit."""
    if not text:
        return Message("A total is missing.")
    return Message("{text} is not a total from 0 to 9.", text=quoted(text))


def neither_yes_nor_no(text: str) -> Message:
    """Say that a cell for a tick holds something else."""
    return Message("{text} is neither yes nor no.", text=quoted(text))


def two_winners() -> Message:
    """Say that a row has a tick under more than one winner."""
    return Message("It marks more than one winner.")


def other_keys() -> Message:
    """Say that a JSON object has nothing in common with the rest."""
    return Message("Its keys are not those of the other coups.")


def invalid_json() -> Message:
    """Say that a line of JSON Lines cannot be parsed."""
    return Message("It is not valid JSON.")


def too_many_cells(count: int, usual: int) -> Message:
    """Say that a row is wider than its header."""
    return plural(
        "It has {count:d} cell, and the header has {usual:d}.",
        "It has {count:d} cells, and the header has {usual:d}.",
        count=count,
        usual=usual,
    )


def too_few_cells(count: int, usual: int) -> Message:
    """Say that a row is narrower than the rest."""
    return plural(
        "It has {count:d} cell, and other rows have {usual:d}.",
        "It has {count:d} cells, and other rows have {usual:d}.",
        count=count,
        usual=usual,
    )
