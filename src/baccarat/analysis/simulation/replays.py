"""A seed's sessions on the plain engine: for a trace, a system in Python, or want of Numba."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

import numpy as np

from baccarat.analysis.simulation.estimates import Array
from baccarat.analysis.simulation.plain_shoes import plain_shoes
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.summaries import FIELDS, Played, Sessions
from baccarat.analysis.strategies.bettors import StrategyBettor
from baccarat.analysis.strategies.own_systems import OwnBettor, System
from baccarat.analysis.strategies.plans import Plan, check_sessions
from baccarat.analysis.strategies.sessions import DealtShoe, PlainSession, PlayedCoup, dealt_from
from baccarat.analysis.strategies.strategy import Strategy
from baccarat.game.errors import InvalidPlanError
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.shoe import Shoe

_SESSIONS_A_BATCH = 10_000


class SeededShoes:
    def __init__(self, rules: Rules, seed: Seed) -> None:
        self._rules = rules
        self.shoes = (
            _vector_shoes(rules, seed) if seed.is_vector else partial(plain_shoes, rules, seed)
        )
        """Gives the shoes that the kernels would deal a session, one session at a time."""

    def dealt(self, session: int) -> Iterator[DealtShoe]:
        return (dealt_from(self._rules, shoe) for shoe in self.shoes(session))


def fair_session(plan: Plan, strategy: Strategy, seed: Seed, number: int) -> Iterator[PlayedCoup]:
    """Play one of a seed's sessions, counting from 0."""
    session = PlainSession(plan, StrategyBettor(plan.rules, strategy))
    return session.play(SeededShoes(plan.rules, seed).dealt(number))


def play_plainly(
    plan: Plan, strategies: Sequence[Strategy], bets: Sequence[str], seed: Seed, first: int,
    sessions: int, checkpoints: Sequence[int], stop: Array,
) -> Played:  # fmt: skip
    """Do what the kernels' `play_sessions` does, far more slowly."""
    size, replay = (len(strategies), sessions), SeededShoes(plan.rules, seed)
    played = Played(
        np.zeros(size, [(name, np.int64) for name in (*FIELDS, "coups")]),
        np.zeros((*size, 1 + len(bets)), np.int64),
        np.zeros((*size, len(checkpoints)), np.int64),
    )
    wanted = set(checkpoints)
    for at in np.ndindex(size):
        session = PlainSession(plan, StrategyBettor(plan.rules, strategies[at[0]]))
        coups, after = 0, dict[int, int]()
        for coup in session.play(replay.dealt(first + at[1])):
            if stop[0]:
                return played
            if coup.rounds in wanted:
                after.setdefault(coup.rounds, coup.balance_cents)
            coups += 1
        played.sessions[at] = (*(getattr(session, name) for name in FIELDS), coups)
        played.staked[at] = (0, *(session.staked[bet] for bet in bets))
        played.balances[at] = [after.get(rounds, session.balance) for rounds in checkpoints]
    return played


def play_own_system(plan: Plan, system: System, sessions: int, seed: Seed) -> Sessions:
    check_sessions(sessions)
    plan.fit(plan.flat())
    if plan.length is None:
        raise InvalidPlanError("A system of your own needs a length, as it may never bet.")
    replay, summary = SeededShoes(plan.rules, seed), Sessions(plan)

    def play(number: int) -> PlainSession:
        return PlainSession(plan, OwnBettor(plan, system)).finished(replay.dealt(number))

    for first in range(0, sessions, _SESSIONS_A_BATCH):
        summary.add_plain(map(play, range(first, min(sessions, first + _SESSIONS_A_BATCH))))
    return summary


def _vector_shoes(rules: Rules, seed: Seed) -> Callable[[int], Iterator[Shoe]]:
    from baccarat.analysis.simulation.codings import Coding
    from baccarat.analysis.simulation.kernel_tables import shoes_in
    from baccarat.analysis.simulation.kernels.session_shoes import new_session_shoes, row_for

    dealer = Coding(rules, [], seed, shows_suits=True).dealer
    kept = new_session_shoes(seed.key, dealer)

    def shoes(session: int) -> Iterator[Shoe]:
        for turn in count():
            yield from shoes_in(rules, kept.block.cards[row_for(dealer, kept, session, turn)])

    return shoes
