"""A punto banco rule set: the one definition that every other part reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from typing import ClassVar, Literal, NoReturn, Self

from baccarat.game.bets import Bet
from baccarat.game.coup import Coup, score_of
from baccarat.game.errors import InvalidRulesError, SuitsNeededError, UnknownBetError
from baccarat.game.money import Amount, Money, read_stake
from baccarat.game.names import PUNTO_BANCO
from baccarat.game.pairs import possible_pairs
from baccarat.game.rules.documents import Document, built_in_side_bets, read_fields, write_bet
from baccarat.game.rules.files import document_from
from baccarat.game.settlement import Result, Settlement, pay
from baccarat.game.shoe import Shoe, check_shoe_settings, shuffled_shoe
from baccarat.game.shuffle import Generator
from baccarat.text.quoting import quoted, suggestion

MOST_SEATS = 14
_MOST_REMEMBERED = 50_000


class _FixedBets(dict[str, Bet]):
    """Settlements and prices are remembered, so a change would reach only some of them."""

    def _refuse(self, *arguments: object, **named: object) -> NoReturn:
        raise TypeError("A rule set's bets cannot be changed. Write a rule file instead.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, Bet]]]:
        return type(self), (dict(self),)


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """The shoe, the bets on offer and what a tie does. Get one from `Rules.load`."""

    game: ClassVar[str] = PUNTO_BANCO

    name: str
    description: str = field(compare=False)
    decks: int
    burn: bool
    cut_card: int
    shuffle_every_coup: bool
    on_tie: Literal["push", "redeal"]
    pay_unit: Money
    seats: int
    bets: Mapping[str, Bet] = field(hash=False)
    # Exact arithmetic is slow, and the same few stakes meet the same few scores again and again.
    _settled: dict[object, Settlement] = field(default_factory=dict, init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "bets", _FixedBets(self.bets))
        check_shoe_settings(self.decks, self.cut_card)
        if not 1 <= self.seats <= MOST_SEATS:
            raise InvalidRulesError(f"seats must be from 1 to {MOST_SEATS}, not {self.seats}.")

    @classmethod
    def load(cls, source: str | PathLike[str] = "punto-banco") -> Self:
        """The punto banco rules of a preset, by its name, or of a TOML file."""
        with document_from(source) as document:
            if (game := document["game"]) != PUNTO_BANCO:
                raise InvalidRulesError(
                    f"This needs punto banco rules. You can play or solve {game}."
                )
            return cls(**read_fields(document))

    def new_shoe(self, generator: Generator | None = None) -> Shoe:
        """A shuffled and burned shoe. With no generator, the operating system's is used."""
        cut_card = None if self.shuffle_every_coup else self.cut_card
        return shuffled_shoe(self.decks, generator, burn=self.burn, cut_card=cut_card)

    def settle(self, bet: str, stake: Amount, coup: Coup) -> Settlement:
        """What a stake on a bet comes to in this coup. Limits are the table's affair."""
        chosen = self.bets.get(bet) or find_bet(self, bet)
        if not isinstance(stake, Money):
            stake = Money(stake)
        pairs = possible_pairs(coup) if chosen.reads_pairs else None
        key = (bet, stake.cents, coup._score, pairs)
        settlement = self._settled.get(key)
        if settlement is None:
            if len(self._settled) >= _MOST_REMEMBERED:
                self._settled.clear()
            settlement = self._settled[key] = self._settle_anew(chosen, read_stake(stake), coup)
        return settlement

    def _settle_anew(self, bet: Bet, stake: Money, coup: Coup) -> Settlement:
        fates = {bet.fate(score_of(coup), pairs) for pairs in possible_pairs(coup)}
        outcomes = {settle_fate(self, bet, stake, fate) for fate in fates}
        if len(outcomes) > 1:
            raise SuitsNeededError(
                f"{bet.name} depends on the suits of the paired cards. Give them, as in 7h 7s."
            )
        return outcomes.pop()

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"


def known_bets(rules: Rules) -> dict[str, Bet]:
    """The bets on offer, and then the other built-in side bets."""
    return {**rules.bets, **built_in_side_bets(), **rules.bets}


def find_bet(rules: Rules, name: str) -> Bet:
    """A bet that the rules offer, or else the built-in side bet of that name."""
    known = known_bets(rules)
    bet = known.get(name.strip().lower())
    if bet is None:
        raise UnknownBetError(
            "There is no bet called {name}.", name=quoted(name), advice=suggestion(name, known)
        )
    return bet


def tie_result(rules: Rules) -> Result:
    """What a tie does to a stake on Player or Banker."""
    return Result.STANDING if rules.on_tie == "redeal" else Result.PUSH


def settle_fate(rules: Rules, bet: Bet, stake: Money, fate: int) -> Settlement:
    if fate == Bet.TIED:
        return Settlement(bet.name, stake, tie_result(rules))
    return pay(bet.name, stake, bet.line_of(fate), rules.pay_unit)


def document_of(rules: Rules) -> Document:
    """The rules in the form of a rule file that extends nothing, for saved games and JSON."""
    return {
        "game": PUNTO_BANCO,
        "name": rules.name,
        "description": rules.description,
        "decks": rules.decks,
        "burn": rules.burn,
        "cut_card": rules.cut_card,
        "shuffle_every_coup": rules.shuffle_every_coup,
        "on_tie": rules.on_tie,
        "pay_unit": str(rules.pay_unit),
        "seats": rules.seats,
        "bets": {name: write_bet(bet) for name, bet in rules.bets.items()},
    }
