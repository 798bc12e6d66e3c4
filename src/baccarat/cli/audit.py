from dataclasses import asdict

import click

from baccarat.cli import options, reading


@click.command()
@click.argument("file", default=reading.STANDARD_INPUT)
@click.option("--all", "show_all", is_flag=True, help="List more than the first 50 faults.")
@reading.record_options
@options.report_options
def audit(*, file: str, show_all: bool, as_json: bool) -> None:
    """Check a record of shoes for misdeals and wrong results.

    FILE is text, CSV, xlsx, JSON or JSON Lines. Without one, standard input is read.
    """
    from baccarat.records.audit import audit as audit_of

    with reading.record_at(file) as record:
        found = audit_of(record, reading.given_decks())
    if as_json:
        options.print_json(asdict(found))
    else:
        from baccarat.terminal.audit_sheets import show_audit

        show_audit(options.console(), record.name, found, show_all=show_all)
    if found.faults:
        raise SystemExit(1)
