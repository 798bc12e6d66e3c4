"""Reads a record from memory, as the commands would from a file."""

import io

from baccarat.cli.options import flag_of
from baccarat.records.audit.auditor import audit
from baccarat.records.reading.hints import Hints
from baccarat.records.reading.reader import Record
from baccarat.records.sources import source_from
from baccarat.text.languages import Reader

COMMAND_LINE = Reader(name_setting=flag_of)


def read(content, decks=None, **hints):
    """The audit, and the coups."""
    coups = []
    content = content.encode() if isinstance(content, str) else content
    with source_from(io.BytesIO(content), "it") as source:
        return audit(Record(source, Hints.typed(**hints)), decks, coups.append), coups


def shoes_of(coups, describe=lambda facts: facts.winner[0].upper()):
    shoes = {}
    for coup in coups:
        shoes.setdefault(coup.shoe, []).append(describe(coup.facts))
    return list(shoes.values())


def letters(content, **hints):
    """Such as "BPT BB", for a record with no faults."""
    found, coups = read(content, **hints)
    assert found.faults == ()
    return " ".join(map("".join, shoes_of(coups)))


def workbook(**sheets):
    from openpyxl import Workbook

    book, saved = Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()
