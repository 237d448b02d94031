"""The JSON Schema that lets editors complete and check a spec."""

import json
from typing import Any

from makebook.kinds import KINDS
from makebook.spec.models import Spec

FILE_NAME = "makebook.schema.json"


def schema_text() -> str:
    schema = Spec.model_json_schema()
    groups = schema["$defs"]
    for kind in KINDS.values():
        keys = kind.section.model_json_schema()
        groups |= keys.pop("$defs", {}) | {kind.section.__name__: keys}
    groups = schema["$defs"] = dict(sorted(groups.items()))
    for sections in (schema["properties"]["sections"], groups["MixedSection"]["properties"]["mix"]):
        sections["items"]["oneOf"] = list(map(_referred, sections["items"]["oneOf"]))
    for group in (schema, *groups.values()):
        group["patternProperties"] = {"^x[-_]": {}}
        for field in group["properties"].values():
            field.pop("title", None)
    # The two short forms of a mix, which the models rewrite before they validate.
    names: dict[str, Any] = {"enum": list(KINDS)}
    mixed = groups["MixedSection"]
    mixed["properties"]["mix"]["items"]["oneOf"].append(names)
    mixed["properties"]["kind"] = {"type": "array", "items": names}
    mixed["oneOf"] = [{"required": ["mix"]}, {"required": ["kind"]}]
    del mixed["required"]
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(header | schema, indent=1) + "\n"


def _referred(sort: dict[str, Any]) -> dict[str, Any]:
    """In the models, a kind's name stands for its keys."""
    return {"$ref": f"#/$defs/{KINDS[sort['const']].section.__name__}"} if "const" in sort else sort
