"""No job, crowd or other program holds up the rest. benchmarks/long_jobs.py has the timings."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from itertools import repeat

import httpx
import psutil
import pytest

from tests.web.clients import PATIENCE, READY, bet, eventually

LONG_RECORD = b"B\nP\n" * 2_000_000


def send(port, cookie, path, body=None):
    line = socket.create_connection(("127.0.0.1", port), PATIENCE)
    method = "GET" if body is None else "POST"
    heading = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookie}\r\n"
    line.sendall(f"{heading}Content-Length: {len(body or b'')}\r\n\r\n".encode() + (body or b""))
    return line


def auditors(server):
    """Its processes that have begun an audit."""
    return [each for each in server.children() if each.nice() > server.nice()]


@pytest.mark.skipif(sys.platform == "win32", reason="Goes by a process's niceness.")
def test_a_long_audit_delays_no_other_job_and_stops_when_it_is_abandoned(casino):
    host = casino.host()
    ann = casino.guest(host.open(), "Ann")
    with send(casino.port, ann.cookie, "/api/audit", LONG_RECORD) as upload:
        (auditor,) = eventually(lambda: auditors(psutil.Process()))
        assert host.get("history")["coups"] == 0
        assert host.http.post("/api/audit", content=b"BPB").json()["audit"]["coups"] == 3
        upload.setblocking(False)
        with pytest.raises(BlockingIOError):
            upload.recv(1)
    eventually(lambda: not auditor.is_running())


def test_an_endless_export_delays_no_other_job_and_stops_when_it_is_abandoned(casino, monkeypatch):
    stopped = threading.Event()

    def endless(export, ending):
        try:
            yield from repeat("a row\n")
        finally:
            stopped.set()

    monkeypatch.setattr("baccarat.session.history.export_text", endless)
    host = casino.host()
    seat = host.sit(host.open())
    with send(casino.port, host.cookie, "/api/history/export.csv") as download:
        assert download.recv(100).startswith(b"HTTP/1.1 200")
        seat.act(READY)
        assert host.get("history")["coups"] == 1
    eventually(stopped.is_set, tidy=True)


@pytest.mark.skipif(sys.platform == "win32", reason="Needs signals.")
def test_ctrl_c_ends_an_audit_with_the_server(baccarat):
    command = [*baccarat.command, "serve", "--port=0", "--no-open"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as server:
        try:
            link = next(line for line in server.stdout if "sign-in" in line).strip()
            cookie = httpx.get(link, trust_env=False).headers["set-cookie"].partition(";")[0]
            with send(httpx.URL(link).port, cookie, "/api/audit", LONG_RECORD):
                (auditor,) = eventually(lambda: auditors(psutil.Process(server.pid)))
                os.killpg(server.pid, signal.SIGINT)
                assert (server.communicate(timeout=PATIENCE)[1], server.returncode) == ("", 0)
            eventually(lambda: not auditor.is_running() or auditor.status() == "zombie")
        finally:
            server.kill()


def test_another_programs_write_lock_holds_up_only_the_saving(casino, monkeypatch):
    host = casino.host()
    seat, other = host.sit(code := host.open()), host.sit(host.open())
    path = casino.site.folder / "baccarat.sqlite3"
    request = {"type": "act", "id": "1", "actions": [bet(banker="5") | {"turn": 1}]}
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("baccarat.session.group_commit._SECONDS_OF_TRYING", 0)
        assert "Another program" in other.attempt(bet(tie="1"))["message"]
        monkeypatch.setattr("baccarat.session.group_commit._SECONDS_OF_TRYING", PATIENCE)
        seat.socket.send(json.dumps(request))
        other.catch_up()
        assert host.get("lobby")["balance"] == host.watch(code).you["balance"] == "1000.00"
    seat.until(lambda: seat.heard[-1].get("id") == "1")
    assert seat.you["balance"] == "995.00"


def test_a_crowd_of_watchers_is_one_piece_of_news(casino, monkeypatch):
    monkeypatch.setattr("baccarat.session.room._SECONDS_TO_COUNT_WATCHERS", PATIENCE)
    host = casino.host()
    seat = host.sit(code := host.open())
    for number in range(10):
        casino.guest(code, f"Guest {number}").watch(code)
    seat.act(READY)
    assert [message["table"]["watchers"] for message in seat.heard] == [0, 10]


def test_an_audit_abandoned_as_its_process_starts_leaves_none_behind(casino):
    before = set(psutil.Process().children())
    with send(casino.port, casino.host().cookie, "/api/audit", b"BPB"):
        (starting,) = eventually(lambda: set(psutil.Process().children()) - before)
    casino.restart()
    eventually(lambda: not starting.is_running() or starting.status() == "zombie")
