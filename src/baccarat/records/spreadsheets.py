"""Keeps users' text as text in a spreadsheet."""


def spreadsheet_text(text: str) -> str:
    """Give the text, marked if need be so that no spreadsheet runs it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
