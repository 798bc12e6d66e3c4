"""How a computer player bets to finish first: it waits, then chases the lead or defends it."""

from enum import Enum, auto
from fractions import Fraction
from math import ceil
from random import Random
from typing import NamedTuple

from baccarat.game.money import ZERO, Money
from baccarat.game.rules.tournament import TournamentRules
from baccarat.table.tournament.views import TournamentView
from baccarat.variants.styles import Style
from baccarat.variants.tournament.chances import LastCoup

_HANDS = ("banker", "player")
_COUPS_OF_THE_CHASE = 5
# Always making the very best secret bet would let the others work it out.
_NEARLY_AS_GOOD = Fraction(95, 100)


class Aim(Enum):
    WAIT = auto()
    CHASE = auto()
    COVER = auto()
    KEEP_THE_LEAD = auto()


class Tactic(NamedTuple):
    aim: Aim
    hand: str
    stake: Money


class _Rival(NamedTuple):
    chips: Money
    hand: str | None
    """None until it has bet in the open."""
    stake: Money


def is_last_coup(rules: TournamentRules, view: TournamentView) -> bool:
    return view.coups_played + 1 >= rules.coups


def next_bet(rules: TournamentRules, view: TournamentView, style: Style) -> dict[str, Money]:
    whim = Random(view.whim)
    if is_last_coup(rules, view):
        bets = LastCoup(rules, view).sensible_bets()
        good = [bet.stakes for bet in bets if bet.chance >= _NEARLY_AS_GOOD * bets[0].chance]
        return whim.choice(good)
    aim, hand, stake = tactic_of(rules, view)
    if aim is Aim.WAIT:
        hand = "player" if whim.random() < 2 * style.nerve else hand
        stake = _within_limits(rules.min_bet * whim.randint(1, style.stake), rules, view)
    return {hand: stake}


def tactic_of(rules: TournamentRules, view: TournamentView) -> Tactic:
    """Choose a bet for any coup but the last."""
    rivals = _rivals(view)
    own, leader, least = view.balance, rivals[0], rules.min_bet
    # Each maximum bet that it is behind takes about three more coups to make up.
    bets_behind = max(ZERO, leader.chips - own).cents // rules.max_bet.cents
    if rules.coups - view.coups_played > _COUPS_OF_THE_CHASE + 3 * bets_behind:
        return Tactic(Aim.WAIT, "banker", least)
    if own <= leader.chips:
        # Against the others' bets, one coup closes the gap by their stakes too.
        to_pass = {hand: max(_chips_after(each, hand) for each in rivals) for hand in _HANDS}
        hand = min(_HANDS, key=to_pass.__getitem__)
        needed = to_pass[hand] + _cushion(rules) - own
        return Tactic(Aim.CHASE, hand, _to_win(needed, hand, rules, view))
    threat = max(rivals, key=lambda rival: rival.chips + rival.stake)
    if threat.hand and (gap := threat.chips + threat.stake - own) >= ZERO:
        return Tactic(Aim.COVER, threat.hand, _to_win(gap + least, threat.hand, rules, view))
    return Tactic(Aim.KEEP_THE_LEAD, "banker", least)


def _rivals(view: TournamentView) -> list[_Rival]:
    """List the others who are still in, the richest first."""
    rivals = [
        _Rival(chips, *next(iter(stakes.items()), (None, ZERO))) for chips, stakes in view.rivals
    ]
    return sorted(rivals, key=lambda rival: -rival.chips)


def _cushion(rules: TournamentRules) -> Money:
    """Give the lead that is worth having: one that a small bet cannot undo."""
    return Money.from_cents(rules.max_bet.cents // 5)


def _chips_after(rival: _Rival, hand: str) -> Money:
    """Give about what a rival will have if this hand wins, as far as its bet is known."""
    return rival.chips + (rival.stake if rival.hand == hand else -rival.stake)


def _to_win(amount: Money, hand: str, rules: TournamentRules, view: TournamentView) -> Money:
    """Give the stake, in whole minimum bets, that wins this much, or the nearest that is legal."""
    net_odds = rules.house_rules.bets[hand].pays[0].net_odds
    units = ceil(amount.cents / (net_odds * rules.min_bet.cents))
    return _within_limits(rules.min_bet * units, rules, view)


def _within_limits(stake: Money, rules: TournamentRules, view: TournamentView) -> Money:
    return max(rules.min_bet, min(stake, rules.max_bet, view.balance))
