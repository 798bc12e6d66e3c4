import os
from typing import TYPE_CHECKING

import click

from baccarat.cli import options, record_options
from baccarat.cli.options import UsageError, print_json
from baccarat.cli.translated import command, option
from baccarat.game.errors import InvalidResultError
from baccarat.game.roads.scoreboards import Roads
from baccarat.reports.settings import read_number
from baccarat.terminal.command_lines import LISTED_BY_AUDIT
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message, paragraph, setting
from baccarat.text.quoting import quoted
from baccarat.text.reading import say

if TYPE_CHECKING:
    from baccarat.reports.roads import RoadsReport


@command()
@click.argument("results", metavar="RESULTS | FILE", nargs=-1, required=True)
@option("--shoe", metavar="N", help="Which of a file's shoes, or last.  [default: 1]")
@option("--svg", metavar="FILE", help="Save a picture instead; - for standard output.")
@record_options.add
@options.report_options
def roads(*, results: tuple[str, ...], shoe: str | None, svg: str | None) -> None:
    """Draw the five roads for results such as BPPBT, or for a record.

    FILE is any record that audit reads, or - for standard input.
    """
    if svg is not None and not (
        (svg == "-" and not options.wants_json()) or svg.lower().endswith(".svg")
    ):
        raise UsageError(
            "--svg takes a name that ends in .svg, or - without --json, not {svg}.", svg=quoted(svg)
        )
    report, title = None, Message("The roads")
    if drawn := _typed(results):
        if of_a_file := record_options.given() + ([] if shoe is None else ["shoe"]):
            raise UsageError("{flag} goes with a file.", flag=setting(of_a_file[0]))
    else:
        report = _recorded(results[0], "1" if shoe is None else shoe)
        drawn, title = report.roads, report.caption
    notes = report.notes if report else []
    if report and report.audit.faults:
        notes.append(LISTED_BY_AUDIT)
    if report and report.audit.shoes > 1:
        notes.append(Message("--shoe N draws another."))

    if svg is not None:
        from baccarat.game.roads.picture import road_picture
        from baccarat.records.saving import save

        picture = road_picture(drawn, title, CURRENT_READER.get()).encode()
        if svg == "-":
            click.echo(picture, nl=False)
            click.echo("".join(f"{say(note)}\n" for note in notes), nl=False, err=True)
            return
        save(options.user_path(svg), picture)
    if options.wants_json():
        print_json(report.as_json() if report else drawn)
        return

    from baccarat.terminal.widgets.roads import show_whole

    console = options.console()
    if report:
        console.print(title, style="bold")
        console.print(paragraph(*notes), style="dim", end="\n\n")
    if svg is None:
        show_whole(console, drawn)
    else:
        console.print(Message("Saved {path}.", path=quoted(svg)))


def _typed(results: tuple[str, ...]) -> Roads | None:
    """Draw results that were typed. None if they name a file: one that is called BPB is ./BPB."""
    if results == (record_options.STANDARD_INPUT,):
        return None
    first = results[0]
    has_folder = os.sep in first
    exists = len(results) == 1 and os.path.exists(options.user_path(first))  # noqa: PTH110
    # A file with a Chinese name such as 庄闲 needs no folder before it.
    if exists and (has_folder or not first.isascii()):
        return None
    try:
        return Roads.of(" ".join(results))
    except InvalidResultError:
        if exists or (len(results) == 1 and ("." in first or has_folder)):
            return None
        raise


def _recorded(file: str, shoe: str) -> "RoadsReport":
    from baccarat.reports.roads import roads_report

    number = None if shoe.lower() == "last" else read_number("shoe", shoe, "last")
    with record_options.record_at(file) as record:
        return roads_report(record, options.given("decks"), number)
