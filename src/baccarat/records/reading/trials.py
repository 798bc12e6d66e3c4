"""Tries layouts on a table's first rows, to see under which of them the game's rules hold."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from baccarat.records.dealing_faults import dealing_faults
from baccarat.records.reading.columns import rows_across
from baccarat.records.reading.hands import COURTS
from baccarat.records.reading.headers import TableStart
from baccarat.records.reading.hints import Role
from baccarat.records.reading.layouts import CARDS, Deal, First, Layout, Zero
from baccarat.records.reading.row_reader import RowReader
from baccarat.records.recorded import ANY_TEN, Facts

ROWS_TO_TRUST = 6

_ROWS_TRIED = 120


class Trial(NamedTuple):
    """How a layout fares on the first rows."""

    layout: Layout
    coups: list[Facts | None]
    """One for each row."""
    sound: int
    """How many rows could have broken a rule, and break none."""
    faulty: int


def _trial_of(layout: Layout, start: TableStart) -> Trial:
    """Read the first rows by a layout, once it has learnt what 0 means in them."""
    if layout.columns(*CARDS):
        layout = _with_its_zeros(layout, start)
    rows = list(_read(layout, start))
    verdicts = [
        not problem and not (facts and dealing_faults(facts))
        for facts, problem in rows
        if problem or (facts and (facts.hands or facts.totals or Role.PLAYER_WINS in layout.roles))
    ]
    return Trial(layout, [facts for facts, _ in rows], sum(verdicts), verdicts.count(False))


def ranked(layouts: Iterable[Layout], start: TableStart) -> list[Trial]:
    """Try layouts in every order that their cards and totals could have, the soundest first.

    Of any that give the same coups, only the first is kept.
    """
    trials: list[Trial] = []
    for layout in layouts:
        deals = Deal if Role.CARDS in layout.roles else [layout.deal]
        firsts = First if Role.TOTALS in layout.roles else [layout.first]
        for deal, first in product(deals, firsts):
            trial = _trial_of(replace(layout, deal=deal, first=first), start)
            if all(trial.coups != other.coups for other in trials):
                trials.append(trial)
    return sorted(trials, key=lambda trial: trial.faulty - trial.sound)


def clearly_best(trials: list[Trial]) -> Layout | None:
    """Give the first of some ranked layouts, if it fits the rules far better than the next."""
    if not trials or trials[0].sound < max(1, 4 * trials[0].faulty):
        return None
    best, *others = trials
    # Even with the hands swapped, many coups break no rule. One row alone may be a misdeal.
    lead = max(best.faulty, 2 if best.sound > ROWS_TO_TRUST else 1)
    # Taking the winner's total first explains away a wrong winner.
    if best.layout.first is First.WINNER and not best.layout.columns(Role.TOTALS)[0].holds_results:
        lead = max(lead, 2)
    is_clear = all(best.sound - other.sound >= lead for other in others)
    return best.layout if is_clear else None


def _read(layout: Layout, start: TableStart) -> Iterator[tuple[Facts | None, object]]:
    return map(RowReader(layout).read, islice(rows_across(start.columns), _ROWS_TRIED))


def _with_its_zeros(layout: Layout, start: TableStart) -> Layout:
    """Learn whether 0 is any card worth nothing, or a card that was not drawn."""
    coups = _read(replace(layout, zero=Zero.A_TEN), start)
    hands = [hand for facts, _ in coups if facts for hand in facts.hands or ()]
    opening = {card[0] for hand in hands for card in hand.cards[:2]}
    thirds = {hand.cards[2][0] if hand.third is not None else None for hand in hands}
    zero, is_padded = Zero.A_TEN, ANY_TEN in thirds and None not in thirds
    if ANY_TEN in thirds - opening and (opening & COURTS or (is_padded and "T" in opening)):
        zero, thirds = Zero.NO_CARD, thirds - {ANY_TEN}
    elif is_padded and len(hands) > 2 * ROWS_TO_TRUST:
        zero = Zero.EITHER
    ranks = opening | thirds
    has_suits = any(len(card) > 1 for hand in hands[:1] for card in hand.cards)
    has_ranks = ANY_TEN not in ranks and (has_suits or "T" not in ranks or bool(ranks & COURTS))
    return replace(layout, zero=zero, has_ranks=has_ranks)
