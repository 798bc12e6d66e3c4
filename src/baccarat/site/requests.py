"""Answers the page's requests as the server does, with no web framework."""

import asyncio
import inspect
import re
from collections.abc import AsyncIterator, Callable, Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from baccarat.house.players.visitors import Visitor
from baccarat.session.limits import HOST_IN_THE_LAB
from baccarat.session.refusals import InvalidRequestError, invalid_request
from baccarat.session.routes import ROUTES, Route
from baccarat.session.session import Session
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import verbatim

OK, REFUSED = 200, 400

_ROUTES = (*ROUTES, Route("GET", "/history", "history.show_totals"))


async def answer(
    session: Session,
    visitor: Visitor,
    method: str,
    path: str,
    query: Mapping[str, str],
    body: bytes,
) -> AsyncIterator[tuple[int, bytes]]:
    """Give an answer in parts, each with its status. Whoever asked may stop at any part."""
    if path.startswith("/lab/"):
        from baccarat.session.lab.jobs import lab_job

        view, games = path.removeprefix("/lab/"), session.punto_banco_games
        for line in lab_job(view, body, games, HOST_IN_THE_LAB, CURRENT_READER.get()):
            yield OK, line
            await asyncio.sleep(0)
    elif path == "/lab":
        from baccarat.session.lab.choices import lab_choices

        yield OK, as_json(lab_choices(session.punto_banco_games, is_host=True))
    elif path.startswith("/history/export"):
        from baccarat.session import history

        async for text in await history.export(session, visitor, path.partition("export")[2]):
            yield OK, text.encode()
    elif path == "/audit":
        from baccarat.session.uploads import AuditOptions, RefusedRecord, audit_upload

        options = _checked(AuditOptions.model_validate, query)
        found = audit_upload(body, options, CURRENT_READER.get())
        yield REFUSED if isinstance(found, RefusedRecord) else OK, as_json(found)
    else:
        route, given = _route_for(method, path)
        arguments = _arguments(route, {**query, **given}, body)
        result = await route.handler(session, visitor, **arguments)
        yield route.status, b"" if result is None else as_json(result)


def as_json(value: object) -> bytes:
    return _adapter(type(value)).dump_json(value)


def _route_for(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in _ROUTES:
        found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path), path)
        if found and route.method == method:
            return route, found.groupdict()
    raise InvalidRequestError(verbatim(f"{method} {path}?"))


def _arguments(route: Route, texts: Mapping[str, str], body: bytes) -> dict[str, Any]:
    """Read a handler's arguments by their annotations: a model from the body, the rest by name."""
    _session, _visitor, *parameters = inspect.signature(route.handler).parameters.values()
    arguments = {}
    for each in parameters:
        if isinstance(each.annotation, type) and issubclass(each.annotation, BaseModel):
            arguments[each.name] = _checked(each.annotation.model_validate_json, body)
        elif each.name in texts:
            reader = _adapter(each.annotation).validate_python
            arguments[each.name] = _checked(reader, texts[each.name])
    return arguments


def _checked(read: Callable[[Any], Any], given: object) -> Any:
    try:
        return read(given)
    except ValidationError as error:
        raise invalid_request(error.errors()[0]) from None


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
