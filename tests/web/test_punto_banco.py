"""Punto banco over the socket: money, resuming and the clock."""

import subprocess
import sys
from fractions import Fraction

import pytest

from tests.samples import FIGURES, ROOT
from tests.test_docs import blocks, page
from tests.web.clients import READY, bet

BANKER_WINS = "2c Kd 3h 7s Qd "
TIE = "7c 7d Kh Ks "


def test_a_coup_comes_with_its_cards_in_order_and_its_reasons(casino, stack_shoes):
    stack_shoes(BANKER_WINS)
    host = casino.host()
    seat = host.sit(host.open())
    update = seat.act(bet(banker="25"), READY)

    dealt, settled = update["events"][-2:]
    assert [(step["hand"], step["card"], step["total"]) for step in dealt["steps"]] == [
        (0, "2c", 2), (1, "Kd", 0), (0, "3h", 5), (1, "7s", 7), (0, "Qd", 5),
    ]  # fmt: skip
    assert [len(step["sentences"]) for step in dealt["steps"]] == [0, 0, 0, 1, 2]
    assert "less 1.25 commission" in settled["sentences"][0]
    assert update["you"]["balance"] == "1023.75"
    assert [bead["winner"] for bead in update["roads"]["bead_plate"]] == ["banker"]


def test_a_repeated_request_moves_nothing_even_after_a_restart(casino):
    host = casino.host()
    seat = host.sit(code := host.open())
    first = seat.act(bet(player="10"), id="once")
    again = seat.act(bet(player="10"), id="once")
    assert (again["repeat"], again["events"]) == (True, first["events"])
    assert again["table"]["version"] == first["table"]["version"]
    casino.restart()
    seat = host.sit(code)
    assert seat.act(bet(player="10"), id="once")["you"]["balance"] == "990.00"
    assert seat.table["seats"][0]["stakes"] == {"player": "10.00"}


def test_a_dropped_line_keeps_its_seat_and_its_losses(casino, stack_shoes):
    stack_shoes(BANKER_WINS)
    host = casino.host()
    host.sit(code := host.open()).act({"type": "leave"})
    guest = casino.guest(code, "Ann")
    seat = guest.sit(code)
    seat.act(bet(player="400"), READY)
    seat.socket.close()
    welcome = guest.watch(code).welcome
    assert (welcome["you"]["seat"], welcome["you"]["balance"]) == (seat.you["seat"], "600.00")
    assert welcome["last_round"]["events"][0]["event"]["coup"]["banker"] == ["Kd", "7s"]
    assert len(welcome["last_round"]["roads_before"]["bead_plate"]) == 0


def test_a_request_is_carried_out_whole_or_not_at_all(casino):
    host = casino.host()
    seat = host.sit(host.open())
    refusal = seat.attempt(bet(banker="600"), bet(player="600"), READY)
    assert refusal["error"] == "not-enough-chips"
    assert host.get("lobby")["balance"] == "1000.00"


def test_a_late_bet_is_refused(casino):
    host = casino.host()
    seat = host.sit(host.open())
    seat.act(READY)
    assert seat.attempt(bet(banker="5") | {"turn": 1})["error"] == "too-late"


def test_one_balance_is_kept_true_in_every_tab(casino):
    host = casino.host()
    here, second_tab = host.sit(code := host.open()), host.sit(code)
    elsewhere = host.sit(host.open(rules="ez"))
    here.act(bet(banker="900"))
    assert second_tab.catch_up().you["balance"] == elsewhere.catch_up().you["balance"] == "100.00"


def test_odds_are_exact_for_the_unseen_cards(casino):
    host = casino.host()
    seat = host.sit(host.open())
    fresh = seat.ask({"type": "odds"})
    ways = FIGURES["8 decks"]["ways"]
    tie = Fraction(ways["banker"] + ways["player"] - 8 * ways["tie"], sum(ways.values()))
    assert Fraction(fresh["bets"]["tie"]["house_edge_exact"]) == tie
    seat.act({"type": "shuffle"})
    # Only the burn card has been seen, however many went after it.
    assert seat.ask({"type": "odds"})["unseen_cards"] == 415
    assert seat.ask({"type": "hint"})["error"] == "illegal"


def test_computer_players_bet_but_wait_for_a_person(casino):
    host = casino.host()
    seat = host.sit(host.open(computers=3))
    seat.until(lambda: all(each["stakes"] for each in seat.table["seats"][1:]))
    assert (seat.catch_up().table["turn"], seat.table["clock"]) == (1, None)
    seat.act(READY)
    seat.until(lambda: seat.table["turn"] == 2)
    assert {event["seat"] for event in seat.events("settled")} == {2, 3, 4}


def test_the_clock_runs_only_while_somebody_waits(casino):
    host = casino.host()
    first = host.sit(code := host.open(turn_seconds=600))
    second = casino.guest(code, "Ann").sit(code)
    assert first.act(bet(banker="5"))["table"]["clock"] is None
    assert first.act(READY)["table"]["clock"]["seats"] == [2]
    assert second.catch_up().table["turn"] == 1
    assert second.act(READY)["table"]["clock"] is None
    assert second.table["turn"] == 2


@pytest.mark.parametrize("silent_one_goes", [False, True])
def test_a_silent_seat_holds_the_table_up_once(casino, silent_one_goes):
    casino.restart(a_clock_second=0.005)
    host = casino.host()
    seat = host.sit(code := host.open())
    silent = casino.guest(code, "Ann").sit(code)
    if silent_one_goes:
        silent.socket.close()
    seat.act(bet(banker="5"), READY)
    seat.until(lambda: seat.table["turn"] == 2)
    assert seat.table["seats"][1]["away"]
    assert seat.act(READY)["table"]["turn"] == 3


def test_a_full_table_is_watched_until_a_deserted_seat_is_freed(casino):
    casino.restart(holding_a_wanted_seat=0)
    casino.offer("punto-banco", "small", seats=2)
    host = casino.host()
    seat = host.sit(code := host.open(rules="small"))
    deserter = casino.guest(code, "Ann")
    ann = deserter.sit(code)
    watcher = casino.guest(code, "Bob").watch(code)
    assert watcher.attempt({"type": "sit"})["message"] == "Every seat is taken."
    ann.act(bet(tie="7"))
    assert watcher.catch_up().table["seats"][1]["stakes"] == {"tie": "7.00"}
    assert seat.catch_up().table["watchers"] == 1

    ann.socket.close()
    watcher.until(lambda: watcher.you["legal"])
    assert watcher.act({"type": "sit"})["you"]["seat"] == 2
    assert deserter.get("lobby")["balance"] == "1000.00"


def test_closing_returns_a_stake_that_was_ready(casino):
    host = casino.host()
    guest = casino.guest(code := host.open(), "Ann")
    guest.sit(code).act(bet(player="500"), READY)
    host.http.delete(f"/api/tables/{code}").raise_for_status()
    record = guest.get("history")
    assert (record["balance"], record["coups"]) == ("1000.00", 0)


def test_the_documented_bot_plays(casino, stack_shoes, tmp_path):
    stack_shoes(BANKER_WINS * 2 + TIE)
    host = casino.host()
    host.sit(code := host.open()).act({"type": "leave"})
    (bot,) = blocks(page("docs/protocol.md"), "py")
    command = [sys.executable, "-c", bot, f"{casino.address}/tables/{code}"]
    played = subprocess.run(
        command, capture_output=True, text=True, timeout=60, cwd=ROOT, check=True
    )
    assert played.stdout.count("10.00 on Banker wins 9.50") == 2
    assert "10.00 on Banker is returned" in played.stdout
