"""A server in a thread, and people who talk to it by the documented protocol."""

import gc
import json
import logging
import sqlite3
import threading
import time
import uuid
from contextlib import closing
from dataclasses import replace

import httpx
from websockets.sync.client import connect

from baccarat.game.rules.files import PRESETS
from baccarat.session.replies import REPLY
from baccarat.session.timers import Timing
from baccarat.variants.registry import load_rules
from baccarat.web.app import Site
from baccarat.web.server import Server, listen

PATIENCE = 60
"""Seconds before a test that hangs is failed."""


def eventually(condition, *, tidy=False):
    """Wait for something that no message tells of. With `tidy`, it may be a finaliser's doing."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
        if tidy:
            gc.collect()
    return found


class Casino:
    def __init__(self, folder, stack):
        self.stack = stack
        self.games = {name: load_rules(name) for name in PRESETS}
        self.site = Site(folder=folder, games=self.games, timing=Timing(0, 0, 0, reconnecting=600))
        # Kept through restarts, or another program could take the port meanwhile.
        self._listener = stack.enter_context(listen("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.expected_errors = []

    def start(self):
        ready = threading.Event()
        listener = self._listener.dup()
        self.address = f"http://127.0.0.1:{self.port}"
        self.link = f"{self.address}/sign-in/{self.site.key}"
        self._server = Server(self.site, ready.set)
        logging.getLogger("uvicorn").propagate = True
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()

    def restart(self, **timing):
        self.stop()
        self.site = replace(self.site, timing=replace(self.site.timing, **timing))
        self.start()

    def offer(self, preset, name, **changes):
        self.games[name] = replace(self.games[preset], name=name, **changes)

    def stranger(self):
        return Person(self)

    def host(self):
        person = Person(self)
        person.http.get(self.link)
        return person

    def guest(self, code, name):
        person = Person(self)
        person.http.post(f"/api/tables/{code}/guests", json={"name": name}).raise_for_status()
        return person

    def query(self, sql):
        with closing(sqlite3.connect(self.site.folder / "baccarat.sqlite3")) as connection:
            return connection.execute(sql).fetchall()


class Person:
    def __init__(self, casino):
        self._casino = casino
        client = httpx.Client(
            base_url=casino.address, timeout=PATIENCE, trust_env=False, verify=False
        )
        self.http = casino.stack.enter_context(client)

    @property
    def cookie(self):
        return "; ".join(f"{name}={token}" for name, token in self.http.cookies.items())

    def get(self, path):
        return self.http.get(f"/api/{path}").raise_for_status().json()

    def open(self, **request):
        return self.http.post("/api/tables", json=request).raise_for_status().json()["code"]

    def socket(self, code, **options):
        url = f"ws://127.0.0.1:{self._casino.port}/api/tables/{code}/socket"
        options = {"proxy": None, "max_queue": None, "close_timeout": 1} | options
        return self._casino.stack.enter_context(
            connect(url, additional_headers={"Cookie": self.cookie}, **options)
        )

    def watch(self, code):
        return Seat(self.socket(code))

    def sit(self, code):
        seat = self.watch(code)
        if seat.you["seat"] is None:
            seat.act({"type": "sit"})
        return seat


class Seat:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.welcome = self.receive()
        assert self.welcome["type"] == "welcome", self.welcome

    def receive(self):
        message = json.loads(text := self.socket.recv(PATIENCE))
        REPLY.validate_json(text)
        self.heard.append(message)
        self.table = message.get("table") or self.table
        self.you = message.get("you") or self.you
        return message

    def until(self, condition):
        while not condition():
            self.receive()

    def ask(self, request):
        request = {"id": uuid.uuid4().hex} | request
        self.socket.send(json.dumps(request))
        while (reply := self.receive()).get("id") != request["id"]:
            pass
        return reply

    def catch_up(self):
        self.ask({"type": "ping"})
        return self

    def attempt(self, *actions, **request):
        turned = ("bet", "clear", "ready", "choose")
        turn = {"turn": self.table["turn"]}
        actions = [turn | each if each["type"] in turned else each for each in actions]
        return self.ask({"type": "act", "actions": actions} | request)

    def act(self, *actions, **request):
        reply = self.attempt(*actions, **request)
        assert reply["type"] == "update", reply
        return reply

    def choose(self, choice, amount=None):
        self.until(lambda: self.you["question"])
        return self.act({"type": "choose", "choice": choice, "amount": amount})

    def answer(self):
        """The first offer, for its least amount."""
        offer = self.you["question"]["offers"][0]
        return self.choose(offer["choice"], offer["least"])

    def play_one_french_coup(self):
        while not self.events("showdown"):
            if self.you["question"]:
                self.answer()
            elif self.table["asked"]:
                self.receive()
            else:
                self.act(READY)

    def events(self, kind):
        told = (told for message in self.heard for told in message.get("events", []))
        return [each["event"] for each in told if each["event"]["kind"] == kind]


READY = {"type": "ready"}


def bet(**stakes):
    return {"type": "bet", "stakes": stakes}
