"""Picks one shoe out of a record, for its roads."""

from baccarat.game.roads import Outcome, Roads
from baccarat.records.reading.rows import RecordError
from baccarat.records.recorded import RecordedCoup
from baccarat.wording.narration import counted

MOST_COUPS_DRAWN = 10_000


class ShoePicker:
    def __init__(self, number: int | None) -> None:
        """From 1, in the record's order; or None for the last."""
        self._wanted = number
        self.number = number or 0
        self._outcomes: list[Outcome] = []
        self.coups = 0

    def add(self, coup: RecordedCoup) -> None:
        if self._wanted is None and coup.shoe > self.number:
            self.number, self._outcomes, self.coups = coup.shoe, [], 0
        if coup.shoe == self.number and not coup.is_second_tableau:
            self.coups += 1
            if self.coups <= MOST_COUPS_DRAWN:
                self._outcomes.append(Outcome(coup.facts.winner, *(coup.facts.known_pairs or ())))

    def roads(self, shoes: int) -> Roads:
        """Of the first `MOST_COUPS_DRAWN` coups."""
        if not self.coups:
            raise RecordError(f"There is no shoe {self.number:,}: the record has {shoes:,}.")
        return Roads.of(self._outcomes)

    def caption(self, shoes: int) -> str:
        cut = f", of which the first {MOST_COUPS_DRAWN:,} are drawn" * (
            self.coups > MOST_COUPS_DRAWN
        )
        return f"Shoe {self.number:,} of {shoes:,}: {counted(self.coups, 'coup')}{cut}"
