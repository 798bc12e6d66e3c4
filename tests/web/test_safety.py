"""Who may do what, and the stated limits."""

import json
import socket
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from baccarat.session import limits
from tests.web.clients import PATIENCE, READY, bet


def refusal(response):
    return response.status_code, response.json()["error"]


def turned_away(connection):
    error = json.loads(connection.recv(PATIENCE))["error"]
    with pytest.raises(ConnectionClosed) as closed:
        connection.recv(PATIENCE)
    return closed.value.rcvd.code, error


def test_the_token_is_hidden_from_scripts_and_stored_hashed(casino):
    person = casino.stranger()
    cookie = person.http.get(casino.link).headers["set-cookie"]
    assert {"HttpOnly", "SameSite=strict"} <= set(cookie.split("; "))
    assert person.get("lobby")["is_host"]
    (token,) = person.http.cookies.values()
    assert len(token) >= 43
    stored = b"".join(path.read_bytes() for path in casino.site.folder.iterdir())
    assert token.encode() not in stored


def test_the_cookie_is_renewed_by_use(casino):
    host = casino.host()
    cookie = host.http.get("/api/lobby").headers["set-cookie"]
    assert {host.cookie, f"Max-Age={400 * 24 * 3600}", "HttpOnly"} <= set(cookie.split("; "))


def test_other_programs_cookies_do_not_keep_a_browser_out(casino):
    host = casino.host()
    for number in range(30):
        host.http.cookies.set(f"another-{number}", "x" * 4000)
    assert host.sit(host.open()).you["seat"] == 1


@pytest.mark.parametrize("path", ["lobby", "history", "history/coups", "history/export.csv"])
def test_a_stranger_sees_nothing(casino, path):
    person = casino.stranger()
    person.http.get("/sign-in/" + "0" * 32)
    person.http.cookies.set("baccarat-x", "guess")
    assert refusal(person.http.get(f"/api/{path}")) == (401, "not-signed-in")


def test_a_socket_needs_a_cookie_and_a_real_link(casino):
    host = casino.host()
    assert turned_away(casino.stranger().socket(host.open())) == (4401, "not-signed-in")
    assert turned_away(host.socket("1")) == (4404, "no-such-table")
    joining = casino.stranger().http.post("/api/tables/1/guests", json={"name": "Ann"})
    assert refusal(joining) == (404, "no-such-table")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "127.0.0.1.elsewhere.example"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:8686", "Origin": "http://localhost:8686"}, 200),
        ({"Host": "[::1]:8686"}, 200),
    ],
)
def test_host_and_origin(casino, headers, status):
    assert casino.host().http.get("/api/lobby", headers=headers).status_code == status


def test_another_site_cannot_open_a_socket(casino):
    host = casino.host()
    with pytest.raises(InvalidStatus, match="403"):
        host.socket(host.open(), origin="http://elsewhere.example")


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", "/api/lobby", "/nothing"])
def test_every_response_has_the_policy(casino, path):
    policy = casino.stranger().http.get(path).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_a_guest_is_only_ever_themselves(casino, rule_file):
    host = casino.host()
    own = host.sit(code := host.open())
    own.act(bet(banker="10"), READY)
    private = host.open(rules="ez")
    guest = casino.guest(code, "Host")
    seat = guest.sit(code)

    lobby = guest.get("lobby")
    assert (lobby["is_host"], [table["code"] for table in lobby["tables"]]) == (False, [code])
    assert [each["name"] for each in seat.table["seats"]] == ["Host", "Host 2"]
    assert guest.get("history")["coups"] == 0
    assert guest.get("history/coups?player=1")["coups"] == []
    assert guest.get("history/export.json")["tables"] == []
    assert seat.attempt(bet(banker="5") | {"seat": 1})["error"] == "invalid"

    own.act(bet(banker="10"), id="same")
    assert seat.act(bet(player="3"), id="same")["you"]["balance"] == "997.00"
    guest.http.delete(f"/api/tables/{code}").raise_for_status()
    assert {table["code"] for table in host.get("lobby")["tables"]} == {code, private}

    named = guest.http.post("/api/tables", json={"rules": str(rule_file('extends = "ez"'))})
    assert refusal(named) == (400, "invalid")
    assert guest.http.get("/static/%2e%2e/app.py").status_code == 404


