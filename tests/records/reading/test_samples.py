"""The sample records read right, however they are saved again."""

import csv
import io
import json

import pytest

from baccarat import RecordError
from tests.records.audits import read, workbook
from tests.samples import ROOT

FOLDER = ROOT / "tests/data/histories"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
TEXTS = [name for name in EXPECTED if not name.endswith((".xlsx", ".zip", ".sqlite"))]
LEGACY = {"simplified-chinese.txt": "gbk", "french-courts.csv": "cp1252"}
REFUSALS = {"summary-only.csv": "a summary", "unfinished-coup.json": "unfinished"}
DELIMITED = {
    "card-columns.csv": ";",
    "digits.txt": ",",
    "repeated-header.txt": None,
} | dict.fromkeys(("misdeals.csv", "shoe-per-line.csv", "traditional-chinese.csv"), ",")
DELIMITED |= {"dutch.csv": ";", "french-courts.csv": ";"}
DELIMITED |= dict.fromkeys(
    ("blank-first-shoe-cell.csv", "line-with-tally.txt", "summary-only.csv"), ","
)


def text_of(name):
    return (FOLDER / name).read_bytes().decode(LEGACY.get(name, "utf-8-sig"))


def rows_of(name):
    if not DELIMITED[name]:
        return [line.split(" - ") for line in text_of(name).splitlines()]
    return list(csv.reader(io.StringIO(text_of(name), newline=""), delimiter=DELIMITED[name]))


def check(name, content):
    hints = {"codes": "0=player,1=banker,2=tie"} if name == "digits.txt" else {}
    if name in REFUSALS:
        with pytest.raises(RecordError, match=f"(?i){REFUSALS[name]}|No coups"):
            read(content)
        return
    found, _ = read(content, **hints)
    expected = EXPECTED[name]
    for hand, pairs in expected.get("pairs", {}).items():
        assert {x.key: x.count for x in found.statistics.frequencies}[f"{hand}-pair"] == pairs
    assert (found.coups, found.shoes, found.counts) == (
        expected["coups"],
        expected["shoes"],
        expected["counts"],
    )
    assert sorted({fault.coup for fault in found.faults}) == expected["faulty_coups"]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"some-formulas.xlsx"}))
def test_as_it_is(name):
    check(name, (FOLDER / name).read_bytes())


@pytest.mark.parametrize("name", REFUSALS)
def test_a_file_with_no_coups_is_told_why(name):
    with pytest.raises(RecordError, match=REFUSALS[name]):
        read((FOLDER / name).read_bytes())


def test_formulas_without_values_are_each_unreadable():
    found, _ = read((FOLDER / "some-formulas.xlsx").read_bytes())
    assert [(each.coup, each.kind) for each in found.faults] == [
        (coup, "unreadable") for coup in range(3, 31, 3)
    ]
    assert "formulas were saved without their values" in found.checked[0]


@pytest.mark.parametrize("name", TEXTS)
def test_in_other_encodings_and_line_ends(name):
    text = text_of(name).replace("\r\n", "\n")
    legacy = {"traditional-chinese.csv": "big5", "thai.txt": "cp874"}.get(
        name, LEGACY.get(name, "gbk")
    )
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", legacy):
        for ending in ("\n", "\r\n", "\r"):
            check(name, text.replace("\n", ending).encode(encoding))


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "change",
    [str.upper, str.lower, "\n\n{}\n\n\n".format, lambda text: text.replace("\n", " \n\n")],
)
def test_in_another_case_or_with_empty_lines(name, change):
    check(name, change(text_of(name).replace("\r", "")))


def as_decimals(rows, mark="."):
    return [[f"{cell}{mark}0" if cell.isdigit() else cell for cell in row] for row in rows]


def padded(rows):
    return [[*row, *[""] * (max(map(len, rows)) + 2 - len(row))] for row in rows]


CHANGES = {
    "nothing": lambda rows: rows,
    "titles": lambda rows: [["My baccarat results"], ["Exported", "2024-03-01"], [], *rows],
    "a footer": lambda rows: [*rows, [], ["End of the report"]],
    "an empty row": lambda rows: [*rows[: len(rows) // 2], [], *rows[len(rows) // 2 :]],
    "a margin": lambda rows: [["", *row] for row in rows],
    "spaces": lambda rows: [[f" {cell} " for cell in row] for row in rows],
    "decimals": as_decimals,
    "decimal commas": lambda rows: as_decimals(rows, ","),
    "padding": lambda rows: padded([["Casino night"], [], *rows, [], []]),
}


@pytest.mark.wide
@pytest.mark.parametrize("name", DELIMITED)
@pytest.mark.parametrize("change", CHANGES)
def test_through_a_spreadsheet(name, change):
    rows = CHANGES[change](rows_of(name))
    for delimiter in ",;\t|":
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL):
            saved = io.StringIO(newline="")
            csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows(rows)
            check(name, saved.getvalue())
    typed = [[int(cell) if cell.isdigit() else cell or None for cell in row] for row in rows]
    check(name, workbook(Notes=[["Kept since March"]], Results=typed))


def test_each_misdeal_is_told_with_its_row():
    found, _ = read(text_of("misdeals.csv"))
    assert [(each.coup, each.place, each.kind, each.message) for each in found.faults] == [
        (2, "line 3", "drawing", "Banker drew a third card, but Player's natural 8 ends the coup."),
        (3, "line 4", "drawing", "Player stood on 4, but must draw on 0-5."),
        (
            4,
            "line 5",
            "drawing",
            "Banker drew on 3 against a third card worth 8, but must stand, drawing only on 0-2.",
        ),
        (
            5,
            "line 6",
            "winner",
            "Player has 6 and Banker 7, which is a Banker win, but the record has a Player win.",
        ),
        (
            7,
            "line 8",
            "drawing",
            "Banker stood on 6 against a third card worth 6, but must draw on 0-6.",
        ),
    ]
