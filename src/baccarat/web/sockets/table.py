"""A table's WebSocket, whose messages go to the session."""

import asyncio

from fastapi import APIRouter, WebSocket

from baccarat.game.errors import BaccaratError
from baccarat.house.doors import table_for
from baccarat.session.room import Room
from baccarat.session.session import Session
from baccarat.web.identity import AnyVisitor, TheSession, known_visitor
from baccarat.web.sockets.connection import SocketConnection, turn_away

router = APIRouter()


@router.websocket("/api/tables/{code}/socket")
async def attend(socket: WebSocket, code: str, session: TheSession, visitor: AnyVisitor) -> None:
    await socket.accept()
    connection = None
    try:
        table_for(session.database, code, visitor)  # A wrong link is told of before a wrong cookie.
        connection = SocketConnection(socket, await known_visitor(visitor))
        async with session.rooms.attend(code, connection) as room:
            await connection.run(asyncio.create_task(_listen(session, room, connection)))
    except BaccaratError as error:
        await turn_away(socket, error)
    finally:
        if connection:
            await connection.hang_up()


async def _listen(session: Session, room: Room, connection: SocketConnection) -> None:
    while (frame := await connection.socket.receive())["type"] == "websocket.receive":
        message = frame.get("bytes") or (frame.get("text") or "").encode()
        await session.answer(room, connection, message)
        # A burst of buffered messages would otherwise keep the loop from everybody else.
        await asyncio.sleep(0)
