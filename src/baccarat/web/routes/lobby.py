"""The lobby over HTTP: the games on offer, your tables, and joining as a guest."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, Request, Response

from baccarat.game.money import Money
from baccarat.game.rules.any_game import limits_of, with_limits
from baccarat.house import lobby
from baccarat.house.bots import Company
from baccarat.house.lobby import Listing
from baccarat.house.players import visitors
from baccarat.house.players.visitors import Visitor
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.session.presenting import names_in
from baccarat.session.refusals import ForbiddenError, InvalidRequestError
from baccarat.session.requests import Name, NewTable
from baccarat.session.rooms import Hall
from baccarat.session.rule_sheets import Game, game_of
from baccarat.table.actions import Sit
from baccarat.table.french.views import FrenchView
from baccarat.table.transfers import NOBODY
from baccarat.text.quoting import quoted
from baccarat.web.identity import AnyVisitor, KnownVisitor, TheHall, remember

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class TableSummary:
    code: str
    game: Game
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
    games: tuple[Game, ...]
    tables: tuple[TableSummary, ...]
    other_tables: tuple[TableSummary, ...]
    """For the host: the rest of the guests' tables."""


@dataclass(frozen=True)
class Invitation:
    signed_in: bool
    table: TableSummary


@router.get("/lobby")
async def show_lobby(hall: TheHall, visitor: KnownVisitor) -> Lobby:
    player = visitor.player
    own = await hall.readers.read(player, partial(lobby.tables_of, player=player))
    others = await hall.readers.read(player, lobby.guests_tables) if visitor.is_host else []
    other_tables = await _summaries(hall, (each for each in others if each not in own), visitor)
    tables = await _summaries(hall, own, visitor)
    return Lobby(
        visitor.name,
        visitor.is_host,
        visitors.balance_of(hall.database, player),
        tuple(map(game_of, hall.games.values())),
        tables,
        other_tables,
    )


@router.put("/name", status_code=204)
async def rename(hall: TheHall, visitor: KnownVisitor, request: Name) -> None:
    """For the seats that you take from now on."""
    await hall.batches.run(partial(visitors.rename, hall.database, visitor.player, request.name))


@router.post("/tables", status_code=201)
async def open_table(hall: TheHall, visitor: KnownVisitor, request: NewTable) -> TableSummary:
    rules = hall.games.get(request.rules)
    if rules is None:
        raise InvalidRequestError(
            f"No game here is called {quoted(request.rules)}. Choose from: {', '.join(hall.games)}."
        )
    minimum, maximum = limits_of(rules)
    rules = with_limits(
        rules,
        minimum if request.minimum is None else request.minimum,
        maximum if request.maximum is None else request.maximum,
    )
    game = game_of(rules)
    computers = game.usual_computers if request.computers is None else request.computers
    if computers > game.most_computers:
        raise InvalidRequestError(f"This table takes up to {game.most_computers} computer players.")

    def set_up() -> Listing:
        listing = lobby.open_table(hall.database, visitor, rules, request.turn_seconds)
        # No lock is needed: nobody can know of the table until this is committed.
        table = RunningTable(hall.database, listing.table_id)
        # The owner sits first, and so has the first bank.
        table.act(visitor.player, secrets.token_hex(8), Sit(visitor.name))
        Company(hall.database, table).fill(computers)
        return listing

    return _summary(hall.database, await hall.batches.run(set_up), visitor)


@router.get("/tables/{code}")
async def show_table(hall: TheHall, visitor: AnyVisitor, code: str) -> Invitation:
    listing = lobby.find_table(hall.database, code)
    return Invitation(visitor is not None, _summary(hall.database, listing, visitor))


@router.delete("/tables/{code}", status_code=204)
async def give_up_table(
    hall: TheHall, visitor: KnownVisitor, code: str, *, close: bool = False
) -> None:
    """Its owner closes it for everybody. Anyone else leaves it, and takes it off their list.

    With `close`, the host closes a guest's table.
    """
    listing = lobby.find_table(hall.database, code)
    if listing.owner == visitor.player or (close and visitor.is_host):
        await hall.close_table(listing)
    elif close:
        raise ForbiddenError("Only its owner or the host can close a table.")
    else:
        await hall.quit_table(listing, visitor.player)


@router.post("/tables/{code}/guests", status_code=204)
async def join(
    hall: TheHall,
    visitor: AnyVisitor,
    code: str,
    request: Name,
    sender: Request,
    response: Response,
) -> None:
    """Sets the cookie of a new guest. Whoever is signed in already stays who they are."""
    lobby.find_table(hall.database, code)
    if visitor is None:
        hall.joining_rate.spend(sender.client and sender.client.host)
        admit = partial(visitors.admit_guest, hall.database, request.name)
        remember(response, hall, await hall.batches.run(admit))


async def _summaries(
    hall: Hall, listings: Iterable[Listing], visitor: Visitor
) -> tuple[TableSummary, ...]:
    summaries = await hall.readers.gather(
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
        names=tuple(names_in(view).values()),
        computers=len(Company(database, table).seated()),
        your_chips_down=view.your_chips_down,
        leaving=isinstance(view, FrenchView)
        and any(seat.leaving for seat in view.seats if seat.number == view.your_seat),
        turn=view.turn,
        shoe=view.shoes.number,
        coups=view.shoes.coups,
    )
