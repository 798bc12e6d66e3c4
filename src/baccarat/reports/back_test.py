"""What betting systems did on a record, beside what they do on fair shoes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from baccarat.analysis.simulation.backtests import BackTest
from baccarat.analysis.simulation.results import BackTestResult
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.workers import Runner
from baccarat.analysis.strategies.bettors import StrategyBettor
from baccarat.analysis.strategies.plans import ONE_SHOE, Plan
from baccarat.analysis.strategies.sessions import PlainSession, PlayedCoup
from baccarat.analysis.strategies.strategy import Strategy
from baccarat.records.audit.auditor import audit, warnings_of
from baccarat.records.reading.reader import Record
from baccarat.records.settling import RecordedShoes
from baccarat.reports.simulation import SystemsReport, systems_report
from baccarat.text.message import Message

_USUAL_RANKS = (0.025, 0.975)


@dataclass(frozen=True)
class RecordToTest:
    test: BackTest
    strategies: Sequence[Strategy]
    reading: list[Message]
    has_faults: bool

    @cached_property
    def played(self) -> dict[str, list[PlainSession]]:
        """Give each strategy's sessions on the record."""
        rules = self.test.plan.rules
        return {x.name: self.test.play(partial(StrategyBettor, rules, x)) for x in self.strategies}

    def beside(self, fair: SystemsReport) -> "BackTestReport":
        """Rank those among fair sessions."""
        results = {
            name: self.test.result(played, fair.experiment.sessions[name], fair.seed)
            for name, played in self.played.items()
        }
        return BackTestReport(self, results, fair)


@dataclass(frozen=True)
class BackTestReport:
    record: RecordToTest
    systems: dict[str, BackTestResult]
    fair: SystemsReport

    @property
    def unusual(self) -> list[str]:
        """The systems whose result is outside the middle 95% of fair ones."""
        low, high = _USUAL_RANKS
        return [name for name, each in self.systems.items() if not low <= each.did_worse <= high]

    def first_session(self, strategy: Strategy) -> Iterator[PlayedCoup]:
        return self.record.test.session(strategy)

    def as_json(self) -> dict[str, Any]:
        test, reading = self.record.test, self.record.reading
        sizes = {"coups": test.coups, "sessions": test.sessions, "unused_coups": test.unused_coups}
        return self.fair.as_json() | {
            "history": sizes | {"reading": reading, "systems": self.systems}
        }


class RecordLine(NamedTuple):
    """A strategy's first session on the record, for a chart. Amounts are in chips."""

    label: Message
    balances: list[float]
    last_balance: float


def record_line(test: BackTest, strategy: Strategy, rounds: Iterable[int]) -> RecordLine:
    """Give the balance after each of these rounds. Past the session's end, it stays as it was."""
    last = test.plan.bankroll.cents
    by_round = {0: last}
    for coup in test.session(strategy):
        last = coup.balance_cents
        # Any later coup with as many rounds ended is part of the next, which a tie has held up.
        by_round.setdefault(coup.rounds, last)
    return RecordLine(
        Message("The record") if test.sessions == 1 else Message("The record's first session"),
        [by_round.get(at, last) / 100 for at in rounds],
        last / 100,
    )


def read_back_test(
    record: Record, decks: int | None, plan: Plan, strategies: Sequence[Strategy],
    length: int | str | None,
) -> RecordToTest:  # fmt: skip
    """Read the coups that some strategies would meet, as one session or cut into many of a length.

    With no strategies they are for a system in Python, which may look at anything.
    """
    is_for_python, played = not strategies, strategies or [plan.fit(plan.flat())]
    heeds_shoes = any(each.reads_results or each.heeds_shuffles for each in played)
    by_shoe = is_for_python or heeds_shoes or length == ONE_SHOE
    coups = RecordedShoes(
        record.name, plan.rules, played, by_shoe=by_shoe, keeps_cards=is_for_python
    )
    found = audit(record, decks, coups.add, plan.rules if plan.rules.player_first_card else None)
    shoes = coups.shoes()
    notes = [*found.reading, *warnings_of(found)]
    if coups.was_regrouped:
        notes.append(Message("The tables' coups are mixed, so each shoe is played whole, in turn."))
    if coups.french_coups:
        notes.append(
            Message("Coups of the French games are left out: {count}.", count=coups.french_coups)
        )
    if found.statistics and found.statistics.ties_left_out:
        plan = replace(plan, rules=replace(plan.rules, on_tie="redeal"))
        notes.append(
            Message(
                "The record seems to leave out ties. So in the fair shoes a tie is no round for "
                "Player or Banker, and any other bet's result here is biased."
            )
        )
    test = BackTest(replace(plan, length=length), played[0], shoes)
    if length == ONE_SHOE:
        notes.append(Message("Each shoe is a session. The fair ones are as long as their mean."))
    return RecordToTest(test, strategies, notes, bool(found.faults))


def back_test_report(
    record: RecordToTest, sessions: int | None, seed: Seed, run: Runner
) -> BackTestReport:
    """Play the strategies through the record, and then through so many fair sessions."""
    test = record.test
    sessions = sessions or test.fair_sessions(seed)
    return record.beside(systems_report(test.plan, record.strategies, sessions, seed, run))
