"""A table's WebSocket: each request gets exactly one reply that bears its id."""

import asyncio

from fastapi import APIRouter, WebSocket

from baccarat.game.errors import BaccaratError
from baccarat.house.lobby import find_table
from baccarat.session import presenting
from baccarat.session.refusals import refusal_of
from baccarat.session.replies import Pong, encoded
from baccarat.session.requests import Act, Request, id_in, read_request
from baccarat.session.room import Room
from baccarat.session.rooms import Hall
from baccarat.web.identity import AnyVisitor, TheHall, known_visitor
from baccarat.web.sockets.connection import Line, turn_away

router = APIRouter()


@router.websocket("/api/tables/{code}/socket")
async def attend(socket: WebSocket, code: str, hall: TheHall, visitor: AnyVisitor) -> None:
    await socket.accept()
    line = None
    try:
        listing = find_table(hall.database, code)
        line = Line(socket, await known_visitor(visitor))
        async with hall.attend(listing, line) as room:
            await line.run(asyncio.create_task(_listen(socket, hall, room, line)))
    except BaccaratError as error:
        await turn_away(socket, error)
    finally:
        if line:
            await line.hang_up()


async def _listen(socket: WebSocket, hall: Hall, room: Room, line: Line) -> None:
    while (frame := await socket.receive())["type"] == "websocket.receive":
        if line not in room.lines:
            continue  # The table has closed, and the line is being told so.
        message = frame.get("bytes") or (frame.get("text") or "").encode()
        try:
            hall.action_rate.spend(line.visitor.player)
            await _answer(hall, room, line, read_request(message))
        except BaccaratError as error:
            line.send(encoded(refusal_of(error, id_in(message))[0]))
        # A burst of buffered messages would otherwise keep the loop from everybody else.
        await asyncio.sleep(0)


async def _answer(hall: Hall, room: Room, line: Line, request: Request) -> None:
    if isinstance(request, Act):
        await room.act(line, request)
    elif request.type == "ping":
        line.send(encoded(Pong(id=request.id)))
    else:
        work = presenting.edges_of if request.type == "odds" else presenting.hint_of
        view = room.table.view(line.visitor.player)
        line.send(encoded(await asyncio.to_thread(work, view, room.table.rules, request.id)))
