import click

from baccarat.cli import options
from baccarat.cli.record_options import source_named
from baccarat.cli.translated import command
from baccarat.text.message import Message


@command()
@click.argument("file")
@options.report_options
def verify(*, file: str) -> None:
    """Check a JSON export's shoes against their commitments. FILE may be - for a pipe."""
    from baccarat.records.export.loading import LARGEST_EXPORT_BYTES, NotAnExportError
    from baccarat.reports.verification import verification_report

    with source_named(file, LARGEST_EXPORT_BYTES) as source:
        try:
            report = verification_report(source)
        except NotAnExportError as error:
            advice = Message("Make one with: history --export FILE.json")
            raise NotAnExportError(error.message, advice=advice) from None
    if options.wants_json():
        options.print_json(report)
    else:
        from baccarat.terminal.reports.verification import show_verification

        show_verification(options.console(), report)
    if report.failed:
        raise SystemExit(1)
