"""Plays a system that is written in Python, asking it for one stake at a time."""

from collections.abc import Generator
from contextlib import closing
from numbers import Integral

import numpy as np

from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernel_tables import WINNERS, key_of
from baccarat.analysis.simulation.kernels import betting
from baccarat.analysis.simulation.kernels.chance import stream_of
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.kernels.dealing import deal, new_block, shuffle_and_deal
from baccarat.analysis.simulation.kernels.progressions import USERS_OWN
from baccarat.analysis.simulation.plans import Plan, Round, System, check_sessions
from baccarat.analysis.simulation.results import SystemResult
from baccarat.analysis.simulation.stakes import stakes_of
from baccarat.analysis.simulation.summaries import Sessions
from baccarat.game.errors import InvalidPlanError
from baccarat.game.money import Money
from baccarat.game.rules.punto_banco import find_bet, goes_by_cards, known_bets
from baccarat.text.quoting import quoted

_SESSIONS_A_BATCH = 10_000
_NO_LIST = np.zeros(0, np.int64)


class OwnSystem:
    def __init__(self, plan: Plan, system: System) -> None:
        if plan.length is None:
            raise InvalidPlanError("A system of your own needs a length, as it may never bet.")
        self._plan, self._system = plan, system
        names = dict.fromkeys((*(bet.name for bet in plan.bets), *known_bets(plan.rules)))
        self._bets = [plan.limited(name) for name in names]
        self._places = {name: place for place, name in enumerate(names)}
        own, others = plan.bets, self._bets[len(plan.bets) :]
        # Where the plan's own bets are plain, one coding serves all but the bets on cards.
        plain = Coding(plan.rules, [x for x in self._bets if not goes_by_cards(plan.rules, x)])
        usual = Coding(plan.rules, own) if any(goes_by_cards(plan.rules, x) for x in own) else plain
        codings = [
            Coding(plan.rules, [x]) if goes_by_cards(plan.rules, x) else plain for x in others
        ]
        self._codings = [*[usual] * len(own), *codings]
        self._stakes = stakes_of(plan, usual, list(zip(others, codings, strict=True)))

    def run(self, sessions: int, seed: str) -> SystemResult:
        check_sessions(sessions)
        key, summary = key_of(seed), Sessions(self._plan.bankroll.cents)
        for first in range(0, sessions, _SESSIONS_A_BATCH):
            numbers = range(first, min(sessions, first + _SESSIONS_A_BATCH))
            summary.add(np.array([self._play(stream_of(key, number)) for number in numbers]))
        return summary.result()

    def _play(self, stream: Array) -> Array:
        """Play one session, and give its result."""
        stakes, session = self._stakes, np.zeros(betting.FIELDS, np.int64)
        betting.begin(stakes, USERS_OWN, session, _NO_LIST)
        coding = self._codings[0]
        block = new_block(coding.dealer, betting.SHOES_A_BLOCK)
        codes, at, last = block.codes[:0], 0, None
        with closing(self._generator()) as system:
            while session[betting.ENDING] == betting.PLAYING:
                try:
                    wanted = next(system) if last is None else system.send(last)
                except StopIteration:
                    session[betting.ENDING] = betting.LENGTH
                    break
                usual_bet, before = session[betting.BET], int(session[betting.BALANCE])
                self._stake(wanted, session)
                until = int(session[betting.ROUNDS]) + 1
                if coding is not (needed := self._codings[max(0, session[betting.BET])]):
                    coding = needed
                    if at < len(codes):
                        deal(coding.dealer, block)  # The same coups again, in the bet's own codes.
                while session[betting.ROUNDS] < until:
                    if at == len(codes):
                        codes, at = block.codes[: shuffle_and_deal(stream, coding.dealer, block)], 0
                    at = betting.play(stakes, USERS_OWN, session, _NO_LIST, codes, at, until)
                code, balance = codes[at - 1], int(session[betting.BALANCE])
                if isinstance(wanted, tuple) and stakes.next_bet[code] == betting.NO_BET:
                    session[betting.BET] = usual_bet
                money = Money.from_cents
                last = Round(WINNERS[coding.winners[code]], money(balance - before), money(balance))
        return session[: betting.RESULT_FIELDS]

    def _generator(self) -> Generator[int | tuple[str, int], Round, None]:
        made = self._system() if callable(self._system) else None
        if not isinstance(made, Generator):
            raise InvalidPlanError("A system is a name, or a function that yields its stakes.")
        return made

    def _stake(self, wanted: object, session: Array) -> None:
        name, units = wanted if isinstance(wanted, tuple) and len(wanted) == 2 else (None, wanted)
        if not isinstance(units, Integral) or int(units) < 0:
            raise InvalidPlanError(
                "A system yields whole units, or a bet and its units, not {wanted}.",
                wanted=quoted(wanted),
            )
        session[betting.UNITS] = min(int(units), 2**62)
        if name is None:
            return
        known = find_bet(self._plan.rules, str(name)).name
        session[betting.BET] = self._places[known]
        bet = self._bets[self._places[known]]
        stake = min(
            int(units) * self._plan.unit.cents, int(session[betting.BALANCE]) // bet.stakes_held
        )
        if 0 < stake < bet.minimum.cents:
            raise InvalidPlanError(
                "The minimum on {known} is {minimum}.", known=known, minimum=bet.minimum
            )
