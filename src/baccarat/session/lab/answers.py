"""What the Lab sends to its page: sentences, tables and charts, with nothing left to work out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from baccarat.text.message import Message


@dataclass(frozen=True)
class Prose:
    text: Message
    is_aside: bool = False
    kind: Literal["prose"] = "prose"


@dataclass(frozen=True)
class Tiles:
    figures: Sequence[tuple[Message, Message]]
    """Each with its label first."""
    kind: Literal["tiles"] = "tiles"


@dataclass(frozen=True)
class FigureRow:
    cells: Sequence[Message]
    sets: Mapping[str, str] | None = None
    """The settings that a press on the row changes."""
    opened: "Sequence[LabPart] | None" = None
    """What is shown under it. None unless it can be opened."""


@dataclass(frozen=True)
class FigureTable:
    label: Message
    headings: Sequence[Message]
    rows: Sequence[FigureRow]
    kind: Literal["table"] = "table"


@dataclass(frozen=True)
class Series:
    name: Message
    style: Literal["outer", "inner", "median", "mean", "record", "bars"]
    values: Sequence[float]
    lows: Sequence[float] = ()
    """For a band, whose top is `values`."""


@dataclass(frozen=True, kw_only=True)
class Plot:
    title: Message
    x_title: Message
    y_title: Message
    labels: Sequence[Message]
    """One for each point."""
    x: Sequence[float] = ()
    """Without these, the labels are categories."""
    series: Sequence[Series]
    level: float = 0
    """The value that parts a gain from a loss."""
    reach: Sequence[float] = ()
    """Values that the upright axis takes in, so that charts can share it."""
    decimals: int
    kind: Literal["plot"] = "plot"


@dataclass(frozen=True)
class PlayCell:
    play: Literal["draw", "stand", "mixed"]
    meaning: Message


@dataclass(frozen=True, kw_only=True)
class PlayChart:
    title: Message
    down: Message
    across: Message
    rows: Sequence[Message]
    columns: Sequence[Message]
    cells: Sequence[Sequence[PlayCell | None]]
    kind: Literal["chart"] = "chart"


LabPart: TypeAlias = Prose | Tiles | FigureTable | Plot | PlayChart


@dataclass(frozen=True)
class LabPanel:
    title: Message
    parts: Sequence[LabPart]
    strategy: int | None = None
    """The place of the strategy that it is about."""


@dataclass(frozen=True)
class LabProgress:
    share: float | None
    """None while there is no telling."""
    text: Message


@dataclass(frozen=True, kw_only=True)
class LabAnswer:
    headline: Message
    panels: Sequence[LabPanel]
    command: str
    files: Mapping[str, str]
    """The text of each file that the command names."""
    csv: str
    progress: LabProgress | None = None
    """None once no better answer will follow."""
    type: Literal["answer"] = "answer"


@dataclass(frozen=True)
class LabFile:
    name: str
    base64: str
    type: Literal["file"] = "file"
