"""A record's counts and streaks beside what a fair shoe gives, and how much they can show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate, groupby
from math import exp, expm1, lgamma, log, sqrt
from statistics import NormalDist

from baccarat.analysis.odds.pricing import odds
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import WINNER_NAMES, Winner
from baccarat.records.recorded import Facts
from baccarat.text.counts import n_coups
from baccarat.text.message import Message, figure

LONGEST_STREAK_LISTED = 8
SMALL_SAMPLE = 1000

_USUAL = 0.95
_REMARKABLE = 0.001
_Z = NormalDist().inv_cdf((1 + _USUAL) / 2)
_PAIRS = {"player-pair": Message("Player pair"), "banker-pair": Message("Banker pair")}
_NAMES = WINNER_NAMES | _PAIRS
_NO_TIES = Message(
    "There are no ties, so they seem to have been left out, and the rest is judged without them."
)


@dataclass(frozen=True)
class Frequency:
    """How often one thing happened, beside what a fair shoe gives."""

    key: str
    """One of `banker`, `player`, `tie`, `player-pair` and `banker-pair`."""
    name: Message
    count: int
    out_of: int
    expected: float
    low: int
    high: int
    """A fair shoe's count is from `low` to `high` at least 19 times in 20."""
    p_value: float
    """Twice the chance of a count at least this far out on its side, or else 1."""


@dataclass(frozen=True)
class Streaks:
    """How many streaks had one length, beside what fair shoes give."""

    shortest: int
    """Their length. The last row counts all that are longer too."""
    length: Message
    count: int
    expected: float


@dataclass(frozen=True)
class Statistics:
    """A record's frequencies and streaks, and what to make of them."""

    frequencies: tuple[Frequency, ...]
    streaks: tuple[Streaks, ...]
    longest_streak: int
    too_small: bool
    ties_left_out: bool
    verdict: tuple[Message, ...]


@dataclass
class ShoeSoFar:
    """A shoe so far, with its ties left out."""

    wins: int = 0
    last_winner: Winner | None = None
    streak: int = 0


class Tally:
    """Counts punto banco coups, in memory that does not grow with their number."""

    def __init__(self) -> None:
        self.winners: Counter[Winner] = Counter()
        self.pairs: Counter[tuple[bool, bool] | None] = Counter()
        self.streaks: Counter[int] = Counter()
        self.shoe_lengths: Counter[int] = Counter()
        """In coups that were not ties."""

    def add(self, coups: Sequence[Facts], so_far: ShoeSoFar) -> None:
        """Count the next coups of one shoe, and bring `so_far` up to date."""
        winners = [facts.winner for facts in coups]
        self.winners.update(winners)
        self.pairs.update([facts.known_pairs for facts in coups])
        for winner, group in groupby(filter(Winner.TIE.__ne__, winners)):
            length = len(list(group))
            if winner is not so_far.last_winner:
                self.streaks[so_far.streak] += 1
                so_far.last_winner, so_far.streak = winner, 0
            so_far.streak += length
            so_far.wins += length

    def end_shoe(self, so_far: ShoeSoFar) -> None:
        """Count a shoe's last streak, and its length."""
        self.streaks[so_far.streak] += 1
        self.shoe_lengths[so_far.wins] += 1

    def statistics(self, decks: int, rules: Rules) -> Statistics | None:
        """Set the counts beside a fair shoe's. Give None if there were no coups."""
        coups = self.winners.total()
        if not coups:
            return None
        priced = odds(replace(rules, bets={}), _PAIRS, decks=decks)
        chances = {winner: Fraction(ways, priced.sequences) for winner, ways in priced.ways.items()}
        decided = 1 - chances[Winner.TIE]
        sides = {side: chances[side] / decided for side in (Winner.BANKER, Winner.PLAYER)}
        lacks_ties = not self.winners[Winner.TIE] and float(decided) ** coups < _REMARKABLE
        frequencies = [
            _frequency(winner.value, self.winners[winner], coups, chance)
            for winner, chance in (sides if lacks_ties else {**sides, **chances}).items()
        ]
        known = {pairs: count for pairs, count in self.pairs.items() if pairs}
        for side, key in enumerate(_PAIRS if known else ()):
            count = sum(count for pairs, count in known.items() if pairs[side])
            frequencies.append(
                _frequency(key, count, sum(known.values()), priced.bets[key].hit_rate)
            )

        def at_least(length: int) -> float:
            return sum(
                shoes * _streaks_expected(wins, length, float(chance))
                for wins, shoes in self.shoe_lengths.items()
                for chance in sides.values()
            )

        last = LONGEST_STREAK_LISTED
        streaks = [
            Streaks(n, figure(n), self.streaks[n], at_least(n) - at_least(n + 1))
            for n in range(1, last)
        ]
        longer = sum(count for length, count in self.streaks.items() if length >= last)
        # Translators: Streaks of this length or more.
        streaks.append(Streaks(last, Message("{length}+", length=last), longer, at_least(last)))
        longest = max(self.streaks, default=0)
        verdict = _judge(frequencies)
        if lacks_ties:
            verdict.insert(0, _NO_TIES)
        if longest > 1:
            verdict.append(_judge_streak(longest, at_least(longest)))
        verdict.append(_judge_size(coups))
        return Statistics(
            tuple(frequencies),
            tuple(streaks),
            longest,
            coups < SMALL_SAMPLE,
            lacks_ties,
            tuple(verdict),
        )


