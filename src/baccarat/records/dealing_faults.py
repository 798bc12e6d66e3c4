"""What is wrong with one recorded coup: its draws, its totals, its pairs or its winner."""

from functools import cache

from baccarat.game.drawing import (
    LOWEST_NATURAL,
    Decision,
    Side,
    banker_decision,
    player_decision,
    punter_must_draw,
)
from baccarat.game.french_coup import tableau_winner
from baccarat.game.names import BANQUE, TABLEAUX
from baccarat.game.score import WINNER_NAMES, Winner, winner_of
from baccarat.records.recorded import Facts, RecordedHand, Unworded
from baccarat.text.message import Message


def dealing_faults(facts: Facts) -> list[tuple[str, Unworded]]:
    """List what is wrong with a coup, each fault with its kind."""
    faults: list[tuple[str, Unworded]] = []
    totals = facts.totals
    if facts.hands:
        player, banker = facts.hands
        faults += _drawing_faults(
            player.opening,
            player.third,
            banker.opening,
            facts.tableau,
            banker_drew=banker.third is not None,
        )
        totals = player.total, banker.total
        if facts.totals and facts.totals != totals:
            faults += (
                ("total", (_wrong_total, side, hand, given))
                for side, hand, given in zip(Side, facts.hands, facts.totals, strict=True)
                if hand.total != given
            )
        if facts.pairs and facts.has_ranks and facts.pairs != (player.pair, banker.pair):
            faults += (
                ("pair", (_wrong_pair, side, hand))
                for side, hand, given in zip(Side, facts.hands, facts.pairs, strict=True)
                if hand.pair != given
            )
    if totals and facts.winner is not (due := _winner_due(facts, totals)):
        faults.append(("winner", (_wrong_winner, *totals, due, facts.winner)))
    return faults


def _winner_due(facts: Facts, totals: tuple[int, int]) -> Winner:
    if facts.tableau and facts.hands:
        naturals = (hand.third is None and hand.total >= LOWEST_NATURAL for hand in facts.hands)
        return tableau_winner(totals, tuple(naturals))
    return winner_of(*totals)


@cache
def _drawing_faults(
    player: int, third: int | None, banker: int, tableau: str, *, banker_drew: bool
) -> tuple[tuple[str, Unworded], ...]:
    """Find wrong draws. In the French games the banker is free, and so is a punter on 5."""
    drew = {Side.PLAYER: third is not None, Side.BANKER: banker_drew}
    if max(player, banker) >= LOWEST_NATURAL:
        if tableau in TABLEAUX[BANQUE] and banker < LOWEST_NATURAL:
            del drew[Side.BANKER]  # He may draw against the other tableau.
        holder, natural = max(
            (Side.PLAYER, player), (Side.BANKER, banker), key=lambda each: each[1]
        )
        return tuple(
            ("drawing", (_drew_on_a_natural, side, holder, natural)) for side in drew if drew[side]
        )
    decisions = [player_decision(player)]
    if not tableau:
        decisions.append(banker_decision(banker, third))
    elif punter_must_draw(player) is None:
        return ()
    return tuple(
        ("drawing", (_wrong_draw, each, third))
        for each in decisions
        if each.draws != drew[each.side]
    )


@cache
def _drew_on_a_natural(side: Side, holder: Side, natural: int) -> Message:
    return Message(
        "{hand} drew a third card, but {holder}'s natural {total} ends the coup.",
        hand=WINNER_NAMES[side],
        holder=WINNER_NAMES[holder],
        total=natural,
    )


@cache
def _wrong_draw(due: Decision, third: int | None) -> Message:
    side, total, limit = due
    if side is Side.PLAYER:
        if due.draws:
            return Message(
                "Player stood on {total}, but must draw on 0-{limit}.", total=total, limit=limit
            )
        return Message(
            "Player drew on {total}, but must stand, drawing only on 0-{limit}.",
            total=total,
            limit=limit,
        )
    if third is None:
        if due.draws:
            return Message(
                "Banker stood on {total} when Player stood, but must draw on 0-{limit}.",
                total=total,
                limit=limit,
            )
        return Message(
            "Banker drew on {total} when Player stood, but must stand, drawing only on 0-{limit}.",
            total=total,
            limit=limit,
        )
    if due.draws:
        return Message(
            "Banker stood on {total} against a third card worth {third}, but must draw on "
            "0-{limit}.",
            total=total,
            third=third,
            limit=limit,
        )
    return Message(
        "Banker drew on {total} against a third card worth {third}, but must stand, drawing "
        "only on 0-{limit}.",
        total=total,
        third=third,
        limit=limit,
    )


def _wrong_total(side: Side, hand: RecordedHand, given: int) -> Message:
    return Message(
        "{hand}'s {cards} makes {total}, not {given}.",
        hand=WINNER_NAMES[side],
        cards=" ".join(hand.cards),
        total=str(hand.total),
        given=str(given),
    )


def _wrong_pair(side: Side, hand: RecordedHand) -> Message:
    name, cards = WINNER_NAMES[side], " ".join(hand.cards)
    if hand.pair:
        return Message("{hand}'s {cards} is not marked as a pair.", hand=name, cards=cards)
    return Message("{hand}'s {cards} is marked as a pair.", hand=name, cards=cards)


@cache
def _wrong_winner(player: int, banker: int, due: Winner, given: Winner) -> Message:
    values = {
        "player": player,
        "banker": banker,
        "due": WINNER_NAMES[due],
        "given": WINNER_NAMES[given],
    }
    if due is Winner.TIE:
        return Message(
            "Player has {player} and Banker {banker}, which is a tie, but the record has a "
            "{given} win.",
            **values,
        )
    if given is Winner.TIE:
        return Message(
            "Player has {player} and Banker {banker}, which is a {due} win, but the record has "
            "a tie.",
            **values,
        )
    return Message(
        "Player has {player} and Banker {banker}, which is a {due} win, but the record has a "
        "{given} win.",
        **values,
    )
