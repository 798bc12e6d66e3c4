"""Prints the schema that the page is type-checked against: the protocol, and its own routes."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from baccarat.session.lab.answers import LabAnswer, LabFile
from baccarat.session.lab.choices import LabChoices
from baccarat.session.lab.jobs import LabRefusal
from baccarat.session.lab.stepping import ShownSession
from baccarat.session.language import PageLanguage
from baccarat.web.app import Site, make_app
from baccarat.web.openapi import REFERENCE
from baccarat.web.routes.devices import DeviceLink, KeyOwner


def page_schema() -> dict[str, Any]:
    openapi = make_app(Site(folder=Path(), games={})).openapi()
    sent: TypeAdapter[object] = TypeAdapter(
        LabAnswer
        | LabFile
        | LabChoices
        | LabRefusal
        | ShownSession
        | PageLanguage
        | DeviceLink
        | KeyOwner
    )
    own = sent.json_schema(ref_template=REFERENCE, mode="serialization")["$defs"]
    return openapi | {"components": {"schemas": own | openapi["components"]["schemas"]}}


if __name__ == "__main__":
    print(json.dumps(page_schema()))
