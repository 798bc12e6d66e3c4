"""A real Dask cluster on loopback, started as the docs say."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from baccarat.analysis.simulation import workers
from baccarat.analysis.simulation.bets import BetExperiment

LOOPBACK = ("--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0")


@pytest.fixture
def dask(tmp_path):
    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        process = stack.enter_context(
            subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=tmp_path)
        )
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        yield start


def logged(process, words):
    return next(line for line in process.stderr if words in line).split()[-1]


def test_a_dead_worker_changes_nothing_and_a_dead_scheduler_loses_nothing(
    baccarat, dask, monkeypatch
):
    scheduler = dask("scheduler", "--port=0")
    address = logged(scheduler, "Scheduler at:")
    with monkeypatch.context() as patch:
        patch.setattr(workers, "_WORKERS_SECONDS", 0.2)
        assert "has no workers" in baccarat.refusal("simulate", "--scheduler", address)
    team = [dask("worker", address, "--no-nanny", "--nthreads=1") for _ in range(2)]
    for worker in team:
        logged(worker, "Registered to:")

    for command in (
        "simulate --system=all --sessions=21000 --length=9",
        "count --bet=tie --shoes=1100",
    ):
        here = baccarat.json(*command.split(), "--seed=5")
        assert baccarat.json(*command.split(), "--seed=5", "--scheduler", address) == here

    here = baccarat.json("simulate", "--coups=1e8", "--seed=5", "--threads=1")
    add = BetExperiment.add

    def add_then_kill(self, result):
        add(self, result)
        team[0].kill()

    monkeypatch.setattr(BetExperiment, "add", add_then_kill)
    assert baccarat.json("simulate", "--coups=1e8", "--seed=5", "--scheduler", address) == here
    assert team[0].poll() is not None

    team[0] = scheduler
    cut_short = baccarat.json("simulate", "--coups=1e13", "--scheduler", address, status=130)
    assert (cut_short["interrupted"], cut_short["coups"] >= 5_000_000) == (True, True)


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "nonsense://127.0.0.1:{}", ""])
def test_an_unreachable_scheduler_is_refused(baccarat, monkeypatch, address):
    monkeypatch.setattr(workers, "_CONNECTING_SECONDS", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        refusal = baccarat.refusal(
            "simulate", "--scheduler", address.format(unused.getsockname()[1])
        )
    assert "No Dask scheduler answers" in refusal


def test_without_dask_the_message_says_what_to_install(baccarat, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert ".[cluster]" in baccarat.refusal("simulate", "--scheduler=127.0.0.1:1")
