"""Records in archives, databases and workbooks."""

import bz2
import datetime
import gzip
import io
import lzma
import sqlite3
import tarfile
import zipfile
from contextlib import closing

import pytest

from baccarat import RecordError, audit
from baccarat.records.reading.hints import Hints
from baccarat.records.reading.reader import Record
from baccarat.records.sources import source_from
from tests.records.audits import letters, read, workbook

RECORD = b"winner\nB\nP\nP\nT\nB\n"
MEGABYTE = 1 << 20


def zipped(files):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def tarred(files, mode="w"):
    saved = io.BytesIO()
    with tarfile.open(fileobj=saved, mode=mode) as archive:
        for name, content in files.items():
            part = tarfile.TarInfo(name)
            part.size = len(content)
            archive.addfile(part, io.BytesIO(content))
    return saved.getvalue()


PACKINGS = {
    "gzip": gzip.compress,
    "xz": lzma.compress,
    "bzip2": bz2.compress,
    "zip": lambda content: zipped({"log/": b"", "log/a": content, "__MACOSX/log/._a": b"\0"}),
    "tar": lambda content: tarred({"a": content, "README.md": b"My games"}),
    "tar.gz": lambda content: tarred({"./a": content}, "w:gz"),
}


@pytest.mark.parametrize("packing", PACKINGS)
def test_an_archive_of_one_record(packing):
    pack = PACKINGS[packing]
    assert letters(pack(RECORD)) == "BPPTB"
    book = workbook(Old=[["winner"], ["B"], ["B"]], New=[["winner"], ["P"], ["T"]])
    assert letters(pack(book), sheet="new") == "PT"


@pytest.mark.parametrize("packing", PACKINGS)
def test_the_limit_holds_for_what_is_unpacked(packing):
    bomb = gzip.compress(PACKINGS[packing](b"B\n" * MEGABYTE))
    with (
        pytest.raises(RecordError, match="unpacks to more than the limit of 1 MB"),
        source_from(io.BytesIO(bomb), "it", MEGABYTE) as source,
    ):
        list(Record(source, Hints()))


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_nothing_is_written_where_an_archive_says(pack, tmp_path, monkeypatch):
    (folder := tmp_path / "inner").mkdir()
    monkeypatch.chdir(folder)
    for name in ("../out.csv", str(tmp_path / "out.csv"), "out.csv"):
        assert letters(pack({name: RECORD})) == "BPPTB"
    assert not list(tmp_path.rglob("out.csv"))


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_one_of_several_files_is_chosen_by_name(pack):
    content = pack({"may/a.csv": RECORD, "may/b.csv": b"TTBB"})
    with pytest.raises(RecordError, match=r"several files: 'may/a.csv' and 'may/b.csv'.*sheet"):
        read(content)
    assert letters(content, sheet="b.csv") == "TTBB"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"README": b"BPB"}), "no record in it"),
        (gzip.compress(gzip.compress(gzip.compress(gzip.compress(RECORD)))), "more than 3 times"),
        (lzma.compress(RECORD)[:30], "damaged"),
        (zipped({str(n): b"" for n in range(10_001)}), "10,000 parts"),
        (b"SQLite format 3\0" + bytes(999), "damaged"),
    ],
    ids=range(5),
)
def test_what_cannot_be_opened(content, cause):
    with pytest.raises(RecordError, match=cause):
        read(content)


@pytest.fixture
def database(tmp_path):
    (tmp_path / "kept").mkdir()
    with closing(sqlite3.connect(tmp_path / "kept/log.db")) as opened:
        opened.executescript("""
            PRAGMA journal_mode = WAL;
            CREATE TABLE people (name, age);
            INSERT INTO people VALUES ('Ann', 31);
            CREATE TABLE "the ""log" (winner);
            CREATE INDEX by_winner ON "the ""log" (winner);
            INSERT INTO "the ""log" VALUES ('T'), ('B'), ('P'), ('B');
        """)
        yield opened


def test_a_database_in_use_is_read_whole_and_left_as_it_was(database, tmp_path):
    def files():
        return {path.name: path.read_bytes() for path in (tmp_path / "kept").iterdir()}

    before = files()
    assert audit(tmp_path / "kept/log.db").counts == {"banker": 2, "player": 1, "tie": 1}
    assert files() == before


def test_a_table_is_read_in_its_own_order_and_two_are_asked_about(database, tmp_path):
    database.executescript("""
        CREATE TABLE last (result);
        INSERT INTO last VALUES ('P'), ('P');
        PRAGMA journal_mode = DELETE;
    """)
    content = (tmp_path / "kept/log.db").read_bytes()
    with pytest.raises(RecordError, match=r"Choose among 'people', .* and 'last' with sheet"):
        read(content)
    assert letters(content, sheet='the "log') == "TBPB"
    with pytest.raises(RecordError, match="No sheet or table is called 'first'"):
        read(content, sheet="first")


def rewritten(content, changes):
    with zipfile.ZipFile(io.BytesIO(content)) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    for old, new in changes.items():
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    return zipped(parts)


def test_a_strict_workbook():
    usual, strict = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"
    changes = {
        f"{usual}/spreadsheetml/2006/main": f"{strict}/spreadsheetml/main",
        f"{usual}/officeDocument/2006/relationships": f"{strict}/officeDocument/relationships",
    }
    assert letters(rewritten(workbook(Log=[["winner"], ["B"], ["P"]]), changes)) == "BP"


def test_a_formula_is_read_by_its_saved_value_or_else_is_told():
    content = workbook(Log=[["winner"], ["B"], ['="P"'], ["T"], ["#N/A"], ["B"]])
    assert [(x.coup, x.kind) for x in read(content)[0].faults] == [
        (2, "unreadable"),
        (4, "unreadable"),
    ]
    saved = {'<c r="A3"><f>"P"</f>': '<c r="A3" t="str"><f>"P"</f><v>P</v>'}
    assert [x.coup for x in read(rewritten(content, saved))[0].faults] == [4]
    with pytest.raises(RecordError, match="formulas were saved without their values"):
        read(workbook(Log=[["winner"], ["=A9"], ["=A9"]]))


def test_a_hand_that_a_spreadsheet_made_a_date_is_told():
    rows = [["player", "banker"], *[["9-K", "2-3"]] * 6, ["9-K", datetime.date(2024, 2, 3)]]
    assert ["is a date" in each.message for each in read(workbook(Log=rows))[0].faults] == [True]
