"""Many players at one server, five to a table, on loopback. It stops by itself.

    serving.py [PRESET] [SECONDS] [PLAYERS]

At punto banco each player acts every 2 to 4 seconds. A French table asks one seat at a time, so
there a player answers in a fifth of that, which comes to the same rate.
"""

import asyncio
import gc
import json
import random
import secrets
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles
from typing import Any

import psutil
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from baccarat.game.money import Money
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.house import lobby
from baccarat.house.players import visitors
from baccarat.house.players.registry import own_table
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.table.actions import Ready, Sit
from baccarat.table.transfers import STARTING_CHIPS
from baccarat.variants.registry import load_rules

SEATS = 5
SOCKETS_OPENED_A_SECOND = 90


@dataclass
class Tally:
    until: float = float("inf")
    waits: list[float] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


def set_up(folder: Path, rules: AnyRules, tables: int) -> list[tuple[str, str]]:
    """Each player's table and token. Shoes are part dealt, since long roads cost more to send."""
    seats = []
    with closing(Database.open(folder)) as database:
        own_table(database, rules, None)
        for number in range(tables):
            tokens = [visitors.admit_guest(database, f"Guest {n}") for n in range(SEATS)]
            owner = visitors.identify(database, tokens[0])
            assert owner
            listing = lobby.open_table(database, owner, rules, turn_seconds=30)
            table = RunningTable(database, listing.table_id)
            table.act(owner.player, "sit", Sit(owner.name))
            if isinstance(rules, Rules) and (coups := number % 80):
                table.act(owner.player, "deal", *(Ready(turn + 1) for turn in range(coups)))
            seats += [(listing.code, token) for token in tokens]
    return seats


class Player:
    def __init__(self, socket: ClientConnection, welcome: dict[str, Any], tally: Tally) -> None:
        self._socket = socket
        self._tally = tally
        self._table, self._you = welcome["table"], welcome["you"]
        self._reply: asyncio.Future[None] | None = None
        self._asked = asyncio.Event()

    async def listen(self) -> None:
        async for text in self._socket:
            message = from_json(text)
            if message["type"] == "refused":
                self._tally.refusals.append(message["error"])
            else:
                self._table, self._you = message["table"], message["you"] or self._you
                if self._table["kind"] == "french" and self._is_asked():
                    self._asked.set()
            if message["id"] and self._reply:
                self._reply.set_result(None)

    async def play(self) -> None:
        is_french = self._table["kind"] == "french"
        if self._you["seat"] is None:
            await self._act([{"type": "sit"}])
        await asyncio.sleep(random.uniform(0, 3))
        while time.monotonic() < self._tally.until:
            if is_french and not self._is_asked():
                self._asked.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._asked.wait(), 5)
                continue
            await asyncio.sleep(random.uniform(2, 4) / (SEATS if is_french else 1))
            await self._act(self._answer() if is_french else self._bet())

    def _is_asked(self) -> bool:
        return bool(self._you["question"]) or not self._table["asked"]

    def _bet(self) -> list[dict[str, Any]]:
        turn = self._table["turn"]
        seat = next(each for each in self._table["seats"] if each["number"] == self._you["seat"])
        stakes = {random.choice(["player", "banker"]): "5", "tie": "1"}
        bet, ready = (
            {"type": "bet", "turn": turn, "stakes": stakes},
            {"type": "ready", "turn": turn},
        )
        return [bet, ready] if seat["ready"] else [ready] if seat["stakes"] else [bet]

    def _answer(self) -> list[dict[str, Any]]:
        turn, question = self._table["turn"], self._you["question"]
        if not question:
            return [{"type": "ready", "turn": turn}]
        offer = question["offers"][0]
        return [
            {"type": "choose", "turn": turn, "choice": offer["choice"], "amount": offer["least"]}
        ]

    async def _act(self, actions: list[dict[str, Any]]) -> None:
        self._reply = asyncio.get_running_loop().create_future()
        start = time.perf_counter()
        await self._socket.send(
            json.dumps({"type": "act", "id": secrets.token_hex(8), "actions": actions})
        )
        await asyncio.wait_for(self._reply, 30)
        self._tally.waits.append(time.perf_counter() - start)


