"""Where each key and value stands in a spec's text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml

from makebook.errors import Setting
from makebook.spec.values import normal_key
from makebook.spec.yaml_reader import placed_events

MERGE = "<<"
_TO_DASH = re.compile(r"(?:\s|#.*|[&!]\S+)*+-")
_TO_COLON = re.compile(r"\s*:")
_PROPERTIES = re.compile(r"(?:[&!][^\s,\]}]+ *)*")


@dataclass
class Node:
    start: int  # with its anchor
    body: int  # after it
    end: int
    anchor: str = ""
    alias: str = ""  # the anchor that it stands for
    style: str = ""  # a scalar's quote or block sign
    is_list: bool = False
    is_map: bool = False
    flow: bool = False  # written in brackets
    entries: list["Entry"] = field(default_factory=list)

    def place_of(self, step: str | int) -> int | None:
        """Among its own entries: not those that a merge brings."""
        if isinstance(step, int):
            return step if self.is_list and step < len(self.entries) else None
        key = normal_key(step)
        return next((n for n, entry in enumerate(self.entries) if entry.step == key), None)

    def walk(self, path: Setting = ()) -> Iterator[tuple[Setting, "Node"]]:
        yield path, self
        for entry in self.entries:
            yield from entry.value.walk((*path, entry.step))


@dataclass(frozen=True)
class Entry:
    step: str | int
    start: int  # of its key or dash
    opened: int  # after its colon or dash
    value: Node

    @property
    def end(self) -> int:
        return max(self.opened, self.value.end)


@lru_cache(maxsize=2)
def tree_of(text: str) -> Node:
    starts = [0, *(found.end() for found in re.finditer("[\n\u2028\u2029]", text)), len(text)]
    events = iter(placed_events(text))

    def at(mark: Any) -> int:
        return int(starts[mark.line] + mark.column)

    def read(event: Any) -> Node:
        start, end = at(event.start_mark), at(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Node(start, start, end, alias=str(event.anchor))
        node = Node(start, min(end, _after(_PROPERTIES, text, start)), end, event.anchor or "")
        if isinstance(event, yaml.ScalarEvent):
            node.style = event.style or ""
            node.end = start + len(text[start:end].rstrip(" \n"))
            return node
        node.is_list, node.flow = isinstance(event, yaml.SequenceStartEvent), bool(event.flow_style)
        node.is_map, reached = not node.is_list, start
        while not isinstance(event := next(events), yaml.CollectionEndEvent):
            node.entries.append(entry(node, event, reached))
            reached = node.entries[-1].end
        node.end = at(event.end_mark) if node.flow else reached
        return node

    def entry(parent: Node, event: Any, reached: int) -> Entry:
        first, number = read(event), len(parent.entries)
        if parent.is_map:
            key, opened = getattr(event, "value", ""), _after(_TO_COLON, text, first.end)
            return Entry(normal_key(key), first.start, opened, read(next(events)))
        if parent.flow:
            return Entry(number, first.start, first.start, first)
        opened = _after(_TO_DASH, text, reached)
        return Entry(number, opened - 1, opened, first)

    return read(next(event for event in events if isinstance(event, yaml.MappingStartEvent)))


def _after(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start


def line_start(text: str, place: int) -> int:
    return text.rfind("\n", 0, place) + 1


def line_end(text: str, place: int) -> int:
    """Before the line break, which every line has while it is edited."""
    return text.index("\n", place)


def column(text: str, place: int) -> int:
    return place - line_start(text, place)


def opens_line(text: str, place: int) -> bool:
    return not text[line_start(text, place) : place].strip()
