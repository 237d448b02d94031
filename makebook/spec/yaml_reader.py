"""YAML to plain lists, dicts and strings, with the line of each.

Every value stays the text that was typed, so YAML's guesses (No as false, 007 as 7, 1:30 as 90)
never happen; the models convert what should be a number.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

import yaml

from makebook import limits
from makebook.errors import InputError, Problem, Setting, refusal
from makebook.spec.values import normal_key

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CURLY = "“”„‘’"
TOO_DEEP = f"this is nested over the limit of {limits.SPEC_DEPTH} levels."
_QUOTE_IT = 'Put the whole text in straight quotes: "like this".'

_BARE_SIGNS = re.compile(r"[-*:]( *,? *[-+*/:×÷])*(?= *(#|$))|[-*:]( *[-+*/×÷])*(?= *[],}])")
_MOST_MENDS = 40


class Key(str):
    """A key in its normal form. A map of the user's own words reads them from `typed`."""

    typed: str

    def __new__(cls, typed: str) -> Self:
        key = super().__new__(cls, normal_key(typed))
        key.typed = typed_form(typed)
        return key


def typed_form(key: object) -> str:
    return key.typed if isinstance(key, Key) else str(key)


@dataclass
class Document:
    data: Any
    lines: dict[Setting, int]
    problems: list[Problem]  # those that did not stop the reading


@dataclass
class _Node:
    data: Any
    line: int
    children: dict[str | int, tuple[int, "_Node"]] = field(default_factory=dict)  # (line, node)
    size: int = 1
    depth: int = 1


def read_yaml(text: str, file: str) -> Document:
    if control := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text):
        line = text.count("\n", 0, control.start()) + 1
        code = f"U+{ord(control[0]):04X}"
        raise refusal(
            file, f"this line has an invisible control character ({code}). Retype it.", line
        )
    if odd := re.search(r"^[ -]*[\xa0\u2000-\u200b\u3000]|^[ -]*\w+:\xa0", text, re.MULTILINE):
        raise refusal(
            file,
            "this line is spaced with a no-break space or the like, as copying from a web page "
            "gives. Retype its spaces.",
            text.count("\n", 0, odd.start()) + 1,
        )
    reader, root = _read(text, file)
    lines: dict[Setting, int] = {}
    waiting: list[tuple[Setting, int, _Node]] = [((), root.line, root)]
    for path, line, node in waiting:
        lines[path] = line
        waiting += [((*path, key), *child) for key, child in node.children.items()]
    return Document(root.data, lines, reader.problems)


def _read(text: str, file: str, mends: int = _MOST_MENDS) -> tuple["_Reader", _Node]:
    reader = _Reader(text, file)
    try:
        return reader, reader.document()
    except yaml.MarkedYAMLError as error:
        if not (mends and (mended := _mended(error, reader.source, '"{}"'.format))):
            raise InputError(*reader.problems, _diagnose(error, reader.source, file)) from None
    return _read(mended, file, mends - 1)


def placed_events(text: str) -> list[Any]:
    """The parser's events for a text that `read_yaml` accepts, each at its true place."""
    while True:
        try:
            return list(yaml.parse(text, _LOADER))
        except yaml.MarkedYAMLError as error:
            if not (masked := _mended(error, text.split("\n"), lambda sign: "x" * len(sign))):
                raise
            text = masked


