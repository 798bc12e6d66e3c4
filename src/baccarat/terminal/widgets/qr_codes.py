"""Draws a link as a QR code."""

from io import StringIO

import segno
from rich.console import Console


def show_qr_code(console: Console, link: str) -> None:
    """Draw two rows of squares to a line. A screen that cannot show them whole gets nothing."""
    drawing = StringIO()
    segno.make_qr(link).terminal(drawing, compact=True)
    lines = drawing.getvalue().splitlines()
    if len(lines[0]) <= console.width and not console.options.ascii_only:
        # The blocks are the light squares, whatever colours the terminal has of its own.
        console.print(*lines, sep="\n", style="bright_white on black", no_wrap=True)
