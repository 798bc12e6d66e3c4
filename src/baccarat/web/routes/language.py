"""A request's language: English, unless its `lang` names another."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from baccarat.session.language import PageLanguage, page_language, page_reader
from baccarat.text.reading import read_by

router = APIRouter(include_in_schema=False)


class InTheirLanguage:
    """Has everything that answers a request use the words of whoever sent it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = None if scope["type"] == "lifespan" else HTTPConnection(scope).query_params
        with read_by(page_reader(asked.get("lang") if asked else None)):
            await self._app(scope, receive, send)


@router.get("/api/language")
async def choose_language(prefer: Annotated[str, Query(max_length=1000)] = "") -> PageLanguage:
    """Chooses the page's language. `prefer` lists tags, the best first, with commas between."""
    return page_language(prefer.split(","))
