"""Adding, removing and moving the entries of one list or group, with their own comments.

An item owns the comments on its lines, those right above it, and deeper ones right below it.
"""

import re
from typing import Any

from makebook.studio.document.nodes import Entry, Node, column, line_end, line_start, opens_line
from makebook.studio.document.spelling import after_dash, inline, pair

Span = tuple[int, int]
_ENDS_LINE = re.compile(r" *(,?) *(#.*)?\n")


def added(text: str, node: Node, place: int, value: Any, key: str | None = None) -> str:
    """`node` has at least one entry."""
    beside = node.entries[max(place - 1, 0)]
    indent = column(text, beside.start)
    if node.flow:
        new = inline(value, True) if key is None else f"{inline(key, True)}: {inline(value, True)}"
    elif key is not None:
        new = pair(key, value, indent)
    else:
        new = f"- {inline(value)}" if beside.value.flow else f"-{after_dash(value, indent)}"
    if _is_in_rows(text, node):
        new = f"{' ' * indent}{new}{',' if node.flow else ''}\n"
    return _with(text, node, place, new)


def copied(text: str, node: Node, place: int) -> str:
    """The copy has no anchors, so that aliases still mean the original."""
    start, end = _spans(text, node)[place]
    new = text[start:end]
    if place == len(node.entries) - 1:
        new = (closed := _closed(text, node))[start : end + len(closed) - len(text)]
    for _, inner in reversed(list(node.entries[place].value.walk())):
        if inner.anchor:
            new = new[: inner.start - start] + new[inner.body - start :]
    return _with(text, node, place + 1, new)


def moved(text: str, node: Node, place: int, to: int) -> str:
    spans, closed = _spans(text, node), _closed(text, node)
    spans[-1] = spans[-1][0], spans[-1][1] + len(closed) - len(text)
    pieces = [closed[start:end] for start, end in spans]
    pieces.insert(to, pieces.pop(place))
    for (start, end), piece in reversed(list(zip(spans, pieces))):
        closed = closed[:start] + piece + closed[end:]
    return closed


def removed(text: str, node: Node, place: int) -> str:
    spans, entry = _spans(text, node), node.entries[place]
    (start, end), is_last = spans[place], place == len(spans) - 1
    if not _is_in_rows(text, node):
        if is_last:
            start = spans[place - 1][1] if place else start
        return text[:start] + text[end if is_last else spans[place + 1][0] :]
    if node.is_map and not node.flow:
        return _without_key(text, entry)
    if not is_last and not text[end : spans[place + 1][0]].strip():
        end = spans[place + 1][0]
    elif place and not text[spans[place - 1][1] : start].strip():
        start = spans[place - 1][1]
    return text[:start] + text[end:]


def _without_key(text: str, entry: Entry) -> str:
    end = line_end(text, entry.end)
    if "#" in text[entry.end : end] and "\n" not in text[entry.start : end]:
        return f"{text[: entry.start]}# {text[entry.start :]}"  # its comment stays, and makes sense
    if opens_line(text, entry.start):
        return text[: line_start(text, entry.start)] + text[end + 1 :]
    following = text[end:].lstrip()  # moves up beside the dash
    return text[: entry.start] + following


def _with(text: str, node: Node, place: int, new: str) -> str:
    spans = _spans(text, node)
    if not _is_in_rows(text, node):
        gap = ", "
    else:
        is_airy = node.is_list and len(spans) > 1 and text[spans[0][1]] == "\n"
        gap = "\n" if is_airy else ""
    if not place:
        return text[: spans[0][0]] + new + gap + text[spans[0][0] :]
    closed = _closed(text, node) if place == len(spans) else text
    at = spans[place - 1][1] + len(closed) - len(text)
    return closed[:at] + gap + new + closed[at:]


def _is_in_rows(text: str, node: Node) -> bool:
    return not node.flow or all(
        opens_line(text, entry.start) and _ENDS_LINE.match(text, entry.end)
        for entry in node.entries
    )


def _closed(text: str, node: Node) -> str:
    """With a comma after the last row in brackets, so that any row may follow it."""
    end = node.entries[-1].end
    if node.flow and _is_in_rows(text, node) and not text[end:].lstrip(" ").startswith(","):
        return f"{text[:end]},{text[end:]}"
    return text


def _spans(text: str, node: Node) -> list[Span]:
    if not _is_in_rows(text, node):
        return [(entry.start, entry.end) for entry in node.entries]
    spans: list[Span] = []
    for entry in node.entries:
        indent = column(text, entry.start)
        start, end = line_start(text, entry.start), line_end(text, entry.end) + 1
        above = re.compile(rf" {{0,{indent}}}#")
        while node.is_list and start > (spans[-1][1] if spans else 0):
            if not above.match(text, earlier := line_start(text, start - 1)):
                break
            start = earlier
        below = re.compile(rf"( {{{indent + 1},}}#.*\n)+").match(text, end)
        spans.append((start, below.end() if below else end))
    return spans
