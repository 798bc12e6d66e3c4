"""A round: one coup, and the redeals that its stakes call for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count

from baccarat.game.cards import Card
from baccarat.game.commitment import HashStream, practice_secret
from baccarat.game.composition import Composition
from baccarat.game.coup import Coup, deal
from baccarat.game.errors import OutOfCardsError
from baccarat.game.money import Money
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Result, Settlement
from baccarat.game.shoe import Shoe


def settle_stakes(
    rules: Rules, stakes: Mapping[str, Money], coup: Coup
) -> tuple[list[Settlement], dict[str, Money]]:
    """How each stake fares in this coup, and the stakes that stand for a redeal."""
    settlements = [rules.settle(bet, stake, coup) for bet, stake in stakes.items()]
    standing = {each.bet: each.stake for each in settlements if each.result is Result.STANDING}
    return settlements, standing


def play_round(
    rules: Rules, stakes: Mapping[str, Money], coups: Iterable[Coup]
) -> list[tuple[Coup, list[Settlement]]]:
    """A round away from any table. With no stakes at all, it still shows the house's redeal."""
    played = []
    standing = stakes
    for coup in coups:
        settlements, standing = settle_stakes(rules, standing, coup)
        played.append((coup, settlements))
        for_show = not stakes and rules.on_tie == "redeal" and coup.winner is Winner.TIE
        if not (standing or for_show):
            break
    return played


def fresh_coups(rules: Rules, seed: str | None) -> Iterator[Coup]:
    """Coups from shoe after shoe: those of a practice game, or random ones."""
    for number in count(1):
        shoe = rules.new_shoe(None if seed is None else HashStream(practice_secret(seed, number)))
        while not shoe.finished:
            yield deal(shoe)


def stacked_coups(rules: Rules, cards: Sequence[Card]) -> Iterator[Coup]:
    """As many coups as these cards hold, which must be one at least."""
    Composition.of(rules.decks, seen=cards)  # Refuses cards that no one shoe could hold.
    shoe = Shoe.stacked(cards)
    yield deal(shoe)
    with suppress(OutOfCardsError):
        while True:
            yield deal(shoe)
