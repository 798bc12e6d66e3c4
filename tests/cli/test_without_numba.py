"""The simulator says what it lacks. `run.py wheel` tries the other commands with no Numba."""

import subprocess
import sys

import pytest

from tests.samples import ROOT

COMMAND_LINE = "from baccarat.cli.app import main; main()"
LIBRARY = """
from baccarat import BaccaratError, Rules, simulate_system
try:
    simulate_system(Rules.load(), "flat", sessions=1)
except BaccaratError as error:
    print(error)
"""


def run_without(module, code, *arguments):
    code = f"import sys; sys.modules[{module!r}] = None\n{code}"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize(
    "command",
    [
        "simulate",
        "simulate --system flat",
        "simulate --system flat --history tests/data/histories/misdeals.csv",
        "count --bet dragon-7",
    ],
)
def test_a_command_names_numba(command):
    refused = run_without("numba", COMMAND_LINE, *command.split())
    (sentence,) = refused.stderr.splitlines()
    assert (refused.returncode, refused.stdout) == (2, "")
    assert sentence.startswith("Error: The simulator needs Numba")


def test_the_library_names_numba():
    assert run_without("numba", LIBRARY).stdout.startswith("The simulator needs Numba")


def test_a_plot_names_matplotlib(tmp_path):
    arguments = "simulate", "--system", "flat", "--plot", tmp_path / "plot.png"
    refused = run_without("matplotlib", COMMAND_LINE, *arguments)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert refused.stderr.startswith("Error: A plot needs Matplotlib")
