"""One session of a strategy, coup by coup, with the roads as they grow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from baccarat.game.cards import Card
from baccarat.game.money import Money
from baccarat.game.roads.marks import COUPS_ON_A_RUNNING_BOARD, ROAD_TITLES, Outcome
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.score import Winner
from baccarat.reports.csv_tables import csv_text
from baccarat.reports.trace import tell_stake, trace_of
from baccarat.session.lab.questions import LabQuestion
from baccarat.session.lab.trials import read_trial
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message

MOST_STEPS_SHOWN = 1000
_LONGEST_BOARD = 400
"""More than any shoe holds. A record that marks no shoes can run on for ever."""


@dataclass(frozen=True)
class ShownStake:
    text: Message
    reason: Message
    net: Money


@dataclass(frozen=True, kw_only=True)
class ShownCoup:
    shoe: int
    stakes: Sequence[ShownStake]
    winner: Winner
    hands: Sequence[tuple[Sequence[Card], int]]
    """Player's cards and total, and then Banker's, if they are known."""
    balance: Money
    clears_the_roads: bool
    roads: Roads
    """With only the last mark of each, which is new or takes the place of one."""


@dataclass(frozen=True, kw_only=True)
class ShownSession:
    sessions: int
    """How many there are to choose from."""
    coups: Sequence[ShownCoup]
    is_cut_short: bool
    csv: str
    type: Literal["session"] = "session"


def show_session(question: LabQuestion) -> Iterator[ShownSession]:
    trial = read_trial(question)
    strategy = trial.strategies[(question.whole("strategy", len(trial.strategies)) or 1) - 1]
    sessions = trial.record.test.sessions if trial.record else question.limits.sessions
    number = question.whole("session", sessions) or 1
    played = list(islice(trial.session(strategy, number - 1), MOST_STEPS_SHOWN + 1))
    traced, coups, board = trace_of(played, MOST_STEPS_SHOWN), list[ShownCoup](), list[Outcome]()
    is_running = trial.plan.rules.shuffle_every_coup
    for coup, told in zip(played, traced, strict=False):
        is_new_shoe = not is_running and coups and coups[-1].shoe != coup.shoe
        if is_new_shoe or len(board) == (
            COUPS_ON_A_RUNNING_BOARD if is_running else _LONGEST_BOARD
        ):
            board = []
        board.append(Outcome.of(coup.coup) if coup.coup else Outcome(coup.winner))
        roads, hands = Roads.of(board), (coup.coup.player, coup.coup.banker) if coup.coup else ()
        coups.append(
            ShownCoup(
                shoe=coup.shoe,
                stakes=[
                    ShownStake(tell_stake(x.bet, x.stake), x.reason, x.net) for x in told.stakes
                ],
                winner=coup.winner,
                hands=[(hand.cards, hand.total) for hand in hands],
                balance=told.balance,
                clears_the_roads=len(board) == 1,
                roads=replace(roads, **{name: getattr(roads, name)[-1:] for name in ROAD_TITLES}),
            )
        )
    rows = [
        {"coup": x.coup, "shoe": x.shoe, "winner": x.winner, **vars(stake), "balance": x.balance}
        for x in traced
        for stake in x.stakes
    ]
    csv = csv_text(rows, CURRENT_READER.get())
    yield ShownSession(
        sessions=sessions, coups=coups, is_cut_short=len(played) > len(coups), csv=csv
    )
