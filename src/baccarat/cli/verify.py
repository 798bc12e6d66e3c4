from collections import Counter
from dataclasses import asdict

import click

from baccarat.cli import options
from baccarat.cli.options import print_json, user_path
from baccarat.cli.reading import STANDARD_INPUT, standard_input


@click.command()
@click.argument("file")
@options.report_options
def verify(*, file: str, as_json: bool) -> None:
    """Check a JSON export's shoes against their commitments. FILE may be - for a pipe."""
    from baccarat.records.verification import check_export, export_in, read_export

    is_piped = file == STANDARD_INPUT
    export = export_in(*standard_input()) if is_piped else read_export(user_path(file))
    checks = list(check_export(export))
    counts = Counter(check.status for check in checks)
    if as_json:
        totals = {status: counts[status] for status in ("verified", "unchecked", "failed")}
        print_json(totals | {"shoes": [asdict(check) for check in checks]})
    else:
        from baccarat.terminal.shoe_sheets import show_checks

        show_checks(options.console(), checks)
    if counts["failed"]:
        raise SystemExit(1)
