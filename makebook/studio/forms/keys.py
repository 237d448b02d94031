"""What a model says of each of its keys: in its type, its JSON Schema, its docstring and `Ask`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, get_args

from pydantic import BaseModel

from makebook.spec.asking import Ask, Hints

Schema = dict[str, Any]
_STRUCTURE = ("kind", "sections")  # chosen by adding sections, not in a field


@dataclass(frozen=True)
class Key:
    path: tuple[str, ...]
    hints: Hints
    schema: Schema
    required: bool
    annotation: Any = None

    @property
    def label(self) -> str:
        return self.hints.get("label") or plain(self.path[-1])

    @property
    def help(self) -> str:
        return self._said()[0]

    @property
    def default_in_words(self) -> str:
        return self._said()[1] or self.hints.get("default", "")

    @property
    def default(self) -> Any:
        """None where the key's absence is no value of its own."""
        value = self.schema.get("default")
        return None if value in ("", []) else value

    def _said(self) -> tuple[str, str]:
        words = " ".join(self.schema.get("description", "").split())
        help, default, *_ = *re.split(r"\s*By default,? ", words, maxsplit=1), ""
        return help, default.removesuffix(".")


def plain(name: object) -> str:
    return capital(re.sub(r"(?<=\w)[-_](?=\w)", " ", str(name)))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def help_of(model: type[BaseModel]) -> str:
    return " ".join((model.__doc__ or "").split())


def keys_of(model: type[BaseModel]) -> list[Key]:
    """In the model's order, with a group such as `page` opened into its keys."""
    schemas = model.model_json_schema()["properties"]
    keys: list[Key] = []
    for name, field in model.model_fields.items():
        hints: Hints = {}
        for ask in _asks(field.annotation, *field.metadata):
            hints |= ask.hints
        if "pictures" in hints and "kind" in model.model_fields:  # each kind shows its own
            hints["pictures"] = f"{get_args(model.model_fields['kind'].annotation)[0]}.{name}"
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel):
            keys += [
                replace(key, path=(name, *key.path), hints=hints | key.hints)
                for key in keys_of(field.annotation)
            ]
        elif name not in _STRUCTURE:
            keys.append(Key((name,), hints, schemas[name], field.is_required(), field.annotation))
    return keys


def _asks(*parts: object) -> Iterator[Ask]:
    """The innermost first, so that a key's own overrules its type's."""
    for part in parts:
        yield from [part] if isinstance(part, Ask) else _asks(*get_args(part))


def branches(schema: Schema) -> list[Schema]:
    """Each form that a value may take, and those of a list's items."""
    if others := schema.get("anyOf") or schema.get("oneOf"):
        return [branch for other in others for branch in branches(other)]
    if schema.get("type") == "null":
        return []
    return [schema, *(branches(schema["items"]) if schema.get("items") else ())]


def types(schema: Schema) -> set[str]:
    """The JSON types that it takes, apart from its listed choices."""
    named = [each.get("type", []) for each in branches(schema) if "enum" not in each]
    return {name for names in named for name in ([names] if isinstance(names, str) else names)}


def is_list(schema: Schema) -> bool:
    """Of any length, unlike a pair such as a size."""
    return any("items" in each for each in branches(schema))


def limits(schema: Schema) -> dict[str, int]:
    ends = {"minimum": "min", "maximum": "max"}
    return {ends[end]: each[end] for each in branches(schema) for end in ends if end in each}
