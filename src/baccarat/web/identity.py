"""Who a request comes from: a random token in a cookie that scripts cannot read."""

from hashlib import sha256
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import Response

from baccarat.house.players.visitors import Visitor, identify
from baccarat.session.refusals import NotSignedInError
from baccarat.session.session import Session

_COOKIE_PREFIX = "baccarat-"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers keep one.
_MOST_COOKIES_TRIED = 50


# Dependencies and routes are async so that they run on the one thread that owns the database.
async def session_of(connection: HTTPConnection) -> Session:
    session: Session = connection.state.session
    return session


TheSession = Annotated[Session, Depends(session_of)]


async def visitor_if_known(
    connection: HTTPConnection, session: TheSession, response: Response
) -> Visitor | None:
    """Find who is asking, and renew the cookie, which would otherwise run out."""
    cookies = connection.cookies
    tokens = [token for name, token in cookies.items() if name.startswith(_COOKIE_PREFIX)]
    for token in reversed(tokens[-_MOST_COOKIES_TRIED:]):
        if visitor := identify(session.database, token):
            if cookies.get(_cookie_name(session), token) == token:
                remember(connection, response, token)
            return visitor
    return None


AnyVisitor = Annotated[Visitor | None, Depends(visitor_if_known)]


async def known_visitor(visitor: AnyVisitor) -> Visitor:
    if visitor is None:
        raise NotSignedInError(
            "You are not signed in. Open the link that the server printed, or a table's link."
        )
    return visitor


KnownVisitor = Annotated[Visitor, Depends(known_visitor)]


def remember(connection: HTTPConnection, response: Response, token: str) -> None:
    name, secure = _cookie_name(connection.state.session), connection.state.secure_cookies
    response.set_cookie(
        name, token, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="strict"
    )


def _cookie_name(session: Session) -> str:
    # Cookies ignore ports, so two servers on one machine need names of their own.
    return _COOKIE_PREFIX + sha256(bytes(session.database.path.absolute())).hexdigest()[:8]
