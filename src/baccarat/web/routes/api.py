"""Gives each of the session's requests its method and its path."""

import inspect
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from baccarat.house.players.visitors import Visitor
from baccarat.reports.history import HistoryReport
from baccarat.session import history, learning, lobby
from baccarat.session.requests import Name
from baccarat.session.session import Session
from baccarat.web.disconnects import unless_abandoned
from baccarat.web.identity import AnyVisitor, KnownVisitor, TheSession, remember

_ROUTES: list[tuple[str, str, Callable[..., Awaitable[Any]], int]] = [
    ("GET", "/lobby", lobby.show_lobby, 200),
    ("PUT", "/name", lobby.rename, 204),
    ("POST", "/tables", lobby.open_table, 201),
    ("GET", "/tables/{code}", lobby.show_table, 200),
    ("DELETE", "/tables/{code}", lobby.give_up_table, 204),
    ("GET", "/history/coups", history.show_coups, 200),
    ("GET", "/learning", learning.show_learning, 200),
    ("DELETE", "/learning", learning.forget_learning, 204),
    ("POST", "/learning/sittings", learning.start_sitting, 200),
    ("POST", "/learning/answers", learning.mark_answer, 200),
]
_FROM_THE_REQUEST = {Session: TheSession, Visitor: KnownVisitor, Visitor | None: AnyVisitor}
_MEDIA_TYPES = {"json": "application/json", "csv": "text/csv"}

router = APIRouter(prefix="/api")


def _as_a_route(handler: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    """Have FastAPI supply the session and the visitor. It reads the other arguments as usual."""

    @wraps(handler)
    async def route(**arguments: object) -> Any:
        return await handler(**arguments)

    signature = inspect.signature(handler)
    parameters = [
        each.replace(annotation=_FROM_THE_REQUEST.get(each.annotation, each.annotation))
        for each in signature.parameters.values()
    ]
    route.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return route


for method, path, handler, status in _ROUTES:
    router.add_api_route(path, _as_a_route(handler), methods=[method], status_code=status)


@router.post("/tables/{code}/guests", status_code=204)
async def join(
    session: TheSession,
    visitor: AnyVisitor,
    code: str,
    request: Name,
    sender: Request,
    response: Response,
) -> None:
    """Sets the cookie of a new guest. Whoever is signed in already stays who they are."""
    address = sender.client and sender.client.host
    if token := await lobby.join(session, visitor, code, request, address):
        remember(response, session, token)


@router.get("/history")
async def show_totals(session: TheSession, visitor: KnownVisitor, sender: Request) -> HistoryReport:
    return await unless_abandoned(sender, history.show_totals(session, visitor))


@router.get("/history/export.{ending}", response_class=StreamingResponse)
async def export(
    session: TheSession, visitor: KnownVisitor, ending: Literal["json", "csv"]
) -> StreamingResponse:
    """Sends the file that `baccarat history --export` writes."""
    text = await history.export(session, visitor, f".{ending}")
    saving = {"content-disposition": f'attachment; filename="baccarat-history.{ending}"'}
    return StreamingResponse(text, headers=saving, media_type=_MEDIA_TYPES[ending])
