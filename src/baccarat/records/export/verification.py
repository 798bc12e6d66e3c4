"""Checks an exported history: each shoe against its commitment, each payout against the rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Literal

from baccarat.game.commitment import SECRET_BYTES, HashStream, commitment_to, practice_secret
from baccarat.game.errors import BaccaratError
from baccarat.game.rules.any_game import AnyRules, rules_from_document
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.rules.shape import check_saved_shape
from baccarat.game.shoe import Shoe
from baccarat.records.export.coup_checks import coup_faults
from baccarat.records.export.layout import Export, ExportError, ShoeRecord, TableRecord
from baccarat.text.quoting import printable, quoted

_SECRET = re.compile(rf"[0-9a-fA-F]{{{2 * SECRET_BYTES}}}")


@dataclass(frozen=True)
class ShoeCheck:
    table: int
    rules: str
    shoe: int
    coups: int
    commitment: str
    retired_early: bool
    status: Literal["verified", "unchecked", "failed"]
    faults: tuple[str, ...]


def check_export(export: Export) -> Iterator[ShoeCheck]:
    for table in export.tables:
        try:
            rules = rules_from_document(check_saved_shape(table.rules))
        except BaccaratError as error:
            raise ExportError(f"The rules of table {table.number}: {error}") from None
        earlier = None
        for shoe, later in pairwise(chain(table.shoes, [None])):
            assert shoe
            faults = (*_chain_faults(table, earlier, shoe, later), *_shoe_faults(rules, shoe))
            earlier = shoe
            yield ShoeCheck(
                table.number,
                rules.name,
                shoe.number,
                len(shoe.coups),
                printable(shoe.commitment),
                shoe.retired_early,
                "failed" if faults else "verified" if shoe.secret else "unchecked",
                faults,
            )


def _chain_faults(
    table: TableRecord, earlier: ShoeRecord | None, shoe: ShoeRecord, later: ShoeRecord | None
) -> Iterator[str]:
    """Faults in how a shoe stands among the others of its table."""
    expected = earlier.number + 1 if earlier else 1
    if shoe.number != expected:
        yield f"Shoe {expected} should come here, and is missing."
    elif earlier and earlier.next_commitment.lower() != shoe.commitment.lower():
        yield f"Its commitment is not the one that was published with shoe {earlier.number}."
    if shoe.secret is None:
        if later:
            yield "It was retired, but its secret is missing."
    elif table.seed is not None and shoe.secret.lower() != practice_secret(table.seed, shoe.number):
        yield f"Its secret does not come from the seed {quoted(table.seed)}."


def _shoe_faults(rules: AnyRules, record: ShoeRecord) -> Iterator[str]:
    if record.secret is None:
        # The order cannot be checked yet, but the drawing and the payouts can.
        for coup in record.coups:
            yield from coup_faults(rules, coup, None)
        return
    secret = record.secret
    if not _SECRET.fullmatch(secret) or commitment_to(secret) != record.commitment.lower():
        yield "Its secret does not match its commitment."
        return

    shoe = rules.new_shoe(HashStream(secret, record.contributions))
    if shoe.burn_card != record.burn_card:
        yield f"The burn card should be {shoe.burn_card}, not {record.burn_card}."
    for number, coup in enumerate(record.coups, 1):
        if _is_finished(rules, shoe):
            yield f"It should end after coup {number - 1}, but has {len(record.coups)}."
            return
        if coup.number != number:
            yield f"Coup {number} is missing or out of place."
            return
        yield from coup_faults(rules, coup, shoe)
    if not _is_finished(rules, shoe) and not record.retired_early:
        yield f"It stops after coup {len(record.coups)}, before its last coup."


def _is_finished(rules: AnyRules, shoe: Shoe) -> bool:
    return shoe.finished if isinstance(rules, Rules) else shoe.cards_left < rules.fewest_cards
