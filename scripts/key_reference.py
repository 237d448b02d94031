"""docs/keys.md: every key, as the models describe it."""

import json
from collections.abc import Iterable

from makebook.kinds import KINDS
from makebook.spec.insert import InsertSection
from makebook.spec.mixing import MixedSection
from makebook.spec.section import Section
from makebook.studio.forms.book import book_keys
from makebook.studio.forms.choices import choices_of, kind_label
from makebook.studio.forms.fields import control_of, is_free
from makebook.studio.forms.keys import Key, help_of, is_list, keys_of, limits, types

_OPENING = """\
# The keys

<!-- `python3 run.py schema` writes this page from the models. Change those, not this. -->

Every key of a [spec](spec.md), with the name that the studio gives it. A key of the book starts a
line; `page.size` means `size`, indented under `page`. A size is one number, or columns by rows such
as `8x10`. A length is inches, or has its unit: `12mm`."""
_TOO_MANY_TO_LIST = {
    "pictures": "a [picture's name](topics.md) or file",
    "word lists": "a [list's name](words.md) or `all`",
    "wording": "a group of [keys and their texts](wording.md)",
    "kinds": "a kind, or a section of one kind",
}
_BY_CONTROL = {
    "switch": "`true`, `false`",
    "colour": 'a name such as `teal`, or `"#0f8b8d"`',
    "words": "[words](words.md)",
    "names": "[names](classes.md), or a file",
    "file": "a path",
    "files": "a path",
}


def reference_text() -> str:
    parts = [_OPENING]
    for group, keys in book_keys().items():
        parts += [f"## {group}", _table(keys)]
    kinds = ", ".join(map(_code, KINDS))
    parts += [
        "## Every section",
        f"`sections` is the list of them, in order, and is required. Each has a `kind` ({kinds}), "
        "or is a mix, or a page of your own. All but the last take these keys.",
        _table(keys_of(Section)),
    ]
    for name, kind in KINDS.items():
        opening = f"`kind: {name}`. {help_of(kind.section)}"
        parts += [f"## {kind_label(name)}", opening, _table(_own_keys(kind.section))]
    parts += [f"## {MixedSection.about.label}", help_of(MixedSection)]
    parts += [_table(_own_keys(MixedSection))]
    parts += [f"## {InsertSection.about.label}", help_of(InsertSection)]
    parts += [_table(keys_of(InsertSection))]
    return "\n\n".join(parts) + "\n"


def _own_keys(model: type[Section]) -> list[Key]:
    return [key for key in keys_of(model) if key.path[0] not in Section.model_fields]


def _table(keys: Iterable[Key]) -> str:
    rows = [
        (_code(".".join(key.path)), f"**{key.label}.** {key.help}", _values(key), _default(key))
        for key in keys
    ]
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows]
    return "\n".join(["| Key | What it is | Values | Default |", "|---|---|---|---|", *lines])


def _values(key: Key) -> str:
    if control_of(key) == "levels":
        return f"{_one_value(key)}; or a list, or a count for each"
    if not is_list(key.schema):
        return _one_value(key)
    return f"a list, each {_one_value(key)}" if key.required else f"{_one_value(key)}; or a list"


def _one_value(key: Key) -> str:
    control = control_of(key)
    if known := _TOO_MANY_TO_LIST.get(key.hints.get("offers", "")) or key.hints.get("takes"):
        return known
    if control in ("choice", "choices", "levels"):
        listed = [_code(choice["value"]) for choice in choices_of(key)]
        own = ["your own"] * (control != "levels" and is_free(key))
        return ", ".join(listed + (own or ["a file"] * ("upload" in key.hints)))
    if ends := limits(key.schema):
        return " to ".join(f"{ends[end]:,}" for end in sorted(ends, reverse=True))
    return _BY_CONTROL.get(control) or ("a group" if "object" in types(key.schema) else "text")


def _default(key: Key) -> str:
    if key.required:
        return "required"
    return key.default_in_words or ("none" if key.default is None else _code(key.default))


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"
