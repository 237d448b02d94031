"""The parts of a value that has several, such as a margin for each side, read from its type."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from makebook.studio.forms.keys import Key, keys_of, plain

Part = tuple[tuple[str | int, ...], Key]  # its place in the value, and how to ask for it
_CELL = tuple[int, int]


def parts_of(key: Key) -> list[Part]:
    """None for a pair of numbers, which is typed in one box: 8x10."""
    for held in _types_in(key.annotation):
        if isinstance(held, type) and issubclass(held, BaseModel):
            return [(each.path, each) for each in keys_of(held)]
        if is_dataclass(held):
            names = (each.name for each in fields(held))
            return [((name,), Key((name,), {}, {"type": "string"}, False)) for name in names]
        if get_origin(held) is tuple and set(get_args(held)) == {_CELL}:
            return list(_cells(key.label, len(get_args(held))))
    return []


def _cells(label: str, count: int) -> Iterator[Part]:
    """They take their names from a label such as "Start and goal"."""
    if len(names := label.split(" and ")) != count:
        names = [f"Cell {number}" for number in range(1, count + 1)]
    for place, name in enumerate(names):
        for step, axis in enumerate(("row", "column")):
            schema = {"type": "integer", "minimum": 0}
            yield (place, step), Key((axis,), {"label": plain(f"{name} {axis}")}, schema, True)


def _types_in(annotation: Any) -> Iterator[Any]:
    """Itself and all that it is made of, but not the notes of an `Annotated`."""
    if hasattr(annotation, "__metadata__"):
        yield from _types_in(annotation.__origin__)
    else:
        yield annotation
        for inner in get_args(annotation):
            yield from _types_in(inner)
