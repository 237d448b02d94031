"""Every form: the book's own in groups, and one for each sort of section."""

from typing import Any, get_args

from makebook.kinds import KINDS
from makebook.spec.asking import Group
from makebook.spec.insert import InsertSection
from makebook.spec.mixing import OF_THE_WHOLE, MixedSection
from makebook.spec.models import Spec
from makebook.spec.section import Section
from makebook.studio.forms.choices import kind_label, thumbnail
from makebook.studio.forms.fields import fields_of
from makebook.studio.forms.keys import Key, help_of, keys_of


def book_keys() -> dict[Group, list[Key]]:
    groups: dict[Group, list[Key]] = {group: [] for group in get_args(Group)}
    for key in keys_of(Spec):
        groups[key.hints.get("group", "More")].append(key)
    return groups


def all_forms() -> dict[str, Any]:
    return {
        "book": [
            {"id": group.lower().replace(" ", "-"), "label": group, "fields": fields_of(keys)}
            for group, keys in book_keys().items()
        ],
        "kinds": {
            name: _form(kind.section)
            | {
                "label": kind_label(name),
                "aliases": kind.aliases,
                "family": kind.section.about.family,
                "picture": thumbnail("kind", name),
            }
            for name, kind in KINDS.items()
        },
        "mixed": _form(MixedSection) | {"whole": OF_THE_WHOLE},
        "insert": _form(InsertSection),
    }


def _form(model: type[Section | InsertSection]) -> dict[str, Any]:
    fields = fields_of(keys_of(model), model.about.common)
    return {"label": model.about.label, "help": help_of(model), "fields": fields}
