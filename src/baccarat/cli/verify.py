from collections import Counter
from dataclasses import asdict

import click

from baccarat.cli import options
from baccarat.cli.options import print_json, user_path
from baccarat.cli.record_options import STANDARD_INPUT, standard_input


@click.command()
@click.argument("file")
@options.report_options
def verify(*, file: str, as_json: bool) -> None:
    """Check a JSON export's shoes against their commitments. FILE may be - for a pipe."""
    from baccarat.records.export.reader import LARGEST_EXPORT_BYTES, export_in
    from baccarat.records.export.verification import check_export
    from baccarat.records.reading.files import source_at, source_from

    if file == STANDARD_INPUT:
        opening = source_from(*standard_input(), LARGEST_EXPORT_BYTES)
    else:
        opening = source_at(user_path(file), LARGEST_EXPORT_BYTES)
    with opening as source, export_in(source) as export:
        checks = list(check_export(export))
    counts = Counter(check.status for check in checks)
    if as_json:
        totals = {status: counts[status] for status in ("verified", "unchecked", "failed")}
        print_json(totals | {"shoes": [asdict(check) for check in checks]})
    else:
        from baccarat.terminal.reports.verification import show_checks

        show_checks(options.console(), checks)
    if counts["failed"]:
        raise SystemExit(1)
