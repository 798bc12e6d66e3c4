"""The Lab's routes. They serve the page alone, and so are no part of the published protocol."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AsyncExitStack, aclosing
from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from baccarat.game.errors import BaccaratError, LimitError
from baccarat.session.lab.choices import LabChoices, lab_choices
from baccarat.session.lab.jobs import lab_job, line_of, refusal_in_the_lab
from baccarat.session.limits import GUESTS_IN_THE_LAB, HOST_IN_THE_LAB, LAB_PATH
from baccarat.text.languages import CURRENT_READER
from baccarat.web.identity import KnownVisitor, TheSession
from baccarat.web.worker_processes import WorkerProcesses

router = APIRouter(prefix=LAB_PATH, include_in_schema=False)


class _JobResponse(StreamingResponse):
    """Gives up its job's place and process as soon as it ends, however it does."""

    def __init__(self, lines: AsyncIterator[bytes], held: AsyncExitStack) -> None:
        super().__init__(lines, media_type="application/x-ndjson")
        self._held = held

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._held:
            await super().__call__(scope, receive, send)


@router.get("")
async def show_choices(session: TheSession, visitor: KnownVisitor) -> LabChoices:
    return lab_choices(session.punto_banco_games, is_host=visitor.is_host)


@router.post("/{view}")
async def ask(
    session: TheSession, visitor: KnownVisitor, view: str, request: Request
) -> StreamingResponse:
    lab: WorkerProcesses = request.state.lab
    player, limits = visitor.player, HOST_IN_THE_LAB if visitor.is_host else GUESTS_IN_THE_LAB
    async with AsyncExitStack() as held:
        await held.enter_async_context(
            lab.place_for(player, limits.jobs, is_first_in_line=visitor.is_host)
        )
        body, games = await request.body(), session.punto_banco_games
        steps = lab.steps(player, partial(lab_job, view, body, games, limits, CURRENT_READER.get()))
        await held.enter_async_context(aclosing(steps))
        lines = await held.enter_async_context(aclosing(_in_time(steps, limits.seconds)))
        return _JobResponse(lines, held.pop_all())


async def _in_time(steps: AsyncIterator[bytes], seconds: int) -> AsyncGenerator[bytes, None]:
    """Pass on the lines of a job until it ends, fails or runs out of time."""
    deadline = asyncio.get_running_loop().time() + seconds
    try:
        while True:
            async with asyncio.timeout_at(deadline):
                line = await anext(steps, None)
            if line is None:
                return
            yield line
    except (TimeoutError, BaccaratError) as error:
        late = LimitError("It was stopped at the limit of {seconds} seconds.", seconds=seconds)
        refusal = refusal_in_the_lab(error if isinstance(error, BaccaratError) else late)
        yield line_of(refusal, CURRENT_READER.get())
