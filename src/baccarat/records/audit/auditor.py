"""Checks every coup and shoe of a record, and counts what happened."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from html import escape

from baccarat.game.cards import Card
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.records.audit.frequencies import ShoeSoFar, Statistics, Tally
from baccarat.records.audit.shoe_faults import ShoeCount
from baccarat.records.dealing_faults import dealing_faults
from baccarat.records.reading.reader import Record
from baccarat.records.recorded import (
    MOST_TABLES_AT_ONCE,
    VALUE_OF_RANK,
    Fault,
    RecordedCoup,
    RecordedHand,
)
from baccarat.text.data import plain_data
from baccarat.text.languages import PROGRAMMER
from baccarat.text.message import Message, all_of, paragraph, plural, series, setting
from baccarat.text.tables import Rows, Tabular

USUAL_DECKS = 8

_BATCH = 128


@dataclass(frozen=True, kw_only=True)
class Audit(Tabular):
    """What :func:`audit` found in a record. Its attributes are the keys of ``audit --json``."""

    coups: int
    """How many were read."""
    shoes: int
    """How many they are in."""
    counts: dict[Winner, int]
    """How often each hand won, and they tied."""
    headline: Message
    """One sentence on the faults."""
    faults: tuple[Fault, ...] = field(repr=False)
    """In the record's order, up to 100,000."""
    fault_counts: dict[str, int]
    """By kind, including any past the most that are listed."""
    reading: tuple[Message, ...]
    """Sentences on how the file was read."""
    checked: tuple[Message, ...]
    """Sentences on what could not be checked, and then on what was."""
    statistics: Statistics | None = field(repr=False)
    """The ``frequencies`` and ``streaks`` beside a fair shoe's, if there are punto banco coups."""

    def rows(self) -> Rows:
        """Gives each fault, with the attributes of a :class:`Fault` as its keys."""
        return [plain_data(fault, PROGRAMMER) for fault in self.faults]

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.headline)}</p>{super()._repr_html_() or ''}"


def audit(
    record: Record,
    decks: int | None = None,
    watch: Callable[[RecordedCoup], object] | None = None,
    rules: Rules | None = None,
) -> Audit:
    """Read a record to its end, and check every coup and shoe.

    `decks` overrides the `rules`, and they the record. `watch` is shown each coup on the way.
    """
    auditor = _Auditor(record, decks or (rules.decks if rules else None), rules or Rules.load())
    for coup in record:
        auditor.add(coup)
        if watch:
            watch(coup)
    return auditor.finish()


def warnings_of(found: Audit) -> list[Message]:
    """Sum up any faults, for a report that uses the coups and does not list them."""
    if not found.faults:
        return []
    first = next((each for each in found.faults if each.kind == "unreadable"), found.faults[0])
    return [
        Message(
            "The record has {faults}. Results are taken as written, where they can be read. "
            "{coup} ({place}): {fault}",
            faults=_counted_faults(found.fault_counts),
            coup=first.label,
            place=first.place,
            fault=first.message,
        )
    ]


def _counted_faults(by_kind: Mapping[str, int]) -> Message:
    if len(by_kind) == 1:
        ((kind, count),) = by_kind.items()
        return _faults_of_one_kind(kind, count)
    counts = Counter(by_kind)
    kinds = all_of(_share_of_faults(kind, count) for kind, count in counts.most_common())
    return plural(
        "{count} fault: {kinds}", "{count} faults: {kinds}", count=counts.total(), kinds=kinds
    )


def _faults_of_one_kind(kind: str, count: int) -> Message:
    return {
        "drawing": plural(
            "{count} fault in the drawing", "{count} faults in the drawing", count=count
        ),
        "total": plural("{count} fault in a total", "{count} faults in a total", count=count),
        "winner": plural(
            "{count} fault in the winner", "{count} faults in the winner", count=count
        ),
        "pair": plural("{count} fault in a pair", "{count} faults in a pair", count=count),
        "shoe": plural(
            "{count} fault in what a shoe holds", "{count} faults in what a shoe holds", count=count
        ),
        "unreadable": plural(
            "{count} fault in reading it", "{count} faults in reading it", count=count
        ),
    }[kind]


