"""What counting cards is worth on a bet, and which tags would do best."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from baccarat.analysis.simulation.estimates import Estimate, estimate_rows
from baccarat.analysis.simulation.results import TagSuggestion
from baccarat.analysis.simulation.seeds import SHUFFLE, Seed
from baccarat.analysis.strategies.spelling import read_decimal
from baccarat.analysis.strategies.strategy import by_rank
from baccarat.game.errors import InvalidPlanError
from baccarat.game.integers import plain_int
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.text.message import setting
from baccarat.text.tables import Rows, Tabular

if TYPE_CHECKING:
    from baccarat.analysis.simulation.counts import CountExperiment, Tags
    from baccarat.analysis.simulation.tags import RemovalEffects
    from baccarat.analysis.simulation.workers import Runner

_ESTIMATES = ("frequency", "advantage", "units_per_100_coups")


@dataclass(frozen=True, kw_only=True)
class CountResult(Tabular):
    """What a counter made of one bet, as given by :func:`count`."""

    rules: str
    """The name of the rules."""
    seed: str
    """What to pass to get the same result again."""
    bet: str
    """The name of the bet."""
    tags: tuple[float, ...] | None
    """As given. ``None`` for a counter who knows the exact edge."""
    trigger: float | None
    """The true count that was bet from."""
    correlation: float | None
    """Of the tags with the bet's effects of removal."""
    shoes: int
    """How many were dealt."""
    coups: int
    """How many those shoes held."""
    coups_bet: int
    """How many of them had one unit staked."""
    frequency: Estimate
    """The share of coups that were bet on."""
    advantage: Estimate | None
    """The gain for each unit staked. ``None`` if the count never said to bet."""
    units_per_100_coups: Estimate
    """The gain for each 100 coups dealt, whether bet on or not."""
    suggestions: tuple[TagSuggestion, ...] = field(repr=False)
    """Good tags for this bet, the simplest first."""
    dealer: str = SHUFFLE
    """``"vector"`` or ``"shuffle"``. To get the same result again, pass this too."""

    def rows(self) -> Rows:
        """Gives each estimate, with the keys ``measure``, ``value``, ``low`` and ``high``."""
        return estimate_rows({key: getattr(self, key) for key in _ESTIMATES})


def count(
    rules: Rules,
    bet: str,
    *,
    tags: Iterable[float | Fraction] | None = None,
    trigger: float | Fraction | None = None,
    shoes: int | None = None,
    seed: str | int | None = None,
    dealer: str | None = None,
) -> CountResult:
    """Simulates a counter, who stakes one unit whenever the count favours a bet.

    :param tags: What each card adds to the count: 10 numbers, for ace to nine and then all worth
        0, or 13. Without them, the counter knows the exact edge of every coup.
    :param trigger: The true count to bet from. Defaults to where the tags expect to break even.
    :param shoes: Defaults to a million with tags, and 50,000 without. It is 200 for a bet on
        cards, or on pairs with the shuffle.
    :param seed: The same seed gives the same result.
    :param dealer: As for :func:`simulate_system`.
    :raises: :exc:`InvalidPlanError` if the settings make no sense, or :exc:`UnknownBetError`.
    """
    from baccarat.analysis.simulation.workers import run_on_threads

    chance = Seed.of(seed, dealer)
    return count_report(rules, bet, tags, trigger, plain_int(shoes), chance, run_on_threads)


def count_report(
    rules: Rules,
    bet: str,
    tags: Iterable[object] | None,
    trigger: object,
    shoes: int | None,
    seed: Seed,
    run: "Runner",
) -> CountResult:
    """Do the work of `count`, with the caller's own way of running it."""
    from baccarat.analysis.simulation.tags import RemovalEffects

    name = find_bet(rules, bet).name
    if tags is None and trigger is not None:
        raise InvalidPlanError(
            "{setting} goes with {other}.", setting=setting("trigger"), other=setting("tags")
        )
    counter = CardCounter(RemovalEffects(rules, name), tags, trigger)
    run(experiment := counter.experiment(shoes, seed))
    return counter.result(experiment)


class CardCounter:
    """Somebody who counts for a bet: with tags, or else knowing the exact edge."""

    def __init__(
        self, effects: "RemovalEffects", tags: Iterable[object] | None, trigger: object
    ) -> None:
        """Check any tags and trigger, as they were given."""
        self._effects = effects
        self._tags = None if tags is None else _read_tags(effects, tags, trigger)

    def experiment(self, shoes: int | None, seed: Seed) -> "CountExperiment":
        from baccarat.analysis.simulation.counts import CountExperiment

        return CountExperiment(self._effects.rules, self._effects.bet.name, self._tags, shoes, seed)

    def result(self, experiment: "CountExperiment") -> CountResult:
        """Report on the shoes that have been dealt so far."""
        effects, method = self._effects, self._tags
        return CountResult(
            rules=effects.rules.name,
            seed=experiment.seed.text,
            dealer=experiment.seed.dealer,
            bet=effects.bet.name,
            tags=tuple(map(float, method.tags)) if method else None,
            trigger=float(method.trigger) if method else None,
            correlation=effects.correlation(method.tags) if method else None,
            **experiment.result()._asdict(),
            suggestions=effects.suggestions,
        )


def _read_tags(effects: "RemovalEffects", tags: Iterable[object], trigger: object) -> "Tags":
    from baccarat.analysis.simulation.counts import Tags

    values = [read_decimal(tag, setting("tags")) for tag in tags]
    by_rank(values)  # Refuses tags that make no count.
    if trigger is None and (trigger := effects.break_even(values)) is None:
        raise InvalidPlanError(
            "These tags are unbalanced or do not rise with the bet's return, so give {setting}.",
            setting=setting("trigger"),
        )
    return Tags(values, read_decimal(trigger, setting("trigger")))


def count_json(result: CountResult) -> dict[str, Any]:
    """Give each estimate as a plain number, with the intervals apart."""
    estimates = {key: getattr(result, key) for key in _ESTIMATES}
    values = {key: each and each.value for key, each in estimates.items()}
    intervals = {key: each and [each.low, each.high] for key, each in estimates.items()}
    return vars(result) | values | {"intervals": intervals}
