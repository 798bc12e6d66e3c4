"""Takes a player to another device: a private link, and the QR code of any link."""

import asyncio
import secrets
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Annotated

import segno
from fastapi import APIRouter, Body, Request, Response

from baccarat.house.players import visitors
from baccarat.house.players.registry import name_of
from baccarat.session.refusals import ForbiddenError
from baccarat.table.transfers import PlayerId
from baccarat.web.identity import AnyVisitor, KnownVisitor, TheSession, remember

KEY_SECONDS = 600
_LONGEST_LINK = 400

router = APIRouter(prefix="/api", include_in_schema=False)


class DeviceKeys:
    """Each player's latest key. It signs one device in, and is never saved."""

    def __init__(self) -> None:
        self._keys: dict[str, tuple[PlayerId, float]] = {}

    def make(self, player: PlayerId) -> str:
        self._keys = {key: held for key, held in self._keys.items() if held[0] != player}
        key = secrets.token_hex(16)
        self._keys[key] = player, monotonic() + KEY_SECONDS
        return key

    def owner_of(self, key: str) -> PlayerId:
        player, expires = self._keys.get(key, (0, 0.0))
        if monotonic() >= expires:
            raise ForbiddenError(
                "This link has been used, or is too old. Make another on the first device."
            )
        return player

    def use(self, key: str) -> PlayerId:
        player = self.owner_of(key)
        del self._keys[key]
        return player


@dataclass(frozen=True)
class DeviceLink:
    key: str
    seconds: int
    public_address: str | None


@dataclass(frozen=True)
class KeyOwner:
    name: str
    replaces: str | None
    """Whoever else you are signed in as."""


@router.post("/devices", status_code=201)
async def make_device_link(
    session: TheSession, visitor: KnownVisitor, request: Request
) -> DeviceLink:
    """Makes the key for `/move#KEY`, in place of any earlier one."""
    session.report_rate.spend(visitor.player)
    key = request.state.device_keys.make(visitor.player)
    return DeviceLink(key, KEY_SECONDS, session.rooms.public_address)


@router.post("/devices/owner")
async def show_owner(
    session: TheSession,
    visitor: AnyVisitor,
    request: Request,
    key: Annotated[str, Body(embed=True)],
) -> KeyOwner:
    """Says whose key this is, without using it up."""
    owner = request.state.device_keys.owner_of(key)
    replaces = visitor.name if visitor and visitor.player != owner else None
    return KeyOwner(name_of(session.database, owner), replaces)


@router.post("/devices/sign-in", status_code=204)
async def sign_a_device_in(
    session: TheSession, request: Request, response: Response, key: Annotated[str, Body(embed=True)]
) -> None:
    """Uses up a key, and sets its owner's cookie."""
    player = request.state.device_keys.use(key)
    token = await session.commits.run(partial(visitors.admit_again, session.database, player))
    remember(request, response, token)


@router.post("/qr")
async def draw_qr_code(
    session: TheSession,
    visitor: KnownVisitor,
    link: Annotated[str, Body(embed=True, max_length=_LONGEST_LINK, pattern="^[!-~]+$")],
) -> list[list[int]]:
    """Give the rows of a link's QR code, with 1 for a dark square."""
    session.report_rate.spend(visitor.player)
    code = await asyncio.to_thread(segno.make_qr, link, error="M")
    return [list(row) for row in code.matrix]
