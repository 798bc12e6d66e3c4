"""Kills the server and the terminal game at random moments in play, and checks what is left.

    python -m tests.crashing [KILLS] [SEED]

The kills are shared among the four games and the two front ends. Any loss stops it with an error.
"""

import json
import re
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

GAMES = ("no-commission", "chemin-de-fer", "banque", "tournament")
LONGEST_LIFE_SECONDS = 0.4
PATIENCE_SECONDS = 60

Json = dict[str, Any]


@contextmanager
def running(folder: Path, *arguments: str) -> Iterator["subprocess.Popen[str]"]:
    command = [sys.executable, "-m", "baccarat", *arguments, "--data", str(folder)]
    program = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )
    with suppress(BrokenPipeError), program:
        try:
            yield program
        finally:
            program.kill()


def query(folder: Path, sql: str) -> list[Any]:
    """Read-only, so that recovering from the kill is left to the program."""
    with closing(
        sqlite3.connect(f"{(folder / 'baccarat.sqlite3').as_uri()}?mode=ro", uri=True)
    ) as file:
        return file.execute(sql).fetchall()


def check_the_books(folder: Path) -> None:
    assert query(folder, "PRAGMA integrity_check") == [("ok",)]
    moved: Counter[str] = Counter()
    for source, target, cents in query(folder, "SELECT source, target, cents FROM ledger"):
        moved.update({source: -cents, target: cents})
    accounts = Counter(dict(query(folder, "SELECT name, cents FROM accounts")))
    assert accounts == moved
    assert accounts.total() == 0
    assert query(folder, "SELECT -total(net_cents) FROM bets") == [(accounts["house"],)]
    assert not query(
        folder,
        "SELECT * FROM ledger WHERE (source LIKE 'stack:%' OR target LIKE 'stack:%')"
        " AND 'cage' NOT IN (source, target)",
    )
    under_way = query(folder, "SELECT table_id FROM tournaments WHERE standings IS NULL")
    for name, cents in accounts.items():
        if name.startswith("stack:") and cents:
            assert cents > 0
            assert (int(name.split(":")[1]),) in under_way


def check_the_shoes(folder: Path) -> int:
    """Every card and payout, against the committed shuffles. Gives the number of coups."""
    program, export = [sys.executable, "-m", "baccarat"], str(folder / "export.json")
    for arguments in (["history", "--data", str(folder), "--export", export], ["verify", export]):
        subprocess.run([*program, *arguments], check=True, stdout=subprocess.DEVNULL)
    return len(query(folder, "SELECT id FROM coups"))


class TerminalPlayer:
    """What it has been shown by the time of a status line is confirmed."""

    def __init__(self, folder: Path, game: str, random: Random) -> None:
        self._folder, self._game, self._random = folder, game, random
        self._saved: list[Any] = []
        self.confirmed = self.in_flight = 0

    def live_once(self, *, to_be_killed: bool = True) -> None:
        with running(self._folder, "play", "--rules", self._game) as program:
            assert program.stdin
            screen = self._read_to_the_status(program)
            # It must get through one line before the kill, to show that play goes on.
            for lines in count():
                program.stdin.write(f"{self._line_for(screen)}\n")
                program.stdin.flush()
                if not (screen := self._read_to_the_status(program)):
                    assert lines
                    break
                self.confirmed += 1
                if not to_be_killed:
                    return
                if not lines:
                    Timer(self._random.uniform(0, LONGEST_LIFE_SECONDS), program.kill).start()
        later = self._actions()[len(self._saved) :]
        own = [events for request, events in later if request.startswith("1:")]
        assert sum(bool(re.search('answered"|readied"|bet-made"', each)) for each in own) <= 1
        self.in_flight += bool(later)

    def _read_to_the_status(self, program: "subprocess.Popen[str]") -> str:
        assert program.stdout
        screen = ""
        for line in program.stdout:
            screen += line
            if status := re.match(
                r"(Balance|.*\. You have) ([\d,]+)\.(\d\d).*\n|The tournament is over", line
            ):
                if status[1]:
                    account = "player:1" if status[1] == "Balance" else "stack:1:1"
                    saved = query(
                        self._folder, f"SELECT cents FROM accounts WHERE name = '{account}'"
                    )
                    assert saved == [(int(status[2].replace(",", "") + status[3]),)]
                self._saved = self._actions()
                return screen
        return ""

    def _actions(self) -> list[Any]:
        actions = query(self._folder, "SELECT request, events FROM actions ORDER BY id")
        assert actions[: len(self._saved)] == self._saved
        return actions

    def _line_for(self, screen: str) -> str:
        if self._game == GAMES[0]:
            return self._random.choice(["banker 2", "player 1 tie 1"])
        if self._game == "tournament":
            return "again" if "is over" in screen else self._random.choice(["b 100", "p all"])
        offers = re.findall(r"^ +(stake|bank|bid) N \D*([\d,.]+\d)", screen, re.MULTILINE)
        return " ".join(offers[-1]) if offers else ""


