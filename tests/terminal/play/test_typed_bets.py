from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat import BaccaratError, Money
from baccarat.table.punto_banco.stakes import legal_stakes
from baccarat.terminal.play.typed_bets import read_bets, write_bets
from tests.samples import NO_COMMISSION


def read(line, *, rules=NO_COMMISSION, balance=1000, last=""):
    view = SimpleNamespace(
        balance=Money(balance),
        legal_actions=list(legal_stakes(rules, {}, Money(balance))),
        last_stakes=read(last) if last else {},
    )
    return read_bets(line, rules, view)


def with_bets(*names):
    tie = NO_COMMISSION.bets["tie"]
    added = {name: replace(tie, name=name) for name in names}
    return replace(NO_COMMISSION, bets={**NO_COMMISSION.bets, **added})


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
        ("b 12,500", "banker 12,500"),
        ("b 12,50", "banker 12.50"),
        ("b12,5, t 1,25€", "banker 12.50 tie 1.25"),
        ("b 1.000,50", "banker 1,000.50"),
        ("b 1k", "banker 1,000"),
        ("B1.5K p 0,25k", "banker 1,500 player 250"),
        ("b all", "banker 1,000"),
        ("all in on player", "player 1,000"),
        ("b all t 5", "tie 5 banker 995"),
    ],
)
def test_bets_as_people_type_them(line, meaning):
    assert write_bets(read(line)) == meaning


def test_all_stops_at_the_tables_maximum():
    assert read("b all b 5", balance=50_000) == {"banker": NO_COMMISSION.bets["banker"].maximum}


@pytest.mark.parametrize(
    ("last", "line", "meaning"),
    [
        ("b 10 t 2.50", "double", "banker 20 tie 5"),
        ("b 10 t 2", "t double p 7", "tie 4 player 7"),
        ("b 10", "p double", "player 20"),
    ],
)
def test_double(last, line, meaning):
    assert write_bets(read(line, last=last)) == meaning


def test_a_bets_name_is_never_taken_for_an_amount():
    rules = with_bets("double", "all-red", "double-up")
    stakes = read("double 5 double up 6 all red all", rules=rules)
    assert write_bets(stakes) == "double 5 double-up 6 all-red 989"


def test_a_comma_that_could_end_a_bets_name_is_asked_about():
    with pytest.raises(BaccaratError, match=r"tie 6\.10 or tie-6 10\?"):
        read("tie 6,10", rules=with_bets("tie-6"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("banker", "Say how much"),
        ("b 10 tie", "Say how much, as in: tie"),
        ("25", "which bet '25' is for"),
        ("banker 10 20", "one stake for banker"),
        ("banker nan", "'nan' is not an amount"),
        ("banker 1,500k", r"mean 1500 or 1500000\?"),
        ("banker 1,2,3", "'1,2,3' is not an amount"),
        ("b all p all", "Only one bet"),
        ("b 1k p all", "no chips left"),
        ("double", "no bet to double"),
        ("b double", "no earlier amount"),
        ("banker 1e999", "not an amount"),
        ("b 20 b -10", "more than zero"),
        ("bankr 10", "Did you mean 'banker'"),
        ("bet", "Name a bet"),
        ("pair 5", "Did you mean 'player-pair', 'banker-pair', "),
        ("dragon 5", "no bet called 'dragon'. Type bets"),
    ],
)
def test_lines_that_are_not_bets(line, cause):
    with pytest.raises(BaccaratError, match=cause):
        read(line)


WORDS = st.sampled_from(["b", "tie", "6", "-", ",", "on", "é", "all", "double", "1k", "6,5"])


@given(st.text() | st.lists(WORDS).map(" ".join))
def test_any_line_gives_real_stakes_or_a_refusal(line):
    try:
        stakes = read(line)
    except BaccaratError:
        return
    assert stakes
    assert read(write_bets(stakes)) == stakes
