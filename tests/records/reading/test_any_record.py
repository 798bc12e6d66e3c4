"""A random record is read right or asked about; and no bytes at all can cause a traceback."""

import json
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat import BaccaratError, RecordError
from baccarat.text.message import settings_in
from tests.records.audits import read, shoes_of, workbook
from tests.records.reading.writers import Writer
from tests.samples import ROOT

RARE = (996, 1089, 1200, 1452, 1580, 1610, 2010, 2093, 2237, 3425, 4972, 7121, 7366, 7931, 9037)
SAMPLES = [path.read_bytes() for path in sorted((ROOT / "tests/data/histories").iterdir())]


def is_read_right(written):
    """False if it is asked about, which a clear record must never be."""
    try:
        found, coups = read(written.content)
    except RecordError as error:
        if written.is_clear or not (settings_in(error.message) or "No coups" in str(error)):
            raise
        return False
    winners = shoes_of(coups, lambda facts: facts.winner)
    assert [*chain(*winners)] == [*chain(*written.winners)]
    if written.hands:
        totals = [x.facts.totals or tuple(hand.total for hand in x.facts.hands) for x in coups]
        assert totals == written.hands
    wrong = [coups[written.planted - 1].number] if written.planted else []
    # In unknown words, a column of shoes goes unused and a tally is unreadable. Both are told.
    told = () if written.is_clear else ("shoe", "unreadable")
    assert [each.coup for each in found.faults if each.kind not in told] == wrong
    assert winners == written.winners or not written.is_clear
    return True


@pytest.mark.wide
@pytest.mark.parametrize("first", range(0, 600, 100))
def test_a_random_record_is_read_right_or_asked_about(first):
    assert sum(is_read_right(Writer(seed).write()) for seed in range(first, first + 100)) > 80


@pytest.mark.parametrize("seed", RARE)
def test_rare_combinations(seed):
    written = Writer(seed).write()
    assert is_read_right(written) or not written.is_clear


@st.composite
def damaged(draw, samples):
    content = bytearray(draw(samples))
    for _ in range(draw(st.integers(1, 6))):
        at = draw(st.integers(0, len(content)))
        content[at : at + draw(st.integers(0, 30))] = draw(PIECES)
    return bytes(content)


PIECES = st.binary(max_size=8) | st.sampled_from(
    [
        each.encode()
        for each in (
            *'\n",;\t[]{}:0#²',
            "shoe",
            "player",
            "banker",
            "winner",
            "9" * 5000,
            "\\ud800",
        )
    ]
)
KEYS = st.sampled_from(
    ["player", "banker", "winner", "shoe", "cards", "rank", "0", "1", "format", ""]
)
LEAVES = st.sampled_from(
    ["B", "BPT", "9h", "9 K", "", 0, 1, 9.5, None, True, "baccarat-history", "\ud800"]
)
JSON = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=5) | st.dictionaries(KEYS, inner, max_size=5)
)
GRIDS = st.lists(st.lists((KEYS | LEAVES).map(ascii), max_size=7).map(",".join), max_size=9).map(
    "\n".join
)
ANY_BYTES = st.one_of(
    st.binary(),
    st.text().map(str.encode),
    GRIDS.map(str.encode),
    JSON.map(lambda value: json.dumps(value).encode()),
    damaged(st.sampled_from([*SAMPLES, workbook(Log=[["winner"], ["B"]])])),
)
HINTS = st.sampled_from(
    [
        {},
        {},
        {"codes": "0=p,1=b"},
        {"winner_column": "2"},
        {"player_column": "1,2", "banker_column": "3"},
        {"shoes_by": "1"},
        {"shoes_by": "columns"},
        {"columns": "1=cards,2=totals,3=pairs"},
        {"columns": "1=player-wins,2=banker-wins,3=hand", "leftovers": "skip"},
        {"order": "down"},
        {"order": "reversed"},
    ]
)


def check_any_bytes(content, hints):
    try:
        found, _ = read(content, **hints)
    except BaccaratError as error:
        sentences = [str(error)]
    else:
        assert found.coups == sum(found.counts.values()) > 0
        sentences = [*found.reading, *(f"{each.place}: {each.message}" for each in found.faults)]
    assert all(each.isprintable() and each.endswith(".") and len(each) < 1000 for each in sentences)


@settings(max_examples=max(500, settings().max_examples))
@given(ANY_BYTES, HINTS)
def test_any_bytes_give_a_result_or_a_clear_error(content, hints):
    check_any_bytes(content, hints)
