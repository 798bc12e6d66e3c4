"""Checks an exported history: each shoe against its commitment, each payout against the rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Literal

from baccarat.game.commitment import SECRET_BYTES, HashStream, commitment_to, practice_secret
from baccarat.game.errors import blamed_on
from baccarat.records.export.coup_checks import coup_faults
from baccarat.records.export.layout import Export, ExportError, ShoeRecord, TableRecord
from baccarat.text.message import Message, series
from baccarat.text.quoting import printable, quoted
from baccarat.variants.registry import VARIANTS, AnyVariant, rules_from_document, variant_of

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
    faults: tuple[Message, ...]


def check_export(export: Export) -> Iterator[ShoeCheck]:
    for table in export.tables:
        with blamed_on(Message("The rules of table {number}", number=table.number), ExportError):
            variant = _variant_in(table)
        earlier = None
        for shoe, later in pairwise(chain(table.shoes, [None])):
            assert shoe
            faults = (*_chain_faults(table, earlier, shoe, later), *_shoe_faults(variant, shoe))
            earlier = shoe
            yield ShoeCheck(
                table.number,
                variant.rules.name,
                shoe.number,
                len(shoe.coups),
                printable(shoe.commitment),
                shoe.retired_early,
                "failed" if faults else "verified" if shoe.secret else "unchecked",
                faults,
            )


def _variant_in(table: TableRecord) -> AnyVariant:
    """Read exported rules, which spell everything out, so that no default may stand in."""
    if table.rules.get("game") not in tuple(VARIANTS):
        raise ExportError("They name no known game.")
    variant = variant_of(rules_from_document({"name": ""} | table.rules))
    if missing := variant.as_document().keys() - table.rules.keys():
        raise ExportError("They lack {keys}.", keys=series(sorted(missing)))
    return variant


def _chain_faults(
    table: TableRecord, earlier: ShoeRecord | None, shoe: ShoeRecord, later: ShoeRecord | None
) -> Iterator[Message]:
    """Find faults in how a shoe stands among the others of its table."""
    expected = earlier.number + 1 if earlier else 1
    if shoe.number != expected:
        yield Message("Shoe {expected} should come here, and is missing.", expected=expected)
    elif earlier and earlier.next_commitment.lower() != shoe.commitment.lower():
        yield Message(
            "Its commitment is not the one that was published with shoe {number}.",
            number=earlier.number,
        )
    if shoe.secret is None:
        if later:
            yield Message("It was retired, but its secret is missing.")
    elif table.seed is not None and shoe.secret.lower() != practice_secret(table.seed, shoe.number):
        yield Message("Its secret does not come from the seed {seed}.", seed=quoted(table.seed))


def _shoe_faults(variant: AnyVariant, record: ShoeRecord) -> Iterator[Message]:
    if record.secret is None:
        # The order cannot be checked yet, but the drawing and the payouts can.
        for coup in record.coups:
            yield from coup_faults(variant, coup, None)
        return
    secret = record.secret
    if not _SECRET.fullmatch(secret) or commitment_to(secret) != record.commitment.lower():
        yield Message("Its secret does not match its commitment.")
        return

    shoe = variant.rules.new_shoe(HashStream(secret, record.contributions))
    if shoe.burn_card != record.burn_card:
        yield Message(
            "The burn card should be {right}, not {given}.",
            right=shoe.burn_card,
            given=record.burn_card,
        )
    for number, coup in enumerate(record.coups, 1):
        if variant.is_finished(shoe):
            yield Message(
                "It should end after coup {last}, but has {count}.",
                last=number - 1,
                count=len(record.coups),
            )
            return
        if coup.number != number:
            yield Message("Coup {number} is missing or out of place.", number=number)
            return
        yield from coup_faults(variant, coup, shoe)
    if not variant.is_finished(shoe) and not record.retired_early:
        yield Message("It stops after coup {count}, before its last coup.", count=len(record.coups))
