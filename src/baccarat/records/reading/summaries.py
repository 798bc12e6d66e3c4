"""Tells a table of figures about coups from a table of coups."""

import re
from collections.abc import Sequence
from operator import ne

from baccarat.records.reading.columns import Column, is_a_figure
from baccarat.records.reading.headers import TableStart
from baccarat.records.reading.names import Topic
from baccarat.records.reading.trials import ROWS_TO_TRUST
from baccarat.records.reading.words import is_a_tally, plain, vocabulary

_LENGTH = re.compile(r"\s*[x*\xd7]?[1-9]\s*")


def is_a_summary(start: TableStart) -> bool:
    """Say whether a table only gives figures: for each total, each streak or each result."""
    if _is_a_distribution(start):
        return True
    column = next((each for each in start.columns if each.is_full and each.holds_results), None)
    others = [each for each in start.columns if each is not column]
    if not column or any(x.meaning.side or x.holds_hands or x.holds_deals for x in others):
        return False
    return _lists_streaks(column, others) or _counts_each_result(column, others)


def period_of(column: Column) -> int:
    """Count the results that a column goes through in turn. Give 0 if it has no such order."""
    period = len(set(column.winners))
    return period if column.winners[period:] == column.winners[:-period] else 0


def _is_a_distribution(start: TableStart) -> bool:
    """Tell whether the rows go through totals or lengths in order."""
    key = next((each for each in start.columns if each.values), None)
    if not (key and len(key.numbers) > 4 and set(key.steps) in ({1}, {0, 1})):
        return False
    has_winners = any(each.meaning.names_the_winner for each in start.columns)
    return key.meaning.topic is Topic.TOTAL or (
        key.meaning.is_no_part_of_a_coup and not has_winners
    )


def _lists_streaks(column: Column, others: Sequence[Column]) -> bool:
    """Tell whether no result ever follows itself, and each has a length beside it."""
    winners = list(map(column.results.of, column.values))
    beside = [x for x in others if len(set(x.values)) > 1 and set(x.steps) != {1}]
    if len(beside) != 1 or not beside[0].is_mostly(_LENGTH.fullmatch):
        return False
    says_so = not beside[0].holds_numbers or plain(beside[0].name) in vocabulary("streak")
    return (says_so or len(winners) >= ROWS_TO_TRUST) and all(map(ne, winners, winners[1:]))


def _counts_each_result(column: Column, others: Sequence[Column]) -> bool:
    """Tell whether the results come in turn, each beside a figure that is not a row's number."""
    if (period := period_of(column)) < 2:
        return False
    for each in filter(lambda x: x.is_mostly(is_a_figure), others):
        could_number = each.counts and (len(each.values) > period + 1 or 1 in each.steps)
        if each.meaning.topic in (Topic.TALLY, Topic.TOTAL, Topic.WINNER):
            return True
        if not each.meaning.topic and not could_number:
            return True
    return all(is_a_tally([each]) for each in column.values)
