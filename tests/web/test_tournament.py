"""Tournaments by the protocol."""

import json

import pytest

from tests.crashing import check_the_books
from tests.samples import BANKER_WINS, PLAYER_WINS
from tests.web.clients import READY, bet, eventually


def started(casino, **request):
    host = casino.host()
    code = host.open(**{"rules": "tournament", "computers": 0} | request)
    ann, bo = host.sit(code), casino.guest(code, "Bo").sit(code)
    ann.catch_up().act(READY)
    return host, code, ann, bo.catch_up()


def test_it_is_in_the_history_and_the_ledger_but_not_in_the_balance(casino, stack_shoes):
    stack_shoes(f"{PLAYER_WINS} {BANKER_WINS}")
    host, _, ann, bo = started(casino, coups=2, chips="2,000")
    ann.act(bet(player="500"))
    bo.catch_up().act(bet(banker="100"))
    assert ann.catch_up().you["balance"] == "2500.00"
    assert casino.query("SELECT cents FROM accounts WHERE name LIKE 'stack:%' ORDER BY name") == [
        (2500_00,),
        (1900_00,),
    ]
    casino.restart()
    host = casino.host()
    (table,) = host.get("lobby")["tables"]
    ann = host.sit(table["code"])
    ann.act(bet(player="100"))
    ann.act({"type": "leave"})
    history = host.get("history")
    assert (history["balance"], history["net"], history["bets"]) == ("1000.00", "0.00", {})
    (tournament,) = history["tournaments"]
    assert tournament["place"] == 2
    assert [(x["name"], x["chips"], x["status"]) for x in tournament["standings"]] == [
        ("Bo", "1900.00", "in"),
        ("Host", "2500.00", "left"),
    ]
    check_the_books(casino.site.folder)


def test_others_are_sent_the_same_whatever_the_secret_bet(casino, fixed_secrets):
    def sent_to_others(**stakes):
        _, code, ann, bo = started(casino, coups=1)
        stranger = casino.guest(code, "Cy")
        watcher = stranger.watch(code)
        for seat in (bo, watcher):
            seat.until(lambda seat=seat: seat.table["watchers"])
            seat.catch_up().heard.clear()
        ann.catch_up().act(bet(**stakes))
        sent = [
            *bo.catch_up().heard,
            *watcher.catch_up().heard,
            bo.ask({"type": "hint"}),
            bo.ask({"type": "odds"}),
            stranger.watch(code).welcome,
            *(stranger.get(path) for path in (f"tables/{code}", "history", "history/coups")),
        ]
        assert bo.events("secret-bet-made") == [{"kind": "secret-bet-made", "seat": 1}]
        unsettled = {"id", "seconds_left", "code", "version"}
        return json.loads(
            json.dumps(sent), object_hook=lambda x: {key: x[key] for key in x.keys() - unsettled}
        )

    assert sent_to_others(banker="100") == sent_to_others(player="4321", tie="777")


def test_a_secret_bet_neither_moves_the_turn_nor_winds_the_clock(casino):
    _, _, ann, bo = started(casino, coups=1)
    turn, clock = bo.table["turn"], bo.table["clock"]
    ann.act(bet(banker="100"))
    assert bo.catch_up().table["turn"] == turn
    assert (clock["seats"], bo.table["clock"]["seats"]) == ([1, 2], [2])
    assert bo.table["clock"]["seconds_left"] <= clock["seconds_left"]


def test_the_clock_bets_for_whoever_has_dropped_out(casino):
    casino.restart(reconnecting=0.2)
    _, _, ann, bo = started(casino, coups=2, computers=1)
    bo.socket.close()
    while ann.table["under_way"]:
        if 1 in ann.table["awaited"]:
            ann.attempt(bet(player="200"))
        else:
            ann.receive()
    seat = bo.you["seat"]
    assert {each["seat"] for each in ann.events("timed-out")} == {seat}
    assert [x["stakes"] for x in ann.events("bet-made") if x["seat"] == seat][:2] == [
        {"banker": "100.00"}
    ] * 2


def test_a_latecomer_waits_and_then_takes_a_computers_seat(casino, stack_shoes):
    stack_shoes(f"{PLAYER_WINS} " * 4)
    host = casino.host()
    code = host.open(rules="tournament", coups=1, computers=6, maximum="100")
    ann = host.sit(code)
    ann.act(READY)
    cy = casino.guest(code, "Cy").watch(code)
    assert "under way" in cy.attempt({"type": "sit"})["message"]
    while ann.catch_up().table["under_way"]:
        if 1 in ann.table["awaited"]:
            ann.attempt(bet(banker="100"))
    cy.until(lambda: len(cy.table["seats"]) == 6)
    cy.act({"type": "sit"})
    assert cy.you["balance"] == "0.00"
    assert [each["name"] for each in cy.table["now"]["standings"]].count("Cy") == 0


def test_closing_the_table_takes_its_chips_back(casino):
    host, code, ann, _ = started(casino)
    ann.act(bet(player="500"))
    host.http.delete(f"/api/tables/{code}?close=true").raise_for_status()
    assert casino.query("SELECT total(cents) FROM accounts WHERE name LIKE 'stack:%'") == [(0,)]
    assert host.get("history")["tournaments"] == []


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ({"rules": "tournament", "coups": 201}, "“Coups to play” takes 1 to 200"),
        ({"rules": "tournament", "chips": "50"}, "Nobody could bet the minimum"),
        ({"coups": 5}, "Only a tournament"),
    ],
)
def test_bad_settings_are_refused(casino, request_, reason):
    assert reason in casino.host().http.post("/api/tables", json=request_).json()["message"]


def test_the_computers_finish_at_once_when_no_person_is_left(casino):
    # At this pace, 200 coups would take ten minutes.
    casino.restart(a_turn=0.5, reading_a_result=2)
    host = casino.host()
    ann = host.sit(host.open(rules="tournament", coups=200, computers=2))
    ann.act(READY)
    ann.act({"type": "leave"})
    assert eventually(lambda: not ann.catch_up().table["under_way"])
    assert host.get("history")["tournaments"][0]["place"] == 3
