#!/usr/bin/env python3
"""Run baccarat from a clone, with nothing installed but Python.

    python3 run.py serve      any baccarat command
    python3 run.py site DIR   build the static site in that folder (needs npm)
    python3 run.py test       the tests; --all adds the slow ones, and other arguments go to pytest
    python3 run.py browsers   a short game in Firefox and in WebKitGTK (needs Debian's packages)
    python3 run.py proxies    games through Caddy and nginx, with TLS (needs Debian's packages)
    python3 run.py site-tests build the static site, and play it in three browsers (needs npm)
    python3 run.py wheel      build the wheel, install it elsewhere and try every command
    python3 run.py platforms  check that the locks have wheels for the usual platforms
    python3 run.py lint       Ruff, mypy and import-linter; then Biome and tsc (needs npm)
    python3 run.py lock       rewrite requirements/ from pyproject.toml (needs uv)

Everything is installed into .venv beside this file, at the locked versions.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
WINDOWS = os.name == "nt"
PROGRAMS = ENVIRONMENT / ("Scripts" if WINDOWS else "bin")
PYTHON = PROGRAMS / ("python.exe" if WINDOWS else "python")
PIP = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
OLDEST_PYTHON = (3, 11)
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


class SetUpError(Exception):
    """Its message says why .venv could not be set up."""


class NoWheelError(SetUpError):
    """A locked package is not built for this Python on this kind of computer."""


def set_up(lock_name: str) -> None:
    """Install one lock file and the project, unless that was done for these very files."""
    lock = ROOT / "requirements" / f"{lock_name}.lock"
    inputs = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    # The path counts because a moved environment still points at the old source folder.
    wanted = hashlib.sha256(inputs + os.fsencode(ROOT) + THIS_PYTHON.encode()).hexdigest()
    stamp = ENVIRONMENT / f"{lock_name}.stamp"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return

    print("Setting up .venv. This happens once and needs the network.", file=sys.stderr)
    make_environment()
    try:
        install_lock(lock)
    except NoWheelError:
        if lock_name != "runtime":
            raise
        install_lock(lock.with_name("core.lock"))
        print("The simulator is left out, since it has no wheels for this Python.", file=sys.stderr)
    pip_install("--no-deps", "--editable", str(ROOT))
    stamp.write_text(wanted)


def make_environment() -> None:
    """Make .venv anew, unless it has a working pip for this version of Python."""
    if PYTHON.exists():
        pip_version = subprocess.run([*PIP, "-V"], capture_output=True).stdout
        if f"(python {THIS_PYTHON})".encode() in pip_version:
            return
    made = run_aside([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)])
    if made.returncode:
        advice = (
            " On Debian and Ubuntu, install python3-venv." if "ensurepip" in made.stdout else ""
        )
        raise SetUpError(f"{made.stdout}Could not make .venv, for the reason above.{advice}")


def install_lock(lock: Path) -> None:
    """Install from wheels alone, so that no compiler is needed."""
    options = ["--only-binary=:all:", "--require-hashes"]
    if lock.stem == "dev":
        options.append("--no-compile")  # Most of the tools' code is never run.
    with TemporaryDirectory() as folder:
        log = Path(folder, "pip.log")
        log.touch()
        try:
            pip_install(*options, f"--log={log}", "-r", str(lock))
        except SetUpError:
            if package := package_without_wheel(log.read_text("utf-8", errors="replace")):
                raise NoWheelError(
                    f"{package} has no wheel for Python {THIS_PYTHON} on this computer. "
                    "Try another Python, or compile it with: pip install ."
                ) from None
            raise


def package_without_wheel(log: str) -> str | None:
    """Find in pip's log a package whose files it saw but could not use."""
    # pip says this when it is offline too, so the words alone prove nothing.
    missing = re.search(r"No matching distribution found for ([\w-]+)==([\w.]+)", log)
    if not missing:
        return None
    name, version = missing.groups()
    skipped_file = rf"Skipping link: .*/{name.replace('-', '[-_]')}-{version}[-.]"
    return f"{name} {version}" if re.search(skipped_file, log, re.IGNORECASE) else None