def _streaks_expected(wins: int, length: int, chance: float) -> float:
    """Expect one side's streaks of at least this length: each starts the shoe or follows a loss."""
    return chance**length * (1 + (wins - length) * (1 - chance)) if length <= wins else 0.0


def _frequency(key: str, count: int, out_of: int, exact_chance: Fraction) -> Frequency:
    """Judge a count by the binomial distribution, since the normal curve misleads for one shoe."""
    chance = float(exact_chance)
    reach = int(12 * sqrt(out_of * chance * (1 - chance))) + 12
    counts = range(
        max(0, int(out_of * chance) - reach), min(out_of, int(out_of * chance) + reach) + 1
    )
    weights = [
        exp(
            lgamma(out_of + 1)
            - lgamma(n + 1)
            - lgamma(out_of - n + 1)
            + n * log(chance)
            + (out_of - n) * log(1 - chance)
        )
        for n in counts
    ]
    up_to = list(zip(counts, accumulate(weights), strict=True))
    low, high = (
        next(n for n, share in up_to if share > tail)
        for tail in ((1 - _USUAL) / 2, (1 + _USUAL) / 2)
    )
    below = sum(weight for n, weight in zip(counts, weights, strict=True) if n <= count)
    above = sum(weight for n, weight in zip(counts, weights, strict=True) if n >= count)
    return Frequency(
        key,
        _NAMES[key],
        count,
        out_of,
        float(out_of * exact_chance),
        low,
        high,
        min(1.0, 2 * min(below, above)),
    )


def _judge(frequencies: list[Frequency]) -> list[Message]:
    far = [each for each in frequencies if each.p_value < _REMARKABLE]
    if far:
        return [
            Message(
                "The {name} count is far from a fair shoe's, which strays so far less than once "
                "in {records} records. Look first for a slip in the recording.",
                name=each.name,
                records=round(1 / _REMARKABLE),
            )
            for each in far
        ]
    if any(not each.low <= each.count <= each.high for each in frequencies):
        return [
            Message(
                "A count is outside its usual range, as one in twenty is by chance. "
                "None is far out."
            )
        ]
    return [Message("Every count is in its usual range.")]


def _judge_streak(length: int, expected: float) -> Message:
    chance = -expm1(-expected)
    if chance > 0.3:
        return Message(
            "The longest streak, {length}, is ordinary in a record of this size.", length=length
        )
    if chance > 1e-6:
        records = round(float(f"{1 / chance:.2g}"))
        return Message(
            "The longest streak is {length}; of fair records this size, about one in {records} "
            "has one as long.",
            length=length,
            records=records,
        )
    return Message(
        "The longest streak is {length}; of fair records this size, under one in a million has "
        "one as long.",
        length=length,
    )


def _judge_size(coups: int) -> Message:
    points = 100 * _Z * sqrt(0.25 / coups)
    if coups < SMALL_SAMPLE:
        return Message(
            "This sample is too small to mean anything about the odds: chance alone moves "
            "Banker's share by up to about {points:.2g} percentage points either way.",
            points=points,
        )
    return Message(
        "With {coups}, chance alone moves Banker's share by up to about {points:.2g} percentage "
        "points either way.",
        coups=n_coups(coups),
        points=points,
    )
