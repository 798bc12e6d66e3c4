"""Installs the project in an empty environment, far from the checkout, and uses it there.

    run.py wheel [--git] [--python PYTHON]

By default the wheel is built, and its dependencies are the locked ones: first without the
simulator's, as on Alpine, and then with them. With --git, pip gets the last commit by its URL, with
the newest dependencies. The locale is plain ASCII throughout.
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


class Installation:
    def __init__(self, folder, python):
        subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
        self.folder = folder
        self._programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self._environment = {
            name: value for name, value in os.environ.items() if not name.startswith("PYTHON")
        }
        self._environment |= ASCII_LOCALE
        self._environment |= {"HOME": str(folder), "BACCARAT_DATA": str(folder / "data")}

    def pip(self, *arguments):
        pip = [self._programs / "python", "-m", "pip", "--disable-pip-version-check", "--quiet"]
        subprocess.run([*pip, *arguments], check=True)

    def install_lock(self, name):
        self.pip("install", "--no-compile", "--require-hashes", "-r", ROOT / "requirements" / name)

    def start(self, *arguments):
        return subprocess.Popen(
            [self._programs / "baccarat", *arguments],
            cwd=self.folder,
            env=self._environment,
            encoding="ascii",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def run(self, *arguments, typed=""):
        command = self.start(*arguments)
        try:
            output, _ = command.communicate(typed, timeout=300)
        finally:
            command.kill()
        assert command.returncode == 0, arguments
        return output

    def report(self, *arguments):
        return json.loads(self.run(*arguments, "--json"))


def use_all_but_the_simulator(copy):
    run, report = copy.run, copy.report
    assert "Coup 1" in run("play", typed="banker 25\n")
    assert "a cheval" in run("play", "--rules", "banque", typed="rules\n\n\n")
    assert "Coup 1 of 20" in run("play", "--tournament", typed="b 100\n")
    assert "Right." in run("train", "first-game", typed="7\n")
    assert report("odds")["ways"]["banker"] == 2292252566437888
    assert round(report("solve", "chemin-de-fer")["value"], 4) == -0.0128
    run("deal")
    assert "Banco" in str(report("odds", "--lang", "nl"))
    run("rules", "ez")
    assert "copy.sqlite3" in run("backup", "copy.sqlite3")
    run("history", "--export", "games.json")
    assert report("verify", "games.json")["failed"] == 0
    (copy.folder / "record.txt").write_bytes("庄闲和".encode("gb18030"))
    assert report("audit", "record.txt")["coups"] == 3
    run("roads", "record.txt")
    assert report("simulate", "--system", "paroli", "--sessions", "5")["sessions"] == 5

    with copy.start("serve", "--no-open", "--port", "0") as server:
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
                assert browser.get("/api/language?prefer=zh").json()["messages"]["B"] == "庄"
                odds = browser.post("/api/lab/odds", content="{}", timeout=60).json()
                assert "1.06" in odds["headline"]
        finally:
            server.terminate()


def use_the_simulator(copy):
    assert copy.report("simulate", "--coups", "1e5")["coups"] >= 100_000
    copy.run("simulate", "--system", "flat", "--history", "record.txt", "--plot", "plot.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true")
    parser.add_argument("--python", default=sys.executable)
    given = parser.parse_args()
    with TemporaryDirectory() as name:
        copy = Installation(Path(name), given.python)
        if given.git:
            copy.pip("install", f"git+{ROOT.as_uri()}")
            use_all_but_the_simulator(copy)
        else:
            copy.pip("wheel", "--no-deps", "--wheel-dir", name, ROOT)
            (wheel,) = copy.folder.glob("*.whl")
            copy.install_lock("core.lock")
            copy.pip("install", "--no-deps", wheel)
            use_all_but_the_simulator(copy)
            copy.install_lock("runtime.lock")
            copy.pip("check")
        use_the_simulator(copy)
    print("The installed copy works.")
