"""One client's socket. Sending never waits, so a slow client holds nobody up."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from baccarat.game.errors import BaccaratError
from baccarat.house.players.visitors import Visitor
from baccarat.session import limits
from baccarat.session.connections import Connection
from baccarat.session.refusals import refusal_of
from baccarat.session.replies import REPLY
from baccarat.text.languages import CURRENT_READER
from baccarat.web.refusals import status_of

_TRY_AGAIN_LATER = 1013
_SECONDS_TO_SAY_GOODBYE = 5


async def turn_away(socket: WebSocket, error: BaccaratError) -> None:
    """Close a socket, with the reason in a message: a browser cannot read a refused handshake."""
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(REPLY.dump_json(refusal_of(error)).decode())
        await socket.close(4000 + status_of(error))


class SocketConnection(Connection):
    def __init__(self, socket: WebSocket, visitor: Visitor) -> None:
        super().__init__(visitor, CURRENT_READER.get())
        self.socket = socket
        self._unsent: deque[str] = deque()
        self._unsent_length = 0
        self._more = asyncio.Event()
        self._dismissal: BaccaratError | None = None
        self._writer = asyncio.create_task(self._write())

    def send(self, text: str) -> None:
        self._unsent.append(text)
        self._unsent_length += len(text)
        self._more.set()
        if self._unsent_length > limits.MOST_UNSENT_BYTES:
            # It will get the whole table afresh when it reconnects.
            self._unsent.clear()
            self._writer.cancel()

    def dismiss(self, reason: BaccaratError) -> None:
        self._dismissal = reason
        self._more.set()

    async def run(self, reading: "asyncio.Task[None]") -> None:
        """Wait until the client goes, falls too far behind or is dismissed."""
        try:
            await asyncio.wait([reading, self._writer], return_when=asyncio.FIRST_COMPLETED)
        finally:
            reading.cancel()
            self._writer.cancel()
        if reading.done() and not reading.cancelled():
            reading.result()

    async def hang_up(self) -> None:
        self._writer.cancel()
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_SAY_GOODBYE):
                await self.socket.close(_TRY_AGAIN_LATER)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while not self._dismissal:
                await self._more.wait()
                self._more.clear()
                while self._unsent:
                    text = self._unsent.popleft()
                    self._unsent_length -= len(text)
                    await self.socket.send_text(text)
            await turn_away(self.socket, self._dismissal)
