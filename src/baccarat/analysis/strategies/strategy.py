"""A strategy as data: what to bet on, how much, and when to stop or start again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self, TypeAlias

from baccarat.game.bets import HAND_BETS
from baccarat.game.cards import RANKS
from baccarat.game.errors import InvalidPlanError

FOLLOW, AGAINST = "follow", "against"
OSCAR, LABOUCHERE = "oscar", "labouchere"
FIRST_LIST, LONGEST_LIST = (1, 2, 3, 4), 1 << 14
"""Of Labouchère."""
MOST_UNITS = 1 << 41
"""Past any table's maximum, so stakes can stop growing here and nothing changes."""
START_AGAIN, STAY = "start-again", "stay"
DOUBLE, ADD_ONE, ADD_LAST_TWO = "double", "add-one", "add-last-two"
MARKS = ("follow", "oppose", "red", "blue")
MOST_WAGERS, LONGEST_WAIT = 8, 20
LONGEST_PATTERN, MOST_PATTERNS = 20, 256
MOST_STEPS, LARGEST_STEP = 200, 10**9
MOST_LEVELS, MOST_TIMES = 20, 1000
LARGEST_TAG, LARGEST_TRIGGER = 1000, 1_000_000
THOUSANDTHS = 1000
"""Tags and triggers are whole numbers of these."""
VALUE_RANKS = 10


@dataclass(frozen=True)
class Ladder:
    """Stakes in units, and how a win or a loss moves along them."""

    steps: tuple[int, ...] = (1,)
    after_win: int | None = None
    after_loss: int | None = None
    """Both are so many steps on, or None for back to the first."""
    past_the_end: str = START_AGAIN

    @cached_property
    def rungs(self) -> tuple[int, ...]:
        """Give the steps, and then those that doubling or adding the last two makes."""
        rungs = list(self.steps)
        while self.past_the_end in (DOUBLE, ADD_LAST_TWO) and rungs[-1] < MOST_UNITS:
            rungs.append(2 * rungs[-1] if self.past_the_end == DOUBLE else sum(rungs[-2:]))
        return tuple(rungs)

    def units_at(self, step: int) -> int:
        last = min(step, len(self.rungs) - 1)
        return self.rungs[last] + (step - last if self.past_the_end == ADD_ONE else 0)

    def step_after(self, step: int, *, won: bool) -> int:
        move = self.after_win if won else self.after_loss
        step = 0 if move is None else max(0, step + move)
        if step < len(self.steps):
            return step
        return {START_AGAIN: 0, STAY: len(self.steps) - 1}.get(self.past_the_end, step)


@dataclass(frozen=True)
class Named:
    """The same bet in every round."""

    bet: str


@dataclass(frozen=True)
class LastWinner:
    """The hand that won last, or else the other one. A shuffle changes nothing."""

    follows: bool


@dataclass(frozen=True)
class Pattern:
    """Goes by the end of this shoe's results, written as B and P with ties left out."""

    bets: Mapping[str, str | None]
    """What to back after each ending, or None to watch."""

    def ending_of(self, results: str) -> str | None:
        """Give the longest ending that fits."""
        return max(filter(results.endswith, self.bets), key=len, default=None)


@dataclass(frozen=True)
class RoadSign:
    """The hand whose win would give a derived road a certain mark."""

    road: str
    mark: str
    """A colour, or else whether to follow or oppose the road's last mark."""


Choice: TypeAlias = Named | LastWinner | Pattern | RoadSign


@dataclass(frozen=True)
class Count:
    tags: tuple[Fraction, ...]
    """Ten or thirteen, as given."""
    levels: tuple[tuple[Fraction, int], ...]
    """Rising true counts, each with how many times the stake is made from there up."""

    @cached_property
    def in_thousandths(self) -> dict[str, int]:
        """Give each rank's tag."""
        return {x: int(tag * THOUSANDTHS) for x, tag in zip(RANKS, by_rank(self.tags), strict=True)}


@dataclass(frozen=True)
class Wager:
    """One of the stakes that a strategy makes in a round."""

    choice: Choice | None = None
    """None leaves it to the plan."""
    stakes: Ladder | str = Ladder()
    """Or `OSCAR` or `LABOUCHERE`."""
    wait_for_losses: int = 0
    count: Count | None = None

    @property
    def bets(self) -> tuple[str, ...]:
        """Name those that it may make."""
        if isinstance(self.choice, Pattern):
            return tuple(filter(None, self.choice.bets.values()))
        return (self.choice.bet,) if isinstance(self.choice, Named) else HAND_BETS


@dataclass(frozen=True)
class Trigger:
    """When to stop, or to start again. A number is units ahead or behind, and True any round."""

    win: int | None = None
    loss: int | None = None
    shuffle: bool = False


@dataclass(frozen=True)
class Strategy:
    name: str
    wagers: tuple[Wager, ...]
    stop: Trigger = Trigger()
    restart: Trigger = Trigger()

    @property
    def bets(self) -> tuple[str, ...]:
        """Name those that it may make, each once."""
        return tuple(dict.fromkeys(bet for wager in self.wagers for bet in wager.bets))

    @property
    def counts_cards(self) -> bool:
        return any(wager.count for wager in self.wagers)

    @property
    def needs_a_winner(self) -> bool:
        """Say whether its rounds begin only once a hand has won."""
        return all(isinstance(wager.choice, LastWinner) for wager in self.wagers)

    @property
    def reads_results(self) -> bool:
        return any(isinstance(wager.choice, Pattern | RoadSign) for wager in self.wagers)

    @property
    def heeds_shuffles(self) -> bool:
        return self.counts_cards or self.stop.shuffle or self.restart.shuffle

    def with_choice(self, usual: Choice) -> Self:
        """Give this choice to each wager that has none."""
        wagers = (replace(wager, choice=wager.choice or usual) for wager in self.wagers)
        return replace(self, wagers=tuple(wagers))


def by_rank(tags: Sequence[Fraction]) -> tuple[Fraction, ...]:
    """Check a count's tags, and give one for each rank."""
    if len(tags) not in (VALUE_RANKS, len(RANKS)):
        raise InvalidPlanError(
            "Give 10 tags (ace to nine, then all worth 0) or 13 (ace to king), not {count}.",
            count=len(tags),
        )
    if any(abs(tag) > LARGEST_TAG or THOUSANDTHS % tag.denominator for tag in tags):
        raise InvalidPlanError(
            "A tag is at most {largest_tag} either way, with up to 3 decimals.",
            largest_tag=LARGEST_TAG,
        )
    if not any(tags):
        raise InvalidPlanError("Every tag is 0, so the count would never move.")
    return (*tags, *[tags[-1]] * (len(RANKS) - len(tags)))


def checked_trigger(trigger: Fraction) -> Fraction:
    """Check a true count to bet from."""
    if abs(trigger) > LARGEST_TRIGGER or THOUSANDTHS % trigger.denominator:
        raise InvalidPlanError(
            "A trigger is at most {largest_trigger} either way, with up to 3 decimals.",
            largest_trigger=LARGEST_TRIGGER,
        )
    return trigger
