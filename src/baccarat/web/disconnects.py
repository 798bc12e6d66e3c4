"""Stops a request's work when nobody is left to hear the answer."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request

Answer = TypeVar("Answer")


async def unless_abandoned(request: Request, work: Awaitable[Answer]) -> Answer:
    """Await the work, or cancel it if the client hangs up. Any body must have been read."""
    working, hanging_up = asyncio.ensure_future(work), asyncio.create_task(_hang_up_of(request))
    try:
        await asyncio.wait([working, hanging_up], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        hanging_up.cancel()
    await asyncio.wait([working])
    if working.cancelled():
        raise ClientDisconnect
    return working.result()


async def _hang_up_of(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
