"""The lobby: the games on offer, your tables, and joining as a guest."""

import secrets
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from baccarat.game.errors import InvalidRulesError
from baccarat.game.money import Money, read_stake
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.rules.tournament import MOST_COUPS, TournamentRules
from baccarat.house import doors, lobby
from baccarat.house.bots import SeatedBots
from baccarat.house.lobby import Listing
from baccarat.house.players import visitors
from baccarat.house.players.visitors import Visitor
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.reports.settings import read_within
from baccarat.session.games import GameSummary, game_of
from baccarat.session.refusals import ForbiddenError, InvalidRequestError
from baccarat.session.requests import Name, NewTable
from baccarat.session.session import Session
from baccarat.table.actions import Sit
from baccarat.table.transfers import NOBODY
from baccarat.variants.registry import variant_of


@dataclass(frozen=True)
class TableSummary:
    code: str
    game: GameSummary
    owner: str
    yours: bool
    names: tuple[str, ...]
    computers: int
    your_chips_down: Money
    leaving: bool
    """You have left, and will be paid when its coup is settled."""
    turn: int
    shoe: int
    coups: int


@dataclass(frozen=True)
class Lobby:
    name: str
    is_host: bool
    balance: Money
    games: tuple[GameSummary, ...]
    tables: tuple[TableSummary, ...]
    other_tables: tuple[TableSummary, ...]
    """For the host: the rest of the guests' tables."""


@dataclass(frozen=True)
class Invitation:
    signed_in: bool
    table: TableSummary


async def show_lobby(session: Session, visitor: Visitor) -> Lobby:
    """Lists the games on offer, and your tables."""
    player = visitor.player
    own = await session.reads.read(player, partial(lobby.tables_of, player=player))
    others = await session.reads.read(player, lobby.guests_tables) if visitor.is_host else []
    other_tables = await _summaries(session, (each for each in others if each not in own), visitor)
    tables = await _summaries(session, own, visitor)
    return Lobby(
        visitor.name,
        visitor.is_host,
        visitors.balance_of(session.database, player),
        tuple(map(game_of, session.games.values())),
        tables,
        other_tables,
    )


async def rename(session: Session, visitor: Visitor, request: Name) -> None:
    """Changes your name, for the seats that you take from now on."""
    await session.commits.run(
        partial(visitors.rename, session.database, visitor.player, request.name)
    )


async def open_table(session: Session, visitor: Visitor, request: NewTable) -> TableSummary:
    """Opens a table, and seats you at it."""
    rules = session.rules_named(request.rules)
    if request.rule_file is not None:
        # Pricing an intricate bet would hold up every table, and a generous one makes chips.
        if not visitor.is_host:
            raise ForbiddenError("Only the host can open a table with rules of their own.")
        rules = Rules.from_text(request.rule_file)
    variant = variant_of(rules)
    least, most = variant.limits()
    minimum = least if request.minimum is None else request.minimum
    maximum = most if request.maximum is None else request.maximum
    if read_stake(minimum) > read_stake(maximum):
        raise InvalidRulesError(
            "The minimum, {minimum}, is over the maximum, {maximum}.",
            minimum=minimum,
            maximum=maximum,
        )
    if isinstance(rules, TournamentRules):
        # All at once, since the chips must cover the minimum.
        rules = replace(
            rules,
            min_bet=minimum,
            max_bet=maximum,
            coups=rules.coups
            if request.coups is None
            else read_within("coups", str(request.coups), 1, MOST_COUPS),
            chips=rules.chips if request.chips is None else read_stake(request.chips),
        )
    elif (request.coups, request.chips) != (None, None):
        raise InvalidRequestError("Only a tournament has a number of coups, or chips of its own.")
    elif (minimum, maximum) != (least, most):
        rules = variant.with_limits(minimum, maximum)
    game = game_of(rules)
    computers = game.usual_computers if request.computers is None else request.computers
    if computers > game.most_computers:
        raise InvalidRequestError(
            "This table takes up to {most_computers} computer players.",
            most_computers=game.most_computers,
        )

    def set_up() -> Listing:
        listing = lobby.open_table(session.database, visitor, rules, request.turn_seconds)
        # No lock is needed: nobody can know of the table until this is committed.
        table = RunningTable(session.database, listing.table_id)
        # The owner sits first, and so has the first bank.
        table.act(visitor.player, secrets.token_hex(8), Sit(visitor.name))
        SeatedBots(session.database, table).fill(computers)
        return listing

    listing = await session.commits.run(set_up)
    if visitor.is_host:
        session.announce_invitation(listing.code)
    return _summary(session.database, listing, visitor)


async def show_table(session: Session, visitor: Visitor | None, code: str) -> Invitation:
    """Describes a table to anybody who has its link."""
    listing = doors.table_for(session.database, code, visitor)
    return Invitation(visitor is not None, _summary(session.database, listing, visitor))


async def give_up_table(
    session: Session, visitor: Visitor, code: str, *, close: bool = False
) -> None:
    """Closes a table of your own. Any other, you leave and take off your list.

    With `close`, the host closes a guest's table.
    """
    listing = doors.table_for(session.database, code, visitor)
    if listing.owner == visitor.player or (close and visitor.is_host):
        await session.rooms.close_table(listing)
    elif close:
        raise ForbiddenError("Only its owner or the host can close a table.")
    else:
        await session.rooms.quit_table(listing, visitor.player)


async def join(
    session: Session, visitor: Visitor | None, code: str, request: Name, address: Hashable
) -> str | None:
    """Admits a new guest by a table's link, and gives their token."""
    doors.table_for(session.database, code, visitor)
    if visitor:
        return None
    session.joining_rate.spend(address)
    return await session.commits.run(partial(visitors.admit_guest, session.database, request.name))


async def _summaries(
    session: Session, listings: Iterable[Listing], visitor: Visitor
) -> tuple[TableSummary, ...]:
    summaries = await session.reads.gather(
        visitor.player, lambda database: (_summary(database, each, visitor) for each in listings)
    )
    return tuple(summaries)


def _summary(database: Database, listing: Listing, visitor: Visitor | None) -> TableSummary:
    table = RunningTable(database, listing.table_id)
    view = table.view(visitor.player if visitor else NOBODY)
    return TableSummary(
        code=listing.code,
        game=game_of(table.rules),
        owner=listing.owner_name,
        yours=visitor is not None and visitor.player == listing.owner,
        names=tuple(view.names.values()),
        computers=len(SeatedBots(database, table).seated()),
        your_chips_down=view.your_chips_down,
        leaving=view.your_seat in view.leaving,
        turn=view.turn,
        shoe=view.shoes.number,
        coups=view.shoes.coups,
    )
