"""The library's way in to betting systems. It loads Numba only when it is called."""

from baccarat.analysis.simulation.plans import (
    USUAL_BANKROLL,
    USUAL_LENGTH,
    USUAL_UNIT,
    Plan,
    System,
    any_seed,
)
from baccarat.analysis.simulation.results import SystemResult
from baccarat.game.integers import plain_int
from baccarat.game.money import Amount, Money
from baccarat.game.rules.punto_banco import Rules


def simulate_system(
    rules: Rules,
    system: str | System,
    *,
    sessions: int,
    bet: str = "banker",
    bankroll: Amount = USUAL_BANKROLL,
    unit: Amount = USUAL_UNIT,
    table_min: Amount | None = None,
    table_max: Amount | None = None,
    stop_win: Amount | None = None,
    stop_loss: Amount | None = None,
    length: int | None = USUAL_LENGTH,
    seed: str | int | None = None,
) -> SystemResult:
    """Plays a betting system through many sessions.

    :param system: The name of a built-in system, such as ``"martingale"``, or a generator function
        that yields each stake in units and is sent a :class:`Round` after it.
    :param bet: A bet's name, or ``"follow"`` or ``"against"`` the last hand to win.
    :param unit: The smallest stake. The table's limits default to those of the rules.
    :param stop_win: A session ends when it is this far ahead, or *stop_loss* behind.
    :param length: The most rounds in a session, or ``None`` to play until it ends otherwise.
    :param seed: The same seed deals every system the same shoes.
    :raises: :exc:`InvalidPlanError` if the settings make no sense, or :exc:`UnknownBetError`.
    """
    from baccarat.analysis.simulation.own_systems import OwnSystem
    from baccarat.analysis.simulation.workers import run_on_threads
    from baccarat.reports.simulation import systems_report

    def money(amount: Amount | None) -> Money | None:
        return None if amount is None else Money(amount)

    sessions = plain_int(sessions)
    plan = Plan(
        rules=rules, bet=bet.strip().lower(), length=plain_int(length),
        bankroll=Money(bankroll), unit=Money(unit),
        table_min=money(table_min), table_max=money(table_max),
        stop_win=money(stop_win), stop_loss=money(stop_loss),
    )  # fmt: skip
    if not isinstance(system, str):
        return OwnSystem(plan, system).run(sessions, any_seed(seed))
    (result,) = systems_report(
        plan, [system], sessions, any_seed(seed), run_on_threads
    ).systems.values()
    return result
