"""What `run.py` and `pip install .` do where a package cannot be had."""

import os
import shutil
import socket
import subprocess
import sys
from hashlib import sha256
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.samples import ROOT

ANYWHERE, ELSEWHERE = "py3-none-any", "py3-none-another_platform"
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import shutil
def build_editable(folder, *settings, **more):
    return shutil.copy("wheels/baccarat-1.0-py3-none-any.whl", folder)
"""


def write_wheel(folder, name, tag):
    """Write a package that prints its name, and return its line for a lock."""
    module = name.replace("-", "_")
    path, info = folder / f"{module}-1.0-{tag}.whl", f"{module}-1.0.dist-info"
    with ZipFile(path, "w") as wheel:
        wheel.writestr(f"{module}.py", f"print('{name}')")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{info}/RECORD", "")
    return f"{name}==1.0 --hash=sha256:{sha256(path.read_bytes()).hexdigest()}\n"


class Clone:
    """The real `run.py`, with a stand-in for the project and a folder for the package index."""

    def __init__(self, folder):
        self.folder, self.wheels = folder, folder / "wheels"
        self.wheels.mkdir()
        (folder / "requirements").mkdir()
        shutil.copy(ROOT / "run.py", folder)
        (folder / "pyproject.toml").write_text(PYPROJECT)
        (folder / "backend.py").write_text(BACKEND)
        write_wheel(self.wheels, "baccarat", ANYWHERE)

    def serve(self, *, core, simulator="", index=None):
        (self.folder / "requirements/core.lock").write_text(core)
        (self.folder / "requirements/runtime.lock").write_text(core + simulator)
        source = {"PIP_INDEX_URL": index} if index else {"PIP_NO_INDEX": "1"}
        environment = {name: value for name, value in os.environ.items() if "PIP_" not in name}
        environment |= {"PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": self.wheels.as_uri()}
        environment |= source | {"PIP_RETRIES": "1", "no_proxy": "127.0.0.1"}
        command = [sys.executable, self.folder / "run.py", "serve"]
        return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    return Clone(tmp_path_factory.mktemp("clone"))


@pytest.mark.wide
def test_the_game_runs_where_the_simulator_has_no_wheel(clone):
    core = write_wheel(clone.wheels, "click", ANYWHERE)
    simulator = write_wheel(clone.wheels, "llvmlite", ELSEWHERE)
    first = clone.serve(core=core, simulator=simulator)
    assert (first.returncode, first.stdout) == (0, "baccarat\n")
    assert "The simulator is left out" in first.stderr
    assert list(clone.folder.glob(".venv/**/click.py"))
    assert clone.serve(core=core, simulator=simulator).stderr == ""


@pytest.mark.wide
def test_a_missing_wheel_is_named(clone):
    failed = clone.serve(core=write_wheel(clone.wheels, "pydantic-core", ELSEWHERE))
    assert failed.returncode == 1
    assert failed.stderr.splitlines()[-1].startswith("pydantic-core 1.0 has no wheel for Python 3.")


def test_being_offline_is_named_and_does_not_cost_the_simulator(clone, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        failed = clone.serve(
            core=write_wheel(clone.wheels, "click", ANYWHERE),
            simulator=write_wheel(tmp_path, "numba", ANYWHERE),
            index=f"http://127.0.0.1:{deaf.getsockname()[1]}",
        )
    assert failed.returncode == 1
    assert "Check the network" in failed.stderr.splitlines()[-1]


def test_any_other_failure_is_left_in_the_words_of_pip(clone):
    write_wheel(clone.wheels, "rich", ANYWHERE)
    failed = clone.serve(core=f"rich==1.0 --hash=sha256:{'0' * 64}\n")
    assert failed.returncode == 1
    assert "DO NOT MATCH THE HASHES" in failed.stderr
    assert "network" not in failed.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("system", "c_library", "has_simulator"),
    [
        ("linux", "glibc", True),
        ("linux", "", False),
        ("linux", "musl", False),
        ("darwin", "", True),
    ],
)
def test_pip_brings_the_simulator_except_to_musl(monkeypatch, system, c_library, has_simulator):
    builder = WheelBuilder(str(ROOT))
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        patch.setattr("platform.libc_ver", lambda: (c_library, ""))
        names = {each.name for each in builder.metadata.core.dependencies_complex.values()}
    assert "fastapi" in names
    assert ("numba" in names, "matplotlib" in names) == (has_simulator, has_simulator)
