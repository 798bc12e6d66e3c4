"""Reads a table that has a coup a row, and passes over the rows that are something else."""

import re
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from baccarat.game.score import Winner
from baccarat.records.reading.account import Account, Skipped, some_of
from baccarat.records.reading.columns import Column, labels
from baccarat.records.reading.hands import cards_in
from baccarat.records.reading.headers import TableStart, is_surely_a_header, row_key
from baccarat.records.reading.hints import REVERSED, Hints, Role
from baccarat.records.reading.layouts import CARDS, TOTALS, WINS, Layout, Zero
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.row_reader import RowReader
from baccarat.records.reading.rows import Entry, RecordError, Row, with_text
from baccarat.records.reading.runs import Runs
from baccarat.records.reading.shoe_marks import ShoeMarks
from baccarat.records.reading.trials import ROWS_TO_TRUST, clearly_best, ranked
from baccarat.records.reading.words import is_a_tally, plain, shoe_heading, vocabulary, whole_number
from baccarat.records.recorded import Facts, RecordedShoe
from baccarat.text.message import Message, plural, setting
from baccarat.text.quoting import quoted

_TIME = re.compile(r"\s*(\d{4}-\d\d-\d\d|\d\d:\d\d)")
_MOST_NOTES_HELD = 100
_SIDES_BY_THE_RULES = Message(
    "No name says which hand is which, but only one way round fits the rules."
)
_SWAPPED = Message(
    "Player and Banker may be swapped: the other way round, the coups fit the rules."
)
_OTHER_HAND = {
    Role.PLAYER_CARDS: Role.BANKER_CARDS,
    Role.BANKER_CARDS: Role.PLAYER_CARDS,
    Role.PLAYER_TOTAL: Role.BANKER_TOTAL,
    Role.BANKER_TOTAL: Role.PLAYER_TOTAL,
}
_ZEROS = {
    Zero.NO_CARD: Message("A 0 in a third card's place means that none was drawn."),
    Zero.EITHER: Message(
        "No third card's place is empty, so a 0 there counts as a card only where the rules "
        "draw one."
    ),
}


