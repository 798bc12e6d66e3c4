from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Any

import click

from baccarat.cli import options
from baccarat.cli.numbers import within
from baccarat.cli.options import UsageError, print_json, user_path
from baccarat.game.rules.any_game import load_rules
from baccarat.text.quoting import printable, quoted

if TYPE_CHECKING:
    from baccarat.house.history.records import History


@click.command()
@options.seed_option("Report this practice game.")
@click.option("--rules", "source", metavar="R", help="With --seed: which game, if not the latest.")
@click.option(
    "--last",
    metavar="N",
    callback=within(0, 10**9),
    default="10",
    help="Recent coups to list.  [default: 10]",
)
@click.option("--export", metavar="FILE", help="Write every coup to a .csv or .json file.")
@options.report_options
@options.data_option
def history(
    *, seed: str | None, source: str | None, last: int, export: str | None, as_json: bool
) -> None:
    """Show your balance and your record, or export them."""
    from baccarat.house.history.exporting import export_history
    from baccarat.house.history.records import History, read_history
    from baccarat.house.players.registry import find_player
    from baccarat.house.storage.database import Database
    from baccarat.records.export.layout import Export, check_destination, write_export

    if source is not None and seed is None:
        raise UsageError("--rules goes with --seed. Your real games share one history.")
    rules = None if source is None else load_rules(source)
    if export is not None:
        check_destination(user_path(export))

    record, whole, found = History(), Export(balance=History().balance, tables=()), None
    with ExitStack() as stack:
        if database := Database.open_if_present(options.data_folder()):
            stack.enter_context(closing(database))
            if found := find_player(database, seed, rules):
                record = read_history(database, found.player, last)
                if export is not None:
                    whole = export_history(database, found.player)
        if export is not None:
            write_export(whole, user_path(export))

    if as_json:
        print_json(_history_json(record))
        return

    from baccarat.terminal.reports.history import show_history

    console = options.console()
    if seed is not None:
        name = found.practice_rules if found else rules and rules.name
        game = f"Practice game {quoted(seed)}" + (f" under {name}" if name else "")
        console.print(f"{game}{'' if found else ' has not been played yet'}.\n")
    show_history(console, record)
    if export is not None:
        console.print(f"\nExported to {printable(export)}", soft_wrap=True)


def _history_json(record: "History") -> dict[str, Any]:
    from baccarat.records.export.layout import coup_record_json

    return {
        "balance": record.balance,
        "coups": record.coups,
        "top_ups": record.top_ups,
        "net": record.net,
        "on_tables": record.on_tables,
        "expected": record.expected.net,
        "luck": record.luck,
        "standard_deviation": record.expected.standard_deviation,
        "bets": {
            name: vars(totals) | {"expected": record.expected.by_bet.get(name)}
            for name, totals in record.bets.items()
        },
        "recent": [
            {"rules": recent.rules.name, "shoe": recent.shoe, **coup_record_json(recent.coup)}
            for recent in record.recent
        ],
    }
