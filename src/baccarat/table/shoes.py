"""A table's run of committed shoes: the one in play, and the next, which is already promised."""

from dataclasses import dataclass, replace
from typing import Self

from baccarat.game.commitment import commitment_to
from baccarat.game.rules.base import AnyRules
from baccarat.game.shoe import Shoe, resumed
from baccarat.table.events import ShoeOpened, ShoeRetired
from baccarat.table.refusals import IllegalActionError
from baccarat.table.step import Step, World
from baccarat.text.quoting import printable

LONGEST_CONTRIBUTION = 100


@dataclass(frozen=True, repr=False)
class ShoeInPlay:
    secret: str
    contributions: tuple[str, ...]
    cards_left: int
    coups: int = 0
    cut_card_out: bool = False


@dataclass(frozen=True)
class ShoesView:
    number: int
    """Of the shoe in play, or of the one last retired; 0 before the first."""
    in_play: bool
    coups: int
    cards_left: int
    last_coup_next: bool
    commitment: str | None
    contributions: tuple[str, ...]
    next_commitment: str
    next_contributions: dict[int, str]


@dataclass(frozen=True, repr=False)
class Shoes:
    number: int
    in_play: ShoeInPlay | None
    next_secret: str
    next_contributions: dict[int, str]
    takes_contributions: bool

    @classmethod
    def before_the_first(cls, world: World, *, takes_contributions: bool) -> Self:
        return cls(0, None, world.secret(1), {}, takes_contributions)

    @property
    def coups(self) -> int:
        """How many have been dealt from the shoe in play."""
        return self.in_play.coups if self.in_play else 0

    @property
    def cards_left(self) -> int:
        return self.in_play.cards_left if self.in_play else 0

    def check_contribution(self, text: str) -> None:
        if not self.takes_contributions:
            raise IllegalActionError("A practice game's shoes come from its seed alone.")
        if not 0 < len(text) <= LONGEST_CONTRIBUTION or printable(text) != text:
            raise IllegalActionError(
                "A contribution is 1 to {longest_contribution} printable characters.",
                longest_contribution=LONGEST_CONTRIBUTION,
            )

    def with_contribution(self, seat: int, text: str) -> Self:
        return replace(self, next_contributions=self.next_contributions | {seat: text})

    def with_next_opened(self, rules: AnyRules, step: Step) -> Self:
        last = self.retired(step, early=True)
        number, secret = last.number + 1, last.next_secret
        contributions = tuple(text for _, text in sorted(self.next_contributions.items()))
        shoe = step.world.shoe(rules, secret, contributions)
        next_secret = step.world.secret(number + 1)
        step.tell(
            ShoeOpened(
                number,
                commitment_to(secret),
                contributions,
                shoe.burn_card,
                commitment_to(next_secret),
            )
        )
        in_play = ShoeInPlay(secret, contributions, shoe.cards_left, 0, shoe.cut_card_out)
        return replace(
            self, number=number, in_play=in_play, next_secret=next_secret, next_contributions={}
        )

    def cards(self, rules: AnyRules, world: World) -> Shoe:
        """Give the shoe in play, to deal from and then hand to `after_dealing`."""
        assert self.in_play
        whole = world.shoe(rules, self.in_play.secret, self.in_play.contributions)
        return resumed(whole, self.in_play.cards_left)

    def after_dealing(self, shoe: Shoe, *, coups: int) -> Self:
        assert self.in_play
        in_play = replace(
            self.in_play,
            cards_left=shoe.cards_left,
            coups=self.coups + coups,
            cut_card_out=shoe.cut_card_out,
        )
        return replace(self, in_play=in_play)

    def retired(self, step: Step, *, early: bool) -> Self:
        if self.in_play:
            step.tell(ShoeRetired(self.number, self.coups, self.in_play.secret, early))
        return replace(self, in_play=None)

    def view(self) -> ShoesView:
        shoe = self.in_play
        return ShoesView(
            number=self.number,
            in_play=shoe is not None,
            coups=self.coups,
            cards_left=self.cards_left,
            last_coup_next=shoe.cut_card_out if shoe else False,
            commitment=commitment_to(shoe.secret) if shoe else None,
            contributions=shoe.contributions if shoe else (),
            next_commitment=commitment_to(self.next_secret),
            next_contributions=dict(self.next_contributions),
        )
