"""What every table that deals punto banco does alike: the shoe, the coups and the roads."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from baccarat.game.coup import Coup, deal
from baccarat.game.roads.marks import COUPS_ON_A_RUNNING_BOARD, Outcome
from baccarat.game.rules.punto_banco import Rules
from baccarat.table.events import CoupDealt, CutCardOut, Settled
from baccarat.table.seating import TableState
from baccarat.table.step import Step, World


@dataclass(repr=False)
class DealingTable(TableState):
    board: tuple[Outcome, ...] = ()
    cleared_board: tuple[Outcome, ...] = ()
    """What a new shoe has wiped since the last round began. Somebody may still be watching it."""
    last_round: tuple[CoupDealt | Settled, ...] = ()

    @property
    @abstractmethod
    def _house_rules(self) -> Rules: ...

    @abstractmethod
    def _settle(self, coup: Coup, step: Step) -> None: ...

    def _seen_by_all(self, world: World) -> dict[str, Any]:
        return super()._seen_by_all(world) | {
            "seen": self.shoes.cards(self._house_rules, world).seen if self.shoes.in_play else (),
            "board": self.board,
            "cleared_board": self.cleared_board,
            "last_round": self.last_round,
        }

    def _open_a_shoe(self, step: Step) -> None:
        rules = self._house_rules
        self.shoes = self.shoes.with_next_opened(rules, step)
        runs_on = rules.shuffle_every_coup and len(self.board) < COUPS_ON_A_RUNNING_BOARD
        if self.board and not runs_on:
            self.board, self.cleared_board = (), self.board

    def _play_coup(self, step: Step, *, redeal: bool = False) -> None:
        if not redeal:
            self.cleared_board = ()
        if not self.shoes.in_play:
            self._open_a_shoe(step)
        shoes = self.shoes
        shoe = shoes.cards(self._house_rules, step.world)
        coup = deal(shoe)
        step.tell(CoupDealt(shoes.number, shoes.coups + 1, coup, redeal, shoes.cards_left))
        self.board += (Outcome.of(coup),)
        self._settle(coup, step)
        self.last_round = tuple(e for e in step.events if isinstance(e, CoupDealt | Settled))

        self.shoes = shoes.after_dealing(shoe, coups=1)
        if shoe.finished:
            self.shoes = self.shoes.retired(step, early=False)
        elif shoe.cut_card_out:
            step.tell(CutCardOut())