def _mended(
    error: yaml.MarkedYAMLError, source: list[str], mend: Callable[[str], str]
) -> str | None:
    """A value such as the * of [+, *] is never valid YAML, so it can only be meant as text."""
    mark = error.context_mark if "alias" in (error.context or "") else error.problem_mark
    if not mark or mark.line >= len(source):
        return None
    before, rest = source[mark.line][: mark.column], source[mark.line][mark.column :]
    sign = _BARE_SIGNS.match(rest)
    if not sign or not re.search(r"([\[,]|[:-] ) *$", before):
        return None
    mended = before + mend(sign[0]) + rest[sign.end() :]
    return "\n".join([*source[: mark.line], mended, *source[mark.line + 1 :]])


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file, self.source = file, text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.anchors: dict[str, _Node] = {}
        self.problems: list[Problem] = []
        self.values = 0

    def document(self) -> _Node:
        roots = [
            self.node(next(self.events), 1)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        roots = [root for root in roots if root.data is not None]
        if not roots:
            raise refusal(
                self.file, "this file is empty. `makebook init` writes a spec to start from.", 1
            )
        if len(roots) > 1:
            raise refusal(
                self.file, "a second document starts here. Remove the --- above it.", roots[1].line
            )
        return roots[0]

    def node(self, event: Any, depth: int) -> _Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if (node := self.anchors.get(str(event.anchor))) is None:
                raise refusal(
                    self.file, f"no anchor &{event.anchor} comes before this *. {_QUOTE_IT}", line
                )
            self.count(node.size, depth + node.depth - 1, line)
            return node
        self.count(1, depth, line)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise refusal(
                self.file, f"YAML reads text that starts with ! as a tag. {_QUOTE_IT}", line
            )
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, line)
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            children = self.items(depth) if is_list else self.pairs(depth)
            nodes = [child for _, child in children.values()]
            data = (
                [n.data for n in nodes] if is_list else dict(zip(children, (n.data for n in nodes)))
            )
            height = 1 + max((n.depth for n in nodes), default=0)
            node = _Node(data, line, children, 1 + sum(n.size for n in nodes), height)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def count(self, values: int, depth: int, line: int) -> None:
        self.values += values
        if depth > limits.SPEC_DEPTH:
            raise refusal(self.file, TOO_DEEP, line)
        if self.values > limits.SPEC_VALUES:
            message = (
                "with its aliases expanded, this spec is over the limit of "
                f"{limits.SPEC_VALUES:,} values."
            )
            raise refusal(self.file, message, line)

    def scalar(self, event: Any, line: int) -> _Node:
        text = event.value
        if event.style:  # quoted, or a block whose lines can be named one by one
            rows = text.count("\n") + 1 if event.style == "|" else 0
            return _Node(
                text, line, {f"line {n}": (line + 1 + n, _Node(None, line)) for n in range(rows)}
            )
        end = event.end_mark
        after = self.source[end.line][end.column :] if end.line < len(self.source) else ""
        if len(text) > 1 and text[0] in _CURLY and text[-1] in _CURLY:
            self.note(line, f"these curly quotes would be taken as part of the value. {_QUOTE_IT}")
        elif re.match(r" +#\d+\b" if text else r" *#([0-9a-fA-F]{3}){1,2}\b| *#[#.]* *$", after):
            self.note(line, f"YAML drops everything from a # on as a comment. {_QUOTE_IT}")
        return _Node(None if text in ("", "~") else text, line)

    def items(self, depth: int) -> dict[str | int, tuple[int, _Node]]:
        children: dict[str | int, tuple[int, _Node]] = {}
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            children[len(children)] = (event.start_mark.line + 1, self.node(event, depth + 1))
        return children

    def pairs(self, depth: int) -> dict[str | int, tuple[int, _Node]]:
        own: dict[str | int, tuple[int, _Node]] = {}
        merged: dict[str | int, tuple[int, _Node]] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            name, value = self.node(event, depth + 1), self.node(next(self.events), depth + 1)
            if not isinstance(name.data, str):
                raise refusal(self.file, "a key must be a plain word, such as title.", name.line)
            if name.data == "<<":
                listed = isinstance(value.data, list)
                for source in [node for _, node in value.children.values()] if listed else [value]:
                    if not isinstance(source.data, dict):
                        raise refusal(self.file, "<< takes an alias of a group of keys.", name.line)
                    merged = source.children | merged
            elif (key := Key(name.data)) in own:
                self.note(
                    name.line,
                    f"{key} is repeated: it is already set on line {own[key][0]}. Keep one.",
                )
            else:
                own[key] = (name.line, value)
        return merged | own

    def note(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.file, line, message))


def _diagnose(error: yaml.MarkedYAMLError, source: list[str], file: str) -> Problem:
    """The likely cause, in the user's terms, from the lines that the parser points at."""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    suspects = [(m.line + 1, source[m.line]) for m in marks if m.line < len(source)] or [
        (len(source), "")
    ]
    context = error.context or ""
    if "depth" in str(error.problem):  # the parser looked ahead, past a limit of its own
        return Problem(file, suspects[0][0], TOO_DEEP)
    for line, text in suspects:
        value = text.partition(": ")[2].split(" #")[0].strip()
        if re.match(r"[ -]*\t", text):
            return Problem(file, line, "this line is indented with a tab. YAML needs spaces.")
        if value[:1] in tuple(_CURLY):
            return Problem(file, line, f"curly quotes do not count as quotes in YAML. {_QUOTE_IT}")
        if value[:1] == '"' and "escape" in str(error.problem):
            return Problem(
                file, line, "a \\ inside double quotes is an escape. Use / or 'single quotes'."
            )
        if re.search(r"^[^\"'\[{].*:( |$)", value) and "{" not in text and "flow" not in context:
            return Problem(file, line, f"there is an unquoted colon in this text. {_QUOTE_IT}")
    line = suspects[-1][0]
    if "quoted" in context:
        return Problem(file, line, "a quote opens here and is never closed. Close it.")
    if "flow" in context:
        return Problem(
            file, line, "a [ or { opens here, and a comma or its closing bracket is missing."
        )
    if "simple key" in context:
        return Problem(
            file, line, "this line needs a colon and a space after its key, as in count: 12."
        )
    line = suspects[0][0]
    if line > 1 and re.match(r"[ -]*\w+:[^\s]", source[line - 2]):
        return Problem(file, line - 1, "there must be a space after the colon, as in count: 12.")
    return Problem(
        file,
        line,
        f"this is not valid YAML ({error.problem}). Keys of one group must line up, and text that "
        "starts with a symbol needs straight quotes.",
    )
