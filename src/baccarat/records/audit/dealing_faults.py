"""What is wrong with one recorded coup: its draws, its totals, its pairs or its winner."""

from functools import cache

from baccarat.game.drawing import (
    LOWEST_NATURAL,
    Side,
    banker_decision,
    player_decision,
    punter_must_draw,
)
from baccarat.game.french_coup import tableau_winner
from baccarat.game.names import BANQUE, TABLEAUX
from baccarat.game.score import Winner, winner_of
from baccarat.records.recorded import Facts, RecordedHand


def dealing_faults(facts: Facts) -> list[tuple[str, str]]:
    """Each with its kind."""
    faults: list[tuple[str, str]] = []
    totals = facts.totals
    if facts.hands:
        player, banker = facts.hands
        drawing = _drawing_faults(
            player.opening,
            player.third,
            banker.opening,
            facts.tableau,
            banker_drew=banker.third is not None,
        )
        if drawing:
            faults += (("drawing", sentence) for sentence in drawing)
        totals = player.total, banker.total
        if facts.totals and facts.totals != totals:
            faults += (
                ("total", f"{side.title()}'s {_shown(hand)} makes {hand.total}, not {given}.")
                for side, hand, given in zip(Side, facts.hands, facts.totals, strict=True)
                if hand.total != given
            )
        if facts.pairs and facts.has_ranks and facts.pairs != (player.pair, banker.pair):
            faults += (
                (
                    "pair",
                    f"{side.title()}'s {_shown(hand)} is {'not ' * hand.pair}marked as a pair.",
                )
                for side, hand, given in zip(Side, facts.hands, facts.pairs, strict=True)
                if hand.pair != given
            )
    if totals and facts.winner is not (due := _winner_due(facts, totals)):
        faults.append(
            (
                "winner",
                f"Player has {totals[0]} and Banker {totals[1]}, which is {_result(due)}, but the "
                f"record has {_result(facts.winner)}.",
            )
        )
    return faults


def _winner_due(facts: Facts, totals: tuple[int, int]) -> Winner:
    if facts.tableau and facts.hands:
        naturals = (hand.third is None and hand.total >= LOWEST_NATURAL for hand in facts.hands)
        return tableau_winner(totals, tuple(naturals))
    return winner_of(*totals)


@cache
def _drawing_faults(
    player: int, third: int | None, banker: int, tableau: str, *, banker_drew: bool
) -> tuple[str, ...]:
    """From the two-card totals. In the French games the banker is free, and so is a punter on 5."""
    drew = {Side.PLAYER: third is not None, Side.BANKER: banker_drew}
    if max(player, banker) >= LOWEST_NATURAL:
        if tableau in TABLEAUX[BANQUE] and banker < LOWEST_NATURAL:
            del drew[Side.BANKER]  # He may draw against the other tableau.
        holder, natural = max(
            (Side.PLAYER, player), (Side.BANKER, banker), key=lambda each: each[1]
        )
        return tuple(
            f"{side.title()} drew a third card, but {holder.title()}'s natural {natural} ends the "
            "coup."
            for side in drew
            if drew[side]
        )
    decisions = [player_decision(player), banker_decision(banker, third)]
    if tableau:
        decisions = decisions[: punter_must_draw(player) is not None]
    against = " when Player stood" if third is None else f" against a third card worth {third}"
    return tuple(
        f"{side.title()} {'drew' if drew[side] else 'stood'} on "
        f"{total}{against * (side is Side.BANKER)}, "
        f"but must {'stand, drawing only' if drew[side] else 'draw'} on 0-{limit}."
        for side, total, limit in (each for each in decisions if each.draws != drew[each.side])
    )


def _shown(hand: RecordedHand) -> str:
    return " ".join(hand.cards)


def _result(winner: Winner) -> str:
    return "a tie" if winner is Winner.TIE else f"a {winner.title()} win"
