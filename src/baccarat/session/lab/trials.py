"""Reads the Strategy view's form: what to play, with what money, and on which shoes."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from baccarat.analysis.simulation.replays import fair_session
from baccarat.analysis.simulation.seeds import SHUFFLE, Seed
from baccarat.analysis.strategies.files import FLAGS, FROM_FLAGS
from baccarat.analysis.strategies.plans import AMOUNTS, ONE_SHOE, USUAL_LENGTH, Plan
from baccarat.analysis.strategies.sessions import PlayedCoup
from baccarat.analysis.strategies.strategy import Strategy
from baccarat.game.errors import InvalidPlanError
from baccarat.game.shoe import MOST_DECKS
from baccarat.records.reading.hints import Hints
from baccarat.records.reading.reader import Record
from baccarat.records.sources import source_from
from baccarat.reports.back_test import RecordToTest, read_back_test
from baccarat.reports.settings import read_within
from baccarat.session import limits
from baccarat.session.lab.questions import CommandLine, LabQuestion, blaming
from baccarat.session.lab.systems import read_plan, read_system
from baccarat.text.quoting import printable

_READING_OPTIONS = (
    "codes", "winner_column", "player_column", "banker_column", "columns", "shoes_by", "order",
    "sheet", "leftovers",
)  # fmt: skip


@dataclass(frozen=True)
class StrategyTrial:
    plan: Plan
    """For the fair sessions."""
    strategies: list[Strategy]
    seed: Seed
    record: RecordToTest | None
    command: CommandLine

    def session(self, strategy: Strategy, number: int) -> Iterator[PlayedCoup]:
        """Play one session on the plain engine, counting from 0."""
        if self.record:
            return self.record.test.session(strategy, number)
        return fair_session(self.plan, strategy, self.seed, number)


def read_trial(question: LabQuestion) -> StrategyTrial:
    command, rules, is_recorded = CommandLine("simulate"), question.rules(), question.text("shoes")
    command.add_rules(rules)
    length: int | str | None = ONE_SHOE if question.text("one_shoe") else None
    if not (length or is_recorded):
        length = question.whole("length", limits.LONGEST_LAB_SESSION) or USUAL_LENGTH
    plan = read_plan(rules, question.fields, length=length or USUAL_LENGTH)
    strategies = _strategies(question, plan, command)
    command.add(**{name: question.text(name) for name in AMOUNTS}, length=length)
    record = _record(question, plan, strategies, length, command) if is_recorded else None
    command.add(seed=question.seed())
    plan = record.test.plan if record else plan
    return StrategyTrial(plan, strategies, Seed.of(question.seed(), SHUFFLE), record, command)


def _strategies(question: LabQuestion, plan: Plan, command: CommandLine) -> list[Strategy]:
    given, found, own = question.document("systems", list), dict[str, Strategy](), 0
    with blaming("systems"):
        if not 1 <= len(given) <= limits.MOST_LAB_STRATEGIES:
            raise InvalidPlanError("Give 1 to {most} strategies.", most=limits.MOST_LAB_STRATEGIES)
    for number, each in enumerate(given, 1):
        own += isinstance(each, dict)
        with blaming(f"systems.[{number}]", below=""):
            name = f"{FROM_FLAGS}-{own}" if own > 1 else FROM_FLAGS
            strategy = read_system(each, name, plan.rules)
            if strategy.name in found:
                raise InvalidPlanError("This one is in the list already.")
            found[strategy.name] = strategy
            _add_to_command(command, strategy.name, each)
    if not all(wager.choice for each in found.values() for wager in each.wagers):
        command.add(bet=plan.bet)
    with blaming("systems", *AMOUNTS):
        return [plan.fit(strategy) for strategy in found.values()]


def _add_to_command(command: CommandLine, name: str, given: Any) -> None:
    if not isinstance(given, dict):
        command.add(system=name)
    elif name == FROM_FLAGS and given and given.keys() <= set(FLAGS) and _are_texts(given):
        command.add(**given)
    else:
        command.add_file("system", f"{name}.toml", given | {"name": name})


def _are_texts(given: dict[str, object]) -> bool:
    return all(isinstance(each, str) for each in given.values())


def _record(
    question: LabQuestion, plan: Plan, strategies: list[Strategy], length: int | str | None,
    command: CommandLine,
) -> RecordToTest:  # fmt: skip
    """Read the record that came with the question, by the options that the scorecard has for it."""
    given = question.document("reading", dict)
    options = {name: str(given[name]) for name in _READING_OPTIONS if given.get(name)}
    name, content = printable(given.get("name", "record.csv")), io.BytesIO(question.record)
    with blaming("shoes"), source_from(content, name, limits.LARGEST_UNPACKED_BYTES) as source:
        decks = read_within("decks", str(x), 1, MOST_DECKS) if (x := given.get("decks")) else None
        command.add(history=name, decks=decks, **options)
        record = Record(source, Hints.typed(**options))
        return read_back_test(record, decks, plan, strategies, length)
