"""A French shoe's results for its roads, read from the history: the table itself keeps none."""

import json

from baccarat.game.cards import Card
from baccarat.game.coup import Hand
from baccarat.game.roads.marks import Outcome
from baccarat.game.score import Winner
from baccarat.house.storage.database import Database


def outcomes_of_shoe(database: Database, table_id: int, shoe: int) -> dict[str, list[Outcome]]:
    """Give each tableau's results against the bank, by its name and in the order dealt."""
    outcomes: dict[str, list[Outcome]] = {}
    with database.reading() as connection, database.decoding():
        query = "SELECT facts FROM coups WHERE table_id = ? AND shoe = ? ORDER BY number"
        for (stored,) in connection.execute(query, (table_id, shoe)):
            facts = json.loads(stored)
            for tableau in facts["tableaux"]:
                outcome = Outcome(
                    Winner(tableau["winner"]), _is_pair(tableau["cards"]), _is_pair(facts["banker"])
                )
                outcomes.setdefault(tableau["name"], []).append(outcome)
    return outcomes


def _is_pair(cards: list[str]) -> bool:
    return Hand(tuple(map(Card, cards))).pair
