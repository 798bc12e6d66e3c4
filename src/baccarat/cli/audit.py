import click

from baccarat.cli import options, record_options
from baccarat.cli.translated import command, option
from baccarat.game.rules.punto_banco import Rules


@command()
@click.argument("file", default=record_options.STANDARD_INPUT)
@option("--all", "show_all", is_flag=True, help="List more than the first 50 faults.")
@option("--rules", "source", metavar="R", help="Rules that print a card or shuffle for every coup.")
@record_options.add
@options.report_options
def audit(*, file: str, show_all: bool, source: str | None) -> None:
    """Check a record of shoes for misdeals and wrong results.

    FILE is text, CSV, xlsx, JSON, JSON Lines or SQLite, perhaps in an archive. Without one,
    standard input is read.
    """
    from baccarat.records.audit.auditor import audit as audit_of

    rules = None if source is None else Rules.load(source)
    with record_options.record_at(file) as record:
        found = audit_of(record, options.given("decks"), rules=rules)
    if options.wants_json():
        options.print_json(found)
    else:
        from baccarat.terminal.reports.audit import show_audit

        show_audit(options.console(), record.name, found, show_all=show_all)
    if found.faults:
        raise SystemExit(1)
