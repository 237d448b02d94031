"""A key as a field of a form."""

import re
from typing import Any

from makebook.spec.asking import Control
from makebook.studio.forms.choices import choices_of
from makebook.studio.forms.keys import Key, branches, capital, is_list, limits, types
from makebook.studio.forms.parts import parts_of

Field = dict[str, Any]
LONGEST_PLACEHOLDER = 36  # characters that fit in a box on a phone
_IN_BRACKETS = re.compile(r"(:|, such as) [\[{].*[\]}]")  # an example of how a file writes it


def control_of(key: Key) -> Control:
    if control := key.hints.get("control"):
        return control
    taken, many = types(key.schema), is_list(key.schema)
    if taken == {"object"}:
        return "map"
    if taken == {"boolean"} and key.default is not None:  # else "as suits" is a third state
        return "switch"
    if choices_of(key):
        return "choices" if many else "choice"
    if "upload" in key.hints:
        return "files" if many else "file"
    if taken == {"integer"}:
        return "number"
    if "object" in taken or not taken - {"array"} or any("$ref" in b for b in branches(key.schema)):
        return "raw"
    return "list" if many else "line"


def is_free(key: Key) -> bool:
    """Whether a value may be typed that is none of the choices."""
    closed = {"boolean", "array"} if is_list(key.schema) else {"boolean"}
    return key.hints.get("free", bool(types(key.schema) - closed))


def field_of(key: Key, common: bool = False) -> Field:
    """One whose value may have parts has a field for each, beside its control for a plain value."""
    field = _plain_field(key, common)
    if key.hints.get("offers") == "kinds" or not (parts := parts_of(key)):
        return field
    return field | {
        "control": "line" if field["control"] == "raw" else field["control"],
        "help": _IN_BRACKETS.sub("", field["help"]),
        "free": False,
        "parts": [field_of(part) | {"path": list(path), "help": ""} for path, part in parts],
    }


def _plain_field(key: Key, common: bool) -> Field:
    control = control_of(key)
    field: Field = {
        "path": list(key.path),
        "label": key.label,
        "help": key.help,
        "common": common or key.hints.get("common", key.required),
        "required": key.required,
        "control": control,
    }
    if control in ("choice", "choices", "levels"):
        field |= {"choices": choices_of(key), "free": control != "levels" and is_free(key)}
    elif control == "map":
        field["suggestions"] = choices_of(key)
    elif control == "number":
        field |= limits(key.schema)
    if key.default is not None and (control == "switch" or not key.default_in_words):
        field["default"] = key.default
    if "upload" in key.hints:
        field["upload"] = key.hints["upload"]
    if len(default := key.default_in_words) > LONGEST_PLACEHOLDER:
        return field | {
            "help": f"{key.help} By default {default}.".strip(),
            "placeholder": "Automatic",
        }
    return field | {"placeholder": capital(default) or _shown_default(key, field)}


def _shown_default(key: Key, field: Field) -> str:
    if (value := key.default) is None:
        return ""
    if isinstance(value, bool):
        return "Yes" if value else "No"
    labels = (choice["label"] for choice in field.get("choices", ()) if choice["value"] == value)
    return next(labels, f"{value:g}" if isinstance(value, float) else str(value))


def fields_of(keys: list[Key], common: tuple[str, ...] = ()) -> list[Field]:
    """What must be given, then the common ones; those that makebook sets come last."""

    def rank(key: Key) -> tuple[bool, bool, bool]:
        return not key.required, not key.hints.get("first"), key.hints.get("last", False)

    ordered = sorted(keys, key=rank)
    fields = [field_of(key, key.path[0] in common) for key in ordered]
    return sorted(fields, key=lambda field: not field["common"])
