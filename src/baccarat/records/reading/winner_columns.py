"""Finds the column that says who won, or says why it cannot be sure."""

from collections.abc import Sequence
from itertools import combinations

from baccarat.game.score import Winner
from baccarat.records.reading.headers import Column, Preview, labels
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import COLUMNS, Hints, RecordError, ask_for_codes
from baccarat.records.reading.words import Results, flag, is_blank, plain, vocabulary, whole_number
from baccarat.text.message import Message, one_of, setting
from baccarat.text.quoting import quoted

_FATES = vocabulary("w l win won lose lost loss push 赢 贏 输 輸")


def winner_columns(preview: Preview, hints: Hints, results: Results) -> list[Column]:
    """Find the winner's column. Give several only if they agree wherever they are filled."""
    if hints.winner_column:
        column = preview.column(hints.winner_column)
        if not column.is_mostly(results.of):
            _check_for_digits([column])
            raise _ask_what_it_means(column)
        return [column]
    fitting = [each for each in preview.columns if each.is_mostly(results.of)]
    named = [each for each in preview.columns if meaning_of(each.name).names_the_winner]
    chosen = [each for each in named if each in fitting]
    if not chosen:
        _check_for_digits(named)
        # Beside a column of wins and losses, an unnamed side is the one that was backed.
        has_bets = _has_wins_and_losses(preview)
        chosen = [each for each in fitting if _could_be_the_winner(each, results) and not has_bets]
    for one, other in combinations(chosen[:20], 2):
        if not _agree(preview, one, other, results):
            raise _ask_which(chosen)
    return chosen


def mark_columns(preview: Preview, results: Results) -> dict[Winner, Column]:
    """Find a column for each winner, with a tick in one of them on each row."""
    marks = {}
    for column in preview.columns:
        side, topic, place, strange_words = meaning_of(column.name)
        if side and topic in (None, Topic.WINNER) and place is None and not strange_words:
            ticks = [
                flag(value) is not None or results.of(value) is side for value in column.values
            ]
            if 10 * sum(ticks) >= 9 * len(ticks):
                marks[side] = column
    return marks if {Winner.PLAYER, Winner.BANKER} <= marks.keys() else {}


def written_marks(preview: Preview) -> dict[Winner, Column]:
    """Find a column for each winner, where the mark is anything, such as the winning total."""
    marks = {
        side: each
        for each in preview.columns
        for side in Winner
        if meaning_of(each.name) == (side, None, None, 0)
    }
    filled = [
        sum(
            not is_blank("".join(row.cells[each.index : each.index + 1])) for each in marks.values()
        )
        for row in preview.body
    ]
    return (
        marks
        if len(marks) == len(Winner)
        and set(filled) - {0} == {1}
        and not _has_wins_and_losses(preview)
        else {}
    )


def _has_wins_and_losses(preview: Preview) -> bool:
    return any(each.is_mostly(lambda value: plain(value) in _FATES) for each in preview.columns)


def check_for_lost_winner(preview: Preview, results: Results) -> None:
    """Refuse a table with no winner, cards or totals, if a hint would make it readable."""
    if fitting := [each for each in preview.columns if each.is_mostly(results.of)]:
        raise RecordError(
            "Only {column} holds results, and they seem to be bets or forecasts. "
            "If those are the winners, give {example}.",
            column=fitting[0].label,
            example=setting("winner_column", fitting[0].index + 1),
        )
    for column in preview.columns:
        if meaning_of(column.name).names_the_winner and column.values:
            raise _ask_what_it_means(column)
    unnamed = [each for each in preview.columns[::-1] if not meaning_of(each.name).topic]
    _check_for_digits(
        [each for each in unnamed if len(each.values) > 3 and len(set(each.values)) > 1]
    )


def _ask_what_it_means(column: Column) -> RecordError:
    if not column.values:
        return RecordError("There is nothing in {column}.", column=column.label)
    return RecordError(
        "The values in {column}, such as {text}, are not known results. "
        "Say what they mean, as in {example}.",
        column=column.label,
        text=quoted(column.values[0]),
        example=setting("codes", "red=banker,blue=player,green=tie"),
    )


def _could_be_the_winner(column: Column, results: Results) -> bool:
    side, topic, _, _ = meaning_of(column.name)
    if column.name and (side or topic not in (None, Topic.COUP, Topic.SHOE)):
        return False
    # A table called "B", or a coup numbered 1 when 1 is a code, is no result.
    return len(set(map(results.of, column.values)) - {None}) > 1 or len(column.values) < 20


def _check_for_digits(columns: Sequence[Column]) -> None:
    for column in columns:
        digits = set(column.numbers)
        is_coded = 0 < len(digits) <= 3 and digits <= set(range(-1, 10))
        if is_coded and column.is_mostly(lambda value: whole_number(value) is not None):
            raise ask_for_codes(digits, column.label)


def _agree(preview: Preview, one: Column, other: Column, results: Results) -> bool:
    for row in preview.body:
        if len(row.cells) > max(one.index, other.index):
            winners = {results.of(row.cells[column.index]) for column in (one, other)}
            if len(winners - {None}) > 1:
                return False
    return True


def _ask_which(columns: Sequence[Column]) -> RecordError:
    last = columns[-1]
    is_easy_to_type = last.name.isidentifier() and len(last.name) < 40
    example = setting("winner_column", last.name if is_easy_to_type else last.index + 1)
    if len(columns) > 2:
        advice = Message(
            "Choose one, as in {example}; or give {columns}, if each is a shoe.",
            example=example,
            columns=setting("shoes_by", COLUMNS),
        )
    else:
        advice = Message("Choose one, as in {example}.", example=example)
    return RecordError(
        "The winner could be in {columns}, and they differ.",
        columns=one_of(labels(columns[:5])),
        advice=advice,
    )
