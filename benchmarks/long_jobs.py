"""How long the server's big jobs take, and how long a table waits meanwhile. It stops by itself.

long_jobs.py [COUPS]
"""

import asyncio
import json
import os
import random
import secrets
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable
from contextlib import aclosing, asynccontextmanager, closing, suppress
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

from baccarat import Money, Rules
from baccarat.house import lobby
from baccarat.house.players import visitors
from baccarat.house.players.registry import own_table
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.table.actions import Action, PlaceBets, Ready, Sit, TakeChips

COUPS_PLAYED = 10_000
WATCHERS = 99
LONG_RECORD = b"B\nP\n" * 2_000_000
LAB_QUESTIONS = {
    "odds": {},
    "design": {"name": "mine", "pays": '[{"when": {"winner": "tie"}, "odds": 8}]'},
    "strategy": {"systems": '["flat", "martingale"]'},
    "counting": {"bet": "dragon-7"},
    "best-play": {},
}
LONG_LAB_JOB = {"systems": '["flat"]', "sessions": "1e6", "length": "1e4", "bankroll": "99999"}
BACCARAT = (sys.executable, "-m", "baccarat")
COPY_THE_FIRST_TABLE = """
    INSERT INTO tables SELECT {table}, owner, seed, rules, state, 0, {table}, turn_seconds, 1,
        game, state_version, locked FROM tables WHERE id = 1;
    INSERT INTO shoes SELECT {table}, number, commitment, next_commitment, contributions, burn_card,
        secret, retired_early FROM shoes WHERE table_id = 1;
    INSERT INTO actions SELECT id + {shift}, {table}, request, time, events, events_version
        FROM actions WHERE table_id = 1;
    INSERT INTO coups SELECT id + {shift}, action_id + {shift}, {table}, shoe, number, redeal, facts
        FROM coups WHERE table_id = 1;
    INSERT INTO attendance SELECT 1, id FROM coups WHERE table_id = {table};
    INSERT INTO bets SELECT NULL, 1, coup_id + {shift}, bet, result, stake_cents, net_cents,
        commission_cents FROM bets WHERE player_id = 1 AND coup_id <= {played}
"""