class CoupTable:
    """Reads the rows under one header."""

    def __init__(
        self, layout: Layout, start: TableStart, runs: Runs, hints: Hints, account: Account
    ) -> None:
        self._layout, self._start, self._runs, self._account = layout, start, runs, account
        # A header may leave its last columns unnamed, if rows often fill them.
        often_filled = [x.index + 1 for x in start.columns if 4 * len(x.values) > len(start.body)]
        self._most_cells = max([len(start.names), *often_filled]) if start.header else None
        self._header_keys = set(map(row_key, start.header))
        self._statuses = [x for x in start.columns if x.meaning.topic is Topic.STATUS]
        kinds = set(map(_names_a_bet, start.columns[0].values))
        self._has_bet_rows = not start.header and kinds == {True, False}
        self._has_repeats = _numbers_each_coup_twice(layout)
        self._looks_for_tallies = not any(is_a_tally(row.cells) for row in start.valued[:50])
        self._wins: Counter[Winner] = Counter()
        self._awaited_tallies: set[Winner] = set()
        self._follows_a_lone_figure = False
        self._last: tuple[RecordedShoe, str, Winner] | None = None
        self._follows_a_coup = False
        self._prose: list[Row] = []
        account.note(layout.description())
        self._marks = ShoeMarks(layout, start, hints, account)
        self._explain(hints)
        for row in start.titles:
            if shoe_heading("".join(row.filled[:1])) and not layout.column(Role.SHOE):
                self._marks.name_the_next(row)
            runs.skip(row, account)

    def entries(self, rows: Iterator[Row]) -> Generator[Entry, None, Row | None]:
        """Give entries until the rows end, or a different header comes. Return that header."""
        read, width = RowReader(self._layout).read, len(self._start.columns)
        header = [row.cells for row in self._start.header]
        has_other_rows = self._statuses or self._has_bet_rows or self._has_repeats
        is_numbered = self._layout.column(Role.HAND) is self._start.columns[0]
        for row in rows:
            cells = row.cells
            if len(cells) < width:
                cells = [*cells, *[""] * (width - len(cells))]
            facts, problem = read(cells)
            if fault := row.fault or self._overflow(cells):
                facts, problem = None, fault
            is_odd = "#" in cells[0] or (is_numbered and cells[0].isalpha())
            if facts is None or problem or is_odd or row.cells in header:
                is_new = row_key(row) not in self._header_keys and row not in self._start.body[:1]
                if is_new and is_surely_a_header(row, self._runs.results):
                    self._let_prose_go()
                    return row
                if self._passes_over(row, is_empty=facts is None and not problem):
                    continue
            if facts and not (facts.hands or facts.totals) and self._is_a_tally(row, facts.winner):
                self._account.skip("tally", row.place)
                continue
            shoe, hand = self._marks.follow(cells)
            if has_other_rows and (kind := self._other_kind(cells, facts, shoe, hand)):
                self._account.skip(kind, row.place)
                continue
            while self._prose:
                prose = self._prose.pop(0)
                words = Message("{text} is not a coup.", text=quoted(prose.filled[0]))
                yield Entry(prose.place, shoe, None, words)
            self._follows_a_coup = True
            yield Entry(row.place, shoe, facts, problem, hand)
        self._let_prose_go()
        return None

    def _explain(self, hints: Hints) -> None:
        """Tell the user what the layout leaves unchecked, and what may be amiss with it."""
        layout, start, note = self._layout, self._start, self._account.note
        if not layout.columns(*WINS):
            note(Message("No winner is written, so none could be checked."), is_a_warning=True)
        if not layout.has_ranks:
            values = Message("The cards are point values, not ranks, so they do not show pairs.")
            note(values, is_a_warning=True)
        if layout.zero in _ZEROS:
            note(_ZEROS[layout.zero])
        if hands := layout.columns(*CARDS[:2], *TOTALS[:2]):
            if not (hands[0].meaning.side or hints.columns):
                note(_SIDES_BY_THE_RULES)
            elif len(start.valued) >= ROWS_TO_TRUST and _seems_swapped(layout, start):
                note(_SWAPPED, is_a_warning=True)
        used = set(layout.columns()) - set(layout.columns(Role.UNUSED))
        if unused := labels(x for x in start.columns if x.values and x not in used):
            note(Message("Not used: {columns}.", columns=some_of(unused)))
        backwards = layout.columns(Role.HAND) if self._marks.counts_down else []
        backwards += filter(_runs_backwards, start.columns)
        if backwards and not hints.order:
            note(
                Message(
                    "The values in {column} run backwards. If the newest is first, give {order}.",
                    column=backwards[0].label,
                    order=setting("order", REVERSED),
                )
            )

    def _overflow(self, cells: Sequence[str]) -> Message | None:
        """Stray separators may have moved every cell along."""
        most = self._most_cells
        if most is None or len(cells) <= most or not any(map(str.strip, cells[most:])):
            return None
        return plural(
            "It has {count:d} cell, and the header has {usual:d}.",
            "It has {count:d} cells, and the header has {usual:d}.",
            count=len(cells),
            usual=most,
        )

    def _passes_over(self, row: Row, *, is_empty: bool) -> bool:
        """Deal with a row that was never meant as a coup, and say whether this is one."""
        filled, account = row.filled, self._account
        is_marker = is_empty and row.names and vocabulary("new").intersection(map(plain, filled))
        if row.is_blank:
            self._marks.meet_blank(row)
        elif not filled:
            return False
        elif row_key(row) in self._header_keys:
            account.skip("header", row.place)
        elif self._runs.holds_coups(row) and (is_empty or len(filled) < 3) and not row.names:
            self._runs.skip(row, account)
        elif is_marker or ((is_empty or len(filled) < 3) and any(map(shoe_heading, filled[:10]))):
            self._marks.meet_heading(row)
        elif row.is_comment or is_a_tally(filled):
            self._runs.skip(row, account)
        elif self._adds_up_the_marks(row):
            account.skip("tally", row.place)
        elif meaning_of(filled[0].partition(":")[0]).is_plainly(Topic.TOTAL, Topic.TALLY):
            self._runs.skip(row, account)
            self._awaited_tallies = set() if re.search(r"\d", "".join(filled)) else set(Winner)
        elif row.names is None and not row.fault and _is_prose(filled, is_empty=is_empty):
            if self._follows_a_coup and len(self._prose) < _MOST_NOTES_HELD:
                self._prose.append(row)
            else:
                self._runs.skip(row, account)
            return True
        elif is_empty:
            self._marks.follow([*row.cells, *[""] * len(self._start.columns)])
            self._skip_empty(row)
        else:
            return False
        self._let_prose_go()
        return True

    def _adds_up_the_marks(self, row: Row) -> bool:
        """Tell whether a row has, under each side's ticks, how many there have been."""
        marks = self._layout.marks
        if not marks or self._wins.total() < 2:
            return False
        return all(whole_number(row.cell(x.index)) == self._wins[side] for side, x in marks)

    def _skip_empty(self, row: Row) -> None:
        """Pass over a row with no result, unless it has one in a column that has no others."""
        explained = {
            each.index
            for each in self._start.columns
            if each.meaning.is_known or (each.holds_results and len(each.values) > 1)
        }
        others = Row(row.place, [x for n, x in enumerate(row.cells) if n not in explained])
        if any(map(self._runs.results.of, others.cells)) or self._runs.holds_coups(others):
            self._account.skip("leftover", (with_text, row.place, row.filled))
        else:
            self._account.skip("no result", row.place)

    def _is_a_tally(self, row: Row, winner: Winner) -> bool:
        """Tell a count of wins from a coup that has a figure beside it."""
        # "Banker, 12" starts no list of counts if the next result has no figure.
        if self._follows_a_lone_figure and not re.search(r"\d", "".join(row.cells)):
            self._awaited_tallies = set()
        self._follows_a_lone_figure = False
        is_tally = winner in self._awaited_tallies
        if not is_tally and self._looks_for_tallies and is_a_tally(row.cells):
            figure = re.search(r"(\d{1,9})(\d|[.,]\d|\s*%)?", " ".join(row.cells))
            count = int(figure[1]) if figure else 0
            is_tally = (
                bool(figure and figure[2])
                or count > 9
                or not self._follows_a_coup
                or count == self._wins[winner] > 1
            )
            self._awaited_tallies, self._follows_a_lone_figure = set(Winner), is_tally
        self._awaited_tallies = self._awaited_tallies - {winner} if is_tally else set()
        self._wins[winner] += not is_tally
        return is_tally

    def _other_kind(
        self, cells: Sequence[str], facts: Facts | None, shoe: RecordedShoe, hand: str
    ) -> Skipped | None:
        """Say what a row is, if it is a bet, a cancelled round or the last coup again."""
        if any(plain(cells[each.index]) in vocabulary("void") for each in self._statuses):
            return "cancelled"
        if self._has_bet_rows and _names_a_bet(cells[0]):
            return "bet"
        if not (self._has_repeats and facts):
            return None
        last, self._last = self._last, (shoe, hand, facts.winner)
        if last and last[:2] == (shoe, hand) and last != self._last:
            raise RecordError(
                "Rows with the same number in {column} give different winners. "
                "A record needs one row for each coup, with both hands on it.",
                column=self._layout.columns(Role.HAND)[0].label,
            )
        return "repeat" if last == self._last else None

    def _let_prose_go(self) -> None:
        """Words between two coups may be a spoilt coup. Anywhere else they are a note."""
        for row in self._prose:
            self._runs.skip(row, self._account)
        self._prose.clear()
        self._follows_a_coup = False


