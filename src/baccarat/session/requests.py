"""What a client may send. No request names a seat, a player or a file."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from baccarat.game.money import Money
from baccarat.game.typed_numbers import plain_number
from baccarat.house.players.registry import USUAL_TURN_SECONDS
from baccarat.session.limits import LARGEST_MESSAGE_BYTES, MOST_ACTIONS_A_REQUEST, check_size
from baccarat.session.refusals import invalid_request
from baccarat.table import actions

_LONGEST_ID = 64
_Id: TypeAlias = Annotated[str, Field(min_length=1, max_length=_LONGEST_ID)]
_Typed: TypeAlias = Annotated[
    Money, BeforeValidator(lambda sent: plain_number(sent) if isinstance(sent, str) else sent)
]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class NewTable(_Request):
    rules: str = "punto-banco"
    rule_file: str | None = None
    minimum: _Typed | None = None
    maximum: _Typed | None = None
    computers: Annotated[int, Field(ge=0)] | None = None
    turn_seconds: Annotated[int, Field(ge=5, le=600)] = USUAL_TURN_SECONDS
    coups: int | None = None
    chips: _Typed | None = None


class Name(_Request):
    name: str


class Lock(_Request):
    locked: bool


class PlainAction(_Request):
    type: Literal["sit", "leave", "take-chips", "shuffle"]


class TurnAction(_Request):
    type: Literal["clear", "ready"]
    turn: int


class BetAction(_Request):
    type: Literal["bet"]
    turn: int
    stakes: dict[str, Money]


class ChooseAction(_Request):
    type: Literal["choose"]
    turn: int
    choice: actions.Choice
    amount: _Typed | None = None


class ContributeAction(_Request):
    type: Literal["contribute"]
    text: str


SentAction: TypeAlias = PlainAction | TurnAction | BetAction | ChooseAction | ContributeAction


class Act(_Request):
    """All of the actions are carried out, or none. A repeated id moves nothing."""

    type: Literal["act"]
    id: _Id
    actions: Annotated[
        list[Annotated[SentAction, Field(discriminator="type")]],
        Field(min_length=1, max_length=MOST_ACTIONS_A_REQUEST),
    ]


class Ask(_Request):
    type: Literal["odds", "hint", "ping"]
    id: _Id


class AutoplayPlan(_Request):
    """As it was typed. `system` is a built-in strategy's name, or the keys of a strategy file."""

    system: str | dict[str, Any]
    coups: str
    bet: str = ""
    unit: str = ""
    stop_win: str = ""
    stop_loss: str = ""
    table_max: str = ""


class AskForStakes(_Request):
    """A plan starts autoplay afresh. Without one, it goes on from the last round."""

    type: Literal["autoplay"]
    id: _Id
    plan: AutoplayPlan | None = None


Request: TypeAlias = Annotated[Act | Ask | AskForStakes, Field(discriminator="type")]
REQUEST: TypeAdapter[Request] = TypeAdapter(Request)

_ACTIONS = {name: kind for kind, name in actions.ACTION_NAMES.items()}


def action_of(sent: SentAction, name: str) -> actions.Action:
    """Give the table's action for one that was sent. `name` is the one to sit down under."""
    fields = {"name": name} if sent.type == "sit" else dict(sent)
    fields.pop("type", None)
    return _ACTIONS[sent.type](**fields)


def read_request(message: bytes) -> Request:
    check_size(len(message), LARGEST_MESSAGE_BYTES)
    try:
        return REQUEST.validate_json(message)
    except ValidationError as error:
        raise invalid_request(error.errors()[0]) from None


def id_in(message: bytes) -> str | None:
    """Find a request's id, so that even one which cannot be read is refused under it."""
    try:
        request_id = from_json(message)["id"]
    except (ValueError, LookupError, TypeError):
        return None
    return request_id if isinstance(request_id, str) and len(request_id) <= _LONGEST_ID else None
