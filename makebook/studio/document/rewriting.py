"""An edit, made in the text.

The edit is first made in the data. The text is then changed, and read again with the product's
reader, until it gives just that data. So when a change to an anchor reaches its aliases too, they
get their old values back, and a text that cannot be brought to agree is never returned.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from makebook.errors import InputError, Setting, refusal
from makebook.studio.document import entries
from makebook.studio.document.data import Edit, applied, data_of, is_section, value_at
from makebook.studio.document.nodes import MERGE, tree_of
from makebook.studio.document.splicing import drop, put, spelt_out, unshared

MOST_CHANGES = 600  # enough to mend an alias in every section
MOST_ITEMS = 24  # a list with more changes than these is written anew
Change = Callable[[str], str]


def edited_for_all(text: str, edit: Edit) -> str:
    """A section's words that are written once, and shared by an alias, stay shared."""
    nodes = dict(tree_of(text if text.endswith("\n") else text + "\n").walk())
    node = nodes.get(edit.path)
    is_a_value = edit.op == "set" and is_section(edit.path[:-1])
    name = (node.anchor or node.alias) if node and is_a_value else ""
    sharing = [at for at, each in nodes.items() if name and name in (each.anchor, each.alias)]
    if any(MERGE in at for at in sharing) or sum(nodes[at].anchor == name for at in sharing) != 1:
        sharing = []
    return edited(text, edit, [replace(edit, path=at) for at in sharing])


def edited(text: str, edit: Edit, alike: Sequence[Edit] = ()) -> str:
    before = data_of(text)
    wanted = reduce(applied, [edit, *alike], before)
    ended = text if text.endswith("\n") else text + "\n"
    # An anchor cannot be removed, or moved below its aliases, until those are written out.
    for shared in (None, edit.path, edit.path[:-1]):
        with suppress(InputError):
            start = ended if shared is None else unshared(ended, shared, before)
            result = _agreeing(_rearranged(start, edit, wanted), wanted)
            return result[:-1] if ended != text and data_of(result[:-1]) == wanted else result
    raise refusal(
        "",
        "This change could not be saved so that it reads back the same, so the file is as it was. "
        "Check it for odd characters, repeated entries or great length, or make it in a text "
        "editor.",
    )


def _rearranged(text: str, edit: Edit, wanted: Any) -> str:
    """Which of several equal items is meant, and so whose comments, the data cannot tell."""
    place, node = edit.path[-1], spelt_out(text, edit.path[:-1])
    if not (isinstance(place, int) and node and node.is_list) or edit.op == "set":
        return text
    if edit.op == "insert":
        return entries.added(text, node, place, edit.value)
    if edit.op == "copy":
        return entries.copied(text, node, place)
    if edit.op == "move":
        return entries.moved(text, node, place, edit.to)
    return drop(text, edit.path, wanted)


def _agreeing(text: str, wanted: Any) -> str:
    for _ in range(MOST_CHANGES):
        if (change := next(_changes(data_of(text), wanted, (), wanted), None)) is None:
            return text
        if text == (text := change(text)):
            break
    raise InputError


def _changes(old: Any, new: Any, path: Setting, wanted: Any) -> Iterator[Change]:
    """Only the first holds: after it, the text must be read again."""
    whole = partial(put, path=path, data=wanted)
    if isinstance(old, dict) and isinstance(new, dict):
        are_counts = path[-1:] == ("difficulty",)  # whose order is that of the puzzles
        if len(old.keys() ^ new.keys()) > MOST_ITEMS and path:
            yield whole
        for key in (key for key in old if key not in new):
            yield partial(drop, path=(*path, key), data=wanted)
        if are_counts and list(old) != list(new)[: len(old)]:
            yield whole
        for key, item in new.items():
            if key in old:
                yield from _changes(old[key], item, (*path, key), wanted)
            else:
                yield partial(put, path=(*path, key), data=wanted)
    elif isinstance(old, list) and isinstance(new, list):
        start = _alike(old, new)
        tail = _alike(old[start:][::-1], new[start:][::-1])
        differing = sum(a != b for a, b in zip(old, new))
        if len(old) == len(new) and (differing <= MOST_ITEMS or path == ("sections",)):
            for place, (was, now) in enumerate(zip(old, new)):
                yield from _changes(was, now, (*path, place), wanted)
        elif max(len(old), len(new)) - start - tail > MOST_ITEMS:
            yield whole
        elif len(old) > len(new):
            yield partial(drop, path=(*path, len(old) - tail - 1), data=wanted)
        else:
            yield partial(_inserted, path=path, place=len(old) - tail, wanted=wanted)
    elif old != new:
        yield whole


def _alike(old: list[Any], new: list[Any]) -> int:
    """How many items they begin with in common."""
    return next((n for n, (a, b) in enumerate(zip(old, new)) if a != b), min(len(old), len(new)))


def _inserted(text: str, path: Setting, place: int, wanted: Any) -> str:
    if node := spelt_out(text, path):
        return entries.added(text, node, place, value_at(wanted, (*path, place)))
    return put(text, path, wanted)
