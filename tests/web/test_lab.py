"""The Lab's limits and processes, and a table that is opened with a designed bet."""

import asyncio
import json
import sys
from contextlib import suppress

import psutil
import pytest

from baccarat.session.limits import GUESTS_IN_THE_LAB, LabLimits
from tests.web.clients import READY, bet, eventually

LONG = json.dumps({"systems": '["flat"]', "sessions": "1e6", "length": "1e4", "bankroll": "99999"})
RULE_FILE = 'extends = "ez"\nbets.mine.pays = [{ when = { winner = "banker" }, odds = 2 }]'


def ask(person, view, body="{}"):
    return person.http.stream("POST", f"/api/lab/{view}", content=body)


def test_only_somebody_signed_in_may_ask(casino):
    stranger = casino.stranger().http
    assert stranger.get("/api/lab").status_code == stranger.post("/api/lab/odds").status_code == 401


def test_guests_have_few_jobs_at_once_and_the_host_is_never_shut_out(casino, monkeypatch):
    host = casino.host()
    ann, bo, cy = (casino.guest(host.open(), name) for name in ("Ann", "Bo", "Cy"))
    # The four jobs' work is beside the point, and would take four processes.
    monkeypatch.setattr("baccarat.web.worker_processes.WorkerProcesses.steps", never_ending)
    statuses = [
        casino.stack.enter_context(ask(person, "odds")).status_code
        for person in (ann, ann, ann, bo, bo, cy, host)
    ]
    assert statuses == [200, 200, 409, 200, 200, 409, 200]


async def never_ending(*_):
    yield b"\n"
    await asyncio.Event().wait()


@pytest.mark.skipif(sys.platform == "win32", reason="Goes by a process's niceness.")
def test_work_makes_way_for_the_tables_and_stops_when_it_is_abandoned(casino):
    host, before = casino.host(), set(psutil.Process().children())
    seat = host.sit(host.open())
    with ask(host, "strategy", LONG) as response:
        assert json.loads(next(filter(None, response.iter_lines())))["progress"]
        (worker,) = set(psutil.Process().children()) - before
        assert worker.nice() > psutil.Process().nice()
        seat.act(bet(banker="5"), READY)

    def is_resting():
        with suppress(psutil.NoSuchProcess):
            return worker.cpu_percent(0.5) == 0
        return True

    eventually(is_resting)
    with ask(host, "odds") as response:
        assert "Banker" in json.loads(response.read())["headline"]
    assert len(set(psutil.Process().children()) - before) == 1
    casino.restart()
    assert set(psutil.Process().children()) - before == set()


def test_a_guests_job_runs_out_of_time(casino, monkeypatch):
    hasty = LabLimits(**GUESTS_IN_THE_LAB._asdict() | {"seconds": 1})
    monkeypatch.setattr("baccarat.web.routes.lab.GUESTS_IN_THE_LAB", hasty)
    with ask(casino.guest(casino.host().open(), "Ann"), "strategy", LONG) as response:
        *_, refused = filter(None, response.iter_lines())
    assert "stopped at the limit" in json.loads(refused)["message"]


def test_only_the_host_opens_a_table_from_a_rule_file(casino, stack_shoes):
    stack_shoes("2c Kd 3h 7s Qd")
    host = casino.host()
    seat = host.sit(code := host.open(rule_file=RULE_FILE))
    seat.act(bet(mine="10"), READY)
    assert seat.you["balance"] == "1020.00"
    post = casino.guest(code, "Ann").http.post
    assert post("/api/tables", json={"rule_file": RULE_FILE}).json()["error"] == "forbidden"
    assert host.http.post("/api/tables", json={"rule_file": "decks = 0"}).status_code == 400
