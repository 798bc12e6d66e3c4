"""A report of headings, sentences and tables, written as one HTML file or as a workbook."""

import io
from collections.abc import Iterator, Sequence
from fractions import Fraction
from html import escape
from typing import NamedTuple, TypeAlias

from baccarat.text.languages import Reader
from baccarat.text.message import Message, figure

_STYLE = """
body { max-width: 50em; margin: 2em auto; padding: 0 1em; font: 14px/1.45 Georgia, serif; }
h1, h2 { margin-bottom: .3em; font-weight: normal; }
h2 { margin-top: 1.6em; border-bottom: 1px solid; break-after: avoid; }
p { margin: .4em 0; overflow-wrap: anywhere; }
div { margin: 1em 0; overflow-x: auto; break-inside: avoid; }
table { border-collapse: collapse; font: 12px/1.35 system-ui, sans-serif; }
caption { padding: .2em .6em; font-weight: bold; text-align: left; white-space: nowrap; }
th, td { padding: .2em .6em; border-bottom: 1px solid #ccc; text-align: left; }
.figure { font-variant-numeric: tabular-nums; text-align: right; }
td.figure { white-space: nowrap; }
@media print { body { max-width: none; margin: 0; } section + section { break-inside: avoid; } }
@page { margin: 16mm; }
"""
_DIGITS_IN_A_SPREADSHEET = 15


class Figure(NamedTuple):
    """A number, which stays one in a workbook."""

    value: Fraction | float | int
    decimals: int = 0
    is_a_share: bool = False

    @property
    def text(self) -> Message:
        if isinstance(self.value, int):
            return figure(self.value)
        return figure(float(self.value), f",.{self.decimals}{'%' if self.is_a_share else 'f'}")


Cell: TypeAlias = Message | Figure


class Grid(NamedTuple):
    caption: Message
    headings: Sequence[Message]
    rows: Sequence[Sequence[Cell]]


class Chapter(NamedTuple):
    title: Message
    parts: Sequence[Message | Grid]


def as_html(chapters: Sequence[Chapter], reader: Reader) -> bytes:
    """Write a page that needs no other file. The first chapter's title is the page's."""

    def text(cell: Cell) -> str:
        return escape((cell.text if isinstance(cell, Figure) else cell).for_reader(reader))

    def table(grid: Grid) -> Iterator[str]:
        kinds = [' class="figure"' if isinstance(x, Figure) else "" for x in grid.rows[0]]
        yield f"<div><table><caption>{text(grid.caption)}</caption>"
        for tag, row in (("th", grid.headings), *(("td", each) for each in grid.rows)):
            cells = (f"<{tag}{kind}>{text(x)}</{tag}>" for x, kind in zip(row, kinds, strict=False))
            yield f"<tr>{''.join(cells)}</tr>" if row else ""
        yield "</table></div>"

    lines = [
        f'<!doctype html><html lang="{escape(reader.language)}"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{text(chapters[0].title)}</title><style>{_STYLE}</style>",
    ]
    for number, (title, parts) in enumerate(chapters):
        heading = "h2" if number else "h1"
        lines.append(f"<section><{heading}>{text(title)}</{heading}>")
        for part in parts:
            lines += table(part) if isinstance(part, Grid) else [f"<p>{text(part)}</p>"]
        lines.append("</section>")
    return "\n".join(lines).encode()


def as_workbook(chapters: Sequence[Chapter], reader: Reader) -> bytes:
    """Write a sheet for each chapter."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book, saved = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for number, (title, parts) in enumerate(chapters, 1):
        name = "".join(x if x.isalnum() else " " for x in title.for_reader(reader))
        sheet = book.create_sheet(" ".join([str(number), *name.split()])[:31].strip())
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
        sheet.page_setup.fitToHeight = 0
        for letter in "ABCDEFGH":
            sheet.column_dimensions[letter].width = 48 if letter == "A" else 22
        for place, (row, is_bold) in enumerate(_rows(title, parts), 1):
            for column, content in enumerate(row, 1):
                cell = sheet.cell(place, column)
                if (
                    isinstance(content, Figure)
                    and abs(content.value) < 10**_DIGITS_IN_A_SPREADSHEET
                ):
                    cell.value = float(content.value)
                    decimals = f".{'0' * content.decimals}" if content.decimals else ""
                    cell.number_format = f"#,##0{decimals}{'%' if content.is_a_share else ''}"
                else:
                    words = content.text if isinstance(content, Figure) else content
                    # Marked as text, so that no name is run as a formula or taken for a date.
                    cell.value, cell.data_type = words.for_reader(reader), "s"
                    cell.number_format = "@" if len(row) > 1 else "General"
                side = "right" if column > 1 else "left"
                cell.font, cell.alignment = (
                    Font(bold=is_bold),
                    Alignment(side, "top", wrap_text=True),
                )
            if len(row) == 1:
                sheet.merge_cells(f"A{place}:E{place}")
                lines = 1 + len(str(sheet.cell(place, 1).value)) // 125
                sheet.row_dimensions[place].height = 15 * lines
    book.save(saved)
    return saved.getvalue()


def _rows(title: Message, parts: Sequence[Message | Grid]) -> Iterator[tuple[Sequence[Cell], bool]]:
    """Give a chapter's rows, and whether each is a heading."""
    yield [title], True
    for part in parts:
        if isinstance(part, Grid):
            yield from [((), False), ([part.caption], True)]
            yield from [(part.headings, True)] if part.headings else []
            yield from ((row, False) for row in (*part.rows, ()))
        else:
            yield [part], False
