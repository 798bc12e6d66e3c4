"""The rows of each sheet of an .xlsx workbook, Strict or not.

The XML is read here because neither library will do. python-calamine gives an error or a formula
without its value as an empty cell. So does openpyxl for the formula, at eight times a CSV's time.
"""

import posixpath
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
from zipfile import BadZipFile, ZipFile

import defusedxml.ElementTree

from baccarat.records.reading.account import Account
from baccarat.records.reading.rows import RecordError, Row, Sheet, in_row
from baccarat.records.sources import Source
from baccarat.text.message import Message

NO_VALUE = "#FORMULA"

_MOST_ROWS = 1 << 20  # As in Excel.
_BLOCK_BYTES = 1 << 13
_DAMAGE = (LookupError, ValueError, RuntimeError, EOFError, ParseError, BadZipFile, zlib.error)
_FORMULAS = Message(
    "Some formulas were saved without their values, and read as {text}. Open the workbook in a "
    "spreadsheet and save it again.",
    text=NO_VALUE,
)


@contextmanager
def workbook_sheets(source: Source, account: Account) -> Iterator[list[Sheet]]:
    """Open a workbook. `account` is warned of any formula that has no value."""
    with ZipFile(source.file) as archive:
        with _as_a_workbook():
            sheets = _Workbook(archive, source.largest_bytes // 8, account).sheets()
        yield sheets


class _Workbook:
    def __init__(self, archive: ZipFile, most_cells: int, account: Account) -> None:
        self._archive, self._most_cells, self._account = archive, most_cells, account
        self._path = self._targets("", "officeDocument").popitem()[1]
        self._strings = [
            _text_of(item)
            for path in self._targets(self._path, "sharedStrings").values()
            for item in self._children(path, "sst")
        ]
        self._formats: dict[str, str] = {}
        """The number format of each style that has one, by the style's number."""
        for path in self._targets(self._path, "styles").values():
            own = {x.get("numFmtId"): x.get("formatCode") for x in self._children(path, "numFmts")}
            ids = enumerate(style.get("numFmtId", "0") for style in self._children(path, "cellXfs"))
            self._formats = {str(n): own.get(key) or key for n, key in ids if key != "0"}

    def sheets(self) -> list[Sheet]:
        paths = self._targets(self._path, "worksheet")
        listed = [
            (sheet.attrib["name"], paths[key], sheet.get("state", "visible") != "visible")
            for sheet in self._children(self._path, "sheets")
            for name, key in sheet.items()
            if name.endswith("}id") and key in paths
        ]
        return [
            Sheet(title, self._rows(path, title if len(listed) > 1 else None), is_hidden)
            for title, path, is_hidden in listed
        ]

    def _targets(self, path: str, kind: str) -> dict[str, str]:
        """Find the parts of one kind that a part points to, by their ids."""
        folder, name = posixpath.split(path)
        links = self._children(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationships")
        return {
            link.attrib["Id"]: posixpath.join(folder, link.attrib["Target"]).lstrip("/")
            for link in links
            if link.attrib["Type"].endswith(f"/{kind}")
        }

    def _children(self, path: str, name: str) -> Iterator[Element]:
        """Give each child of a part's element of some name, in any namespace, and forget it."""
        builder = TreeBuilder()
        document, parser = builder.start("document", {}), XMLParser(target=builder)
        parent = None
        with self._archive.open(path) as part:
            # The safe parser is slow, and what it guards against can only come before the root.
            next(defusedxml.ElementTree.iterparse(part, ("start",), forbid_dtd=True))
            part.seek(0)
            # This takes half the time of iterparse, which stops at every cell and value.
            while block := part.read(_BLOCK_BYTES):
                parser.feed(block)
                parent = document.find(f".//{{*}}{name}") if parent is None else parent
                if parent is not None:
                    yield from parent[:-1]
                    del parent[:-1]
        parser.close()
        yield from document.iterfind(f".//{{*}}{name}/*")

    def _rows(self, path: str, title: str | None) -> Iterator[Row]:
        number, cells_left = 0, self._most_cells
        with _as_a_workbook():
            for row in self._children(path, "sheetData"):
                last, number = number, int(row.get("r", number + 1))
                if number > last + 1:
                    yield Row((in_row, title, last + 1), ())
                cells = self._cells(row)
                cells_left -= len(cells)
                if number > _MOST_ROWS or cells_left < 0:
                    raise RecordError(
                        "A sheet is over the limit of {rows} rows or {cells} cells.",
                        rows=_MOST_ROWS,
                        cells=self._most_cells,
                    )
                yield Row((in_row, title, number), cells)

    def _cells(self, row: Element) -> list[str]:
        cells: list[str] = []
        value = row.tag.removesuffix("row") + "v"
        for cell in row:
            kind = cell.get("t", "n")
            if kind == "inlineStr" and len(cell):
                text: str | None = _text_of(cell[-1])
            elif not (text := cell.findtext(value)):
                # A formula that gives an empty text says that it is one.
                is_unsaved = cell.find("{*}f") is not None and (kind != "str" or text is None)
                text = NO_VALUE if is_unsaved else ""
                if is_unsaved:
                    self._account.lost_values = _FORMULAS
            elif kind == "s":
                text = self._strings[int(text)]
            elif kind == "n" and (shown_as := self._formats.get(cell.get("s", ""))):
                text = _number_or_date(text, shown_as)
            cells.append(text or "")
        if cells and _column_of(row[-1]) >= len(cells):  # Empty cells were left out.
            placed = dict(zip(map(_column_of, row), cells, strict=True))
            return [placed.get(column, "") for column in range(max(placed) + 1)]
        return cells


def _column_of(cell: Element) -> int:
    letters = cell.get("r", "A").rstrip("0123456789")[:3]
    return reduce(lambda number, letter: 26 * number + int(letter, 36) - 9, letters, 0) - 1


def _text_of(item: Element) -> str:
    """Join the runs of a text, and leave out any guide to how it is pronounced."""
    if len(item) == 1 and item[0].text:
        return item[0].text
    return "".join(run.text or "" for run in (*item.findall("{*}t"), *item.findall("{*}r/{*}t")))


def _number_or_date(number: str, shown_as: str) -> str:
    from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
    from openpyxl.utils.datetime import from_excel

    code = BUILTIN_FORMATS.get(int(shown_as), "d") if shown_as.isdecimal() else shown_as
    is_a_date = is_date_format(code) and 0 <= float(number) < 1_000_000
    return str(from_excel(float(number))) if is_a_date else number


@contextmanager
def _as_a_workbook() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise RecordError(
            "It is not an .xlsx workbook, or is damaged. Save it again as .xlsx or .csv."
        ) from None
