"""One browser tab's house. The worker hands it the page's calls, and saves before it passes on."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import TypeAlias
from urllib.parse import parse_qsl, urlsplit

from baccarat.game.errors import BaccaratError
from baccarat.game.rules.files import PRESETS
from baccarat.house.players.registry import local_player, name_of
from baccarat.house.players.visitors import Visitor
from baccarat.house.storage.database import FILE_NAME
from baccarat.house.storage.errors import StorageError
from baccarat.session.connections import Connection
from baccarat.session.language import page_reader
from baccarat.session.refusals import refusal_of
from baccarat.session.session import Session
from baccarat.session.timers import Timing
from baccarat.site.requests import OK, REFUSED, answer, as_json
from baccarat.site.saved_pages import PageChanges, SavedPages, every_page, vetted_backup
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message
from baccarat.text.reading import read_by
from baccarat.variants.registry import load_rules

Tell: TypeAlias = Callable[[int, int, bytes | None], None]
"""Takes a call's number, a status, and a part of its answer or else None for its end."""

SOCKET = "SOCKET"
_DONE, _FAILED = 204, 500
_UNUSABLE = Message(
    "The games saved in this browser are damaged, or come from a newer version. They were left as "
    "they are. Restore a backup from the lobby's menu."
)


class _Line(Connection):
    def __init__(self, visitor: Visitor, tell: Callable[[bytes], None]) -> None:
        super().__init__(visitor, CURRENT_READER.get())
        self.unread: asyncio.Queue[bytes | BaccaratError] = asyncio.Queue()
        self._tell = tell

    def send(self, text: str) -> None:
        self._tell(text.encode())

    def dismiss(self, reason: BaccaratError) -> None:
        self.unread.put_nowait(reason)


class Tab:
    def __init__(self, tell: Tell, folder: Path = Path("/games")) -> None:
        self._path, self._tell = folder / FILE_NAME, tell
        self._held = AsyncExitStack()
        self._open: tuple[Session, SavedPages] | None = None
        self._unsaved = PageChanges(0, {})
        self._calls: dict[int, asyncio.Task[None]] = {}
        self._lines: dict[int, _Line] = {}

    async def start(self, saved: bytes) -> None:
        """Open the saved games, making or migrating them. If unusable, each call says so."""
        self._path.parent.mkdir(exist_ok=True)
        if saved:
            self._path.write_bytes(saved)
        games = {name: load_rules(name) for name in PRESETS}
        try:
            session = await self._held.enter_async_context(
                Session.open(self._path.parent, games, Timing())
            )
        except StorageError:
            return
        self._open = session, SavedPages(session.database)
        if (opened := self._path.read_bytes()) != saved:
            self._unsaved = every_page(opened)

    async def stop(self) -> None:
        self._open = None
        await self._held.aclose()

    def changes(self) -> PageChanges:
        """Give the pages that must be stored before anything more is shown."""
        (length, pages), self._unsaved = self._unsaved, PageChanges(0, {})
        later = self._open[1].changes() if self._open else self._unsaved
        return PageChanges(later.length or length, pages | later.pages)

    def call(self, number: int, method: str, address: str, body: bytes) -> None:
        """Begin a request, or with the method `SOCKET` a table's line."""
        self._calls[number] = asyncio.ensure_future(self._carry_out(number, method, address, body))
        self._calls[number].add_done_callback(lambda _: self._calls.pop(number))

    def send(self, number: int, message: str) -> None:
        if line := self._lines.get(number):
            line.unread.put_nowait(message.encode())

    def end(self, number: int) -> None:
        if call := self._calls.get(number):
            call.cancel()
            # One that has not begun would never say so itself, and the page would wait for it.
            self._tell(number, OK, None)

    async def _carry_out(self, number: int, method: str, address: str, body: bytes) -> None:
        _, _, path, query, _ = urlsplit(address)
        named, status = dict(parse_qsl(query)), OK
        with read_by(page_reader(named.get("lang"))):
            try:
                if method == SOCKET:
                    await self._attend(number, path.split("/")[2])
                else:
                    async for status, part in self._answer(method, path, named, body):
                        self._tell(number, status, part)
            except BaccaratError as error:
                self._tell(number, status := REFUSED, as_json(refusal_of(error)))
            except Exception:
                logging.getLogger(__name__).exception(address)
                status = _FAILED
            finally:
                self._lines.pop(number, None)
                self._tell(number, status, None)

    async def _answer(
        self, method: str, path: str, query: dict[str, str], body: bytes
    ) -> AsyncIterator[tuple[int, bytes]]:
        if (method, path) == ("GET", "/backup"):
            self._unsaved = self.changes()
            yield OK, self._path.read_bytes()
        elif (method, path) == ("PUT", "/backup"):
            restored = vetted_backup(body)
            await self.stop()
            self._unsaved = every_page(restored)
            yield _DONE, b""
        else:
            async for part in answer(*await self._host(), method, path, query, body):
                yield part

    async def _attend(self, number: int, code: str) -> None:
        session, visitor = await self._host()
        line = self._lines[number] = _Line(visitor, lambda text: self._tell(number, OK, text))
        async with session.rooms.attend(code, line) as room:
            while isinstance(message := await line.unread.get(), bytes):
                await session.answer(room, line, message)
            raise message

    async def _host(self) -> tuple[Session, Visitor]:
        if not self._open:
            raise BaccaratError(_UNUSABLE)
        session, _ = self._open
        with session.database.writing() as connection:
            player = local_player(connection)
        return session, Visitor(player, name_of(session.database, player), is_host=True)
