"""What the rules of every game have in common."""

from collections.abc import Hashable
from typing import Protocol

from baccarat.game.shoe import Shoe
from baccarat.game.shuffle import Generator


class AnyRules(Hashable, Protocol):
    @property
    def game(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def description(self) -> str: ...
    @property
    def decks(self) -> int: ...
    @property
    def seats(self) -> int: ...
    def new_shoe(self, generator: Generator | None = None) -> Shoe: ...
