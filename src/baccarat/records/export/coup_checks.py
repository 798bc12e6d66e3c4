"""Deals a recorded coup again, and says where the record differs."""

from collections.abc import Iterator

from baccarat.game.cards import write_cards
from baccarat.game.coup import in_dealing_order, total_of
from baccarat.game.errors import BaccaratError, OutOfCardsError
from baccarat.game.settlement import Settlement
from baccarat.game.shoe import Shoe
from baccarat.records.export.layout import AnyCoupRecord, BetRecord
from baccarat.text.message import Message
from baccarat.variants.registry import AnyVariant
from baccarat.variants.variant import Replay
from baccarat.wording.rules import title_of


def coup_faults(variant: AnyVariant, record: AnyCoupRecord, shoe: Shoe | None) -> Iterator[Message]:
    """Check a coup. With no shoe its own cards are dealt, which tests all but their order."""
    for fault in _faults(variant, record, shoe):
        yield Message("Coup {number}: {fault}", number=record.number, fault=fault)


def _faults(variant: AnyVariant, record: AnyCoupRecord, shoe: Shoe | None) -> Iterator[Message]:
    contests = record.contests
    hands = [*(contest.cards for contest in contests), record.banker]
    if tuple(contest.name for contest in contests) != variant.hands():
        yield Message("its hands are not those of {rules}.", rules=variant.rules.name)
        return
    cards = shoe or Shoe.stacked(hands[hand][nth] for hand, nth in in_dealing_order(hands))
    drew, staked = [len(hand) > 2 for hand in hands], [contest.staked for contest in contests]
    try:
        due = variant.replay(cards, drew, staked)
    except OutOfCardsError:
        due = None
    if due is None or (shoe is None and list(due.hands) != hands):
        yield Message("its cards break the drawing rules.")
    elif difference := _difference(record, due):
        yield difference
    else:
        yield from _wrong_payouts(record, due)


def _difference(record: AnyCoupRecord, due: Replay) -> Message | None:
    recorded = [(each.name, each.cards, each.total) for each in record.contests]
    recorded.append(("banker", record.banker, record.banker_total))
    for (name, cards, total), hand in zip(recorded, due.hands, strict=True):
        if cards != hand:
            return Message(
                "{hand}'s cards should be {right}, not {given}.",
                hand=title_of(name),
                right=write_cards(hand),
                given=write_cards(cards[:4]),
            )
        if total != total_of(hand):
            return Message(
                "{hand}'s total should be {right}, not {given}.",
                hand=title_of(name),
                right=total_of(hand),
                given=total,
            )
    for contest, winner in zip(record.contests, due.winners, strict=True):
        if contest.winner != winner:
            return Message(
                "the winner should be {right}, not {given}.", right=winner, given=contest.winner
            )
    return None


def _wrong_payouts(record: AnyCoupRecord, due: Replay) -> Iterator[Message]:
    for bet in record.bets:
        try:
            paid = due.settle(bet.bet, bet.stake)
        except BaccaratError as error:
            yield error.message
            continue
        if (paid.result, paid.net, paid.commission) != (bet.result, bet.net, bet.commission):
            yield Message(
                "{bet} should be {right} with {commission} commission, not {given} with {taken}.",
                bet=paid.bet,
                right=_outcome(paid),
                commission=paid.commission,
                given=_outcome(bet),
                taken=bet.commission,
            )


def _outcome(bet: Settlement | BetRecord) -> str:
    """Write a result as an export spells it, with its net: "win +9.50"."""
    return f"{bet.result} {bet.net:+}"