class BrowserPlayers:
    """Two people at one table. After a restart they send again whatever went unanswered."""

    def __init__(self, folder: Path, game: str, random: Random) -> None:
        self._folder, self._game, self._random = folder, game, random
        self._code, self._cookies = "", list[str]()
        self._told: dict[str, list[Json]] = {}
        self._unanswered: tuple[int, Json] | None = None
        self._ids = count()
        self._states: list[Json] = []
        self.confirmed = self.in_flight = 0

    def live_once(self, *, to_be_killed: bool = True) -> None:
        with (
            running(self._folder, "serve", "--no-open", "--port", "0") as program,
            ExitStack() as stack,
        ):
            assert program.stdout
            link = next(line.strip() for line in program.stdout if "/sign-in/" in line)
            address = link.split("/")[2]
            if not self._code:
                self._open_the_table(link, address)
            url = f"ws://{address}/api/tables/{self._code}/socket"
            sockets = [
                stack.enter_context(
                    connect(url, additional_headers={"Cookie": cookie}, proxy=None, max_queue=None)
                )
                for cookie in self._cookies
            ]
            self._states = [json.loads(socket.recv(PATIENCE_SECONDS)) for socket in sockets]
            if self._unanswered:
                self.in_flight += self._send(sockets, *self._unanswered).get("repeat", False)
            self._check_what_was_told()
            before = self.confirmed
            while self.confirmed == before:
                self._take_a_turn(sockets)
            if not to_be_killed:
                return
            Timer(self._random.uniform(0, LONGEST_LIFE_SECONDS), program.kill).start()
            with suppress(ConnectionClosed):
                while True:
                    self._take_a_turn(sockets)

    def _open_the_table(self, link: str, address: str) -> None:
        with httpx.Client(base_url=f"http://{address}", trust_env=False) as client:
            self._cookies.append(client.get(link).headers["set-cookie"].partition(";")[0])
            table = {"rules": self._game, "computers": 0, "turn_seconds": 600}
            self._code = client.post("/api/tables", json=table).json()["code"]
            client.cookies.clear()
            joined = client.post(f"/api/tables/{self._code}/guests", json={"name": "Guest"})
            self._cookies.append(joined.headers["set-cookie"].partition(";")[0])

    def _take_a_turn(self, sockets: list[ClientConnection]) -> None:
        for who, state in enumerate(self._states):
            self._send(sockets, who, {"type": "ping", "id": "ping"})
            if actions := self._actions_for(state["table"], state["you"]):
                self._unanswered = (
                    who,
                    {"type": "act", "id": f"id{next(self._ids)}", "actions": actions},
                )
                self._send(sockets, *self._unanswered)

    def _actions_for(self, table: Json, you: Json) -> list[Json]:
        turn, legal = {"turn": table["turn"]}, {each["action"] for each in you["legal"]}
        if plain := legal & {"sit", "take-chips"}:
            return [{"type": plain.pop()}]
        if you["question"]:
            offer = self._random.choice(you["question"]["offers"])
            return [{"type": "choose", "choice": offer["choice"], "amount": offer["least"]} | turn]
        if table["kind"] == "french":
            return [] if table["asked"] else [{"type": "ready"} | turn]
        if table["kind"] == "tournament":
            bets = [each for each in you["legal"] if each["action"] == "bet"]
            if not bets:
                return [{"type": "ready"} | turn] if "ready" in legal else []
            bet = self._random.choice(bets)
            stakes = {bet["option"]: bet[self._random.choice(["least", "least", "most"])]}
            return [{"type": "bet", "stakes": stakes} | turn]
        stakes = {self._random.choice(["player", "banker", "tie"]): "3"}
        return [{"type": "bet", "stakes": stakes} | turn, {"type": "ready"} | turn][
            : self._random.randint(1, 2)
        ]

    def _send(self, sockets: list[ClientConnection], who: int, request: Json) -> Json:
        sockets[who].send(json.dumps(request))
        while True:
            reply: Json = json.loads(sockets[who].recv(PATIENCE_SECONDS))
            self._states[who] |= {key: reply[key] for key in ("table", "you") if reply.get(key)}
            if reply["id"] == request["id"]:
                break
        self._unanswered = None if request["type"] == "act" else self._unanswered
        if reply["type"] == "update":
            self._told[request["id"]] = [told["event"] for told in reply["events"]]
            self.confirmed += 1
        elif reply.get("error") == "too-fast":
            time.sleep(0.05)
        else:
            assert reply["type"] == "pong", reply
        return reply

    def _check_what_was_told(self) -> None:
        rows = query(self._folder, "SELECT request, events FROM actions WHERE request LIKE '%:id%'")
        saved = [(request.partition(":")[2], json.loads(events)) for request, events in rows]
        assert saved == list(self._told.items())


def crash(
    front_end: type[TerminalPlayer | BrowserPlayers], game: str, kills: int, seed: int
) -> str:
    with TemporaryDirectory() as name:
        player = front_end(folder := Path(name), game, Random(seed))
        for _ in range(kills):
            player.live_once()
            check_the_books(folder)
        player.live_once(to_be_killed=False)
        return (
            f"{front_end.__name__:15} {game:14} {kills} kills, {player.confirmed:,} actions "
            "confirmed, "
            f"{player.in_flight} saved but not yet told, {check_the_shoes(folder):,} coups verified"
        )


if __name__ == "__main__":
    total, first_seed = (int(each) for each in (*sys.argv[1:], *("200", "1")[len(sys.argv) - 1 :]))
    runs = [(front_end, game) for front_end in (TerminalPlayer, BrowserPlayers) for game in GAMES]
    for front_end, game in runs:
        print(crash(front_end, game, -(-total // len(runs)), first_seed), flush=True)
