"""Single changes to a spec's text, each touching as little of it as it can."""

import re
from typing import Any

from makebook.errors import Setting
from makebook.studio.document import entries
from makebook.studio.document.data import is_section, value_at
from makebook.studio.document.nodes import MERGE, Entry, Node, column, line_end, opens_line, tree_of
from makebook.studio.document.spelling import after_dash, after_key, inline

_COMMENT = re.compile(r"([\]}]*)( {2,})(?=#)")
# The keys that a book opens with. A new one goes beside these, and not at the end.
_OPENING = ("title", "subtitle", "author", "language", "version", "seed", "theme", "topic")


def spelt_out(text: str, path: Setting) -> Node | None:
    """The list or group at `path`, if its entries stand right there, and can be changed singly."""
    node = tree_of(text)
    for step in path:
        if (place := node.place_of(step)) is None:
            return None
        node = node.entries[place].value
    if not node.entries:
        return None
    if node.flow:
        return node if text[node.body] in "[{" else None
    return node if node.is_map or opens_line(text, node.entries[0].start) else None


def put(text: str, path: Setting, data: Any) -> str:
    """Writes what `data` has at `path`. Where an alias or a merge supplies that, the place gets
    a value of its own."""
    if not path:
        return text[: (root := tree_of(text)).start] + inline(data) + text[root.end :]
    if (parent := spelt_out(text, path[:-1])) is None:
        return put(text, path[:-1], data)
    value, step = value_at(data, path), path[-1]
    if (place := parent.place_of(step)) is None:
        return entries.added(text, parent, _place_for(parent, path), value, str(step))
    entry = parent.entries[place]
    is_bare = not entry.value.is_map and is_section(path) and isinstance(value, dict)
    if is_bare and list(value) == ["kind"] and isinstance(value["kind"], str):
        value = value["kind"]
    return _replaced(text, parent, entry, value)


def _place_for(parent: Node, path: Setting) -> int:
    steps = [entry.step for entry in parent.entries]
    if len(path) == 1 and path[0] in _OPENING:
        earlier = _OPENING[: _OPENING.index(str(path[0]))]
        return max((n + 1 for n, step in enumerate(steps) if step in earlier), default=0)
    return len(steps) - (steps[-1] in ("sections", "mix") and len(steps) > 1)


def _replaced(text: str, parent: Node, entry: Entry, value: Any) -> str:
    old, indent = entry.value, column(text, entry.start)
    is_block = old.style in ("|", ">") or (bool(old.entries) and not old.flow)
    is_text = isinstance(value, str)
    if parent.flow or (old.flow and old.entries and not is_text):
        new = " " + inline(value, parent.flow, old.style)
    elif is_text and "\n" not in value:
        new = " " + inline(value, quote=old.style)
    elif parent.is_list:
        new = after_dash(value, indent)
    elif entry.step == "difficulty" and not is_block:
        new = " " + inline(value)
    else:
        new = after_key(value, indent, spread=is_block and old.is_list)
    first, newline, rest = new.partition("\n")
    if not (newline or is_block) and old.body < old.end:
        return _aligned(text, old.body, old.end, first[1:])
    if old.anchor and not parent.is_list:  # or its aliases would be left with nothing
        first, new = f" &{old.anchor}{first}", f" &{old.anchor}{new}"
    if parent.flow:
        colon = "" if parent.is_list or text[entry.opened - 1] == ":" else ":"
        return text[: entry.opened] + colon + new + text[entry.end :]
    # The comment of the first line stays on it.
    head = re.compile(r"[^#\n]*?( +#.*)?\n").match(text, entry.opened)
    end = line_end(text, entry.end)
    comment = (head[1] or "" if head else "") if is_block else text[entry.end : end]
    return text[: entry.opened] + first + comment + newline + rest + text[end:]


def _aligned(text: str, start: int, end: int, new: str) -> str:
    """A comment that follows keeps its column."""
    if (gap := _COMMENT.match(text, end)) and "\n" not in text[start:end]:
        spaces = max(2, len(gap[2]) + end - start - len(new))
        return text[:start] + new + gap[1] + " " * spaces + text[gap.end() :]
    return text[:start] + new + text[end:]


def drop(text: str, path: Setting, data: Any) -> str:
    """Removes an entry. `data` is the spec without it."""
    if (parent := spelt_out(text, path[:-1])) is None:
        return put(text, path[:-1], data)
    if (place := parent.place_of(path[-1])) is None:
        return _unmerged(text, path[:-1], data)
    if len(parent.entries) > 1 or parent.flow:
        return entries.removed(text, parent, place)
    above = spelt_out(text, path[:-2]) if path[1:] else None
    if not above or above.is_list:
        return put(text, path[:-1], data)
    opened = above.entries[above.place_of(path[-2]) or 0].opened
    text = entries.removed(text, parent, place)
    end = parent.body if parent.anchor else opened
    return text[:opened] + (" []" if parent.is_list else " {}") + text[end:]


def _unmerged(text: str, path: Setting, data: Any) -> str:
    for key in value_at(data, path):
        if (node := spelt_out(text, path)) and node.place_of(key) is None:
            text = put(text, (*path, key), data)
    node = spelt_out(text, path)
    if node and node.place_of(MERGE) is not None:
        return drop(text, (*path, MERGE), data)
    return put(text, path, data)


def unshared(text: str, path: Setting, data: Any) -> str:
    """Every alias of an anchor at or under `path` is written out, so that the anchor may go."""
    nodes = list(tree_of(text).walk())
    anchors = {node.anchor for at, node in nodes if at[: len(path)] == path and node.anchor}
    for at, node in nodes:
        if node.alias in anchors and MERGE in at:
            text = _unmerged(text, at[: at.index(MERGE)], data)
        elif node.alias in anchors:
            text = put(text, at, data)
    return text
