"""What Hint says in a tournament."""

from baccarat.game.json_form import with_exact
from baccarat.game.rules.tournament import TournamentRules
from baccarat.table.tournament.views import TournamentView
from baccarat.text.message import Message
from baccarat.variants.scenes import HintedBet
from baccarat.variants.tournament.bots import Aim, is_last_coup, tactic_of
from baccarat.variants.tournament.chances import LastCoup

_ASSUMPTION = Message(
    "Each chance is exact for the cards still unseen, if every rival whose bet you cannot see "
    "picks Player or Banker at random, and stakes the minimum, the most it can or half of that, "
    "all equally likely. Equal leaders share the chance."
)
_RULE_OF_THUMB = Message("This is a rule of thumb. On the last coup, the chances are exact.")
_REASONS = {
    Aim.WAIT: Message("It is early. Small bets lose least, and keep your chips for the end."),
    Aim.CHASE: Message(
        "Only first place counts, so go for the lead, against the big bets if you can."
    ),
    Aim.COVER: Message("You lead. Bet with whoever could pass you, so that you both win or lose."),
    Aim.KEEP_THE_LEAD: Message("You lead, and no bet so far could pass you. Risk little."),
}


def advice_for(
    rules: TournamentRules, view: TournamentView
) -> tuple[tuple[HintedBet, ...], tuple[Message, ...]]:
    """Give the bets worth making, the best first, and what is to be said of them."""
    if not is_last_coup(rules, view):
        aim, hand, stake = tactic_of(rules, view)
        return (HintedBet({hand: stake}),), (_REASONS[aim], _RULE_OF_THUMB)
    priced = LastCoup(rules, view).sensible_bets()
    bets = tuple(HintedBet(bet.stakes, **with_exact(chance=bet.chance)) for bet in priced)
    return bets, (_ASSUMPTION,)
