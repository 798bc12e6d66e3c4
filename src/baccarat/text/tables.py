"""Reports as rows for pandas, and as a table in a notebook."""

from abc import ABC, abstractmethod
from html import escape
from typing import Any, TypeAlias

Rows: TypeAlias = list[dict[str, Any]]


class Tabular(ABC):
    __slots__ = ()

    @abstractmethod
    def rows(self) -> Rows:
        """Give one dictionary of plain values for each row, fit for `pandas.DataFrame`."""

    def _repr_html_(self) -> str | None:
        if not (rows := self.rows()):
            return None
        keys = [key for key in rows[0] if not key.endswith("_exact")]
        heading = "".join(f"<th>{key}</th>" for key in keys)
        body = ("".join(f"<td>{_cell(row[key])}</td>" for key in keys) for row in rows)
        return f"<table>{''.join(f'<tr>{cells}</tr>' for cells in (heading, *body))}</table>"


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}"
    return "" if value is None else escape(str(value))
