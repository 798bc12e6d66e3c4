"""Finds the columns of cards, totals and pairs: by their names, or else by what fits the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from baccarat.game.score import Winner
from baccarat.records.reading.account import Account
from baccarat.records.reading.hands import cards_in, is_one_card
from baccarat.records.reading.headers import Column, Preview, labels
from baccarat.records.reading.layouts import Layout, total_in
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import Hints, RecordError
from baccarat.records.reading.trials import (
    ROWS_TO_TRUST,
    clearly_best,
    learn_the_zeros,
    seems_swapped,
    sound_share,
    swapped,
)
from baccarat.records.reading.words import flag, whole_number
from baccarat.text.message import Message, all_of, one_of, setting

_SIDES = (Winner.PLAYER, Winner.BANKER)
_MOST_STAKES = 4
_SELDOM_SOUND = 0.7


def with_hands(layout: Layout, preview: Preview, hints: Hints, account: Account) -> Layout:
    """Add the columns of cards, totals and pairs to a layout."""
    free = [each for each in preview.columns if each not in layout.used]
    by_side = [[each for each in free if meaning_of(each.name).side is side] for side in _SIDES]
    if bool(hints.player_column) != bool(hints.banker_column):
        raise RecordError(
            "Give both {player} and {banker}, or neither.",
            player=setting("player_column"),
            banker=setting("banker_column"),
        )
    if hints.player_column and hints.banker_column:
        layout = _as_hinted(layout, preview, (hints.player_column, hints.banker_column))
    else:
        cards = [_card_columns(columns) for columns in by_side]
        layout.cards = cards if all(cards) else ()
    if not layout.totals:
        totals = [_best(filter(_holds_totals, columns)) for columns in by_side]
        layout.totals = [each[0] for each in totals] if all(totals) else ()
        if layout.totals and len(totals[0]) > 1 and not layout.cards:
            raise RecordError(
                "Player's total could be in {columns}.",
                columns=one_of(labels(totals[0][:5])),
                advice=_say_which(totals[0][:1], totals[1][:1]),
            )
        if layout.totals and layout.winners and _are_stakes(layout, preview):
            layout.totals = ()
    pairs = [_best(filter(_holds_pairs, columns)) for columns in by_side]
    layout.pairs = [each[0] for each in pairs] if all(pairs) else ()
    if not layout.cards and not layout.totals:
        layout = _by_the_rules(layout, preview, account)
    elif seems_swapped(layout, preview):
        account.note(
            Message(
                "Player and Banker may be swapped: the other way round, the coups fit the rules."
            )
        )
    learn_the_zeros(layout, preview, account)
    return layout


def _are_stakes(layout: Layout, preview: Preview) -> bool:
    """Numbers under a bare Player and Banker are no totals unless they bear on who won."""
    if meaning_of(layout.totals[0].name).topic:
        return False
    has_a_tie_column = any(
        meaning_of(each.name)[:2] == (Winner.TIE, None) for each in preview.columns
    )
    amounts = {value for column in layout.totals for value in column.values}
    looks_staked = has_a_tie_column or (
        len(preview.body) >= ROWS_TO_TRUST and len(amounts) <= _MOST_STAKES
    )
    fit = max(sound_share(each, preview) for each in (layout, swapped(layout)))
    return not layout.cards and looks_staked and fit < _SELDOM_SOUND


def _as_hinted(layout: Layout, preview: Preview, given: Sequence[str]) -> Layout:
    chosen = [[preview.column(name) for name in names.split(",")[:4]] for names in given]
    if all(len(each) == 1 and each[0].is_mostly(_is_total) for each in chosen):
        return replace(layout, totals=[each[0] for each in chosen])
    for columns in chosen:
        if len(columns) > 3 or not columns[0].is_mostly(cards_in):
            raise RecordError(
                "A hand is one column, or up to three of single cards, unlike {columns}.",
                columns=all_of(labels(columns)),
            )
    return replace(layout, cards=chosen)


def _card_columns(columns: Sequence[Column]) -> list[Column]:
    named = [
        each
        for each in columns
        if meaning_of(each.name).topic in (None, Topic.CARDS, Topic.COUP, Topic.TOTAL)
    ]
    singles: dict[int, list[Column]] = {}
    for column in named:
        place = meaning_of(column.name).place
        if place is not None and (not column.values or column.is_mostly(is_one_card)):
            singles.setdefault(place, []).append(column)
    # Of a card's rank and its value, the rank says more.
    by_place = [
        max(_best(singles[place]), key=lambda each: meaning_of(each.name).topic is not Topic.TOTAL)
        for place in sorted(singles)
    ]
    whole = _best(each for each in named if _holds_hands(each) and each not in by_place)
    if len(whole) > 1 and any(each.values != whole[0].values for each in whole):
        raise RecordError(
            "A hand could be in {columns}.",
            columns=one_of(labels(whole[:5])),
            advice=_say_which(whole[:1], ()),
        )
    if whole:
        has_thirds = any(len(cards_in(value)) > 2 for value in whole[0].values)
        return whole[:1] + ([] if has_thirds else singles.get(3, [])[:1])
    return by_place if len(by_place) == 3 and by_place[0].values else []


def _holds_hands(column: Column) -> bool:
    """Tell whether a column holds hands. 96 is two cards only if its name or neighbours say so."""
    hands = [value for value in column.values if len(cards_in(value)) > 1]
    plainly = sum(whole_number(value) is None for value in hands)
    says_cards = meaning_of(column.name).topic is Topic.CARDS
    return 2 * len(hands) > len(column.values) and (says_cards or 4 * plainly > len(hands))


def _is_total(text: str) -> bool:
    return total_in(text) is not None


def _holds_totals(column: Column) -> bool:
    _, topic, place, strange_words = meaning_of(column.name)
    is_named = topic is Topic.TOTAL or (topic in (None, Topic.COUP) and not strange_words)
    return is_named and place is None and column.is_mostly(_is_total) and not _holds_hands(column)


def _holds_pairs(column: Column) -> bool:
    _, topic, _, strange_words = meaning_of(column.name)
    flags = sum(flag(value) is not None for value in column.values)
    return topic is Topic.PAIR and not strange_words and flags >= 0.9 * len(column.values)


def _best(columns: Iterator[Column] | Sequence[Column]) -> list[Column]:
    """Keep the columns whose names have the fewest unknown words."""
    strangeness = [(meaning_of(each.name).strange_words, each) for each in columns]
    least = min((count for count, _ in strangeness), default=0)
    return [each for count, each in strangeness if count == least]


def _say_which(player: Sequence[Column], banker: Sequence[Column]) -> Message:
    def numbers(columns: Sequence[Column]) -> str:
        return ",".join(str(each.index + 1) for each in columns) or "N"

    return Message(
        "Say which, as in {player} and {banker}.",
        player=setting("player_column", numbers(player)),
        banker=setting("banker_column", numbers(banker)),
    )


def _by_the_rules(layout: Layout, preview: Preview, account: Account) -> Layout:
    """Unnamed hands are told apart only if one way round fits the rules, and the other does not."""
    free = [
        each
        for each in preview.columns[:50]
        if each not in layout.used
        and not meaning_of(each.name).side
        and meaning_of(each.name).topic is not Topic.OTHER
    ]
    hands = [each for each in free if _holds_hands(each)]
    singles = [each for each in free if not each.values or each.is_mostly(is_one_card)]
    guesses = [replace(layout, cards=[[one], [other]]) for one, other in pairwise(hands)]
    for start in range(len(singles) - 5):
        six = singles[start : start + 6]
        orders = ((0, 1, 2, 3, 4, 5), (0, 2, 4, 1, 3, 5), (0, 1, 4, 2, 3, 5))
        guesses += [
            replace(layout, cards=[[six[n] for n in order[:3]], [six[n] for n in order[3:]]])
            for order in orders
        ]
    has_cards = bool(guesses)
    if not guesses and layout.coup_columns:
        digits = [each for each in free if each.is_mostly(_is_total)]
        guesses = [replace(layout, totals=pair) for pair in pairwise(digits)]
    guesses += list(map(swapped, guesses))
    if (hands or len(preview.body) >= ROWS_TO_TRUST) and (best := clearly_best(guesses, preview)):
        account.note(
            Message("No name says which hand is which, but only one way round fits the rules.")
        )
        return best
    if len(hands) > 1 or (
        has_cards and not layout.coup_columns and any(each.values for each in singles)
    ):
        raise RecordError(
            "Nothing shows which cards are Player's and which are Banker's.",
            advice=_say_which(*guesses[0].cards),
        )
    return layout
