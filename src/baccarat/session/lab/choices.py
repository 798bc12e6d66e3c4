"""What the Lab's menus offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from baccarat.analysis.strategies.files import BUILT_IN, SYSTEMS
from baccarat.game.bets import CONDITIONS
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS
from baccarat.game.rules.pay_lines import lines_as_typed
from baccarat.game.rules.punto_banco import Rules, known_bets
from baccarat.game.shoe import MOST_DECKS
from baccarat.session.limits import MOST_LAB_STRATEGIES
from baccarat.text.message import Message
from baccarat.wording.rules import title_of
from baccarat.wording.strategies import strategy_title


@dataclass(frozen=True)
class LabTable:
    title: Message
    decks: int
    bets: Sequence[str]
    is_preset: bool


@dataclass(frozen=True, kw_only=True)
class LabChoices:
    is_host: bool
    tables: Mapping[str, LabTable]
    bets: Mapping[str, Message]
    pay_lines: Mapping[str, Sequence[Any]]
    """Of the bets that any table can offer, as a rule file has them."""
    conditions: Mapping[str, Sequence[str | int | bool]]
    strategies: Mapping[str, Message]
    ways_of_staking: Sequence[str]
    most_decks: int
    most_strategies: int


def lab_choices(games: Mapping[str, Rules], *, is_host: bool) -> LabChoices:
    usual = known_bets(Rules.load())
    names = (*usual, *(name for rules in games.values() for name in rules.bets))
    return LabChoices(
        is_host=is_host,
        tables={
            name: LabTable(title_of(name), x.decks, list(x.bets), name in PUNTO_BANCO_PRESETS)
            for name, x in games.items()
        },
        bets={name: title_of(name) for name in names},
        pay_lines={name: lines_as_typed(bet) for name, bet in usual.items()},
        conditions=CONDITIONS,
        strategies={name: strategy_title(name) for name in BUILT_IN},
        ways_of_staking=SYSTEMS,
        most_decks=MOST_DECKS,
        most_strategies=MOST_LAB_STRATEGIES,
    )
