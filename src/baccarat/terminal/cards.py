"""Cards that look like cards."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from baccarat.game.cards import SUIT_SYMBOLS, Card

CARD_WIDTH = 7
CARD_HEIGHT = 5

_RED_SUITS = ("d", "h")
# From the 256-colour palette, which themes leave alone, so a card is white on any background.
_PAPER, _BLACK_INK, _RED_INK, _BACK = "grey100", "grey0", "red3", "dodger_blue3"


def draw_cards(cards: Sequence[Card | None], console: Console) -> list[Text]:
    """The lines of some cards side by side. None is a card face down."""
    pictures = [_draw_card(card, console) for card in cards]
    return [Text(" ").join(picture[row] for picture in pictures) for row in range(CARD_HEIGHT)]


def _draw_card(card: Card | None, console: Console) -> list[Text]:
    plain = console.options.ascii_only
    rows = _face(card, plain=plain) if card else [("#" if plain else "▒") * 5] * 3
    ink = _BACK if card is None else _RED_INK if card.suit in _RED_SUITS else _BLACK_INK
    if console.color_system and not plain:
        edge = "▄" * CARD_WIDTH, "▀" * CARD_WIDTH
        face = [Text(f" {row} ", f"{ink} on {_PAPER}") for row in rows]
        return [Text(edge[0], _PAPER), *face, Text(edge[1], _PAPER)]
    top, side, bottom = ("+-----+", "|", "+-----+") if plain else ("╭─────╮", "│", "╰─────╯")
    style = "bright_red" if ink == _RED_INK else ""
    return [Text(top), *(Text.assemble(side, (row, style), side) for row in rows), Text(bottom)]


def _face(card: Card, *, plain: bool) -> list[str]:
    rank = "10" if card.rank == "T" else card.rank
    suit = "" if card.suit is None else card.suit if plain else SUIT_SYMBOLS[card.suit]
    return [f"{rank:<5}", f"{suit:^5}", f"{rank:>5}"]
