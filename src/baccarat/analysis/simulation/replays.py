"""A seed's sessions on the plain engine, for a trace or a system that is written in Python."""

from collections.abc import Iterator
from itertools import count

from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernel_tables import shoes_in
from baccarat.analysis.simulation.kernels.session_shoes import new_session_shoes, row_for
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.summaries import Sessions
from baccarat.analysis.strategies.own_systems import OwnBettor, System
from baccarat.analysis.strategies.plans import Plan, check_sessions
from baccarat.analysis.strategies.sessions import DealtShoe, PlainSession, dealt_from
from baccarat.game.errors import InvalidPlanError
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.shoe import Shoe

_SESSIONS_A_BATCH = 10_000


class SeededShoes:
    def __init__(self, rules: Rules, seed: Seed) -> None:
        self._rules, self._dealer = rules, Coding(rules, [], seed, shows_suits=True).dealer
        self._shoes = new_session_shoes(seed.key, self._dealer)

    def shoes(self, session: int) -> Iterator[Shoe]:
        """Give the shoes that the kernels would deal a session, one session at a time."""
        for turn in count():
            row = row_for(self._dealer, self._shoes, session, turn)
            yield from shoes_in(self._rules, self._shoes.block.cards[row])

    def dealt(self, session: int) -> Iterator[DealtShoe]:
        return (dealt_from(self._rules, shoe) for shoe in self.shoes(session))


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
