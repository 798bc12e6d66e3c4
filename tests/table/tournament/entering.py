from dataclasses import replace

from tests.samples import TIE, TOURNAMENT
from tests.table.sitting import ANN, BO, CY, Sitting


def started(*coups, players=(ANN, BO, CY), **settings):
    """Ann, Bo and Cy have seats 1, 2 and 3. Unless it is set, it lasts for these coups."""
    rules = replace(TOURNAMENT, **{"coups": len(coups)} | settings)
    sitting = Sitting(*[[*coups, TIE]] * 2 if coups else (), rules=rules, players=players)
    sitting.ready(players[0])
    return sitting


def play(sitting, **bets):
    """Play a coup, with bets such as `ann=("player", 500)`. The rest bet 100 on Banker."""
    events, played = [], sitting.view().coups_played
    while (view := sitting.view()).awaited and view.coups_played == played:
        seat = view.awaited[0]
        hand, stake = bets.get(("ann", "bo", "cy")[seat - 1], ("banker", 100))
        events += sitting.bet((ANN, BO, CY)[seat - 1], **{hand: stake})
    return events


def standings(sitting):
    return [(each.place, each.seat, str(each.chips)) for each in sitting.view().standings]
