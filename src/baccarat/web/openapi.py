"""The whole protocol as one OpenAPI document."""

from typing import Any

from pydantic import TypeAdapter

from baccarat.session.replies import REPLY
from baccarat.session.requests import REQUEST

_REFERENCE = "#/components/schemas/{model}"


def with_socket_messages(openapi: dict[str, Any]) -> dict[str, Any]:
    """OpenAPI has no place for a socket, so its two directions go among the components."""
    schemas = dict(openapi["components"]["schemas"])
    sent = REQUEST.json_schema(ref_template=_REFERENCE)
    received = REPLY.json_schema(ref_template=_REFERENCE, mode="serialization")
    schemas |= sent.pop("$defs") | received.pop("$defs")
    schemas |= {"SocketRequest": sent, "SocketMessage": received}
    return openapi | {"components": {"schemas": schemas}}


def with_the_lab(openapi: dict[str, Any]) -> dict[str, Any]:
    """Add what only the page is sent, for its type check."""
    from baccarat.session.lab.answers import LabAnswer, LabFile
    from baccarat.session.lab.choices import LabChoices
    from baccarat.session.lab.jobs import LabRefusal
    from baccarat.session.lab.stepping import ShownSession

    sent: TypeAdapter[object] = TypeAdapter(
        LabAnswer | LabFile | LabChoices | LabRefusal | ShownSession
    )
    own = sent.json_schema(ref_template=_REFERENCE, mode="serialization")["$defs"]
    return openapi | {"components": {"schemas": own | openapi["components"]["schemas"]}}
