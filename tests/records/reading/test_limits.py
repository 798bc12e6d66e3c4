import gzip
import io
import zipfile

import pytest

from baccarat import BaccaratError
from baccarat.records.reading.hints import Hints
from baccarat.records.reading.reader import Record
from baccarat.records.sources import LARGEST_RECORD_BYTES, source_at, source_from
from tests.records.audits import read, workbook

MEGABYTE = 1 << 20


def repacked(change):
    """A workbook with its one sheet's XML changed."""
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Log=[["winner"], ["B"], ["P"]]))) as book,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in book.namelist():
            copy.writestr(name, (change if "sheet1" in name else bytes)(book.read(name)))
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "It is empty"),
        (b"\xef\xbb\xbf \r\n", "It is empty"),
        ("\n".encode("utf-16"), "It is empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9, "is not text"),
        (bytes(5000), "is not text"),
        (gzip.compress(b"BPB" * 99)[:-9], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old or locked Excel workbook"),
        (workbook(Log=[["B"]])[:900], "damaged"),
        (repacked(lambda xml: xml[:-40]), "damaged"),
        (repacked(lambda xml: b'<!DOCTYPE a [<!ENTITY b "B">]>' + xml), "damaged"),
        (
            repacked(lambda xml: xml.replace(b'<row r="3"', b'<row r="2000000000"')),
            "1,048,576 rows",
        ),
        ("[" * 100_000, "limit of 50 levels"),
        ('{"a":' * 60 + '"B"' + "}" * 60, "limit of 50 levels"),
        ('[\n{"winner": "B"}\n{"winner": "P"}]', "not valid JSON.* line 3, column 1"),
        ("[]", "No coups"),
        ("player,banker,winner\n", "No coups"),
        ("Dear Sir,\nthe bank regrets that it cannot lend you more.\nYours", "No coups"),
        ("name,age\nAnn,31\nBo,45", "No coups"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_what_is_no_record_is_refused(content, cause):
    with pytest.raises(BaccaratError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"B\n" * MEGABYTE, "it is over the limit of 1 MB"),
        (b"B" * 40_000, "a line over the limit of 32 KB"),
        (repacked(lambda xml: xml + b" " * MEGABYTE), "unpacks to more than the limit of 1 MB"),
    ],
    ids=["size", "line", "unpacked"],
)
def test_sizes_are_limited(content, cause):
    with (
        pytest.raises(BaccaratError, match=cause),
        source_from(io.BytesIO(content), "it", MEGABYTE) as source,
    ):
        list(Record(source, Hints()))


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(LARGEST_RECORD_BYTES + 1)
    with (
        pytest.raises(BaccaratError, match="over the limit of 512 MB"),
        source_at(tmp_path / "huge.csv"),
    ):
        pass


def test_progress_is_told_in_bytes():
    content, told = b"1,B\n1,P\n" * 10_000, []
    with source_from(io.BytesIO(content), "it") as source:
        assert sum(1 for _ in Record(source, Hints(), told.append)) == 20_000
    assert len(set(told)) > 2
    assert told == sorted(told)
    assert told[-1] <= len(content)


def test_a_long_run_of_empty_lines_is_one_break_and_keeps_the_lines_numbers():
    with source_from(io.BytesIO(b"B\nP\n" + b"\n" * 100_000 + b"T\nB\n"), "it") as source:
        coups = list(Record(source, Hints()))
    assert [coup.shoe.number for coup in coups] == [1, 1, 2, 2]
    assert coups[2].place.startswith("line 100003")
