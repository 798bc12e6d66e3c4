"""The settings of a punto banco tournament."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Self

from baccarat.game.errors import InvalidRulesError, check_range
from baccarat.game.money import Money
from baccarat.game.names import PUNTO_BANCO, TOURNAMENT
from baccarat.game.rules.files import common_settings, settings_of
from baccarat.game.rules.punto_banco import Rules, read_punto_banco_rules
from baccarat.game.rules.sections import Document, Section
from baccarat.game.rules.values import read_amount, read_house_share
from baccarat.game.shoe import Shoe, check_decks
from baccarat.game.shuffle import Generator

MOST_COUPS = 200

_RANGES = {
    "seats": (2, 7),
    "coups": (1, MOST_COUPS),
    "secret_coups": (0, MOST_COUPS),
    "playoff_coups": (0, 20),
    "tie_odds": (1, 100),
}
_AMOUNTS = ("chips", "min_bet", "max_bet")


@dataclass(frozen=True, kw_only=True)
class TournamentRules:
    game: ClassVar[str] = TOURNAMENT
    name: str
    description: str = field(compare=False)
    decks: int
    seats: int
    coups: int
    chips: Money
    min_bet: Money
    max_bet: Money
    secret_coups: int
    """How many of the last coups have secret bets."""
    playoff_coups: int
    """How many more equal leaders may play, before they share first place."""
    banker_commission: Fraction
    tie_odds: int

    def __post_init__(self) -> None:
        check_decks(self.decks)
        for key, (least, most) in _RANGES.items():
            check_range(key, getattr(self, key), least, most)
        if self.min_bet > self.max_bet:
            raise InvalidRulesError(
                "The minimum, {minimum}, is over the maximum, {maximum}.",
                minimum=self.min_bet,
                maximum=self.max_bet,
            )
        if self.min_bet > self.chips:
            raise InvalidRulesError(
                "Nobody could bet the minimum, {minimum}, with {chips} chips.",
                minimum=self.min_bet,
                chips=self.chips,
            )

    @classmethod
    def read(cls, settings: Section) -> Self:
        """Read and check every key of a rule file."""
        fields = common_settings(settings)
        fields |= {key: settings.get(key, int) for key in _RANGES}
        fields |= {key: settings.read(key, read_amount) for key in _AMOUNTS}
        return cls(**fields, banker_commission=settings.read("banker_commission", read_house_share))

    def as_document(self) -> Document:
        plain = ("game", "name", "description", "decks", *_RANGES)
        return {key: getattr(self, key) for key in plain} | {
            key: str(getattr(self, key)) for key in (*_AMOUNTS, "banker_commission")
        }

    @cached_property
    def house_rules(self) -> Rules:
        """The punto banco rules that each coup is dealt and paid by."""
        banker = {"when": {"winner": "banker"}, "odds": 1}
        document = {
            "extends": PUNTO_BANCO,
            "name": self.name,
            "decks": self.decks,
            "min_bet": str(self.min_bet),
            "max_bet": str(self.max_bet),
            "max_side_bet": str(self.max_bet),
            "side_bets": [],
            "bets": {
                "banker": {"pays": [banker | {"commission": str(self.banker_commission)}]},
                "tie": {"pays": [{"when": {"winner": "tie"}, "odds": self.tie_odds}]},
            },
        }
        return read_punto_banco_rules(settings_of(document))

    def new_shoe(self, generator: Generator | None = None) -> Shoe:
        return self.house_rules.new_shoe(generator)

    def is_secret(self, coup: int) -> bool:
        """Tell whether a coup's bets are secret. Those of a play-off always are."""
        return coup > self.coups - self.secret_coups
