"""Chemin de fer and banque over the socket: private cards, the clock and leaving."""

import copy

import pytest

from tests.web.clients import READY
from tests.web.traffic import leaks

FIVE_AGAINST_THREE = "2c Kd 3h 3s 4d 9c"


@pytest.fixture
def mid_coup(casino, stack_shoes):
    """The host banks 100, and Ann has staked 40 and holds 5."""
    stack_shoes(FIVE_AGAINST_THREE)
    host = casino.host()
    banker = host.sit(code := host.open(rules="chemin-de-fer", computers=0, turn_seconds=600))
    ann = casino.guest(code, "Ann")
    punter = ann.sit(code)
    banker.choose("bank", "100")
    punter.choose("stake", "40")
    return code, host, banker.catch_up(), ann, punter


def test_each_seat_sees_its_own_cards_alone(casino, mid_coup):
    code, _, banker, _, punter = mid_coup
    watcher = casino.guest(code, "Bob").watch(code)

    def hands(seat):
        return [hand["cards"] for hand in seat.table["hands"]], seat.table["totals"]

    assert hands(punter) == ([["2c", "3h"], [None, None]], [5, None])
    assert hands(banker) == ([[None, None], ["Kd", "3s"]], [None, 3])
    assert hands(watcher) == ([[None, None], [None, None]], [None, None])
    assert watcher.table["covered"] == "40.00"
    assert punter.ask({"type": "hint"})["best"] in ("draw", "stand")
    for other in (banker, watcher):
        assert other.ask({"type": "hint"})["error"] == "illegal"
        assert other.attempt({"type": "choose", "choice": "draw"})["type"] == "refused"


def test_a_restart_in_mid_coup_resumes_exactly(casino, mid_coup):
    code, host, _, ann, before = mid_coup
    casino.restart()
    banker, punter = host.sit(code), ann.sit(code)
    assert punter.you == before.you
    assert punter.table | {"clock": None} == before.table | {"clock": None}
    punter.choose("draw")
    banker.choose("draw")
    assert punter.catch_up().you["balance"] == "1040.00"
    assert banker.you["balance"] == "960.00"


def test_the_clock_plays_for_a_seat_that_has_gone(casino, mid_coup):
    code, host, _, ann, _ = mid_coup
    casino.restart(a_clock_second=0.0002)
    banker = host.sit(code)
    banker.choose("stand")
    # The default draws on 5, which makes 9.
    assert ann.get("lobby")["balance"] == "1040.00"


def test_a_leaver_is_paid_without_staying(casino, mid_coup):
    code, _, banker, ann, _ = mid_coup
    ann.http.delete(f"/api/tables/{code}").raise_for_status()
    banker.choose("stand")
    lobby = ann.get("lobby")
    assert (lobby["balance"], lobby["tables"]) == ("1040.00", [])


def test_closing_in_mid_coup_settles_it_and_clears_the_felt(casino, mid_coup):
    code, host, _, ann, punter = mid_coup
    host.http.delete(f"/api/tables/{code}").raise_for_status()
    punter.until(lambda: punter.heard[-1]["type"] == "refused")
    assert punter.heard[-1]["error"] == "no-such-table"
    assert [each.get("lobby")["balance"] for each in (host, ann)] == ["960.00", "1040.00"]
    assert ann.get("history/export.json")["tables"][0]["shoes"][0]["secret"]


@pytest.fixture(params=[("chemin-de-fer", "bank"), ("banque", "bid")])
def staking(casino, request):
    """The host banks 200 against three guests, of whom the first has staked 50."""
    rules, choice = request.param
    host = casino.host()
    banker = host.sit(code := host.open(rules=rules, computers=0, turn_seconds=600))
    guests = [casino.guest(code, name) for name in ("Ann", "Bob", "Cy")]
    punters = [guest.sit(code) for guest in guests]
    banker.choose(choice, "200")
    for punter in punters if rules == "banque" else ():
        punter.choose("no")
    punters[0].choose("stake", "50")
    return code, [host, *guests], punters


def test_closing_before_the_deal_risks_nothing(staking):
    code, people, _ = staking
    people[0].http.delete(f"/api/tables/{code}").raise_for_status()
    assert {(each["balance"], each["coups"]) for each in (p.get("history") for p in people)} == {
        ("1000.00", 0)
    }


def test_leaving_and_sitting_again_buys_no_second_turn(staking):
    _, _, punters = staking
    for punter in punters[1:]:
        punter.until(lambda punter=punter: punter.you["question"])
        punter.act({"type": "leave"}, {"type": "sit"})
    assert punters[0].catch_up().events("cards-dealt")
    assert {seat["name"] for seat in punters[0].table["seats"]} == {"Host", "Ann", "Bob", "Cy"}


def test_somebody_alone_is_never_timed(casino):
    host = casino.host()
    seat = host.sit(host.open(rules="banque"))
    seat.play_one_french_coup()
    assert {message["table"]["clock"] for message in seat.heard} == {None}


def test_computer_players_pause_for_a_player_who_has_no_say(casino, stack_shoes):
    stack_shoes("2c Kd 3h 7s Qd " + "9c 7d Kh Ks 7c 9d Kh Ks " * 20)
    host = casino.host()
    host.sit(host.open()).act({"type": "bet", "stakes": {"player": "1000"}}, READY)
    seat = host.sit(host.open(rules="chemin-de-fer"))
    while not seat.table["paused"]:
        seat.receive() if seat.table["asked"] else seat.act(READY)
    assert not seat.act(READY)["table"]["paused"]


@pytest.mark.parametrize("preset", ["punto-banco", "chemin-de-fer", "banque"])
def test_nothing_is_sent_before_its_time(casino, preset):
    casino.offer(preset, "one-deck", decks=1)
    host = casino.host()
    code = host.open(rules="one-deck", computers=0, turn_seconds=600)
    seats = [host.sit(code), *(casino.guest(code, name).sit(code) for name in ("Ann", "Bob"))]
    watcher = casino.guest(code, "Cy").watch(code)
    while watcher.catch_up().table["shoe"]["number"] < 2:
        for seat in seats:
            if seat.catch_up().you["question"]:
                seat.ask({"type": "hint"})
                seat.answer()
            elif not seat.table.get("asked"):
                seat.act(READY)
    heard = [list(each.catch_up().heard) for each in (*seats, watcher)]
    host.http.delete(f"/api/tables/{code}").raise_for_status()
    shoes = host.get("history/export.json")["tables"][0]["shoes"]

    assert len(shoes[0]["coups"]) >= 4
    assert [leaks(messages, shoes) for messages in heard] == [[]] * 4
    # The search does find a secret, and a card of the next coup, when they are planted.
    planted = copy.deepcopy(
        next(each for each in heard[-1] if each.get("table", {}).get("shoe", {}).get("coups") == 1)
    )
    planted["slip"] = [shoes[0]["coups"][1]["banker"][0], shoes[0]["secret"]]
    assert leaks([planted], shoes) == planted["slip"]
