"""Tries a layout on a table's first rows, to see if it fits the rules and what 0 means."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from baccarat.records.dealing_faults import dealing_faults
from baccarat.records.reading.account import Account
from baccarat.records.reading.headers import Preview
from baccarat.records.reading.layouts import Layout, Zero
from baccarat.records.recorded import ANY_TEN, Facts
from baccarat.text.message import Message

ROWS_TO_TRUST = 6

# Shares of the coups. Even with the hands swapped, many break no rule.
_MOSTLY_SOUND, _CLEAR_LEAD = 0.8, 0.15


def clearly_best(guesses: Sequence[Layout], preview: Preview) -> Layout | None:
    """Pick the layout that fits the rules far better than the others, if one does."""
    for guess in guesses:
        learn_the_zeros(guess, preview, Account())
    shares = [sound_share(guess, preview) for guess in guesses]
    best, second, *_ = sorted([*shares, 0, 0], reverse=True)
    return guesses[shares.index(best)] if best >= max(_MOSTLY_SOUND, second + _CLEAR_LEAD) else None


def seems_swapped(layout: Layout, preview: Preview) -> bool:
    """Say whether the coups would clearly fit the rules with the hands the other way round."""
    other_way = swapped(layout)
    return (
        len(preview.body) >= ROWS_TO_TRUST
        and clearly_best([replace(layout), other_way], preview) is other_way
    )


def swapped(layout: Layout) -> Layout:
    """Give a layout with Player's and Banker's columns exchanged."""
    return replace(layout, cards=layout.cards[::-1], totals=layout.totals[::-1])


def _sampled(layout: Layout, preview: Preview) -> Iterator[Facts]:
    width = len(preview.columns)
    for row in preview.body[:300]:
        facts, _ = layout.read([*row.cells[:width], *[""] * (width - len(row.cells))])
        if facts and (facts.hands or facts.totals):
            yield facts


def sound_share(layout: Layout, preview: Preview) -> float:
    """Give the share of the first coups that have no fault under a layout."""
    sound = [not dealing_faults(facts) for facts in _sampled(layout, preview)]
    return sum(sound) / max(1, len(sound))


def learn_the_zeros(layout: Layout, preview: Preview, account: Account) -> None:
    """Set what a layout takes 0 for: any card worth nothing, or a card that was not drawn."""
    layout.zero = Zero.A_TEN
    hands = [hand for facts in _sampled(layout, preview) for hand in facts.hands or ()]
    if not hands:
        return
    opening = {card[0] for hand in hands for card in hand.cards[:2]}
    thirds = {hand.cards[2][0] if hand.third is not None else None for hand in hands}
    is_padded = ANY_TEN in thirds and None not in thirds
    if ANY_TEN in thirds - opening and opening & set("TJQK" if is_padded else "JQK"):
        layout.zero = Zero.NO_CARD
        thirds.remove(ANY_TEN)
        account.note(Message("A 0 in a third card's place means that none was drawn."))
    elif is_padded and len(hands) > 2 * ROWS_TO_TRUST:
        layout.zero = Zero.EITHER
        account.note(
            Message(
                "No third card's place is empty, so a 0 there counts as a card only where the "
                "rules draw one."
            )
        )
    ranks = opening | thirds
    has_suits = any(len(card) > 1 for card in hands[0].cards)
    layout.has_ranks = ANY_TEN not in ranks and (
        has_suits or "T" not in ranks or bool(ranks & set("JQK"))
    )
    if not layout.has_ranks:
        account.note(Message("The cards are point values, not ranks, so they do not show pairs."))
