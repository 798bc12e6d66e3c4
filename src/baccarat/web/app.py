"""The web application: the page, the sign-in link and the API, behind the guard."""

import mimetypes
import secrets
from collections.abc import AsyncIterator, Callable, Mapping, Set
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from baccarat.game.rules.base import AnyRules
from baccarat.house.players.visitors import admit_host
from baccarat.session.limits import MOST_AUDITS, MOST_LAB_JOBS
from baccarat.session.refusals import Refused
from baccarat.session.session import Session
from baccarat.session.timers import Timing
from baccarat.text.message import Message
from baccarat.web.guard import Guard
from baccarat.web.identity import AnyVisitor, TheSession, remember
from baccarat.web.openapi import with_socket_messages
from baccarat.web.proxies import Proxy
from baccarat.web.refusals import REFUSED_ERRORS, refuse
from baccarat.web.routes import api, devices, lab, language, records
from baccarat.web.sockets import table
from baccarat.web.worker_processes import WorkerProcesses

_STATIC = Path(__file__).with_name("static")
_PAGES = (
    "/", "/history", "/lab", "/lab/{view}", "/learn", "/learn/{activity}", "/move",
    "/scorecard", "/tables/{code}",
)  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Site:
    folder: Path
    games: Mapping[str, AnyRules]
    host_names: Set[str] = frozenset()
    public_address: str | None = None
    """Where friends reach the server, if they can."""
    proxy: Proxy | None = None
    announce_invitation: Callable[[str], None] = lambda code: None
    """Is given the code of each new link that the host makes."""
    timing: Timing = field(default_factory=Timing)
    key: str = field(default_factory=lambda: secrets.token_hex(16))
    """Signs a browser in as the local player, for as long as this server runs."""


def make_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
        async with Session.open(
            site.folder, site.games, site.timing, site.public_address
        ) as session:
            session.announce_invitation = site.announce_invitation
            audits = WorkerProcesses(
                MOST_AUDITS, Message("Other records are still being read. Try again in a moment.")
            )
            lab_jobs = WorkerProcesses(
                MOST_LAB_JOBS, Message("The Lab is busy with other work. Yours will follow.")
            )
            async with aclosing(audits), aclosing(lab_jobs):
                yield {
                    "session": session,
                    "audits": audits,
                    "lab": lab_jobs,
                    "device_keys": devices.DeviceKeys(),
                    "secure_cookies": bool(site.proxy and site.proxy.is_secure),
                }

    app = FastAPI(
        title="baccarat",
        version=version("baccarat"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        # These two pages would load scripts from another site.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Refused}},
        exception_handlers=dict.fromkeys(REFUSED_ERRORS, refuse),
    )
    app.add_middleware(Guard, host_names=site.host_names, proxy=site.proxy)
    app.add_middleware(language.InTheirLanguage)
    for routes in (api, devices, records, lab, language, table):
        app.include_router(routes.router)

    @app.get("/sign-in/{key}", include_in_schema=False)
    async def sign_in(
        session: TheSession, visitor: AnyVisitor, key: str, request: Request
    ) -> Response:
        response = RedirectResponse("/", 303)
        is_the_key = secrets.compare_digest(key.encode(errors="replace"), site.key.encode())
        if is_the_key and not (visitor and visitor.is_host):
            token = await session.commits.run(partial(admit_host, session.database))
            remember(request, response, token)
        return response

    @app.get("/health")
    @app.head("/health", include_in_schema=False)
    async def health(session: TheSession) -> dict[str, str]:
        """Answers while the server runs and can read its saved games."""
        with session.database.reading() as connection:
            connection.execute("SELECT max(id) FROM tables").fetchone()
        return {"status": "ok"}

    async def page() -> Response:
        return FileResponse(_STATIC / "index.html")

    for path in _PAGES:
        app.get(path, include_in_schema=False)(page)
    # Windows takes types from its registry, where a script may be plain text.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=_STATIC))

    routes_only = app.openapi
    app.openapi = lambda: with_socket_messages(routes_only())  # type: ignore[method-assign]
    return app
