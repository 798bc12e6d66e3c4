"""Numbers of things, for the blanks of a sentence that counts more than one kind."""

from baccarat.text.message import Message, plural


def n_cards(count: int) -> Message:
    return plural("{count} card", "{count} cards", count=count)


def n_coups(count: int) -> Message:
    return plural("{count} coup", "{count} coups", count=count)


def n_decks(count: int) -> Message:
    return plural("{count} deck", "{count} decks", count=count)


def n_sessions(count: int) -> Message:
    return plural("{count} session", "{count} sessions", count=count)


def n_shoes(count: int) -> Message:
    return plural("{count} shoe", "{count} shoes", count=count)


def n_units(count: int) -> Message:
    return plural("{count} unit", "{count} units", count=count)
