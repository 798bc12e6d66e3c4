from contextlib import ExitStack, closing

from baccarat.cli import options
from baccarat.cli.options import UsageError, print_json, user_path
from baccarat.cli.translated import command, option
from baccarat.reports.settings import within
from baccarat.text.message import Message
from baccarat.text.quoting import printable, quoted


@command()
@options.seed_option(help="Report this practice game.")
@option("--rules", "source", metavar="R", help="With --seed: which game, if not the latest.")
@option(
    "--last",
    metavar="N",
    type=within("last", 0, 10**9),
    default="10",
    help="Recent coups to list.  [default: 10]",
)
@option("--export", metavar="FILE", help="Write every coup to a .csv or .json file.")
@options.report_options
@options.data_option
def history(*, seed: str | None, source: str | None, last: int, export: str | None) -> None:
    """Show your balance and your record, or export them."""
    from baccarat.house.history.exporting import export_history
    from baccarat.house.history.recent import recent_coups
    from baccarat.house.players.registry import find_player
    from baccarat.house.storage.database import Database
    from baccarat.records.export.layout import (
        Export,
        check_destination,
        coup_record_json,
        write_export,
    )
    from baccarat.reports.history import empty_history, history_report
    from baccarat.variants.registry import load_rules

    if source is not None and seed is None:
        raise UsageError("--rules goes with --seed. Your real games share one history.")
    rules = None if source is None else load_rules(source)
    if export is not None:
        check_destination(user_path(export))

    report, recent, found = empty_history(), [], None
    whole = Export(balance=report.balance, tables=())
    with ExitStack() as stack:
        if database := Database.open_if_present(options.data_folder()):
            stack.enter_context(closing(database))
            if found := find_player(database, seed, rules):
                report = history_report(database, found.player)
                recent = recent_coups(database, found.player, last)
                if export is not None:
                    whole = export_history(database, found.player)
        if export is not None:
            write_export(whole, user_path(export))

    if options.wants_json():
        coups = [
            {"rules": each.rules.name, "shoe": each.shoe, **coup_record_json(each.coup)}
            for each in recent
        ]
        print_json(report.as_json() | {"recent": coups})
        return

    from baccarat.terminal.reports.history import show_history

    console = options.console()
    if seed is not None:
        name = found.practice_rules if found else rules and rules.name
        game = Message("Practice game {seed}", seed=quoted(seed))
        if name:
            game = Message("Practice game {seed} under {rules}", seed=quoted(seed), rules=name)
        console.print(
            Message("{game}.", game=game)
            if found
            else Message("{game} has not been played yet.", game=game)
        )
        console.line()
    show_history(console, report, recent)
    if export is not None:
        console.line()
        console.print(Message("Exported to {path}", path=printable(export)), soft_wrap=True)
