#!/usr/bin/env python3
"""Run baccarat from a clone, with nothing installed but Python.

    python3 run.py serve    any baccarat command
    python3 run.py test     the tests; further arguments go to pytest
    python3 run.py wheel    build the wheel, install it elsewhere and try every command
    python3 run.py lint     Ruff, mypy and import-linter; then Biome and tsc (needs npm)
    python3 run.py lock     rewrite requirements/ from pyproject.toml (needs uv)

Everything is installed into .venv beside this file, at the locked versions.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
WINDOWS = os.name == "nt"
PROGRAMS = ENVIRONMENT / ("Scripts" if WINDOWS else "bin")
PYTHON = PROGRAMS / ("python.exe" if WINDOWS else "python")
OLDEST_PYTHON = (3, 11)


def set_up(lock_name: str) -> None:
    """Install one lock file and the project, unless that was done for these very files."""
    lock = ROOT / "requirements" / f"{lock_name}.lock"
    # The path counts because a moved environment still points at the old source folder.
    inputs = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = hashlib.sha256(inputs).hexdigest()
    stamp = ENVIRONMENT / f"{lock_name}.stamp"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return

    print("Setting up .venv. This happens once and needs the network.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if not PYTHON.exists() or subprocess.run([*pip, "-V"], capture_output=True).returncode:
        set_up_step(
            [sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)],
            "Could not make .venv. On Debian and Ubuntu, install python3-venv first.",
        )
    failure = "Could not install the packages. Check the network, then run this again."
    set_up_step([*pip, "install", "--require-hashes", "-r", str(lock)], failure)
    set_up_step([*pip, "install", "--no-deps", "--editable", str(ROOT)], failure)
    stamp.write_text(wanted)


def set_up_step(command: list[str], failure: str) -> None:
    # Piped input belongs to the game, and standard output to its reports.
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(failure)


def run_baccarat(arguments: list[str]) -> int:
    set_up("runtime")
    command = [str(PYTHON), "-P", "-m", "baccarat", *arguments]
    os.environ["BACCARAT_COMMAND"] = f"{'py' if WINDOWS else 'python3'} {sys.argv[0]}"
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows has no true exec, so wait here and leave Ctrl-C to the game.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.run(command).returncode


def run_tools(*commands: list[str]) -> int:
    set_up("dev")
    return max(
        # A tool that is killed has a negative status.
        abs(subprocess.run([str(PROGRAMS / program), *arguments], cwd=ROOT).returncode)
        for program, *arguments in commands
    )


def run_tests(arguments: list[str]) -> int:
    run_tools(["python", "-m", "tests.chromium"])
    return run_tools(["python", "-m", "pytest", *arguments])


def lint_the_page() -> int:
    """The page is typed by the server's own schema, so that the two cannot drift apart."""
    npm = shutil.which("npm")
    if not npm:
        sys.exit("Checking the page needs Node.js and npm. Running it needs neither.")
    (ROOT / "build").mkdir(exist_ok=True)
    with (ROOT / "build" / "openapi.json").open("wb") as schema:
        subprocess.run([str(PYTHON), "-m", "baccarat.web.app"], stdout=schema, check=True)
    install = subprocess.run([npm, "ci", "--no-audit", "--no-fund", "--loglevel=error"], cwd=ROOT)
    return (
        install.returncode or subprocess.run([npm, "run", "--silent", "check"], cwd=ROOT).returncode
    )


def write_locks(arguments: list[str]) -> int:
    if not shutil.which("uv"):
        sys.exit("Locking needs uv: pip install uv")
    resolve = ["uv", "pip", "compile", "pyproject.toml", "--universal", "--generate-hashes"]
    resolve += ["--python-version=3.11", "--quiet", "--custom-compile-command=python3 run.py lock"]
    dev = ["--group=dev", "--all-extras", "--output-file=requirements/dev.lock"]
    runtime = ["--constraints=requirements/dev.lock", "--output-file=requirements/runtime.lock"]
    return (
        subprocess.run([*resolve, *dev, *arguments], cwd=ROOT).returncode
        or subprocess.run([*resolve, *runtime, "--no-annotate"], cwd=ROOT).returncode
    )


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"baccarat needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    task = arguments[0] if arguments else None
    if task == "test":
        return run_tests(arguments[1:])
    if task == "lint":
        linters = ["ruff", "check"], ["ruff", "format", "--check"], ["lint-imports"], ["mypy"]
        # Which finds any use of a module or a function that Windows lacks.
        as_on_windows = ["mypy", "--platform=win32", "--cache-dir=build/mypy-windows", "src"]
        return max(run_tools(*linters, as_on_windows), abs(lint_the_page()))
    if task == "wheel":
        return run_tools(["python", "-m", "tests.installing", *arguments[1:]])
    if task == "lock":
        return write_locks(arguments[1:])
    return run_baccarat(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
