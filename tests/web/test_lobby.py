"""Opening tables, the history, and sharing a data folder with the terminal."""

import json
import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from tests.test_docs import page
from tests.web.clients import PATIENCE, READY, bet


def limits_at(person, **request):
    rules = person.watch(person.open(**request)).welcome["rules"]
    return {each["name"]: (each["minimum"], each["maximum"]) for each in rules["bets"]}


def test_limits_bind_the_hands_and_cap_the_other_bets(casino):
    host = casino.host()
    limits = limits_at(host, minimum="25", maximum="500")
    assert limits["banker"] == limits["player"] == ("25.00", "500.00")
    assert limits["tie"] == ("1.00", "500.00")
    seat = host.sit(host.open(rules="chemin-de-fer", minimum="25", maximum="500"))
    offer = seat.you["question"]["offers"][0]
    assert (offer["least"], offer["most"]) == ("100.00", "500.00")


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"minimum": "50", "maximum": "10"}, "is over the maximum"),
        ({"minimum": "0"}, "more than zero"),
        ({"maximum": "lots"}, "not an amount"),
        ({"computers": 7}, "up to 6"),
        ({"turn_seconds": 1}, "turn_seconds"),
        ({"rules": "poker"}, "Choose from: punto-banco"),
        ({"seed": "42"}, "seed"),
    ],
)
def test_a_senseless_table_is_refused(casino, request_, cause):
    host = casino.host()
    response = host.http.post("/api/tables", json=request_)
    assert (response.status_code, cause in response.json()["message"]) == (400, True)
    assert host.get("lobby")["tables"] == []


def test_the_history_charts_pages_and_replays(casino, stack_shoes):
    stack_shoes("9c 7d Kh Ks " * 30)
    host = casino.host()
    seat = host.sit(host.open())
    for _ in range(30):
        seat.act(bet(player="100"), READY)
    record = host.get("history")
    # Player's edge at eight decks is 1.235081%, and its standard deviation 0.9512.
    assert record["course"][1] == {
        "rounds": 1, "net": "100.00", "expected": "-1.24", "standard_deviation": "95.11",
    }  # fmt: skip
    assert (record["course"][-1]["expected"], record["expected"]) == ("-37.05", "-37.05")

    first = host.get("history/coups")
    second = host.get(f"history/coups?before={first['coups'][-1]['id']}")
    assert [coup["number"] for coup in first["coups"] + second["coups"]] == list(range(30, 0, -1))
    assert (first["more"], second["more"]) == (True, False)
    assert [step["card"] for step in first["coups"][0]["steps"]] == ["9c", "7d", "Kh", "Ks"]


def test_the_export_is_the_terminals_and_verifies(casino, baccarat, tmp_path):
    host = casino.host()
    seat = host.sit(code := host.open())
    seat.act({"type": "contribute", "text": "é"}, bet(banker="5"), READY)
    host.http.delete(f"/api/tables/{code}").raise_for_status()
    baccarat("history", "--export", tmp_path / "games.json")
    assert json.loads(page(tmp_path / "games.json")) == host.get("history/export.json")
    assert "1 shoe verified" in baccarat("verify", tmp_path / "games.json")


def test_the_terminal_and_the_browser_take_turns_at_one_table(casino, baccarat):
    baccarat("play", typed="free 3\n")
    host = casino.host()
    (table,) = host.get("lobby")["tables"]
    seat = host.sit(table["code"])
    assert seat.table["shoe"]["coups"] == 3
    seat.act(bet(tie="50"))
    assert "open in another window" in baccarat.refusal("play")

    casino.restart()
    shown = baccarat("play", typed="free\n")
    assert "back with you" in shown
    assert "Coup 4" in shown
    assert host.get("lobby")["balance"] == "1000.00"


def test_a_table_in_a_terminal_is_refused_in_words(casino, baccarat):
    with subprocess.Popen(
        [*baccarat.command, "play"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as terminal:
        next(line for line in terminal.stdout if "Balance" in line)
        host = casino.host()
        (table,) = host.get("lobby")["tables"]
        assert json.loads(host.socket(table["code"]).recv(PATIENCE))["error"] == "table-in-use"
        terminal.communicate("quit\n")
    assert host.watch(table["code"]).you["seat"] == 1


def test_the_terminal_leaves_a_shared_table_to_the_browser(casino, baccarat):
    host = casino.host()
    host.sit(code := host.open()).act(READY)
    casino.guest(code, "Ann").watch(code)
    assert "Coup 1" in baccarat("play", typed="free\n")


def test_the_schema_is_whole_and_every_route_is_documented(casino):
    schema = casino.stranger().get("openapi.json")
    named = set(re.findall(r"#/components/schemas/([\w-]+)", json.dumps(schema)))
    assert {"Update", "Act"} <= named <= schema["components"]["schemas"].keys()
    manual = page("docs/protocol.md")
    for path, methods in schema["paths"].items():
        for method in methods:
            route = (
                path.replace("{code}", "CODE").replace("{ending}", "json").replace("{guest}", "ID")
            )
            assert f"`{method.upper()} {route}" in manual
    for error in schema["components"]["schemas"]["Refused"]["properties"]["error"]["enum"]:
        assert f"`{error}`" in manual


@pytest.mark.skipif(sys.platform == "win32", reason="Needs signals and a shell script.")
def test_serve_opens_its_link_and_stops_on_ctrl_c(baccarat, rule_file, monkeypatch):
    browser = rule_file('#!/bin/sh\necho "opened $1"\n', "browser")
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    command = [*baccarat.command, "serve", "--port=0", "--rules", rule_file('extends = "ez"')]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            link = next(line for line in server.stdout if line.startswith("opened")).split()[1]
            with httpx.Client(trust_env=False, follow_redirects=True) as client:
                home = client.get(link)
                lobby = client.get(f"{home.url}api/lobby").json()
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.communicate(timeout=PATIENCE)[1], server.returncode) == ("", 0)
    assert link.startswith("http://127.0.0.1:")
    assert (lobby["is_host"], lobby["games"][0]["name"]) == (True, "house")


def test_serve_names_what_stops_it(baccarat, rule_file):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in baccarat.refusal("serve", "--port", taken.getsockname()[1])
    assert "No host is called" in baccarat.refusal("serve", "--host", "a..b")
    clash = rule_file('extends = "tiger"', "ez.toml")
    assert "Two rule sets are called 'ez'" in baccarat.refusal("serve", "--rules", clash)


def test_a_json_body_needs_the_content_type_that_the_manual_names(casino):
    post = casino.host().http.post
    refusal = post("/api/tables", content=b"{}").json()
    name, value = re.search(r"`(Content-Type): (.*?)`", page("docs/protocol.md")).groups()
    assert (refusal["error"], f"{name}: {value}" in refusal["message"]) == ("invalid", True)
    assert post("/api/tables", content=b"{}", headers={name: value}).status_code == 201
