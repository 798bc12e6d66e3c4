import os
from dataclasses import asdict
from typing import Any

import click

from baccarat.cli import options, record_options
from baccarat.cli.numbers import read_number
from baccarat.cli.options import UsageError, print_json
from baccarat.game.errors import InvalidResultError
from baccarat.game.roads import Roads
from baccarat.text.quoting import quoted


@click.command()
@click.argument("results", metavar="RESULTS | FILE", nargs=-1, required=True)
@click.option("--shoe", metavar="N", help="Which of a file's shoes, or last.  [default: 1]")
@click.option("--svg", metavar="FILE", help="Save a picture instead; - for standard output.")
@record_options.record_options
@options.report_options
def roads(*, results: tuple[str, ...], shoe: str | None, svg: str | None, as_json: bool) -> None:
    """Draw the five roads for results such as BPPBT, or for a record.

    FILE is any record that audit reads, or - for standard input.
    """
    if svg is not None and not ((svg == "-" and not as_json) or svg.lower().endswith(".svg")):
        raise UsageError(
            f"--svg takes a name that ends in .svg, or - without --json, not {quoted(svg)}."
        )
    title, notes, about = "The roads", list[str](), dict[str, Any]()
    if drawn := _typed(results):
        record_options.refuse_record_options("a file")
        if shoe is not None:
            raise UsageError("--shoe goes with a file.")
    else:
        drawn, title, notes, about = _recorded(results[0], "1" if shoe is None else shoe)
    if svg is not None:
        from baccarat.records.road_picture import road_picture
        from baccarat.records.saving import save

        picture = road_picture(drawn, title).encode()
        if svg == "-":
            click.echo(picture, nl=False)
            click.echo("".join(f"{note}\n" for note in notes), nl=False, err=True)
            return
        save(options.user_path(svg), picture)
    if as_json:
        print_json(asdict(drawn) | about)
        return

    from baccarat.terminal.widgets.roads import show_whole

    console = options.console()
    if about:
        console.print(title, style="bold")
        console.print(" ".join(notes), style="dim", end="\n\n")
    if svg is None:
        show_whole(console, drawn)
    else:
        console.print(f"Saved {quoted(svg)}.")


def _typed(results: tuple[str, ...]) -> Roads | None:
    """None if it names a file. One that is called BPB can be given as ./BPB."""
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


def _recorded(file: str, shoe: str) -> tuple[Roads, str, list[str], dict[str, Any]]:
    from baccarat.records.audit.auditor import audit, warnings_of
    from baccarat.records.shoe_roads import ShoePicker

    picker = ShoePicker(None if shoe.lower() == "last" else read_number("--shoe", shoe, " or last"))
    with record_options.record_at(file) as record:
        found = audit(record, record_options.given_decks(), picker.add)
    drawn = picker.roads(found.shoes)
    notes = [*found.reading, *warnings_of(found)]
    about = {"shoe": picker.number, "shoes": found.shoes, "coups": picker.coups, "reading": notes}
    return (
        drawn,
        picker.caption(found.shoes),
        notes + ["--shoe N draws another."] * (found.shoes > 1),
        about,
    )
