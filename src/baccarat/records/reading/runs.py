"""Reads results that run along lines, such as BPPBT or "1,Banker,Tie,Player"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from baccarat.game.score import Winner
from baccarat.records.reading.account import Account, with_text
from baccarat.records.reading.problems import not_a_result
from baccarat.records.reading.rows import (
    BLANK_LINES,
    LINES,
    NOTHING,
    SHOE_BREAK,
    SHOE_LAYOUTS,
    Entries,
    Entry,
    Hints,
    RecordError,
    Row,
    ask_for_codes,
)
from baccarat.records.reading.words import (
    WINS,
    Results,
    any_of,
    code_of,
    is_heading,
    without_pairs,
)
from baccarat.records.recorded import Facts, Unworded, worded
from baccarat.text.message import Message, one_of, setting

_FACTS = {winner: Facts(winner) for winner in Winner}
_TOKENS_TRIED = 200
_SHORTEST_LINE_FOR_A_SHOE = 13
_MOST_COUPS_IN_A_SHOE = 104
_LETTERED_SHOE = re.compile(r"(\W*\w+)\s+#?[A-Za-z]\s*(?=:|[-=\s]*$)")
_HEADINGS = "headings"
_SHOE_NOTES = {
    LINES: Message(
        "Each line is a shoe; {blank_lines} or {none} would join them.",
        blank_lines=setting("shoes_by", BLANK_LINES),
        none=setting("shoes_by", NOTHING),
    ),
    BLANK_LINES: Message(
        "A shoe runs on to the next blank line; {lines} makes each line one.",
        lines=setting("shoes_by", LINES),
    ),
}


class Runs:
    """Finds and reads the results along a record's lines."""

    def __init__(self, hints: Hints) -> None:
        self.results = Results(hints.codes)
        self._hints = hints
        words = {*self.results.by_word, *WINS}
        unspaced = any_of(word for word in words if not (word.isascii() and word.isalnum()))
        self._token = re.compile(
            rf"{unspaced}|\d+[.,]0+$|\d+\.0+\b|[a-z0-9]+|[^\s,;/|:.>_()\[\]{{}}'\"-]"
        )
        self._letters = {"b", "p", "t", *(code for code in hints.codes if len(code) == 1)}

    def count_in(self, cells: Sequence[str]) -> int:
        """Count the results that start a row. Give 0 for anything else, such as a title."""
        tokens = list(islice(self._tokens(cells[:_TOKENS_TRIED], _TOKENS_TRIED), _TOKENS_TRIED))
        results = sum(token in self.results.by_word for token in tokens)
        words = (
            sum(not token.isdigit() for token in tokens) if not self._hints.codes else len(tokens)
        )
        if tokens and is_heading(" ".join(cells[:3])):
            words -= 1
        return results if 2 * results > words else 0

    def check_for_digits(self, sample: Sequence[Row]) -> None:
        """Refuse results in digits that the user has not explained."""
        digits = [
            int(digit)
            for row in sample
            if row.names is None
            and all(re.fullmatch(r"[-\d\s.,;/|\[\]]*", cell) for cell in row.cells)
            for token in re.findall(
                r"(?<!\d)-1\b|\d+", re.sub(r"\.0+\b", "", ",".join(row.cells)[:2000])
            )
            for digit in (token if len(token) > 5 else [token])
        ]
        common = {digit for digit in set(digits) if 25 * digits.count(digit) > len(digits)}
        if (
            not self._hints.codes
            and 1 < len(common) <= 3
            and 10 * sum(map(digits.count, common)) > 9 * len(digits)
        ):
            raise ask_for_codes(common)

    def entries(self, sample: Sequence[Row], rows: Iterable[Row], account: Account) -> Entries:
        """Give an entry for each result in `rows`, which include the sample."""
        sample = list(map(_without_a_lettered_name, sample))
        if self._hints.shoe_column:
            raise RecordError(
                "Its results run along lines, so {shoes_by} is {choices}.",
                shoes_by=setting("shoes_by"),
                choices=one_of(SHOE_LAYOUTS),
            )
        shoes_by = self._hints.shoes_by or self._how_shoes_end(sample)
        has_ids = self._lines_have_ids(sample)
        account.note(Message("The results run along the lines."))
        if sum(bool(self.count_in(row.cells)) for row in sample[:100]) > 1:
            account.marks_shoes |= shoes_by != NOTHING
            if note := _SHOE_NOTES.get(shoes_by):
                account.note(note)
        shoe, has_begun = object(), False
        for row in map(_without_a_lettered_name, rows):
            count = 0 if row.is_comment else self.count_in(row.cells)
            heading = row is SHOE_BREAK or is_heading(" ".join(row.filled[:3]))
            if shoes_by != NOTHING and (
                heading or shoes_by == LINES or (shoes_by == BLANK_LINES and row.is_blank)
            ):
                shoe = object()
            if row.fault:
                yield Entry(row.place, shoe, None, [row.fault])
            elif count:
                has_begun = True
                yield from self._along(row, shoe, account, has_id=has_ids)
            elif row.is_blank or heading:
                continue
            elif has_begun and not row.is_comment and len(" ".join(row.filled).split()) == 1:
                yield Entry(row.place, shoe, None, [(not_a_result, row.filled[0])])
            else:
                account.skip_text(row)

    def _along(self, row: Row, shoe: object, account: Account, *, has_id: bool) -> Entries:
        by_word = self.results.by_word
        tokens = self._tokens(row.cells)
        label = list(islice(tokens, 1)) if has_id else []
        position = 0
        waiting: list[str] = []
        for token in tokens:
            if token not in by_word:
                is_label = not position and (
                    len(token) > 1 or token.isdigit() or not token.isascii() or token == "#"
                )
                if is_label and self._hints.codes and token.isdigit() and not label:
                    is_label = False
                (label if is_label else waiting).append(token)
                continue
            if waiting:
                yield from _strays(row, shoe, position, waiting)
                position, waiting = position + len(waiting), []
            position += 1
            yield Entry((_along_line, row.place, position), shoe, _FACTS[by_word[token]])
        if all(map(str.isdigit, waiting)) and not self._hints.codes:
            label, waiting = label + waiting, []
        yield from _strays(row, shoe, position, waiting)
        if label:
            account.skip("label", (with_text, row.place, label))

    def _tokens(self, cells: Iterable[str], most: int | None = None) -> Iterator[str]:
        by_word = self.results.by_word
        for cell in cells:
            text = without_pairs(code_of(cell[: most and 10 * most]))
            for match in self._token.finditer(text):
                token = match[0] if match[0].isalnum() else code_of(match[0])
                if token in by_word:
                    yield token
                elif self._is_letters(token):
                    yield from token
                elif token not in WINS:
                    yield token

    def _is_letters(self, token: str) -> bool:
        """Tell whether text is a run of results. A slip in a long one must not hide the rest."""
        known = sum(map(token.count, self._letters))
        return known == len(token) or (len(token) > 5 and 4 * known >= 3 * len(token))

    def _lines_have_ids(self, sample: Sequence[Row]) -> bool:
        """Tell whether lines start with shoes' numbers. Among digits, those must count up."""
        firsts = [
            code_of(row.filled[0])
            for row in sample
            if len(row.filled) > 1 and self.count_in(row.cells)
        ]
        numbers = [int(first) for first in firsts if first.isdecimal() and len(first) < 10]
        counts_up = numbers[1:] == [number + 1 for number in numbers[:-1]]
        return bool(self._hints.codes) and 2 < len(numbers) == len(firsts) and counts_up

    def _how_shoes_end(self, sample: Sequence[Row]) -> str:
        counts = [self.count_in(row.cells) for row in sample]
        unlabelled = [row for row, count in zip(sample, counts, strict=True) if not count]
        titles = [" ".join(row.filled[:3]) for row in unlabelled]
        headings = list(filter(is_heading, titles))
        # One alone may be a title, such as "Shoe results", unless it is numbered.
        is_numbered = any(re.fullmatch(r"\D+\d+\W*", heading) for heading in headings)
        if len(headings) > 1 or is_numbered or any(row is SHOE_BREAK for row in sample):
            return _HEADINGS
        lines = [count for row, count in zip(sample, counts, strict=True) if count or row.is_blank]
        blocks = [list(block) for filled, block in groupby(lines, bool) if filled]
        widths = {count for block in blocks for count in block[:-1]}
        longest = max(lines, default=0)
        is_wrapped = widths == {longest} and sum(len(block) > 1 for block in blocks) > 1
        is_narrow = (
            longest < _SHORTEST_LINE_FOR_A_SHOE and len(widths) == 1 and max(map(len, blocks)) > 2
        )
        fits = all(sum(block) <= _MOST_COUPS_IN_A_SHOE for block in blocks)
        has_ids = all(
            not self.count_in(row.filled[:1])
            for row, count in zip(sample, counts, strict=True)
            if count
        )
        return BLANK_LINES if (is_wrapped or is_narrow) and fits and not has_ids else LINES


def _without_a_lettered_name(row: Row) -> Row:
    """Drop a name such as "Shoe B", whose letter is no result."""
    name = (
        _LETTERED_SHOE.match(text := " ".join(row.filled))
        if is_heading("".join(row.filled[:1]))
        else None
    )
    return row._replace(cells=[name[1] + text[name.end() :]]) if name else row


def _strays(row: Row, shoe: object, position: int, tokens: Sequence[str]) -> Entries:
    for number, token in enumerate(tokens, position + 1):
        yield Entry((_along_line, row.place, number), shoe, None, [(not_a_result, token)])


def _along_line(line: Unworded, number: int) -> Message:
    return Message("{place}, result {number:d}", place=worded(line), number=number)
