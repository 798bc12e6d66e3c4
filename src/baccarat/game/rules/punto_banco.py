"""A punto banco rule set: the one definition that every other part reads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from os import PathLike
from typing import ClassVar, Literal, NoReturn, Self

from baccarat.game.bets import Bet
from baccarat.game.card_tests import CardTest, with_every_suit
from baccarat.game.cards import Card
from baccarat.game.coup import Coup, score_of
from baccarat.game.errors import InvalidRulesError, SuitsNeededError, UnknownBetError, check_range
from baccarat.game.money import Amount, Money, read_stake
from baccarat.game.names import PUNTO_BANCO, TOURNAMENT
from baccarat.game.pairs import possible_pairs
from baccarat.game.rules.files import common_settings, rule_file, rule_text
from baccarat.game.rules.pay_tables import built_in_side_bets, read_bets, write_bet
from baccarat.game.rules.sections import Document, Section
from baccarat.game.rules.values import read_amount, read_choice, read_rank
from baccarat.game.settlement import Result, Settlement, pay
from baccarat.game.shoe import Shoe, check_shoe_settings, shuffled_shoe
from baccarat.game.shuffle import Generator
from baccarat.text.quoting import quoted, suggestion

MOST_SEATS = 14
_MOST_REMEMBERED = 50_000
_ON_TIE: tuple[Literal["push", "redeal", "lose"], ...] = ("push", "redeal", "lose")
_TIE_RESULTS = {"push": Result.PUSH, "redeal": Result.STANDING, "lose": Result.LOSE}


class _FixedBets(dict[str, Bet]):
    """Settlements and prices are remembered, so a change would reach only some of them."""

    def _refuse(self, *arguments: object, **named: object) -> NoReturn:
        raise TypeError("A rule set's bets cannot be changed. Write a rule file instead.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, Bet]]]:
        return type(self), (dict(self),)


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """A punto banco rule set: the shoe, the bets on offer and what a tie does.

    Get one from :meth:`load` or :meth:`from_text`. It never changes.
    """

    game: ClassVar[str] = PUNTO_BANCO
    """Always ``"punto-banco"``."""
    name: str
    """Of the preset or the file, unless the file gives another."""
    description: str = field(compare=False)
    """One line for people."""
    decks: int
    """How many are in the shoe."""
    burn: bool
    """Whether the first card is shown, and that many more are put aside unseen."""
    cut_card: int
    """How many cards from the end the cut card stands."""
    shuffle_every_coup: bool
    """Whether each coup has a shoe of its own."""
    on_tie: Literal["push", "redeal", "lose"]
    """What a tie does to stakes on Player and Banker."""
    pay_unit: Money
    """Wins are rounded down to a multiple of this."""
    seats: int
    """How many can play at once."""
    bets: Mapping[str, Bet] = field(hash=False)
    """Its keys are the names of the bets on offer. Its values are private."""
    player_first_card: Card | None = None
    """One that is printed on the felt, with no suit, and does not come from the shoe."""
    # Exact arithmetic is slow, and the same few stakes meet the same few scores again and again.
    _settled: dict[object, Settlement] = field(default_factory=dict, init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "bets", _FixedBets(self.bets))
        check_shoe_settings(self.decks, self.cut_card)
        check_range("seats", self.seats, 1, MOST_SEATS)

    @classmethod
    def load(cls, source: str | PathLike[str] = "punto-banco") -> "Rules":
        """Loads a preset by its name, or a TOML rule file by its path.

        :raises: :exc:`InvalidRulesError` if it is missing, faulty or of another game.
        """
        with rule_file(source) as settings:
            return read_punto_banco_rules(settings)

    @classmethod
    def from_text(cls, text: str) -> "Rules":
        """Reads the text of a rule file. Unless it has a ``name``, the rules are called "custom".

        >>> Rules.from_text('extends = "punto-banco"\\ndecks = 6').decks
        6

        :raises: :exc:`InvalidRulesError` if it is faulty or of another game.
        """
        return read_punto_banco_rules(rule_text(text, "custom"))

    def new_shoe(self, generator: Generator | None = None) -> Shoe:
        """Shuffles a shoe and burns its first cards.

        :param generator: A :class:`random.Random`, a NumPy ``Generator``, or anything else with
            ``randbytes()``. Defaults to the operating system's randomness.
        """
        cut_card = None if self.shuffle_every_coup else self.cut_card
        printed = self.player_first_card
        return shuffled_shoe(
            self.decks, generator, burn=self.burn, cut_card=cut_card, printed=printed
        )

    def settle(self, bet: str, stake: Amount, coup: Coup) -> Settlement:
        """Works out what a stake on a bet comes to in a coup. The table's limits are not applied.

        :param bet: The name of a bet on offer, or of any built-in side bet.
        :raises: :exc:`UnknownBetError`, :exc:`InvalidAmountError`, or :exc:`SuitsNeededError` if
            the answer turns on suits that the cards lack.
        """
        chosen = self.bets.get(bet) or find_bet(self, bet)
        if not isinstance(stake, Money):
            stake = Money(stake)
        if chosen.reads_cards or self.player_first_card:
            return self._settle_anew(chosen, read_stake(stake), coup)
        pairs = possible_pairs(coup) if chosen.reads_pairs else None
        key = (bet, stake.cents, coup._score, pairs)
        settlement = self._settled.get(key)
        if settlement is None:
            if len(self._settled) >= _MOST_REMEMBERED:
                self._settled.clear()
            settlement = self._settled[key] = self._settle_anew(chosen, read_stake(stake), coup)
        return settlement

    def _settle_anew(self, bet: Bet, stake: Money, coup: Coup) -> Settlement:
        outcomes = {settle_fate(self, bet, stake, fate) for fate in possible_fates(self, bet, coup)}
        if len(outcomes) > 1 and bet.reads_cards:
            raise SuitsNeededError(
                "{name} depends on the cards' suits. Give them, as in 7h 7s.", name=bet.name
            )
        if len(outcomes) > 1:
            raise SuitsNeededError(
                "{name} depends on the suits of the paired cards. Give them, as in 7h 7s.",
                name=bet.name,
            )
        return outcomes.pop()

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"


def read_punto_banco_rules(settings: Section) -> Rules:
    """Read and check every key of a rule file."""
    if (game := settings.get("game", str)) == TOURNAMENT:
        raise InvalidRulesError("This needs punto banco rules. A tournament can only be played.")
    if game != PUNTO_BANCO:
        raise InvalidRulesError(
            "This needs punto banco rules. You can play or solve {game}.", game=game
        )
    return Rules(
        **common_settings(settings),
        burn=settings.get("burn", bool),
        cut_card=settings.get("cut_card", int),
        shuffle_every_coup=settings.get("shuffle_every_coup", bool),
        on_tie=settings.read("on_tie", lambda value: read_choice(value, _ON_TIE)),
        pay_unit=settings.read("pay_unit", read_amount),
        bets=read_bets(settings),
        player_first_card=settings.read(
            "player_first_card", lambda value: None if value == "" else Card(read_rank(value))
        ),
    )


def goes_by_cards(rules: Rules, bet: Bet) -> bool:
    """Say whether a bet is judged card by card. `Pairs` knows nothing of a printed card."""
    return bet.reads_cards or (bet.reads_pairs and rules.player_first_card is not None)


def groups_of(rules: Rules, bets: Iterable[Bet]) -> list[list[Bet]]:
    """Split bets into those that are worked out together: the plain ones, then each other alone."""
    plain: list[Bet] = []
    alone: list[list[Bet]] = []
    for bet in bets:
        if goes_by_cards(rules, bet):
            alone.append([bet])
        else:
            plain.append(bet)
    return [plain, *alone] if plain else alone


def possible_fates(rules: Rules, bet: Bet, coup: Coup) -> set[int]:
    """Give a bet's fate in a coup, or one for each way that unknown suits could fall."""
    score = score_of(coup)
    if not goes_by_cards(rules, bet):
        return {bet.fate(score, pairs) for pairs in possible_pairs(coup)}
    ways = with_every_suit(coup, first_is_printed=rules.player_first_card is not None)
    return {
        bet.fate_by_cards(score, partial(CardTest.passes, laid=laid))
        for laid in (ways if bet.reads_suits else islice(ways, 1))
    }