def _share_of_faults(kind: str, count: int) -> Message:
    return {
        # Translators: This and the like are listed, as in "3 faults: 2 in the drawing and 1 in...".
        "drawing": Message("{count} in the drawing", count=count),
        "total": Message("{count} in a total", count=count),
        "winner": Message("{count} in the winner", count=count),
        "pair": Message("{count} in a pair", count=count),
        "shoe": Message("{count} in what a shoe holds", count=count),
        "unreadable": Message("{count} in reading it", count=count),
    }[kind]


def _starts_with(hand: RecordedHand, printed: Card) -> bool:
    return VALUE_OF_RANK[hand.cards[0][0]] == printed.value


def _not_the_printed_card(printed: Card) -> Message:
    return Message("Player's first card should be the {card} on the felt.", card=printed.rank)


class _ShoeInHand:
    """Coups wait here to be checked in batches, which is much quicker than one at a time."""

    def __init__(self, number: int, decks: int) -> None:
        self.cards = ShoeCount(number, decks)
        self.so_far = ShoeSoFar()
        self.coups = 0
        self.waiting: list[RecordedCoup] = []


class _Auditor:
    def __init__(self, record: Record, decks: int | None, rules: Rules) -> None:
        self._record, self._decks, self._rules = record, decks, rules
        self._counts_cards = not (rules.shuffle_every_coup or rules.player_first_card)
        self._in_play: dict[str, _ShoeInHand] = {}
        self._tally = Tally()
        self._french: Counter[Winner] = Counter()
        self._coups_by_decks: Counter[int] = Counter()
        self._with_cards = self._with_totals = self._lone_coups = 0

    def add(self, coup: RecordedCoup) -> None:
        table, number = coup.shoe.table, coup.shoe.number
        shoe = self._in_play.get(table)
        if shoe is None or shoe.cards.number != number:
            if shoe or len(self._in_play) > MOST_TABLES_AT_ONCE:
                self._close(self._in_play.pop(table if shoe else next(iter(self._in_play))))
            decks = self._decks or coup.facts.decks or USUAL_DECKS
            shoe = self._in_play[table] = _ShoeInHand(number, decks)
        shoe.waiting.append(coup)
        if len(shoe.waiting) >= _BATCH:
            self._check(shoe)

    def _check(self, shoe: _ShoeInHand) -> None:
        coups, shoe.waiting = shoe.waiting, []
        shoe.cards.add(coups)
        shoe.coups += len(coups)
        for coup in coups:
            for kind, message in dealing_faults(coup.facts):
                self._record.faults.add(coup[:4], kind, message)
        if printed := self._rules.player_first_card:
            for coup in coups:
                if coup.facts.hands and not _starts_with(coup.facts.hands[0], printed):
                    self._record.faults.add(coup[:4], "drawing", (_not_the_printed_card, printed))
        each_once = [coup.facts for coup in coups if not coup.is_second_tableau]
        without_cards = [facts for facts in each_once if not facts.hands]
        self._coups_by_decks[shoe.cards.decks] += len(each_once)
        self._with_cards += len(each_once) - len(without_cards)
        self._with_totals += sum(facts.totals is not None for facts in without_cards)
        self._french.update([facts.winner for facts in each_once if facts.tableau])
        self._tally.add([facts for facts in each_once if not facts.tableau], shoe.so_far)

    def finish(self) -> Audit:
        record = self._record
        is_unmarked = record.shoes == 1 and not record.account.marks_shoes
        for shoe in self._in_play.values():
            self._check(shoe)
        runs_on = (
            self._counts_cards
            and is_unmarked
            and any(shoe.cards.overrun for shoe in self._in_play.values())
        )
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
            faults=record.faults.in_order(record.shoes),
            fault_counts=dict(record.faults.by_kind),
            reading=tuple(record.account.sentences),
            checked=(
                *filter(None, [record.account.lost_values]),
                *record.account.warnings,
                *self._not_checked(runs_on=runs_on),
                *self._french_checked(),
                *self._coups_checked(),
                *self._shoes_checked(runs_on=runs_on),
            ),
            statistics=self._tally.statistics(
                self._coups_by_decks.most_common(1)[0][0], self._rules
            ),
        )

    def _close(self, shoe: _ShoeInHand, *, count_cards: bool = True) -> None:
        self._check(shoe)
        self._tally.end_shoe(shoe.so_far)
        if shoe.coups == 1:
            self._lone_coups += 1
        if count_cards and self._counts_cards:
            for coup, message in shoe.cards.faults():
                self._record.faults.add(coup[:4], "shoe", message)

    def _headline(self) -> Message:
        if by_kind := self._record.faults.by_kind:
            return Message("{faults}.", faults=_counted_faults(by_kind))
        if self._with_cards or self._with_totals:
            return Message("No faults.")
        return Message("No faults, but winners alone leave little to check.")

    def _some(self, part: int) -> Message:
        return plural(
            "{part} of the {count} coup",
            "{part} of the {count} coups",
            count=self._record.coups,
            part=part,
        )

    def _not_checked(self, *, runs_on: bool) -> Iterator[Message]:
        bare = self._record.coups - self._with_cards - self._with_totals
        if bare == self._record.coups:
            yield Message("There are no cards or totals to check in any coup.")
        elif bare:
            yield Message(
                "There are no cards or totals to check in {coups}.", coups=self._some(bare)
            )
        if self._with_totals == self._record.coups:
            yield Message("There are totals but no cards, so no draw could be checked.")
        elif self._with_totals:
            yield Message(
                "There are totals but no cards in {coups}, whose draws could not be checked.",
                coups=self._some(self._with_totals),
            )
        if runs_on:
            yield Message(
                "It is longer than a shoe but marks none, so no shoe's cards were counted. If a "
                "column names the shoes, give it to {shoes_by}.",
                shoes_by=setting("shoes_by"),
            )

    def _coups_checked(self) -> Iterator[Message]:
        checked = self._with_cards + self._with_totals
        if checked == self._record.coups:
            yield Message("All that is written of each coup was checked against the rules.")
        elif checked:
            yield Message("All that is written of the rest was checked against the rules.")

    def _shoes_checked(self, *, runs_on: bool) -> Iterator[Message]:
        sizes = sorted(self._coups_by_decks)
        either = series(sizes, Message("{first} or {last}"))
        # Translators: The sizes are a number, or several such as "6 or 8".
        decks = plural("{sizes} deck", "{sizes} decks", count=sizes[-1], sizes=either)
        if not self._counts_cards:
            yield Message("Under these rules no shoe's cards can be counted.")
        elif self._decks and not runs_on:
            yield Message("Each shoe was held to {decks}.", decks=decks)
        elif not runs_on:
            yield Message(
                "Each shoe was held to {decks}; {setting} changes that.",
                decks=decks,
                setting=setting("decks"),
            )
        if 0 < 2 * self._lone_coups < self._record.shoes:
            yield Message(
                "Shoes of a single coup, which may come from a slip in what marks them: {count}.",
                count=self._lone_coups,
            )

    def _french_checked(self) -> Iterator[Message]:
        if not self._french:
            return
        if self._french.total() == self._record.coups:
            played = Message("A French game is played in every coup.")
        else:
            played = Message(
                "A French game is played in {coups}.", coups=self._some(self._french.total())
            )
        yield paragraph(
            played,
            Message(
                "There the banker's draws are not judged, the first tableau gives the result, and "
                "nothing is set beside the odds."
            ),
        )
