"""The library's way in to betting systems. It loads Numba only when it is called."""

import secrets
from dataclasses import dataclass

from baccarat.analysis.simulation.estimates import Estimate
from baccarat.analysis.simulation.plans import (
    USUAL_BANKROLL,
    USUAL_LENGTH,
    USUAL_UNIT,
    Plan,
    System,
)
from baccarat.game.money import Amount, Money
from baccarat.game.rules.punto_banco import Rules

PERCENTILES = (1, 5, 25, 50, 75, 95, 99)


@dataclass(frozen=True, kw_only=True)
class SystemResult:
    """Amounts are in chips, and are means for a session unless they are percentiles."""

    sessions: int
    ruin: Estimate
    ahead: Estimate
    stopped_winning: Estimate
    stopped_losing: Estimate
    net: Estimate
    net_percentiles: dict[int, Estimate]
    drawdown: Estimate
    drawdown_percentiles: dict[int, Estimate]
    staked: Estimate
    rounds: Estimate
    loss_per_unit_staked: Estimate | None


def any_seed() -> str:
    return secrets.token_hex(6)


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
    """Play a built-in system, or a generator of your own. One seed deals them the same shoes."""
    from baccarat.analysis.simulation import workers
    from baccarat.analysis.simulation.own_systems import OwnSystem
    from baccarat.analysis.simulation.systems import SystemExperiment

    def money(amount: Amount | None) -> Money | None:
        return None if amount is None else Money(amount)

    plan = Plan(
        rules=rules, bet=bet.strip().lower(), length=length,
        bankroll=Money(bankroll), unit=Money(unit),
        table_min=money(table_min), table_max=money(table_max),
        stop_win=money(stop_win), stop_loss=money(stop_loss),
    )  # fmt: skip
    seed = any_seed() if seed is None else str(seed)
    if not isinstance(system, str):
        return OwnSystem(plan, system).run(sessions, seed)
    experiment = SystemExperiment(plan, [system], sessions, seed)
    with workers.threads() as pool:
        workers.run(experiment, pool)
    return next(iter(experiment.sessions.values())).result()
