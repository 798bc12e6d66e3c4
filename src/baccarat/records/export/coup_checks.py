"""Deals a recorded coup again, and says where the record differs."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from baccarat.game.cards import Card, write_cards
from baccarat.game.coup import deal, total_of
from baccarat.game.errors import BaccaratError, OutOfCardsError, UnknownBetError
from baccarat.game.french_coup import FrenchCoup
from baccarat.game.names import BANK
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.french import FrenchRules, settle_punter
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Settlement
from baccarat.game.shoe import Shoe
from baccarat.records.export.layout import AnyCoupRecord, BetRecord
from baccarat.text.quoting import quoted


class _Due(NamedTuple):
    """How the coup should have gone."""

    hands: Sequence[tuple[Card, ...]]
    winners: Sequence[Winner]
    settle: Callable[[BetRecord], Settlement]


def coup_faults(rules: AnyRules, record: AnyCoupRecord, shoe: Shoe | None) -> Iterator[str]:
    """With no shoe, the record's own cards are dealt, which tests all but their order."""
    hands = [*(tableau.cards for tableau in record.contests), record.banker]
    names = ("player",) if isinstance(rules, Rules) else rules.tableaux
    if tuple(tableau.name for tableau in record.contests) != names:
        yield f"Coup {record.number}: its hands are not those of {rules.name}."
        return
    stacked = [card for place in range(3) for hand in hands for card in hand[place : place + 1]]
    try:
        due = _replay(rules, record, shoe or Shoe.stacked(stacked))
    except OutOfCardsError:
        due = None
    if due is None or (shoe is None and list(due.hands) != hands):
        yield f"Coup {record.number}: its cards break the drawing rules."
        return
    for fault in _differences(record, due):
        yield f"Coup {record.number}: {fault}"


def _replay(rules: AnyRules, record: AnyCoupRecord, shoe: Shoe) -> _Due:
    if isinstance(rules, FrenchRules):
        return _replay_french(rules, record, shoe)
    coup = deal(shoe)
    hands = (coup.player.cards, coup.banker.cards)
    return _Due(hands, [coup.winner], lambda bet: rules.settle(bet.bet, bet.stake, coup))


def _replay_french(rules: FrenchRules, record: AnyCoupRecord, shoe: Shoe) -> _Due:
    """Each hand makes the choice that it is recorded as making, if the rules gave it one."""
    drew = [len(each.cards) > 2 for each in record.contests] + [len(record.banker) > 2]
    coup = FrenchCoup.dealt(shoe, len(rules.tableaux))
    while (place := coup.to_play) is not None:
        must_draw = coup.must_draw(guided=rules.guided)
        coup = coup.after_play(shoe, draw=drew[place] if must_draw is None else must_draw)
    winners = {name: coup.winner(place) for place, name in enumerate(rules.tableaux)}

    def settle(bet: BetRecord) -> Settlement:
        if bet.bet == BANK:
            return rules.settle_bank(
                [
                    settle_punter(each.name, each.staked, winners[each.name])
                    for each in record.contests
                ]
            )
        if bet.bet not in winners:
            raise UnknownBetError(f"There is no bet called {quoted(bet.bet)}.")
        return settle_punter(bet.bet, bet.stake, winners[bet.bet])

    return _Due(coup.hands, list(winners.values()), settle)


def _differences(record: AnyCoupRecord, due: _Due) -> Iterator[str]:
    recorded = [(each.name, each.cards, each.total) for each in record.contests]
    recorded.append(("banker", record.banker, record.banker_total))
    facts: list[tuple[str, object, object]] = []
    for (name, cards, total), hand in zip(recorded, due.hands, strict=True):
        facts.append((f"{name.title()}'s cards", write_cards(hand), write_cards(cards[:4])))
        facts.append((f"{name.title()}'s total", total_of(hand), total))
    for contest, winner in zip(record.contests, due.winners, strict=True):
        facts.append(("the winner", winner, contest.winner))
    for what, right, given in facts:
        if right != given:
            yield f"{what} should be {right}, not {given}."
            return

    for bet in record.bets:
        try:
            paid = due.settle(bet)
        except BaccaratError as error:
            yield str(error)
            continue
        if (paid.result, paid.net, paid.commission) != (bet.result, bet.net, bet.commission):
            yield (
                f"{paid.bet} should be {paid.result} {paid.net:+} with {paid.commission} "
                f"commission, not {bet.result} {bet.net:+} with {bet.commission}."
            )
