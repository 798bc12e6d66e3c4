"""The library's way in to betting systems. It loads Numba only when it is called."""

from collections.abc import Iterable, Mapping
from functools import partial
from inspect import signature
from os import PathLike
from typing import IO, Any, TypeAlias

from baccarat.analysis.simulation.results import BackTestResult, SystemResult
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.strategies.files import FLAGS, load_strategy, strategy_of_flags
from baccarat.analysis.strategies.own_systems import OwnBettor, System
from baccarat.analysis.strategies.plans import (
    AMOUNTS,
    USUAL_BANKROLL,
    USUAL_LENGTH,
    USUAL_UNIT,
    Plan,
)
from baccarat.analysis.strategies.strategy import Strategy
from baccarat.game.errors import InvalidPlanError
from baccarat.game.integers import plain_int
from baccarat.game.money import Amount, Money
from baccarat.game.rules.punto_banco import Rules

AnySystem: TypeAlias = str | PathLike[str] | System | None
Steps: TypeAlias = str | Iterable[int] | None


def simulate_system(
    rules: Rules,
    system: AnySystem = None,
    *,
    sessions: int,
    bet: str = "banker",
    bankroll: Amount = USUAL_BANKROLL,
    unit: Amount = USUAL_UNIT,
    table_min: Amount | None = None,
    table_max: Amount | None = None,
    stop_win: Amount | None = None,
    stop_loss: Amount | None = None,
    length: int | str | None = USUAL_LENGTH,
    seed: str | int | None = None,
    dealer: str | None = None,
    pattern: str | Mapping[str, str] | None = None,
    on_win: Steps = None,
    on_loss: Steps = None,
) -> SystemResult:
    """Plays a betting system through many sessions.

    :param system: The name of a built-in system, such as ``"martingale"``; the path of a strategy
        file; or a generator function that yields each stake in units and is sent a :class:`Round`.
    :param bet: A bet's name, or ``"follow"`` or ``"against"`` the last hand to win.
    :param unit: The smallest stake. The table's limits default to those of the rules.
    :param stop_win: A session ends when it is this far ahead, or *stop_loss* behind.
    :param length: The most rounds in a session, ``"shoe"``, or ``None`` for no limit.
    :param seed: The same seed and dealer deal every system the same shoes.
    :param dealer: ``"vector"`` or ``"shuffle"``. The first is quicker, and a seed alone means the
        second.
    :param pattern: In place of a system: what to back after which results, as in ``"BBB:P,PPP:B"``.
    :param on_loss: In place of a system: stakes in units, a step on for each loss. *on_win* is its
        mirror.
    :raises: :exc:`InvalidPlanError` if the settings make no sense, or :exc:`UnknownBetError`.
    """
    from baccarat.analysis.simulation.replays import play_own_system
    from baccarat.analysis.simulation.workers import run_on_threads
    from baccarat.reports.simulation import systems_report

    plan = _plan(
        rules, bet=bet, length=length, bankroll=bankroll, unit=unit, table_min=table_min,
        table_max=table_max, stop_win=stop_win, stop_loss=stop_loss,
    )  # fmt: skip
    played = _strategy(plan, system, pattern, on_win, on_loss)
    sessions, chance = plain_int(sessions), Seed.of(seed, dealer)
    if not isinstance(played, Strategy):
        return play_own_system(plan, played, sessions, chance).result()
    return systems_report(plan, [played], sessions, chance, run_on_threads).systems[played.name]


def back_test(
    rules: Rules,
    system: AnySystem = None,
    *,
    history: str | PathLike[str] | IO[bytes] | IO[str],
    sessions: int = 1000,
    **options: Any,
) -> BackTestResult:
    """Plays a betting system through a record of real shoes, and ranks its result among fair ones.

    :param system: As for :func:`simulate_system`.
    :param history: A path or an open file, as for :func:`audit`.
    :param sessions: How many fair sessions to compare it with.
    :param options: Any keywords of those two. Without a *length*, the record is one session.
    :raises: :exc:`RecordError` if the record is unclear or lacks what a bet needs, and whatever
        :func:`simulate_system` raises.
    """
    from baccarat.analysis.simulation.replays import play_own_system
    from baccarat.analysis.simulation.workers import run_on_threads
    from baccarat.reports.audit import audit, open_record
    from baccarat.reports.back_test import back_test_report, read_back_test

    settings = {name: options.pop(name) for name in ("bet", "length", *AMOUNTS) if name in options}
    plan, sessions = _plan(rules, **settings), plain_int(sessions)
    played = _strategy(plan, system, *(options.pop(name, None) for name in FLAGS))
    seed = Seed.of(options.pop("seed", None), options.pop("dealer", None))
    strategies = [played] if isinstance(played, Strategy) else []
    for name in options.keys() - (signature(audit).parameters.keys() - {"file"}):
        raise TypeError(f"back_test() got an unexpected keyword argument {name!r}")
    with open_record(history, **options) as (record, decks):
        to_test = read_back_test(record, decks, plan, strategies, settings.get("length"))
    if isinstance(played, Strategy):
        return back_test_report(to_test, sessions, seed, run_on_threads).systems[played.name]
    fair = play_own_system(to_test.test.plan, played, sessions, seed)
    recorded = to_test.test.play(partial(OwnBettor, to_test.test.plan, played))
    return to_test.test.result(recorded, fair, seed)


def _plan(
    rules: Rules, bet: str = "banker", length: Any = USUAL_LENGTH, **amounts: Amount | None
) -> Plan:
    money: dict[str, Any] = {key: Money(each) for key, each in amounts.items() if each is not None}
    return Plan(rules=rules, bet=bet.strip().lower(), length=plain_int(length), **money)


def _strategy(plan: Plan, system: AnySystem, *flags: object) -> Strategy | System:
    if (system is None) == all(flag is None for flag in flags):
        raise InvalidPlanError("Give a system, or else a pattern, on_win or on_loss.")
    if system is None:
        return plan.fit(strategy_of_flags(*flags))
    if isinstance(system, str | PathLike):
        return plan.fit(load_strategy(system, plan.rules))
    return system
