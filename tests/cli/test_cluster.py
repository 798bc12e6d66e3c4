"""A real Dask cluster on loopback, started as the docs say."""

import json
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from baccarat.analysis.simulation import workers
from baccarat.analysis.simulation.bets import BetExperiment
from baccarat.analysis.simulation.seeds import Seed
from tests.cli.slow_link import slow_link
from tests.samples import PUNTO_BANCO

pytestmark = pytest.mark.wide

LOOPBACK = ("--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0")
PATIENCE_SECONDS = 120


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
    # Nearly every wait then runs out in mid-download, which must not disturb the download.
    monkeypatch.setattr(workers, "_POLL_SECONDS", 0.002)
    assert baccarat.json("simulate", "--coups=1e8", "--seed=5", "--scheduler", address) == here
    assert team[0].poll() is not None

    team[0] = scheduler
    cut_short = baccarat.json("simulate", "--coups=1e13", "--scheduler", address, status=130)
    assert (cut_short["interrupted"], cut_short["coups"] >= 5_000_000) == (True, True)


def test_a_slow_link_changes_nothing(baccarat, dask):
    address = logged(dask("scheduler", "--port=0"), "Scheduler at:")
    logged(dask("worker", address, "--no-nanny", "--nthreads=1"), "Registered to:")
    # Its chunks' results are megabytes each.
    command = ["simulate", "--system=all", "--sessions=21000", "--length=9", "--seed=5"]
    here = baccarat.json(*command)
    for delay_seconds, bits_a_second in (0.12, 10e9), (0, 100e6):
        with slow_link(address, delay_seconds=delay_seconds, bits_a_second=bits_a_second) as far:
            run = subprocess.run(
                [*baccarat.command, *command, "--json", "--scheduler", far],
                capture_output=True,
                timeout=PATIENCE_SECONDS,
            )
        assert (run.stderr, json.loads(run.stdout)) == (b"", here)


def test_a_chunk_that_fails_with_a_timeout_is_not_waited_for():
    def chunk():
        raise TimeoutError

    experiment = BetExperiment(PUNTO_BANCO, ["tie"], 1, Seed.of(5))
    experiment.chunks = lambda: iter([chunk])
    with workers.threads(1) as pool, pytest.raises(TimeoutError):
        workers.run(experiment, pool)


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "nonsense://127.0.0.1:{}", ""])
def test_an_unreachable_scheduler_is_refused(baccarat, monkeypatch, address):
    monkeypatch.setattr(workers, "_CONNECTING_SECONDS", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        refusal = baccarat.refusal(
            "simulate", "--scheduler", address.format(unused.getsockname()[1])
        )
    assert "No Dask scheduler answers" in refusal
    assert sys.executable in refusal


@pytest.mark.skipif(sys.platform == "win32", reason="Its shells quote in another way")
def test_without_dask_the_advice_installs_it_where_the_program_runs(baccarat, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.setattr(sys, "executable", "/my games/.venv/bin/python")
    advice = baccarat.refusal("simulate", "--scheduler=127.0.0.1:1").split("with: ")[1]
    assert shlex.split(advice) == [sys.executable, "-m", "pip", "install", "distributed"]
