"""Reads the bets of a punto banco rule file, and writes them back."""

import re
from collections.abc import Mapping
from functools import cache

from baccarat.game.bets import HAND_BETS, MAIN_BETS, Bet
from baccarat.game.errors import InvalidRulesError
from baccarat.game.names import BANK, BANQUE, CHEMIN_DE_FER, TABLEAUX
from baccarat.game.rules.files import PUNTO_BANCO_DEFAULTS, built_in
from baccarat.game.rules.pay_lines import read_line, write_line
from baccarat.game.rules.sections import Document, Section, checked
from baccarat.game.rules.values import read_amount
from baccarat.text.quoting import quoted, suggestion

MOST_BETS = MOST_PAY_LINES = 200

# A dotted capital I becomes two characters in lower case, which is how a name is stored.
# A name must not read as an amount, such as 5k.
_BET_NAME = re.compile(r"(?!\d[\d_-]*[kK]?$)[^\W_]\u0307?(?:[\w-]\u0307?){0,39}")


def read_bets(settings: Section) -> dict[str, Bet]:
    """Read the bets on offer: a file's own, and those that it inherits or names."""
    entries = _entries(settings)
    if len(entries) > MOST_BETS:
        raise InvalidRulesError(
            "It has {count} bets, and the limit is {most}.", count=len(entries), most=MOST_BETS
        )
    bets = {name: _read_bet(name, entry, settings) for name, entry in entries.items()}
    for name in MAIN_BETS:
        if name not in bets:
            raise InvalidRulesError(
                'There is no [bets.{name}]. Define it, or add extends = "punto-banco".', name=name
            )
    return bets


@cache
def built_in_side_bets() -> Mapping[str, Bet]:
    """Give every side bet that a rule file can offer by name."""
    settings, entries = Section(PUNTO_BANCO_DEFAULTS), built_in("side-bets")["bets"]
    return {name: _read_bet(name, entry, settings) for name, entry in entries.items()}


def write_bet(bet: Bet) -> Document:
    """Give a bet as a rule file would spell it out."""
    pays = list(map(write_line, bet.pays))
    return {"min": str(bet.minimum), "max": str(bet.maximum), "pays": pays}


def _entries(settings: Section) -> dict[str, Document]:
    bets = _entries(settings.parent) if settings.parent else {}
    known, own = built_in("side-bets")["bets"] | bets, _own_entries(settings)
    if "side_bets" in settings.own:
        bets = {name: bets[name] for name in MAIN_BETS if name in bets}
        bets |= {name: {} for name in MAIN_BETS if name in own and name not in bets}
        for place, given in enumerate(settings.get("side_bets", list)):
            name = checked(given, str, ("side_bets", place)).strip().lower()
            if name not in known and name not in own:
                raise InvalidRulesError(
                    "side_bets: There is no bet called {name}.",
                    name=quoted(name),
                    advice=suggestion(name, known),
                )
            bets[name] = known.get(name, {})
    for name, entry in own.items():
        bets[name] = known.get(name, {}) | entry
        if "pays" not in bets[name]:
            raise InvalidRulesError(
                "bets.{name}: A new bet needs pays.", name=name, advice=suggestion(name, known)
            )
    return bets


def _own_entries(settings: Section) -> dict[str, Document]:
    entries = {}
    for name, entry in checked(settings.own.get("bets", {}), dict, ("bets",)).items():
        if not _BET_NAME.fullmatch(name):
            raise InvalidRulesError(
                "bets: {name} cannot name a bet. Use up to 40 letters, digits, - and _, with a "
                "letter among them and neither mark first.",
                name=quoted(name),
            )
        if name.lower() in (BANK, *TABLEAUX[CHEMIN_DE_FER], *TABLEAUX[BANQUE]):
            raise InvalidRulesError("bets: {name} is taken by the French games.", name=quoted(name))
        if name.lower() in entries:
            raise InvalidRulesError("bets: {name} is defined twice.", name=quoted(name))
        section = Section(checked(entry, dict, ("bets", name)), ("bets", name))
        section.refuse_keys_but(
            ("pays", "min", "max"), [*PUNTO_BANCO_DEFAULTS, *settings.own, "extends"]
        )
        entries[name.lower()] = entry
    return entries


def _read_bet(name: str, entry: Document, settings: Section) -> Bet:
    limit = "max_bet" if name in HAND_BETS else "max_side_bet"
    usual = {"min": settings.read("min_bet", read_amount), "max": settings.read(limit, read_amount)}
    bet = Section(usual | entry, ("bets", name))
    minimum, maximum = bet.read("min", read_amount), bet.read("max", read_amount)
    if minimum > maximum:
        raise InvalidRulesError(
            "bets.{name}: The minimum, {minimum}, is over the maximum, {maximum}. Set {limit}, "
            "or the bet's own min and max.",
            name=name,
            minimum=minimum,
            maximum=maximum,
            limit=limit,
        )
    lines = bet.get("pays", list)
    if not 1 <= len(lines) <= MOST_PAY_LINES:
        raise InvalidRulesError(
            "bets.{name}.pays: A bet has 1 to {most} lines, not {count}.",
            name=name,
            most=MOST_PAY_LINES,
            count=len(lines),
        )
    places = [(*bet.place, "pays", number) for number in range(len(lines))]
    pays = (Section(checked(line, dict, at), at) for line, at in zip(lines, places, strict=True))
    return Bet(name, tuple(read_line(name, line) for line in pays), minimum, maximum)
