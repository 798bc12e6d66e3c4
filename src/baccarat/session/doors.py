"""What a table's owner, or the host, can do about who comes to it."""

from dataclasses import dataclass
from functools import partial

from baccarat.house import doors
from baccarat.house.doors import Guest
from baccarat.house.lobby import Listing
from baccarat.house.players.visitors import Visitor
from baccarat.session.refusals import ForbiddenError
from baccarat.session.requests import Lock
from baccarat.session.session import Session


@dataclass(frozen=True)
class Door:
    code: str
    locked: bool
    guests: tuple[Guest, ...] | None
    """Null unless you are the table's owner or the host."""


async def show_door(session: Session, visitor: Visitor, code: str) -> Door:
    """Gives a table's present link, whether it is locked, and who has been to it."""
    listing = doors.table_for(session.database, code, visitor)
    guests = None
    if _is_in_charge(visitor, listing):
        found = await session.reads.read(visitor.player, partial(doors.guests_of, listing=listing))
        guests = tuple(found)
    return Door(listing.code, bool(listing.locked), guests)


async def lock(session: Session, visitor: Visitor, code: str, request: Lock) -> Door:
    """Keeps out, or lets in again, everybody who has not been to the table."""
    listing = _own_table(session, visitor, code)
    await session.commits.run(
        partial(doors.set_lock, session.database, listing, locked=request.locked)
    )
    return await show_door(session, visitor, code)


async def replace_link(session: Session, visitor: Visitor, code: str) -> Door:
    """Makes a new link. The old one then works only for those who have been to the table."""
    listing = _own_table(session, visitor, code)
    session.report_rate.spend(visitor.player)
    await session.commits.run(partial(doors.replace_link, session.database, listing))
    door = await show_door(session, visitor, code)
    if visitor.is_host:
        session.announce_invitation(door.code)
    return door


async def remove_guest(session: Session, visitor: Visitor, code: str, guest: int) -> Door:
    """Sends a guest away with her chips, and keeps her out until the table has a new link."""
    listing = _own_table(session, visitor, code)
    door = await show_door(session, visitor, code)
    if any(each.id == guest for each in door.guests or ()):
        await session.rooms.quit_table(listing, guest, removed=True)
    return await show_door(session, visitor, code)


def _own_table(session: Session, visitor: Visitor, code: str) -> Listing:
    listing = doors.table_for(session.database, code, visitor)
    if not _is_in_charge(visitor, listing):
        raise ForbiddenError("Only its owner or the host can choose who comes to a table.")
    return listing


def _is_in_charge(visitor: Visitor, listing: Listing) -> bool:
    return visitor.is_host or visitor.player == listing.owner
