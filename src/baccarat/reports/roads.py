"""The roads of one shoe in a record, with the audit that is made on the way."""

from dataclasses import asdict, dataclass
from typing import Any

from baccarat.game.roads.marks import Outcome
from baccarat.game.roads.scoreboards import Roads
from baccarat.records.audit.auditor import Audit, audit, warnings_of
from baccarat.records.reading.reader import Record
from baccarat.records.reading.rows import RecordError
from baccarat.records.recorded import RecordedCoup
from baccarat.text.counts import n_coups
from baccarat.text.message import Message

MOST_COUPS_DRAWN = 10_000


@dataclass(frozen=True)
class RoadsReport:
    audit: Audit
    shoe: int
    coups: int
    roads: Roads
    """Of the first `MOST_COUPS_DRAWN` coups."""

    @property
    def notes(self) -> list[Message]:
        return [*self.audit.reading, *warnings_of(self.audit)]

    @property
    def caption(self) -> Message:
        shoe, shoes, coups = self.shoe, self.audit.shoes, n_coups(self.coups)
        if self.coups <= MOST_COUPS_DRAWN:
            return Message("Shoe {shoe} of {shoes}: {coups}", shoe=shoe, shoes=shoes, coups=coups)
        return Message(
            "Shoe {shoe} of {shoes}: {coups}, of which the first {most_coups_drawn} are drawn",
            shoe=shoe,
            shoes=shoes,
            coups=coups,
            most_coups_drawn=MOST_COUPS_DRAWN,
        )

    def as_json(self) -> dict[str, Any]:
        about = {"shoe": self.shoe, "shoes": self.audit.shoes, "coups": self.coups}
        return asdict(self.roads) | about | {"reading": self.notes}


def roads_report(record: Record, decks: int | None, shoe: int | None) -> RoadsReport:
    """Draw one shoe, counting from 1 in the record's order. With None, draw the last."""
    number, coups, outcomes = shoe or 0, 0, list[Outcome]()

    def add(coup: RecordedCoup) -> None:
        nonlocal number, coups, outcomes
        if shoe is None and coup.shoe.number > number:
            number, coups, outcomes = coup.shoe.number, 0, []
        if coup.shoe.number == number and not coup.is_second_tableau:
            coups += 1
            if coups <= MOST_COUPS_DRAWN:
                outcomes.append(Outcome(coup.facts.winner, *(coup.facts.known_pairs or ())))

    found = audit(record, decks, add)
    if not coups:
        raise RecordError(
            "There is no shoe {number}: the record has {shoes}.", number=number, shoes=found.shoes
        )
    return RoadsReport(found, number, coups, Roads.of(outcomes))
