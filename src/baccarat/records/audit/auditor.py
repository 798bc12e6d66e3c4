"""Checks every coup and shoe of a record, and counts what happened."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from baccarat.game.score import Winner
from baccarat.records.audit.dealing_faults import dealing_faults
from baccarat.records.audit.frequencies import Run, Statistics, Tally
from baccarat.records.audit.shoe_faults import ShoeCount
from baccarat.records.reading.reader import Record
from baccarat.records.reading.rows import listed
from baccarat.records.recorded import MOST_TABLES_AT_ONCE, Fault, RecordedCoup
from baccarat.wording.narration import counted

USUAL_DECKS = 8

_BATCH = 128
_KINDS = {
    "drawing": "in the drawing", "total": "in a total", "winner": "in the winner",
    "pair": "in a pair", "shoe": "in what a shoe holds", "unreadable": "in reading it",
}  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Audit:
    coups: int
    shoes: int
    counts: dict[Winner, int]
    headline: str
    faults: tuple[Fault, ...]
    fault_counts: dict[str, int]
    """By kind, including any past the most that are listed."""
    reading: tuple[str, ...]
    checked: tuple[str, ...]
    statistics: Statistics | None


def audit(
    record: Record, decks: int | None = None, watch: Callable[[RecordedCoup], object] | None = None
) -> Audit:
    """`decks` overrides what the record says. `watch` is shown each coup on the way."""
    auditor = _Auditor(record, decks)
    for coup in record:
        auditor.add(coup)
        if watch:
            watch(coup)
    return auditor.finish()


def warnings_of(found: Audit) -> list[str]:
    """For a command that uses the coups, and does not list their faults."""
    if not found.faults:
        return []
    first = next((each for each in found.faults if each.kind == "unreadable"), found.faults[0])
    return [
        f"The record has {found.headline} Results are taken as written, where they can be read. "
        f"Coup {first.coup:,} ({first.place}): {first.message} The audit command lists them all."
    ]


class _Shoe:
    """Coups wait here to be checked in batches, which is much quicker than one at a time."""

    def __init__(self, number: int, decks: int) -> None:
        self.cards = ShoeCount(number, decks)
        self.run = Run()
        self.coups = 0
        self.waiting: list[RecordedCoup] = []


class _Auditor:
    def __init__(self, record: Record, decks: int | None) -> None:
        self._record, self._decks = record, decks
        self._in_play: dict[str, _Shoe] = {}
        self._tally = Tally()
        self._french: Counter[Winner] = Counter()
        self._coups_by_decks: Counter[int] = Counter()
        self._with_cards = self._with_totals = self._lone_coups = 0

    def add(self, coup: RecordedCoup) -> None:
        shoe = self._in_play.get(coup.table)
        if shoe is None or shoe.cards.number != coup.shoe:
            if shoe or len(self._in_play) > MOST_TABLES_AT_ONCE:
                self._close(self._in_play.pop(coup.table if shoe else next(iter(self._in_play))))
            decks = self._decks or coup.facts.decks or USUAL_DECKS
            shoe = self._in_play[coup.table] = _Shoe(coup.shoe, decks)
        shoe.waiting.append(coup)
        if len(shoe.waiting) >= _BATCH:
            self._check(shoe)

    def _check(self, shoe: _Shoe) -> None:
        coups, shoe.waiting = shoe.waiting, []
        shoe.cards.add(coups)
        shoe.coups += len(coups)
        for coup in coups:
            for kind, message in dealing_faults(coup.facts):
                self._record.faults.add(Fault(coup.number, coup.place, kind, message))
        each_once = [coup.facts for coup in coups if not coup.is_second_tableau]
        without_cards = [facts for facts in each_once if not facts.hands]
        self._coups_by_decks[shoe.cards.decks] += len(each_once)
        self._with_cards += len(each_once) - len(without_cards)
        self._with_totals += sum(facts.totals is not None for facts in without_cards)
        self._french.update([facts.winner for facts in each_once if facts.tableau])
        self._tally.add([facts for facts in each_once if not facts.tableau], shoe.run)

    def finish(self) -> Audit:
        record = self._record
        is_unmarked = record.shoes == 1 and not record.account.marks_shoes
        for shoe in self._in_play.values():
            self._check(shoe)
        runs_on = is_unmarked and any(shoe.cards.too_long for shoe in self._in_play.values())
        for shoe in self._in_play.values():
            self._close(shoe, count_cards=not runs_on)
        counts = self._tally.winners + self._french
        return Audit(
            coups=record.coups,
            shoes=record.shoes,
            counts={
                winner: counts[winner] for winner in (Winner.BANKER, Winner.PLAYER, Winner.TIE)
            },
            headline=self._headline(),
            faults=record.faults.in_order(),
            fault_counts=dict(record.faults.by_kind),
            reading=tuple(record.account.sentences),
            checked=tuple(self._checked(runs_on=runs_on)),
            statistics=self._tally.statistics(self._coups_by_decks.most_common(1)[0][0]),
        )

    def _close(self, shoe: _Shoe, *, count_cards: bool = True) -> None:
        self._check(shoe)
        self._tally.end_shoe(shoe.run)
        self._lone_coups += shoe.coups == 1
        for fault in shoe.cards.faults() if count_cards else ():
            self._record.faults.add(fault)

    def _headline(self) -> str:
        kinds = self._record.faults.by_kind
        if not kinds:
            has_more = self._with_cards or self._with_totals
            return (
                "No faults." if has_more else "No faults, but winners alone leave little to check."
            )
        faults = counted(kinds.total(), "fault")
        if len(kinds) == 1:
            return f"{faults} {_KINDS[next(iter(kinds))]}."
        parts = [f"{count:,} {_KINDS[kind]}" for kind, count in kinds.most_common()]
        return f"{faults}: {listed(parts)}."

    def _checked(self, *, runs_on: bool) -> list[str]:
        coups = self._record.coups

        def some(count: int) -> str:
            return "every coup" if count == coups else f"{count:,} of the {coups:,} coups"

        sentences = []
        if self._with_cards:
            sentences.append(
                "The draws, totals and winner were checked against the cards in "
                f"{some(self._with_cards)}."
            )
        if self._with_totals:
            sentences.append(
                f"The winner was checked against the totals in {some(self._with_totals)}, with no "
                "cards to check."
            )
        if bare := coups - self._with_cards - self._with_totals:
            sentences.append(
                f"There are no cards or totals to check in {some(bare).replace('every', 'any')}."
            )
        if runs_on:
            sentences.append(
                "It is longer than a shoe but marks none, so no shoe's cards were counted. If a "
                "column names the shoes, give it to --shoes-by."
            )
        else:
            sizes = " or ".join(map(str, sorted(self._coups_by_decks)))
            sentences.append(
                f"Each shoe was held to {sizes} deck{'s' * (sizes != '1')}"
                + ("." if self._decks else "; --decks changes that.")
            )
        if 0 < 2 * self._lone_coups < self._record.shoes:
            sentences.append(
                "Shoes of a single coup, which may come from a slip in what marks them: "
                f"{self._lone_coups:,}."
            )
        if self._french:
            sentences.append(
                f"A French game is played in {some(self._french.total())}. There the banker's "
                "draws are not "
                "judged, the first tableau gives the result, and nothing is set beside the odds."
            )
        return sentences