def pip_install(*arguments: str) -> None:
    pip = run_aside([*PIP, "install", *arguments])
    if not pip.returncode:
        return
    if re.search(r"connection broken|timed out", pip.stdout):
        advice = "Could not reach the package index. Check the network, then run this again."
    else:
        advice = "Could not install the packages, for the reason above."
    raise SetUpError(pip.stdout + advice)


def run_aside(command: list[str]) -> subprocess.CompletedProcess[str]:
    """Run a step of the set-up, and keep what it prints."""
    # Piped input belongs to the game, and standard output to its reports.
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )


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
    # The tests start hundreds of Pythons, and each would compile the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    run_tools(["python", "-m", "tests.chromium"])
    return run_tools(["python", "-m", "pytest", *arguments])


def lint_the_page() -> int:
    """The page is typed by the server's own schema, so that the two cannot drift apart."""
    npm = shutil.which("npm")
    if not npm:
        sys.exit("Checking the page needs Node.js and npm. Running it needs neither.")
    (ROOT / "build").mkdir(exist_ok=True)
    with (ROOT / "build" / "openapi.json").open("wb") as schema:
        subprocess.run(
            [str(PYTHON), "-m", "tools.page_schema"], cwd=ROOT, stdout=schema, check=True
        )
    install = subprocess.run([npm, "ci", "--no-audit", "--no-fund", "--loglevel=error"], cwd=ROOT)
    return (
        install.returncode or subprocess.run([npm, "run", "--silent", "check"], cwd=ROOT).returncode
    )


def write_locks(arguments: list[str]) -> int:
    uv = shutil.which("uv", path=PROGRAMS) or shutil.which("uv")
    if not uv:
        sys.exit("Locking needs uv: pip install uv")
    resolve = [uv, "pip", "compile", "--universal", "--generate-hashes"]
    resolve += ["--quiet", "--custom-compile-command=python3 run.py lock"]
    oldest = "--python-version=3.11"
    same_versions = [oldest, "--constraints=requirements/dev.lock", "--no-annotate"]
    locks = {
        "dev": [
            oldest,
            "pyproject.toml",
            "--all-extras",
            "--group=simulator",
            "--group=dev",
            *arguments,
        ],
        "runtime": ["--group=core", "--group=simulator", *same_versions],
        "core": ["--group=core", *same_versions],
        "site": ["--group=site", "--python-version=3.14", "--no-annotate", *arguments],
    }
    for name, options in locks.items():
        output = f"--output-file=requirements/{name}.lock"
        if subprocess.run([*resolve, *options, output], cwd=ROOT).returncode:
            return 1
    return 0


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"baccarat needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    task = arguments[0] if arguments else None
    if task == "test":
        narrow = [] if "--all" in arguments else ["-m", "not wide"]
        return run_tests(narrow + [each for each in arguments[1:] if each != "--all"])
    if task == "browsers":
        return run_tools(["python", "-m", "pytest", "-n0", "tests/web/browsers", *arguments[1:]])
    if task == "proxies":
        return run_tests(["-n0", "tests/web/proxies", *arguments[1:]])
    if task == "site-tests":
        os.environ["BACCARAT_SITE"] = site = str(ROOT / "build" / "tested-site")
        build = run_tools(["python", "-m", "tools.site", site])
        return build or run_tests(["-n2", "--dist=load", "tests/site", *arguments[1:]])
    if task == "lint":
        linters = ["ruff", "check"], ["ruff", "format", "--check"], ["lint-imports"], ["mypy"]
        # Which finds any use of a module or a function that Windows lacks.
        as_on_windows = ["mypy", "--platform=win32", "--cache-dir=build/mypy-windows", "src"]
        return max(run_tools(*linters, as_on_windows), abs(lint_the_page()))
    if task == "wheel":
        return run_tools(["python", "-m", "tests.installing", *arguments[1:]])
    if task == "platforms":
        return run_tools(["python", "-m", "tests.platforms"])
    if task == "site":
        set_up("runtime")
        tools = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.run(
            [str(PYTHON), "-m", "tools.site", *arguments[1:]], env=tools
        ).returncode
    if task == "lock":
        return write_locks(arguments[1:])
    return run_baccarat(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SetUpError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