def _seems_swapped(layout: Layout, start: TableStart) -> bool:
    other_way = replace(layout, roles={_OTHER_HAND.get(x, x): y for x, y in layout.roles.items()})
    best = clearly_best(ranked([layout, other_way], start))
    return bool(best and best.roles == other_way.roles)


def _numbers_each_coup_twice(layout: Layout) -> bool:
    """Tell whether each coup has several rows, as with a row for each bettor. At banque it must."""
    hands = layout.column(Role.HAND)
    steps = Counter(hands.steps if hands and not layout.column(Role.TABLEAU) else ())
    return steps[0] > 1 and 4 * steps[0] >= steps.total() and 8 * steps[1] >= steps.total()


def _names_a_bet(text: str) -> bool:
    return meaning_of(text).topic is Topic.BETS


def _runs_backwards(column: Column) -> bool:
    times = [value for value in column.values if _TIME.match(value)]
    return len(times) > 3 and times == sorted(times, reverse=True) != sorted(times)


def _is_prose(filled: Sequence[str], *, is_empty: bool) -> bool:
    """Tell whether a row is only words. `is_empty` if they lie outside the coup's columns."""
    text = " ".join(filled)
    has_words = any(map(str.isalpha, text)) and (is_empty or len(text.split()) > 1)
    return len(filled) == 1 and has_words and not cards_in(text)