def test_an_export_holds_nobody_elses_bets_or_name(casino):
    casino.offer("punto-banco", "=1+1")
    host = casino.host()
    own = host.sit(code := host.open(rules="=1+1"))
    guest = casino.guest(code, "=cmd()")
    guest.sit(code).act(bet(player="3"), READY)
    own.act(bet(banker="777"), READY)
    sheet = guest.http.get("/api/history/export.csv").text
    assert ",'=1+1," in sheet
    assert "player=3.00" in sheet
    assert "777" not in sheet
    assert "=cmd" not in sheet + host.http.get("/api/history/export.csv").text


@pytest.mark.parametrize("name", ["", "  ", "x" * 31, "a\u202eb", "a\x1b[2J", "You", 5, None])
def test_a_bad_name_is_refused(casino, name):
    code = casino.host().open()
    response = casino.stranger().http.post(f"/api/tables/{code}/guests", json={"name": name})
    assert response.status_code == 400
    assert casino.query("SELECT count(*) FROM players") == [(1,)]


def test_bad_messages_are_refused_and_the_line_stays_up(casino):
    host = casino.host()
    seat = host.sit(host.open())
    for text in (
        "",
        "{",
        "[]",
        "null",
        "[" * 5000,
        '{"type": "act"}',
        b"\xff",
        '{"id": "\\ud800"}',
    ):
        seat.socket.send(text)
        assert seat.receive()["error"] == "invalid"
    for stake in ("-10", "0", "0.001", "nan", "1e999", str(2**63), 10, 0.5, None, "10001"):
        assert seat.attempt(bet(banker=stake))["type"] == "refused"
    assert "Did you mean 'banker'" in seat.attempt(bet(bankr="1"))["message"]
    assert seat.attempt(*[READY] * 9)["error"] == "invalid"
    assert seat.ask({"type": "ping", "padding": "x" * 16384})["error"] == "too-large"
    assert seat.act(bet(banker="1"))["you"]["balance"] == "999.00"

    seat.socket.send("x" * 70_000)
    with pytest.raises(ConnectionClosed, match="1009"):
        seat.receive()
    assert refusal(host.http.put("/api/name", json={"name": "x" * 16384})) == (413, "too-large")


