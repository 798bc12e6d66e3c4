"""The whole protocol as one OpenAPI document."""

from typing import Any

from baccarat.session.replies import REPLY
from baccarat.session.requests import REQUEST

REFERENCE = "#/components/schemas/{model}"


def with_socket_messages(openapi: dict[str, Any]) -> dict[str, Any]:
    """OpenAPI has no place for a socket, so its two directions go among the components."""
    schemas = dict(openapi["components"]["schemas"])
    sent = REQUEST.json_schema(ref_template=REFERENCE)
    received = REPLY.json_schema(ref_template=REFERENCE, mode="serialization")
    schemas |= sent.pop("$defs") | received.pop("$defs")
    schemas |= {"SocketRequest": sent, "SocketMessage": received}
    return openapi | {"components": {"schemas": schemas}}
