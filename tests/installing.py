"""Installs the project in an empty environment, far from the checkout, and uses it there.

    run.py wheel [--git] [--python PYTHON]

By default the wheel is built, and its dependencies are the locked ones. With --git, pip gets the
last commit by its URL, with the newest dependencies. The locale is plain ASCII throughout.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

ROOT = Path(__file__).parents[1]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def install(folder, python, *, from_git):
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")

    def pip(*arguments):
        subprocess.run(
            [
                programs / "python",
                "-m",
                "pip",
                "--disable-pip-version-check",
                "--quiet",
                *arguments,
            ],
            check=True,
        )

    if from_git:
        pip("install", f"git+{ROOT.as_uri()}")
    else:
        pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        pip("install", "--no-compile", "--require-hashes", "-r", ROOT / "requirements/runtime.lock")
        pip("install", "--no-index", *folder.glob("*.whl"))
    return programs / "baccarat"


def use(program, folder):
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith("PYTHON")
    }
    environment |= ASCII_LOCALE | {"HOME": str(folder), "BACCARAT_DATA": str(folder / "data")}
    options = {"cwd": folder, "env": environment, "stdout": subprocess.PIPE, "encoding": "ascii"}

    def run(*arguments, typed=""):
        return subprocess.run(
            [program, *arguments], input=typed, check=True, timeout=300, **options
        ).stdout

    def report(*arguments):
        return json.loads(run(*arguments, "--json"))

    assert "Coup 1" in run("play", typed="banker 25\n")
    assert "a cheval" in run("play", "--rules", "banque", typed="rules\n\n\n")
    assert "Right." in run("train", "first-game", typed="7\n")
    assert report("odds")["ways"]["banker"] == 2292252566437888
    assert round(report("solve", "chemin-de-fer")["value"], 4) == -0.0128
    assert report("simulate", "--coups", "1e5")["coups"] >= 100_000
    run("history", "--export", "games.json")
    assert report("verify", "games.json")["failed"] == 0
    (folder / "record.txt").write_bytes("庄闲和".encode("gb18030"))
    assert report("audit", "record.txt")["coups"] == 3
    run("simulate", "--system", "flat", "--history", "record.txt", "--plot", "plot.png")

    with subprocess.Popen([program, "serve", "--no-open", "--port", "0"], **options) as server:
        try:
            link = next(line.strip() for line in server.stdout if "/sign-in/" in line)
            with httpx.Client(base_url=link.partition("/sign-in")[0], trust_env=False) as browser:
                page = browser.get(link, follow_redirects=True).text
                static = ROOT / "src/baccarat/web"
                files = [
                    f"/{path.relative_to(static).as_posix()}"
                    for path in static.glob("static/**/*.*")
                ]
                assert set(files) > set(re.findall(r'"(/static/.*?)"', page)) != set()
                for path in files:
                    browser.get(path).raise_for_status()
                assert browser.get("/api/history").json()["coups"] >= 1
        finally:
            server.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true")
    parser.add_argument("--python", default=sys.executable)
    given = parser.parse_args()
    with TemporaryDirectory() as name:
        use(install(Path(name), given.python, from_git=given.git), Path(name))
    print("The installed copy works.")
