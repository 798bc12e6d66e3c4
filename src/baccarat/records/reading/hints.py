"""What the user can say about how to read a record."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from baccarat.game.score import Winner
from baccarat.records.reading.rows import RecordError
from baccarat.records.reading.words import WINNERS, code_of, plain
from baccarat.text.message import one_of, setting
from baccarat.text.quoting import quoted

LINES, BLANK_LINES, COLUMNS, NOTHING = "lines", "blank-lines", "columns", "none"
SHOE_LAYOUTS = (LINES, BLANK_LINES, COLUMNS, NOTHING)
"""What can mark shoes, other than a column."""
ACROSS, DOWN, REVERSED = "across", "down", "reversed"
ASK, SKIP = "ask", "skip"


class Role(StrEnum):
    """What a column holds."""

    WINNER = "winner"
    PLAYER_CARDS = "player-cards"
    BANKER_CARDS = "banker-cards"
    CARDS = "cards"
    """Of both hands, as they were dealt."""
    PLAYER_TOTAL = "player-total"
    BANKER_TOTAL = "banker-total"
    TOTALS = "totals"
    PLAYER_PAIR = "player-pair"
    BANKER_PAIR = "banker-pair"
    PAIRS = "pairs"
    PLAYER_WINS = "player-wins"
    BANKER_WINS = "banker-wins"
    TIE = "tie"
    SHOE = "shoe"
    HAND = "hand"
    TABLE = "table"
    DECKS = "decks"
    TABLEAU = "tableau"
    UNUSED = "unused"


@dataclass(frozen=True, kw_only=True)
class Hints:
    """The user's word on a record. A column is a name, or a number from 1."""

    codes: Mapping[str, Winner] = field(default_factory=dict)
    roles: Sequence[tuple[str, Role]] = ()
    hands: Sequence[Sequence[str]] = ()
    """Player's columns and then Banker's, which may hold cards or a total."""
    shoes_by: str | None = None
    order: str | None = None
    sheet: str | None = None
    leftovers: str = ASK

    def __post_init__(self) -> None:
        _check("order", self.order or ACROSS, (ACROSS, DOWN, REVERSED))
        _check("leftovers", self.leftovers, (ASK, SKIP))

    @classmethod
    def typed(cls, **options: str | None) -> "Hints":
        """Make hints from the options as they were typed, leaving out any that is blank."""
        given = {name: text.strip() for name, text in options.items() if text and text.strip()}
        roles = [
            (column, Role(_check("columns", plain(role), tuple(Role))))
            for column, role in _assignments(given.pop("columns", ""))
        ]
        if winner := given.pop("winner_column", None):
            roles.append((winner, Role.WINNER))
        if given.get("shoes_by", LINES) not in SHOE_LAYOUTS:
            roles.append((given["shoes_by"], Role.SHOE))
        hands = [given.pop(f"{side}_column", "") for side in ("player", "banker")]
        if any(hands) and not all(hands):
            raise RecordError(
                "Give both {player} and {banker}, or neither.",
                player=setting("player_column"),
                banker=setting("banker_column"),
            )
        codes = _read_codes(given.pop("codes", ""))
        return cls(codes=codes, roles=roles, hands=[x.split(",") for x in hands if x], **given)

    @property
    def columns(self) -> list[str]:
        """List every column that was named."""
        return [*(name for name, _ in self.roles), *(name for hand in self.hands for name in hand)]


def _check(name: str, given: str, choices: Collection[str]) -> str:
    if given not in choices:
        raise RecordError(
            "{setting} takes {choices}, not {given}.",
            setting=setting(name),
            choices=one_of(choices),
            given=quoted(given),
        )
    return given


def _assignments(text: str) -> Iterator[tuple[str, str]]:
    for item in filter(None, text[:2000].replace(";", ",").split(",")):
        name, _, value = item.rpartition("=")
        yield name.strip(), value


def _read_codes(text: str) -> dict[str, Winner]:
    codes: dict[str, Winner] = {}
    for code, name in _assignments(text):
        winner = WINNERS.get(plain(name))
        if not winner or not code_of(code) or codes.setdefault(code_of(code), winner) is not winner:
            raise RecordError(
                "Give each code once, as in {example}, unlike {given}.",
                example="0=player,1=banker,2=tie",
                given=quoted(f"{code}={name}".lstrip("=")),
            )
    return codes
