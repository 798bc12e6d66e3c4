"""The narrator: turns coups and events into sentences, for every front end."""

from typing import NamedTuple

from baccarat.game.cards import Card
from baccarat.game.coup import Coup, decisions, score_of
from baccarat.game.drawing import Decision, Side, banker_decision
from baccarat.game.money import CENT
from baccarat.game.pairs import possible_pairs
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.game.score import Winner
from baccarat.game.settlement import Result, Settlement
from baccarat.game.shoe import unseen_burn
from baccarat.wording.bets import condition_text, odds_text

_RANK_NAMES = {
    "A": "an ace",
    "8": "an 8",
    "T": "a 10",
    "J": "a jack",
    "Q": "a queen",
    "K": "a king",
}

CUT_CARD_OUT = "The cut card is out, so the next coup is the last of this shoe."


class Beat(NamedTuple):
    """A sentence, and how many of the coup's cards are face up when it is said."""

    cards_seen: int
    sentence: str


def tell_coup(coup: Coup) -> list[Beat]:
    """Why each third card was or was not drawn, and then who won."""
    beats = []
    seen = 4
    for decision in decisions(coup):
        beats.append(Beat(seen, _tell_decision(decision, coup)))
        seen += decision.draws
    return [*(beats or [Beat(seen, _tell_naturals(coup))]), Beat(seen, _tell_winner(coup))]


def tell_settlement(settlement: Settlement, coup: Coup, rules: Rules, title: str = "") -> str:
    stake = f"{settlement.stake:,} on {title or settlement.bet}"
    if settlement.result is Result.LOSE:
        return f"{stake} loses."
    if settlement.result is Result.STANDING:
        return f"{stake} stays where it is: ties are redealt at this table."
    reason = _pay_reason(settlement, coup, rules)
    if settlement.odds is None:
        return f"{stake} is returned{reason}."
    odds = odds_text(settlement.odds)
    rounding = "" if rules.pay_unit == CENT else f" Wins round down to steps of {rules.pay_unit:,}."
    if not settlement.commission:
        return f"{stake} wins {settlement.net:,} at {odds}{reason}.{rounding}"
    return (
        f"{stake} wins {settlement.net:,}: {settlement.net + settlement.commission:,} at {odds}"
        f"{reason}, less {settlement.commission:,} commission.{rounding}"
    )


def coup_title(shoe: int, number: int, rules: Rules, *, redeal: bool) -> str:
    """With a shoe to every coup, each would be the first of its own."""
    return f"Coup {shoe if rules.shuffle_every_coup else number}{', a redeal' * redeal}"


def tell_new_shoe(number: int, burn_card: Card | None, rules: AnyRules) -> str:
    shuffled = f"Shoe {number} is shuffled: {counted(rules.decks, 'deck')}."
    if burn_card is None:
        return shuffled
    burned = unseen_burn(burn_card)
    more = f"{burned} more {'is' if burned == 1 else 'are'}"
    return f"{shuffled} Its first card is {rank_name(burn_card)}, so {more} burned."


def tell_retired_shoe(number: int, coups: int, *, early: bool) -> str:
    return (
        f"Shoe {number} is {'retired early' if early else 'over'}, after {counted(coups, 'coup')}."
    )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _tell_decision(decision: Decision, coup: Coup) -> str:
    side, third = decision.side.title(), coup.player.cards[2:]
    situation, play = f"{side} has {decision.total}", "draws" if decision.draws else "stands"
    rule = f"it draws on a total of 0-{decision.draws_up_to}"
    if decision.side is Side.BANKER and third:
        situation += f" and Player drew {rank_name(third[0])}"
        rule = f"on {decision.total} it {bankers_row(decision.total)}"
    elif decision.side is Side.BANKER:
        situation += " and Player stood"
    return f"{situation}: {side} {play} ({rule})."


def bankers_row(total: int) -> str:
    """What Banker does on this total once Player has drawn, as dealers learn it."""
    draws = [third for third in range(10) if banker_decision(total, third).draws]
    stands = [third for third in range(10) if third not in draws]
    if not draws or not stands:
        return "always draws" if draws else "always stands"
    if len(stands) == 1:
        return f"draws against any card but {rank_name(Card(str(stands[0])))}"
    return f"draws only against a {draws[0]} {'or' if len(draws) == 2 else 'to'} {draws[-1]}"


def _tell_naturals(coup: Coup) -> str:
    if coup.player.natural and coup.banker.natural:
        return "Both hands have a natural (8 or 9 on two cards), so neither draws."
    side, hand = ("Player", coup.player) if coup.player.natural else ("Banker", coup.banker)
    return f"{side} has {hand.total} on two cards, a natural, so neither hand draws."


def _tell_winner(coup: Coup) -> str:
    low, high = sorted((coup.player.total, coup.banker.total))
    if coup.winner is Winner.TIE:
        return f"A tie, {high} each."
    return f"{coup.winner.title()} wins, {high} to {low}."


def _pay_reason(settlement: Settlement, coup: Coup, rules: Rules) -> str:
    """The line that paid, unless the winner says it all."""
    bet = find_bet(rules, settlement.bet)
    fate = bet.fate(score_of(coup), possible_pairs(coup)[-1])
    if fate == bet.TIED:
        return " (a tie)"
    line = bet.line_of(fate)
    return f" ({condition_text(line)})" if line and line.when.keys() - {"winner"} else ""


def rank_name(card: Card) -> str:
    return _RANK_NAMES.get(card.rank, f"a {card.rank}")
