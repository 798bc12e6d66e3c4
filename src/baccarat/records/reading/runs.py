"""Reads results that run along lines, such as BPPBT or "1,Banker,Tie,Player"."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from baccarat.records.reading.account import Account, Skipped
from baccarat.records.reading.hints import BLANK_LINES, LINES, NOTHING, Hints
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import SHOE_BREAK, Entries, Entry, Row, not_a_result, with_text
from baccarat.records.reading.words import (
    PAIR_REMARK,
    SIDE,
    WINNERS,
    Results,
    any_of,
    code_of,
    is_a_tally,
    plain,
    remarked_pairs,
    shoe_heading,
    shoe_name,
    vocabulary,
)
from baccarat.records.recorded import Facts, RecordedShoe, Unworded, worded
from baccarat.text.message import Message, setting

_TOKENS_TRIED = 200
_SHORTEST_LINE_FOR_A_SHOE = 13
_MOST_COUPS_IN_A_SHOE = 104
_HEADINGS = "headings"
_ASIDES = vocabulary("wins", "remarks")
_SUITED_CARD = re.compile(r"(?<![a-z0-9])(?:10|[2-9atjqk])[cdhs♣♦♥♠](?![a-z])")
_SIDE_AND_FIGURE = re.compile(rf"(?<![a-z]){SIDE}(?![a-z]).*\d")
_NAMED_AMOUNT = re.compile(r"\s*(\w+)\s*[:=]\s*[\d.]+\s*")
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
        self._by_word, self._hints = self.results.by_word, hints
        words = {*self._by_word, *_ASIDES}
        unspaced = any_of(word for word in words if not (word.isascii() and word.isalnum()))
        self._token = re.compile(
            rf"{PAIR_REMARK.pattern}|{unspaced}|\d+[.,]0+$|\d+\.0+\b|#[a-z/]+|[a-z0-9]+"
            r"|[^\s,;/|:.>_*+&()\[\]{}'\"-]"
        )
        self._letters = {"b", "p", "t", *(code for code in hints.codes if len(code) == 1)}

    def count_in(self, row: Row) -> int:
        """Count the results that start a row. Give 0 for anything else, such as a tally."""
        if row.names is not None or row.is_comment or is_a_tally(row.cells):
            return 0
        tokens = self._first_tokens(row)
        results = sum(token in self._by_word for token in tokens)
        words = sum(not token.isdigit() or bool(self._hints.codes) for token in tokens)
        words -= sum(any(remarked_pairs(token)) for token in tokens if len(token) > 1)
        is_a_bet = not vocabulary("bets").isdisjoint(self._label_of(tokens))
        return (
            results if 2 * results > words and not (is_a_bet or self._lists_totals(tokens)) else 0
        )

    def holds_coups(self, row: Row) -> bool:
        """Say whether a row has some results one after another, or the cards of a coup."""
        tokens = self._first_tokens(row)
        if row.is_comment or not vocabulary("bets").isdisjoint(self._label_of(tokens)):
            return False
        runs = [
            list(run)
            for are_results, run in groupby(tokens, self._by_word.__contains__)
            if are_results
        ]
        has_a_run = any(len(run) > max(2, len(set(run))) for run in runs)
        has_cards = len(_SUITED_CARD.findall(plain(" ".join(row.cells)[:2000]))) > 3
        return has_a_run or has_cards or self._lists_totals(tokens)

    def _lists_totals(self, tokens: Sequence[str]) -> bool:
        """Tell whether a row is a side and then its totals, in a table that lies on its side."""
        are_digits = len(tokens) > 4 and all(len(x) == 1 and x.isdigit() for x in tokens[1:])
        return are_digits and tokens[0] in WINNERS and not self._hints.codes

    def skip(self, row: Row, account: Account) -> None:
        """Pass over a row that is not read. If it seems to hold coups, it is a leftover."""
        account.figures_skipped += bool(_SIDE_AND_FIGURE.search(plain(" ".join(row.cells)[:200])))
        amount = _NAMED_AMOUNT.fullmatch(" ".join(row.cells)[:200])
        account.sets_stakes |= bool(amount and meaning_of(amount[1]).topic is Topic.BETS)
        if is_a_tally(row.cells):
            account.skip("tally", row.place)
        elif not row.is_blank:
            kind: Skipped = "leftover" if self.holds_coups(row) else "text"
            account.skip(kind, (with_text, row.place, row.filled))

    def entries(self, sample: Sequence[Row], rows: Iterable[Row], account: Account) -> Entries:
        """Give an entry for each result in `rows`, which include the sample."""
        lines = [row for row in sample if self.count_in(row)]
        shoes_by = self._hints.shoes_by or self._how_shoes_end(sample)
        has_ids = self._lines_have_ids(lines)
        has_pairs = any(PAIR_REMARK.fullmatch(x) for row in lines for x in self._first_tokens(row))
        # A line with each result once, in other words than these, is a title: "Punto Banco".
        usual = {x for row in lines if self.holds_coups(row) for x in self._first_tokens(row)}
        # If a lone word heads the first block, one that heads another is a title too.
        has_titles = any(_is_a_lone_word(x) and not self.count_in(x) for x in sample[:1])
        account.note(Message("The results run along the lines."))
        if len(lines) > 1:
            account.marks_shoes |= shoes_by != NOTHING
            if note := _SHOE_NOTES.get(shoes_by):
                account.note(note)
        shoe, is_among_results = RecordedShoe(), False
        for row in rows:
            start = row.opening
            heading = row is SHOE_BREAK or shoe_heading(start)
            if shoes_by != NOTHING and (
                heading or shoes_by == LINES or (shoes_by == BLANK_LINES and row.is_blank)
            ):
                shoe = RecordedShoe(shoe_name(start) or ("" if shoe.hands else shoe.name))
            count = self.count_in(row)
            is_a_title = usual and count in (2, 3) and usual.isdisjoint(self._first_tokens(row))
            if count and not is_a_title:
                is_among_results = True
                yield from self._along(row, shoe, account, has_id=has_ids, has_pairs=has_pairs)
            elif row.fault and len(row.cells) < 2:
                yield Entry(row.place, shoe, None, row.fault)
            elif row.is_blank and has_titles:
                is_among_results = False
            elif is_among_results and not heading and _is_a_lone_word(row):
                yield Entry(row.place, shoe, None, not_a_result(start))
            elif not heading or self.holds_coups(row):
                self.skip(row, account)

    def _along(
        self, row: Row, shoe: RecordedShoe, account: Account, *, has_id: bool, has_pairs: bool
    ) -> Entries:
        tokens = list(self._tokens(row.cells))
        label = tokens[:1] if has_id else self._label_of(tokens)
        del tokens[: len(label)]
        while tokens and tokens[-1].isdigit() and not self._hints.codes:
            label.append(tokens.pop())
        if label:
            account.skip("label", (with_text, row.place, label))
        if label[:1] and label[0].isdigit() and not shoe.hands:
            shoe.name = shoe.name or label[0]
        coups: list[list[str]] = []
        for token in tokens:
            if has_pairs and coups and PAIR_REMARK.fullmatch(token):
                coups[-1].append(token)
            else:
                coups.append([token])
        for number, (token, *remarks) in enumerate(coups, 1):
            place = (_along_line, row.place, number)
            if winner := self._by_word.get(token):
                pairs = remarked_pairs(" ".join(remarks)) if has_pairs else None
                yield Entry(place, shoe, Facts(winner, pairs=pairs))
            else:
                yield Entry(place, shoe, None, not_a_result(token))

    def _label_of(self, tokens: Iterable[str]) -> list[str]:
        """Give the words and numbers before a line's results. A lone letter there is a slip."""
        label: list[str] = []
        for token in tokens:
            is_a_code = token.isdigit() and self._hints.codes and not label
            if token in self._by_word or is_a_code or re.fullmatch("[a-z?]|#[a-z/]+", token):
                break
            label.append(token)
        return label

    def _first_tokens(self, row: Row) -> list[str]:
        cells = [cell[: 10 * _TOKENS_TRIED] for cell in row.cells[:_TOKENS_TRIED]]
        return list(islice(self._tokens(cells), _TOKENS_TRIED))

    def _tokens(self, cells: Sequence[str]) -> Iterator[str]:
        """Cut cells into results and other words, leaving out any heading such as "Shoe B"."""
        heading = shoe_heading(text := " ".join(cells).strip())
        for cell in [plain(text)[heading.end() :]] if heading else cells:
            for match in self._token.finditer(code_of(cell)):
                token = match[0] if match[0].isalnum() else code_of(match[0])
                if token in self._by_word:
                    yield token
                elif self._is_letters(token):
                    yield from token
                elif token not in _ASIDES:
                    yield self.results.of(token) or token

    def _is_letters(self, token: str) -> bool:
        """Tell whether text is a run of results. A slip in a long one must not hide the rest."""
        known = sum(map(token.count, self._letters))
        return known == len(token) or (len(token) > 5 and 4 * known >= 3 * len(token))

    def _lines_have_ids(self, lines: Sequence[Row]) -> bool:
        """Tell whether lines start with shoes' numbers. Among digits, those must count up."""
        firsts = [code_of(row.filled[0]) for row in lines if len(row.filled) > 1]
        numbers = [int(first) for first in firsts if first.isdecimal() and len(first) < 10]
        counts_up = numbers[1:] == [number + 1 for number in numbers[:-1]]
        return bool(self._hints.codes) and 2 < len(numbers) == len(firsts) and counts_up

    def _how_shoes_end(self, sample: Sequence[Row]) -> str:
        counts = [(row, self.count_in(row)) for row in sample]
        titles = (row.opening for row, count in counts if not count)
        headings = list(filter(shoe_heading, titles))
        # One alone may be a title, such as "Shoe results", unless it is numbered.
        if len(headings) > 1 or any(map(shoe_name, headings)) or SHOE_BREAK in sample:
            return _HEADINGS
        lines = [count for row, count in counts if count or row.is_blank]
        blocks = [list(block) for filled, block in groupby(lines, bool) if filled]
        widths = {count for block in blocks for count in block[:-1]}
        longest = max(lines, default=0)
        is_wrapped = widths == {longest} and sum(len(block) > 1 for block in blocks) > 1
        is_narrow = (
            longest < _SHORTEST_LINE_FOR_A_SHOE and len(widths) == 1 and max(map(len, blocks)) > 2
        )
        fits = all(sum(block) <= _MOST_COUPS_IN_A_SHOE for block in blocks)
        firsts = (Row(row.place, row.filled[:1]) for row, count in counts if count)
        has_ids = not any(map(self.count_in, firsts))
        return BLANK_LINES if (is_wrapped or is_narrow) and fits and not has_ids else LINES


def digits_along(sample: Sequence[Row]) -> set[int]:
    """Give the two or three digits that some rows are made of, if they are."""
    lines = (",".join(row.cells)[:2000] for row in sample if row.names is None)
    tokens = (
        token
        for line in lines
        if re.fullmatch(r"[-\d\s.,;/|\[\]]*", line)
        for token in re.findall(r"(?<!\d)-1\b|\d+", re.sub(r"\.0+\b", "", line))
    )
    digits = Counter(int(x) for token in tokens for x in (token if len(token) > 5 else [token]))
    common = {digit: count for digit, count in digits.items() if 25 * count > digits.total()}
    are_codes = 1 < len(common) <= 3 and 10 * sum(common.values()) > 9 * digits.total()
    return set(common) if are_codes else set()


def _is_a_lone_word(row: Row) -> bool:
    """Tell whether a row among results could be one that was mistyped."""
    is_something_else = row.is_blank or row.is_comment or is_a_tally(row.cells)
    return len(row.opening.split()) == 1 and not (is_something_else or row.opening.endswith(":"))


def _along_line(line: Unworded, number: int) -> Message:
    return Message("{place}, result {number:d}", place=worded(line), number=number)
