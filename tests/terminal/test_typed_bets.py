import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat import BaccaratError
from baccarat.terminal.typed_bets import read_bets, write_bets
from tests.samples import NO_COMMISSION


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("banker 25", "banker 25"),
        ("p 10 tie 5", "player 10 tie 5"),
        ("  B25 ", "banker 25"),
        ("b=12.5, t=1", "banker 12.50 tie 1"),
        ("b 10,t 5", "banker 10 tie 5"),
        ("bet 25 on Banker and 5 on tie", "banker 25 tie 5"),
        ("b 1,000", "banker 1,000"),
        ("player pair 5 pp 1", "player-pair 6"),
        ("lucky 6 10", "lucky-6 10"),
        ("lucky6 10", "lucky-6 10"),
        ("10 lucky-6", "lucky-6 10"),
        ("tie 6", "tie 6"),
        ("b $25", "banker 25"),
    ],
)
def test_bets_as_people_type_them(line, meaning):
    assert write_bets(read_bets(line, NO_COMMISSION)) == meaning


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("banker", "Say how much"),
        ("b 10 tie", "Say how much, as in: tie"),
        ("25", "which bet '25' is for"),
        ("banker 10 20", "one stake for banker"),
        ("banker nan", "'nan' is not an amount"),
        ("banker 12,50", "'12,50' is not an amount"),
        ("banker 1e999", "not an amount"),
        ("b 20 b -10", "more than zero"),
        ("bankr 10", "Did you mean 'banker'"),
        ("bet", "Name a bet"),
        ("pair 5", "Did you mean 'player-pair' or 'banker-pair' or"),
        ("dragon 5", "no bet called 'dragon'. Type bets"),
    ],
)
def test_lines_that_are_not_bets(line, cause):
    with pytest.raises(BaccaratError, match=cause):
        read_bets(line, NO_COMMISSION)


@given(st.text() | st.lists(st.sampled_from(["b", "tie", "6", "-", ",", "on", "é"])).map(" ".join))
def test_any_line_gives_real_stakes_or_a_refusal(line):
    try:
        stakes = read_bets(line, NO_COMMISSION)
    except BaccaratError:
        return
    assert stakes
    assert read_bets(write_bets(stakes), NO_COMMISSION) == stakes
