"""A rule set as a page shows it: in words and pay tables, with nothing left to work out."""

from dataclasses import dataclass

from baccarat.game.money import Money
from baccarat.text.message import Message
from baccarat.wording.rule_chart import Chart


@dataclass(frozen=True)
class PayRow:
    when: Message
    pays: Message


@dataclass(frozen=True)
class BetSheet:
    name: str
    title: Message
    main: bool
    minimum: Money
    maximum: Money
    pays: Message
    rows: tuple[PayRow, ...]
    stakes_held: int
    """How many times a stake the table holds, to cover the worst loss."""
    risk: Message | None
    """Says so if it can lose more than the stake."""


@dataclass(frozen=True, kw_only=True)
class RulesInWords:
    paragraphs: tuple[Message, ...]
    chart: Chart
    glossary: tuple[Message, ...]
    cut_card: int | None = None
    banker_chart: tuple[tuple[Message, ...], ...] = ()
    notes: tuple[Message, ...] = ()
    bets: tuple[BetSheet, ...] = ()
    tableaux: tuple[str, ...] = ()