def known_bets(rules: Rules) -> dict[str, Bet]:
    """Give the bets on offer, and then the other built-in side bets."""
    return {**rules.bets, **built_in_side_bets(), **rules.bets}


def find_bet(rules: Rules, name: str) -> Bet:
    """Find a bet that the rules offer, or else the built-in side bet of that name."""
    known = known_bets(rules)
    bet = known.get(name.strip().lower())
    if bet is None:
        raise unknown_bet(name, known)
    return bet


def unknown_bet(name: str, known: Iterable[str]) -> UnknownBetError:
    """Make the refusal of a name that is none of these."""
    return UnknownBetError(
        "There is no bet called {name}.", name=quoted(name), advice=suggestion(name, known)
    )


def settle_stakes(
    rules: Rules, stakes: Mapping[str, Money], coup: Coup
) -> tuple[list[Settlement], dict[str, Money]]:
    """Give how each stake fares in this coup, and the stakes that stand for a redeal."""
    settlements = [rules.settle(bet, stake, coup) for bet, stake in stakes.items()]
    standing = {each.bet: each.stake for each in settlements if each.result is Result.STANDING}
    return settlements, standing


def tie_result(rules: Rules) -> Result:
    """Give what a tie does to a stake on Player or Banker."""
    return _TIE_RESULTS[rules.on_tie]


def settle_fate(rules: Rules, bet: Bet, stake: Money, fate: int) -> Settlement:
    if fate == Bet.TIED and rules.on_tie != "lose":
        return Settlement(bet.name, stake, tie_result(rules))
    return pay(bet.name, stake, bet.line_of(fate), rules.pay_unit)


def document_of(rules: Rules) -> Document:
    """Give the rules in the form of a rule file that extends nothing, for saved games and JSON."""
    printed = rules.player_first_card
    return {
        "game": PUNTO_BANCO,
        "name": rules.name,
        "description": rules.description,
        "decks": rules.decks,
        "burn": rules.burn,
        "cut_card": rules.cut_card,
        "shuffle_every_coup": rules.shuffle_every_coup,
        "on_tie": rules.on_tie,
        **({"player_first_card": str(printed)} if printed else {}),
        "pay_unit": str(rules.pay_unit),
        "seats": rules.seats,
        "bets": {name: write_bet(bet) for name, bet in rules.bets.items()},
    }
