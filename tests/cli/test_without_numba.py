"""Systems and counts do without Numba, and the rest of the simulator says what it lacks."""

import json
import subprocess
import sys

import pytest

from tests.samples import ROOT

COMMAND_LINE = "from baccarat.cli.app import main; main()"
LIBRARY = """
from baccarat import Rules, simulate_system
print(simulate_system(Rules.load(), "flat", sessions=3).sessions)
"""


def run_without(module, code, *arguments):
    code = f"import sys; sys.modules[{module!r}] = None\n{code}"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize(
    "command",
    [
        "simulate --system oscar --pattern BB:P --sessions 20 --trace 3",
        f"simulate --system flat --sessions 50 --history {ROOT}/tests/data/histories/misdeals.csv",
        "count --bet dragon-7 --tags 0,0,0,-1,-1,-1,-1,2,2,0 --shoes 15",
    ],
    ids=["systems", "a back-test", "a count"],
)
def test_a_seed_gives_the_same_report(baccarat, command):
    words = [*command.split(), "--seed", "3"]
    plain = run_without("numba", COMMAND_LINE, *words, "--json")
    assert json.loads(plain.stdout) == baccarat.json(*words)


def test_fewer_sessions_are_played_and_the_report_says_so():
    shown = run_without("numba", COMMAND_LINE, "simulate", "--system", "martingale", "--length=1e4")
    assert "40 sessions" in shown.stdout
    assert "without Numba" in " ".join(shown.stdout.split())


@pytest.mark.parametrize("command", ["simulate", "simulate --system flat --dealer vector"])
def test_a_command_names_numba(command):
    refused = run_without("numba", COMMAND_LINE, *command.split())
    (sentence,) = refused.stderr.splitlines()
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "needs Numba" in sentence


def test_the_library():
    assert run_without("numba", LIBRARY).stdout == "3\n"


def test_a_plot_names_matplotlib(tmp_path):
    arguments = "simulate", "--system", "flat", "--plot", tmp_path / "plot.png"
    refused = run_without("matplotlib", COMMAND_LINE, *arguments)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert refused.stderr.startswith("Error: A plot needs Matplotlib")
