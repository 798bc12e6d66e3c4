"""Chips, seats, tables and names are not stranded when people go."""

import sqlite3
from contextlib import closing

import pytest

from tests.web.clients import READY, bet, eventually


def age(casino, days):
    with closing(sqlite3.connect(casino.site.folder / "baccarat.sqlite3")) as connection:
        for table, column in (("actions", "time"), ("players", "arrived")):
            earlier = f"strftime('%Y-%m-%dT%H:%M:%SZ', {column}, '-{days} days')"
            connection.execute(f"UPDATE {table} SET {column} = {earlier}")
        connection.commit()


@pytest.fixture
def guest_banks(casino, stack_shoes):
    """Ann has put up 900, and the host is asked for a stake."""
    stack_shoes("2c Kd 3h 3s 4d 9c")
    host = casino.host()
    punter = host.sit(code := host.open(rules="chemin-de-fer", computers=0, turn_seconds=600))
    ann = casino.guest(code, "Ann")
    banker = ann.sit(code)
    punter.choose("no")
    banker.choose("bank", "900")
    return code, punter, ann


def test_a_bank_with_no_stake_against_it_is_back_as_she_leaves(guest_banks):
    code, _, ann = guest_banks
    ann.http.delete(f"/api/tables/{code}").raise_for_status()
    lobby = ann.get("lobby")
    assert (lobby["balance"], lobby["tables"]) == ("1000.00", [])


def test_a_bank_in_play_is_listed_until_it_is_paid_even_if_nobody_comes_back(casino, guest_banks):
    code, punter, ann = guest_banks
    punter.choose("stake", "40")
    ann.http.delete(f"/api/tables/{code}").raise_for_status()
    casino.restart()
    (table,) = ann.get("lobby")["tables"]
    assert (table["your_chips_down"], table["leaving"]) == ("900.00", True)

    casino.restart(reconnecting=0)
    eventually(lambda: not ann.get("lobby")["tables"])
    # The punter draws to 9, and the bank to 2.
    assert ann.get("lobby")["balance"] == "960.00"


def test_an_offline_friend_is_waited_for_once_and_briefly(casino):
    casino.restart(reconnecting=3)
    host = casino.host()
    seat = host.sit(code := host.open(turn_seconds=600))
    friend = casino.guest(code, "Ann").sit(code)
    friend.act(bet(player="5"))
    assert seat.act(READY)["table"]["clock"]["seconds_left"] > 3
    friend.socket.close()
    seat.until(lambda: not seat.table["seats"][1]["connected"])
    assert seat.table["clock"]["seconds_left"] <= 3
    seat.until(lambda: seat.table["turn"] == 2)
    assert seat.act(READY)["table"]["clock"]["seconds_left"] == 0
    seat.until(lambda: seat.table["turn"] == 3)


def test_a_friend_who_is_back_in_time_has_the_rest_of_her_turn(casino):
    casino.restart(reconnecting=100)
    host = casino.host()
    seat = host.sit(code := host.open(turn_seconds=600))
    ann = casino.guest(code, "Ann")
    ann.sit(code).socket.close()
    seat.act(READY)
    seat.until(lambda: seat.table["clock"]["seconds_left"] <= 100)
    assert ann.sit(code).table["clock"]["seconds_left"] > 100


@pytest.mark.parametrize(("rules", "most"), [("ez", 6), ("chemin-de-fer", 8), ("banque", 10)])
def test_a_computer_player_gives_its_seat_to_a_friend(casino, rules, most):
    host = casino.host()
    host.sit(code := host.open(rules=rules, computers=most))
    friend = casino.guest(code, "Ann").watch(code)
    friend.until(lambda: friend.you["legal"])
    seats = friend.act({"type": "sit"})["table"]["seats"]
    assert (len(seats), sum(seat["computer"] for seat in seats)) == (most + 1, most - 1)


def test_the_host_sees_and_closes_any_table_and_a_guest_cannot(casino):
    host = casino.host()
    ann = casino.guest(own := host.open(), "Ann")
    ann.sit(code := ann.open()).act(bet(tie="50"))
    assert [table["code"] for table in host.get("lobby")["other_tables"]] == [code]
    assert casino.guest(own, "Bob").get("lobby")["other_tables"] == []
    assert ann.http.delete(f"/api/tables/{own}?close=true").status_code == 403
    host.http.delete(f"/api/tables/{code}?close=true").raise_for_status()
    lobby = ann.get("lobby")
    assert (lobby["balance"], lobby["tables"]) == ("1000.00", [])


def test_a_guests_table_is_closed_and_paid_out_after_a_day_idle(casino):
    host = casino.host()
    host.sit(own := host.open()).act(bet(tie="5"))
    ann = casino.guest(own, "Ann")
    ann.sit(ann.open()).act(bet(tie="50"))
    age(casino, days=1.1)
    fresh = ann.open()
    casino.restart()
    eventually(lambda: ann.get("lobby")["balance"] == "1000.00")
    assert [table["code"] for table in ann.get("lobby")["tables"]] == [fresh]
    assert [table["your_chips_down"] for table in host.get("lobby")["tables"]] == ["5.00"]


def test_a_guest_who_never_played_expires_after_a_week(casino):
    host = casino.host()
    host.sit(code := host.open()).act({"type": "leave"})
    unused, played, seated = (casino.guest(code, name) for name in ("Ann", "Bob", "Cy"))
    unused.watch(code)
    played.sit(code).act(READY, {"type": "leave"})
    seated.sit(code)
    age(casino, days=7.1)
    newcomer = casino.guest(code, "Di")
    casino.restart()
    eventually(lambda: unused.http.get("/api/lobby").status_code == 401)
    assert [each.get("lobby")["name"] for each in (played, seated, newcomer)] == ["Bob", "Cy", "Di"]
