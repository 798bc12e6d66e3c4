"""The ledger. A trigger keeps each account's balance, and refuses to overdraw one."""

from collections.abc import Collection, Iterable
from sqlite3 import Connection

from baccarat.game.money import ZERO, Money
from baccarat.table.transfers import STARTING_CHIPS, Fund, Holder, PlayerId, Reason, Stack, Transfer


def balance(connection: Connection, player: PlayerId) -> Money:
    query = "SELECT coalesce(sum(cents), 0) FROM accounts WHERE name = ?"
    return Money.from_cents(connection.execute(query, [_account(player)]).fetchone()[0])


def balances(connection: Connection, players: Collection[PlayerId]) -> dict[PlayerId, Money]:
    names = {_account(player): player for player in players}
    query = f"SELECT name, cents FROM accounts WHERE name IN ({','.join('?' * len(names))})"
    found = {
        names[name]: Money.from_cents(cents) for name, cents in connection.execute(query, [*names])
    }
    return dict.fromkeys(players, ZERO) | found


def top_ups(connection: Connection, player: PlayerId) -> Money:
    query = (
        "SELECT coalesce(sum(cents), 0) FROM ledger"
        " WHERE source = 'cage' AND target = ? AND reason = ?"
    )
    (cents,) = connection.execute(query, [_account(player), Reason.TOP_UP]).fetchone()
    return Money.from_cents(cents)


def give_starting_chips(connection: Connection, player: PlayerId) -> None:
    gift = Transfer(Fund.CAGE, player, STARTING_CHIPS, Reason.STARTING_CHIPS)
    post(connection, [gift])


def post(
    connection: Connection,
    transfers: Iterable[Transfer],
    table_id: int | None = None,
    action_id: int | None = None,
) -> None:
    for transfer in transfers:
        source, target = _account(transfer.source, table_id), _account(transfer.target, table_id)
        connection.execute(
            "INSERT INTO ledger (action_id, source, target, cents, reason) VALUES (?, ?, ?, ?, ?)",
            (action_id, source, target, transfer.amount.cents, transfer.reason),
        )


def _account(holder: Holder, table_id: int | None = None) -> str:
    if isinstance(holder, Stack):
        return f"stack:{table_id}:{holder.seat}"
    if holder is Fund.FELT:
        return f"felt:{table_id}"
    return holder.value if isinstance(holder, Fund) else f"player:{holder}"