async def load(
    address: str, seats: list[tuple[str, str]], seconds: int, server: psutil.Process
) -> Tally:
    tally, players, listeners, sockets = Tally(), [], [], []
    for code, token in seats:
        url = f"ws://{address}/api/tables/{code}/socket"
        socket = await connect(
            url, additional_headers={"Cookie": f"baccarat-load={token}"}, proxy=None
        )
        sockets.append(socket)
        players.append(Player(socket, json.loads(await socket.recv()), tally))
        listeners.append(asyncio.create_task(players[-1].listen()))
        await asyncio.sleep(1 / SOCKETS_OPENED_A_SECOND)
    # This process's own pauses would be counted as the server's.
    gc.disable()
    playing = asyncio.gather(*(player.play() for player in players))
    tally.until = time.monotonic() + 10 + seconds
    await asyncio.sleep(10)
    settling_in, memory = len(tally.waits), 0
    server.cpu_percent()
    while time.monotonic() < tally.until:
        memory = max(memory, server.memory_info().rss)
        await asyncio.sleep(0.5)
    measured, busy = tally.waits[settling_in:], server.cpu_percent()
    await playing
    connected = sum(not each.done() for each in listeners)
    print(f"{connected:,} players stayed connected")
    await asyncio.gather(*(socket.close() for socket in sockets))

    percentiles = quantiles(measured, n=100)
    print(
        f"{len(measured) / seconds:.0f} actions a second; refused: {dict(Counter(tally.refusals))}"
    )
    print(
        f"Confirmed in {1000 * percentiles[49]:.1f} ms at the median, "
        f"{1000 * percentiles[98]:.1f} ms for 99% (the target is 100), "
        f"and {1000 * max(measured):.0f} ms at worst"
    )
    print(f"The server took {memory / 1e6:.0f} MB (the target is 500) and {busy:.0f}% of a core")
    print(f"That is {10 * busy * seconds / len(measured):.2f} ms of work for each action")
    return tally


def audit(folder: Path, players: int, confirmed: int) -> None:
    """From the rows themselves, and not from the balances that the triggers keep."""
    with closing(Database.open(folder)) as database, database.reading() as connection:
        accounts = dict(connection.execute("SELECT name, cents FROM accounts"))
        moved = dict.fromkeys(accounts, 0)
        for source, target, cents in connection.execute("SELECT source, target, cents FROM ledger"):
            moved[source] -= cents
            moved[target] += cents
        (won,) = connection.execute("SELECT sum(net_cents) FROM bets").fetchone()
        (coups,) = connection.execute("SELECT count(DISTINCT coup_id) FROM bets").fetchone()
        (saved,) = connection.execute(
            "SELECT count(*) FROM actions WHERE length(request) > 16 AND request GLOB '[0-9]*'"
        ).fetchone()
    held = sum(cents for name, cents in accounts.items() if name not in ("cage", "house"))
    assert moved == accounts
    assert sum(accounts.values()) == 0
    assert Money.from_cents(held - won) == (players + 1) * STARTING_CHIPS  # With the host's.
    assert saved == confirmed
    print(f"The ledger balances after {coups:,} coups, and each of {saved:,} actions is saved once")


def main(preset: str = "punto-banco", seconds: str = "60", players: str = "2000") -> None:
    with suppress(AttributeError):  # Only where there is a limit on open files.
        most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1]
        psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most, most))
    with tempfile.TemporaryDirectory() as name:
        seats = set_up(Path(name), load_rules(preset), int(players) // SEATS)
        command = [
            sys.executable,
            "-m",
            "baccarat",
            "serve",
            "--no-open",
            "--port=0",
            "--data",
            name,
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = next(line for line in server.stdout if "http" in line).split("/")[2]
                tally = uvloop.run(load(address, seats, int(seconds), psutil.Process(server.pid)))
            finally:
                server.terminate()
        audit(Path(name), len(seats), len(tally.waits) - len(tally.refusals))


if __name__ == "__main__":
    main(*sys.argv[1:])