def test_a_rate_refills_with_time_and_is_kept_by_client(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    rate = limits.Rate(per_second=2, burst=3)
    for seconds, allowed in ((0, 3), (1, 2), (100, 3)):
        now[0] += seconds
        for _ in range(allowed):
            rate.spend("Ann")
        with pytest.raises(limits.TooFastError):
            rate.spend("Ann")
    rate.spend("Bob")


def test_each_stated_rate_is_enforced(casino, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    casino.restart()
    host = casino.host()
    seat = host.sit(host.open())
    assert [seat.ask({"type": "ping"})["type"] for _ in range(101)] == ["pong"] * 100 + ["refused"]
    assert [host.http.get("/api/history").status_code for _ in range(21)] == [200] * 20 + [429]
    statuses = [host.http.get("/nothing").status_code for _ in range(500)]
    assert statuses.count(404) == 500 - 24


def test_limits_on_tables_guests_and_sockets(casino, monkeypatch):
    monkeypatch.setattr("baccarat.house.players.visitors.MOST_GUESTS", 2)
    monkeypatch.setattr(limits, "MOST_SOCKETS_A_TABLE", 1)
    host = casino.host()
    code = host.open()
    ann, bob = casino.guest(code, "Ann"), casino.guest(code, "Bob")
    joining = casino.stranger().http.post(f"/api/tables/{code}/guests", json={"name": "Cy"})
    assert refusal(joining) == (409, "limit")
    own = [ann.open() for _ in range(10)]
    assert refusal(ann.http.post("/api/tables", json={})) == (409, "limit")

    bob.watch(code)
    assert turned_away(ann.socket(code)) == (4409, "limit")
    assert host.watch(code).you["seat"] == 1
    for _ in range(20):
        ann.watch(own[0])
    assert turned_away(ann.socket(own[1])) == (4409, "limit")
    monkeypatch.setattr(limits, "MOST_SOCKETS", 22)
    assert turned_away(bob.socket(own[1])) == (4409, "limit")


def test_a_client_that_never_reads_is_dropped_and_holds_nobody_up(casino, monkeypatch):
    monkeypatch.setattr(limits, "action_rate", lambda: limits.Rate(1e6, 10**6))
    casino.restart()
    host = casino.host()
    seat = host.sit(code := host.open())
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", casino.port))
    casino.guest(code, "Ann").socket(code, sock=narrow, max_queue=1, close_timeout=0)
    seat.until(lambda: seat.table["watchers"])
    for _ in range(5000):
        if not seat.act(READY)["table"]["watchers"]:
            break
        seat.heard.clear()
    assert seat.table["watchers"] == 0


def test_a_failed_commit_undoes_every_request_that_shared_it(casino, monkeypatch):
    host = casino.host()
    seats = [host.sit(host.open()) for _ in range(2)]
    monkeypatch.setattr("baccarat.session.rooms._GATHERING_SECONDS_A_SOCKET", 0.2)
    path = casino.site.folder / "baccarat.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        # A deferred constraint lets each request succeed, and then fails the commit.
        connection.executescript(
            "CREATE TABLE trap (id REFERENCES players DEFERRABLE INITIALLY DEFERRED);"
            "CREATE TRIGGER fail AFTER UPDATE ON tables BEGIN INSERT INTO trap VALUES (-1); END"
        )
        request = {"type": "act", "id": "1", "actions": [bet(banker="5") | {"turn": 1}]}
        for seat in seats:
            seat.socket.send(json.dumps(request))
        assert [seat.receive()["error"] for seat in seats] == ["storage"] * 2
        connection.execute("DROP TRIGGER fail")
    casino.expected_errors = [f"Cannot use {path}: FOREIGN KEY constraint failed."] * 2
    for seat in seats:
        assert seat.ask(request)["table"]["seats"][0]["stakes"] == {"banker": "5.00"}
    assert host.get("lobby")["balance"] == "990.00"


def test_a_refusal_spoils_no_request_that_shares_its_commit(casino, monkeypatch):
    host = casino.host()
    seats = [host.sit(host.open()) for _ in range(3)]
    monkeypatch.setattr("baccarat.session.rooms._GATHERING_SECONDS_A_SOCKET", 0.1)
    for seat in seats:
        actions = [bet(banker="200") | {"turn": 1}] * 2
        seat.socket.send(json.dumps({"type": "act", "id": "1", "actions": actions}))
    for seat in seats:
        seat.until(lambda seat=seat: seat.heard[-1].get("id") == "1")
    assert sorted(seat.heard[-1]["type"] for seat in seats) == ["refused", "update", "update"]
    assert host.get("lobby")["balance"] == "200.00"


def test_a_failed_save_is_refused_without_naming_the_file(casino):
    host = casino.host()
    seat = host.sit(host.open())
    path = casino.site.folder / "baccarat.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(
            "CREATE TRIGGER fail BEFORE UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'no room'); END"
        )
        refused = seat.attempt(bet(banker="5"), READY)
        connection.execute("DROP TRIGGER fail")
    casino.expected_errors = [f"Cannot use {path}: no room."]
    assert refused["error"] == "storage"
    assert path.name not in refused["message"]
    assert seat.act(bet(banker="1"))["you"]["balance"] == "999.00"
