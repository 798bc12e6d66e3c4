from collections import Counter
from dataclasses import asdict

import click

from baccarat.cli import options
from baccarat.cli.options import print_json, user_path


@click.command()
@click.argument("file")
@options.report_options
def verify(*, file: str, as_json: bool) -> None:
    """Check a JSON export's shoes against their commitments."""
    from baccarat.records.verification import check_export, read_export

    checks = list(check_export(read_export(user_path(file))))
    counts = Counter(check.status for check in checks)
    if as_json:
        totals = {status: counts[status] for status in ("verified", "unchecked", "failed")}
        print_json(totals | {"shoes": [asdict(check) for check in checks]})
    else:
        from baccarat.terminal.shoe_sheets import show_checks

        show_checks(options.console(), checks)
    if counts["failed"]:
        raise SystemExit(1)
