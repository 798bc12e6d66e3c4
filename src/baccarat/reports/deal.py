"""One round away from any table: its coups, and what some bets came to."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

from baccarat.game.cards import Card
from baccarat.game.commitment import HashStream, practice_secret
from baccarat.game.composition import Composition
from baccarat.game.coup import Coup, coup_as_json, deal
from baccarat.game.errors import OutOfCardsError
from baccarat.game.money import Money
from baccarat.game.rules.punto_banco import Rules, settle_stakes
from baccarat.game.score import Winner
from baccarat.game.settlement import Settlement
from baccarat.game.shoe import Shoe


@dataclass(frozen=True)
class DealReport:
    rules: Rules
    played: list[tuple[Coup, list[Settlement]]]
    """The coup, and then any redeals."""
    is_undecided: bool
    unused_cards: tuple[Card, ...]

    def as_json(self) -> dict[str, Any]:
        keys = ("result", "net", "stake", "commission")
        return {
            "rules": self.rules.name,
            "coups": [coup_as_json(coup) for coup, _ in self.played],
            "bets": {
                each.bet: {key: getattr(each, key) for key in keys}
                for _, settlements in self.played
                for each in settlements
            },
            "unused_cards": self.unused_cards,
        }


def deal_report(
    rules: Rules, stakes: Mapping[str, Money], cards: Sequence[Card] | None, seed: str | None
) -> DealReport:
    """Deal from these cards, or else from a practice game's shoes or random ones."""
    played, standing = [], stakes
    for coup in _fresh_coups(rules, seed) if cards is None else _stacked_coups(rules, cards):
        settlements, standing = settle_stakes(rules, standing, coup)
        played.append((coup, settlements))
        # With no stakes at all, the house's redeal is still shown.
        for_show = not stakes and rules.on_tie == "redeal" and coup.winner is Winner.TIE
        if not (standing or for_show):
            break
    dealt = sum(len(coup.cards) - bool(rules.player_first_card) for coup, _ in played)
    return DealReport(rules, played, bool(standing), tuple(cards or ())[dealt:])


def _fresh_coups(rules: Rules, seed: str | None) -> Iterator[Coup]:
    for number in count(1):
        shoe = rules.new_shoe(None if seed is None else HashStream(practice_secret(seed, number)))
        while not shoe.finished:
            yield deal(shoe)


def _stacked_coups(rules: Rules, cards: Sequence[Card]) -> Iterator[Coup]:
    Composition.of(rules.decks, seen=cards)  # Refuses cards that no one shoe could hold.
    shoe = Shoe.stacked(cards, player_first_card=rules.player_first_card)
    yield deal(shoe)
    with suppress(OutOfCardsError):
        while True:
            yield deal(shoe)
