"""What a strategy would stake next at a real table, on stacked shoes."""

import pytest

from tests.web.clients import READY, bet

CARDS = {"B": "2c Kd 3h 7s Qd ", "P": "9c 2d Kh 3s ", "T": "7c 7d Kh Ks "}


@pytest.fixture
def sit(casino, stack_shoes):
    def sit(results, last=None, **table):
        stack_shoes("".join(map(CARDS.get, results)), last_coup=CARDS.get(last))
        host = casino.host()
        return host.sit(host.open(**table))

    return sit


def ask(seat, **plan):
    return seat.ask({"type": "autoplay", "plan": {"coups": "20"} | plan if plan else None})


def play(seat, **plan):
    """Give each round's stakes, and the last reply."""
    staked, reply = [], ask(seat, **plan)
    while reply["stakes"] is not None:
        staked.append(reply["stakes"])
        seat.act(*([bet(**reply["stakes"])] if reply["stakes"] else []), READY)
        reply = ask(seat)
    return staked, reply


def test_it_plays_its_coups(sit):
    seat = sit("PPTBB")
    staked, end = play(seat, system="martingale", coups="5")
    assert [each["banker"] for each in staked] == ["10.00", "20.00", "40.00", "40.00", "10.00"]
    assert (end["played"], end["net"], seat.you["balance"]) == (5, "17.50", "1017.50")


def test_it_keeps_to_a_largest_stake_and_says_so(sit):
    seat = sit("PPPP")
    staked, _ = play(seat, system="martingale", coups="3", table_max="25")
    assert [each["banker"] for each in staked] == ["10.00", "20.00", "25.00"]
    reply = ask(seat, system={"stakes": 3}, table_max="25")
    assert "do not allow 3 units" in reply["words"]


def test_a_pattern_goes_by_the_roads_from_before_it_began(sit):
    seat = sit("BBPB")
    for _ in range(2):
        seat.act(READY)
    staked, _ = play(seat, system={"pattern": "BB:P"}, coups="2")
    assert staked == [{"player": "10.00"}, {}]


def test_a_pattern_does_not_reach_across_a_shuffle(sit):
    staked, _ = play(sit("B", last="B"), system={"pattern": "B:B"}, coups="4")
    assert staked == [{}, {"banker": "10.00"}, {}, {"banker": "10.00"}]


def test_a_redealt_tie_keeps_its_stake_and_its_step(sit):
    seat = sit("TPTTP", rules="no-commission")
    staked, end = play(seat, system="martingale", coups="5")
    assert staked == [{"banker": "10.00"}, {"banker": "20.00"}]
    assert (end["net"], seat.you["balance"]) == ("-30.00", "970.00")


@pytest.mark.parametrize(
    ("results", "plan", "rounds", "words"),
    [
        ("BBBB", {"stop_win": "15"}, 2, "stop-win"),
        ("PPPP", {"stop_loss": "30"}, 3, "stop-loss"),
        ("PPPP", {"unit": "400"}, 2, "Too few chips"),
    ],
)
def test_a_stop_ends_it(sit, results, plan, rounds, words):
    staked, end = play(sit(results), system="flat", **plan)
    assert len(staked) == rounds
    assert words in end["words"]


def test_it_ends_if_the_table_goes_on_without_it(sit):
    seat = sit("PPP")
    ask(seat, system="martingale")
    for _ in range(2):
        seat.act(READY)
    assert ask(seat)["stakes"] is None


def test_refusals(casino, sit):
    seat = sit("B")
    assert "not been started" in ask(seat)["message"]
    assert "does not offer Dragon 7" in ask(seat, system="dragon-7-count")["message"]
    assert "1,000" in ask(seat, system="flat", coups="1001")["message"]
    assert "not one of" in ask(seat, system="mine.toml")["message"]
    seat.act(bet(tie="5"))
    assert "none on the felt" in ask(seat, system="flat")["message"]
    host = casino.host()
    assert "punto banco" in ask(host.sit(host.open(rules="banque")), system="flat")["message"]
