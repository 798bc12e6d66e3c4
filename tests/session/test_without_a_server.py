"""Each game is played through the session alone, as a Web Worker would play it."""

import asyncio
import json
import subprocess
import sys
from itertools import count

import pytest

from baccarat import Money
from baccarat.game.rules.files import PRESETS
from baccarat.house.players import visitors
from baccarat.session import history, lobby
from baccarat.session.connections import Connection
from baccarat.session.language import page_reader
from baccarat.session.requests import Name, NewTable
from baccarat.session.session import Session
from baccarat.session.timers import Timing
from baccarat.variants.registry import VARIANTS, load_rules
from tests.crashing import check_the_books

GAMES = {name: load_rules(name) for name in PRESETS}


class Inbox(Connection):
    def __init__(self, visitor, language=None):
        super().__init__(visitor, page_reader(language))
        self.unread, self.events, self.ids = asyncio.Queue(), [], count()
        self.table = self.you = None

    def send(self, text):
        self.unread.put_nowait(json.loads(text))

    def dismiss(self, reason):
        self.unread.put_nowait({"error": reason.code})

    async def read(self):
        reply = await asyncio.wait_for(self.unread.get(), 60)
        self.table, self.you = reply.get("table") or self.table, reply.get("you") or self.you
        self.events += reply.get("events", [])
        return reply

    async def ask(self, session, room, **request):
        request["id"] = str(next(self.ids))
        await session.answer(room, self, json.dumps(request).encode())
        while (reply := await self.read()).get("id") != request["id"]:
            pass
        return reply

    def next_actions(self):
        turn = {"turn": self.table["turn"]}
        if self.table["kind"] == "punto-banco":
            return [{"type": "bet", "stakes": {"tie": "5"}} | turn, {"type": "ready"} | turn]
        if self.table["kind"] == "tournament":
            if 1 in self.table["awaited"]:
                return [{"type": "bet", "stakes": {"player": "100"}} | turn]
            return [] if self.table["under_way"] else [{"type": "ready"} | turn]
        if self.you["question"]:
            offer = self.you["question"]["offers"][0]
            return [{"type": "choose", "choice": offer["choice"], "amount": offer["least"]} | turn]
        return [] if self.table["asked"] else [{"type": "ready"} | turn]

    def kinds(self, *kinds):
        return [each["event"] for each in self.events if each["event"]["kind"] in kinds]


def in_a_session(folder, play):
    async def run():
        async with Session.open(folder, GAMES, Timing(0, 0, 0)) as session:
            token = visitors.admit_host(session.database)
            await play(session, visitors.identify(session.database, token))

    asyncio.run(run())


@pytest.mark.parametrize("game", VARIANTS)
def test_a_game_is_played_and_its_history_agrees(data_folder, game):
    async def play(session, host):
        code = (await lobby.open_table(session, host, NewTable(rules=game))).code
        inbox = Inbox(host)
        async with session.rooms.attend(code, inbox) as room:
            assert (await inbox.read())["type"] == "welcome"
            while len(inbox.kinds("coup-dealt", "showdown")) < 3:
                if actions := inbox.next_actions():
                    reply = await inbox.ask(session, room, type="act", actions=actions)
                    assert reply["type"] == "update"
                else:
                    await inbox.read()
            assert (await inbox.ask(session, room, type="dance"))["error"] == "invalid"
            await lobby.give_up_table(session, host, code)
            while (await inbox.read()).get("error") != "no-such-table":
                pass
        own = [each["settlement"] for each in inbox.kinds("settled") if each["seat"] == 1]
        totals = await history.show_totals(session, host)
        assert own
        net = 0 if game == "tournament" else sum(Money(each["net"]) for each in own)
        assert totals.balance == Money(1000) + Money(net)
        assert totals.coups == len(inbox.kinds("coup-dealt", "showdown"))

    in_a_session(data_folder, play)
    check_the_books(data_folder)


def test_two_people_at_one_table_each_read_their_own_language(data_folder, pseudo):
    async def play(session, host):
        code = (await lobby.open_table(session, host, NewTable())).code
        token = await lobby.join(session, None, code, Name(name="Ann"), "here")
        english, other = Inbox(host), Inbox(visitors.identify(session.database, token), pseudo)
        async with (
            session.rooms.attend(code, english),
            session.rooms.attend(code, other) as room,
        ):
            await other.ask(session, room, type="act", actions=[{"type": "sit"}])
            await english.ask(session, room, type="ping")
        assert english.events[-1]["sentences"] == ["Ann takes seat 2."]
        assert other.events[-1]["sentences"] == ["Ann ţáķéš šéáţ 2."]

    in_a_session(data_folder, play)


def test_the_session_loads_no_web_framework():
    modules = "from baccarat.session import history, learning, lobby, uploads"
    loaded = subprocess.run(
        [sys.executable, "-c", f"{modules}; import sys; print(*sys.modules)"],
        capture_output=True,
        text=True,
        check=True,
    ).stdout.split()
    assert {"fastapi", "starlette", "uvicorn", "websockets", "anyio"} & set(loaded) == set()
