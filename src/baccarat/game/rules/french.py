"""The settings of chemin de fer and banque, and what a bank wins under them."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

from baccarat.game.errors import InvalidRulesError, check_range
from baccarat.game.money import CENT, ZERO, Money
from baccarat.game.names import BANK, BANQUE, CHEMIN_DE_FER, TABLEAUX
from baccarat.game.rules.files import common_settings
from baccarat.game.rules.sections import Document, Section
from baccarat.game.rules.values import read_amount, read_house_share
from baccarat.game.score import Winner
from baccarat.game.settlement import Result, Settlement
from baccarat.game.shoe import Shoe, check_decks, shuffled_shoe
from baccarat.game.shuffle import Generator

MOST_BANCOS_RUNNING = 3
"""By one punter, at banque."""

_MOST_SEATS = {CHEMIN_DE_FER: 9, BANQUE: 11}
_FEWEST_CARDS = {CHEMIN_DE_FER: 7, BANQUE: 10}
_PLAIN = ("game", "name", "description", "decks", "seats")
_AMOUNTS = ("min_bet", "min_bank", "max_bank")


@dataclass(frozen=True, kw_only=True)
class FrenchRules:
    game: str
    name: str
    description: str = field(compare=False)
    decks: int
    seats: int
    cagnotte: Fraction
    guided: bool
    min_bet: Money
    min_bank: Money
    max_bank: Money

    def __post_init__(self) -> None:
        check_decks(self.decks)
        check_range("seats", self.seats, 2, _MOST_SEATS[self.game])
        if not self.min_bet <= self.min_bank <= self.max_bank:
            raise InvalidRulesError(
                "min_bank, {min_bank}, must be from min_bet, {min_bet}, to max_bank, {max_bank}.",
                min_bank=self.min_bank,
                min_bet=self.min_bet,
                max_bank=self.max_bank,
            )

    @classmethod
    def read(cls, settings: Section) -> Self:
        """Read and check every key of a rule file."""
        game = settings.get("game", str)
        return cls(
            game=game,
            **common_settings(settings),
            min_bet=settings.read("min_bet", read_amount),
            min_bank=settings.read("min_bank", read_amount),
            max_bank=settings.read("max_bank", read_amount),
            cagnotte=settings.read("cagnotte", read_house_share),
            guided=game == CHEMIN_DE_FER and settings.get("guided", bool),
        )

    def as_document(self) -> Document:
        return (
            {key: getattr(self, key) for key in _PLAIN}
            | {key: str(getattr(self, key)) for key in ("cagnotte", *_AMOUNTS)}
            | ({"guided": self.guided} if self.game == CHEMIN_DE_FER else {})
        )

    @property
    def tableaux(self) -> tuple[str, ...]:
        """The names of the hands that play against the banker's."""
        return TABLEAUX[self.game]

    @property
    def fewest_cards(self) -> int:
        """No coup starts with fewer cards in the shoe."""
        return _FEWEST_CARDS[self.game]

    def new_shoe(self, generator: Generator | None = None) -> Shoe:
        return shuffled_shoe(self.decks, generator, burn=False, cut_card=0)

    def settle_bank(self, against: list[Settlement]) -> Settlement:
        """Settle the banker's side of these stakes. The cagnotte comes out of his net win."""
        covered = sum((each.stake for each in against), ZERO)
        win = -sum((each.net for each in against), ZERO)
        if win <= ZERO:
            return Settlement(BANK, covered, Result.LOSE if win else Result.PUSH, win)
        net = CENT * int(win.cents * (1 - self.cagnotte))
        return Settlement(BANK, covered, Result.WIN, net, win - net, Fraction(1))


def settle_punter(tableau: str, stake: Money, winner: Winner) -> Settlement:
    if winner is Winner.PLAYER:
        return Settlement(tableau, stake, Result.WIN, stake, odds=Fraction(1))
    if winner is Winner.BANKER:
        return Settlement(tableau, stake, Result.LOSE, -stake)
    return Settlement(tableau, stake, Result.PUSH)


def half(amount: Money) -> Money:
    """Halve an amount, rounding down. The spare cent is never at risk."""
    return Money.from_cents(amount.cents // 2)