def store_history(database: Database, coups: int) -> None:
    """One table is really played, with stakes that vary, and is then copied."""
    player, table_id = own_table(database, Rules.load(), None)
    table, chance = RunningTable(database, table_id), random.Random(1)
    with database.writing() as connection:
        table.act(player, "sit", Sit("Host"))
        for turn in range(1, COUPS_PLAYED + 1):
            stakes = {chance.choice(["player", "banker"]): Money(5 * chance.randint(1, 20))}
            if chance.random() < 0.3:
                stakes[chance.choice(["tie", "player-pair"])] = Money(chance.randint(1, 5))
            actions: list[Action] = [PlaceBets(turn, stakes), Ready(turn)]
            if visitors.balance_of(database, player) < Money(200):
                actions.insert(0, TakeChips())
            table.act(player, str(turn), *actions)
        for copy in range(1, coups // COUPS_PLAYED):
            names = {"table": 1 + copy, "shift": 2 * copy * COUPS_PLAYED, "played": COUPS_PLAYED}
            for statement in COPY_THE_FIRST_TABLE.format(**names).split(";"):
                connection.execute(statement)


def seat_a_guest(database: Database) -> tuple[str, list[str]]:
    """The link of a table where the first guest sits, and the cookies of all the guests."""
    tokens = [visitors.admit_guest(database, f"Guest {n}") for n in range(1 + WATCHERS)]
    owner = visitors.identify(database, tokens[0])
    assert owner
    listing = lobby.open_table(database, owner, Rules.load(), turn_seconds=30)
    RunningTable(database, listing.table_id).act(owner.player, "sit", Sit(owner.name))
    return listing.code, [f"baccarat-load={token}" for token in tokens]


@asynccontextmanager
async def measured(title: str, table: ClientConnection, server: int) -> AsyncIterator[None]:
    """Deals a free hand twenty times a second meanwhile, and notes the longest wait for one."""
    waits, memory, is_over = [0.0], [0], False

    async def ask(request: dict[str, object]) -> dict[str, dict[str, int]]:
        await table.send(json.dumps(request | {"id": (own := secrets.token_hex(8))}))
        while (reply := json.loads(await table.recv())).get("id") != own:
            pass
        return dict(reply)

    async def play() -> None:
        reply = await ask({"type": "act", "actions": [{"type": "contribute", "text": "-"}]})
        while not is_over:
            start, ready = time.perf_counter(), {"type": "ready", "turn": reply["table"]["turn"]}
            reply = await ask({"type": "act", "actions": [ready]})
            waits.append(time.perf_counter() - start)
            memory.append(psutil.Process(server).memory_info().rss)
            await asyncio.sleep(0.05)

    playing, start = asyncio.create_task(play()), time.perf_counter()
    yield
    seconds, is_over = time.perf_counter() - start, True
    await playing
    print(
        f"{title}: {seconds:.2f} s. A table waited {1000 * max(waits):.0f} ms at most, "
        f"and the server took {max(memory) / 1e6:.0f} MB",
        flush=True,
    )


async def download(client: httpx.AsyncClient, name: str) -> None:
    """It is not saved, since the tables' commits would then wait on this script's writing."""
    async with client.stream("GET", f"/api/history/{name}") as response:
        async for _ in response.raise_for_status().aiter_raw():
            pass


async def lab_answers(
    client: httpx.AsyncClient, view: str, fields: object, cookie: str
) -> AsyncGenerator[float, None]:
    """The seconds from asking until each answer."""
    start, guest = time.perf_counter(), {"Cookie": cookie}
    async with client.stream("POST", f"/api/lab/{view}", json=fields, headers=guest) as response:
        async for line in response.raise_for_status().aiter_lines():
            if line:
                assert json.loads(line)["type"] != "refused", line
                yield time.perf_counter() - start


async def time_the_lab(client: httpx.AsyncClient, cookie: str) -> None:
    """The first round compiles, if need be, and starts the process that the second reuses."""
    for when in ("at first", "again"):
        for view, fields in LAB_QUESTIONS.items():
            times = [each async for each in lab_answers(client, view, fields, cookie)]
            print(f"The Lab's {view}, {when}: {times[0]:.2f} s, and refined by {times[-1]:.2f} s")


async def keep_the_lab_busy(client: httpx.AsyncClient, cookie: str) -> None:
    async with aclosing(lab_answers(client, "strategy", LONG_LAB_JOB, cookie)) as answers:
        async for seconds in answers:
            if seconds > 20:
                return


async def load(link: str, code: str, cookies: list[str], server: int, folder: Path) -> None:
    address = link.split("/")[2]

    def socket(cookie: str) -> Awaitable[ClientConnection]:
        url = f"ws://{address}/api/tables/{code}/socket"
        return connect(url, additional_headers={"Cookie": cookie}, proxy=None, max_queue=None)

    table = await socket(cookies[0])
    async with httpx.AsyncClient(
        base_url=f"http://{address}", trust_env=False, timeout=600
    ) as host:
        await host.get(link)
        async with measured("Totalling a history that never has been", table, server):
            while not list(folder.glob("totals-1.cache")):
                await asyncio.sleep(0.05)
        async with measured("History", table, server):
            for path in ("/api/history", "/api/history/coups"):
                (await host.get(path)).raise_for_status()
        for name in ("export.csv", "export.json"):
            async with measured(name, table, server):
                await download(host, name)

        async with measured(f"{WATCHERS} watchers joining at once", table, server):
            watchers = await asyncio.gather(*map(socket, cookies[1:]))
            await asyncio.gather(*(each.recv() for each in watchers))
        await asyncio.gather(*(each.close() for each in watchers))

        await time_the_lab(host, cookies[1])
        async with measured("Four guests' Lab jobs at once", table, server):
            await asyncio.gather(*(keep_the_lab_busy(host, cookie) for cookie in cookies[1:5]))

        guest = {"Cookie": cookies[1]}
        uploads = [host.post("/api/audit", content=LONG_RECORD, headers=guest) for _ in range(2)]
        audits = asyncio.gather(*uploads, return_exceptions=True)
        await asyncio.sleep(3)
        async with measured("History, beside two audits of 8 MB", table, server):
            (await host.get("/api/history")).raise_for_status()
        async with measured("A short audit, beside them", table, server):
            (await host.post("/api/audit", content=b"BPB")).raise_for_status()
        start = time.perf_counter()
        os.kill(server, signal.SIGINT)
        await asyncio.to_thread(psutil.Process(server).wait)
        print(f"Ctrl-C, in the middle of them: {time.perf_counter() - start:.2f} s")
        await audits


def time_command(*arguments: str) -> None:
    start, memory = time.perf_counter(), 0
    with psutil.Popen([*BACCARAT, *arguments], stdout=subprocess.DEVNULL) as command:
        while command.poll() is None:
            with suppress(psutil.NoSuchProcess):
                memory = max(memory, command.memory_info().rss)
            time.sleep(0.05)
    assert command.returncode == 0
    print(f"{arguments[0]}: {time.perf_counter() - start:.0f} s and {memory / 1e6:.0f} MB")


def main(coups: str = "1000000") -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(Database.open(folder)) as database:
            store_history(database, int(coups))
            code, cookies = seat_a_guest(database)
        command = [*BACCARAT, "serve", "--no-open", "--port=0", "--data", name]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                link = next(line for line in server.stdout if "http" in line).strip()
                asyncio.run(load(link, code, cookies, server.pid, folder))
            finally:
                server.kill()
        export = folder / "export.json"
        time_command("history", "--data", name, "--export", str(export))
        print(f"The JSON export is {export.stat().st_size / 1e6:.0f} MB")
        time_command("verify", str(export))


if __name__ == "__main__":
    main(*sys.argv[1:])
