"""Puzzles inside JSON, XML and links, as plain lines."""

import json
import re
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import unquote
from xml.parsers import expat

from makebook.kinds.sudoku.reading.cells import CELL, SUSPECT, count_cells
from makebook.kinds.sudoku.reading.model import BadGrid, Line, Note, Place
from makebook.kinds.sudoku.reading.saved_games import (
    PENCILLED,
    opensudoku_givens,
    sudokuwiki_givens,
)

DEPTH = 40

_LINK = re.compile(r"(?:https?://|www\.)[^\s\"'<>,;]+", re.IGNORECASE)
# Names of fields: the first that holds a grid has the givens, and any later one is the play.
_RANKS = (
    re.compile("given|clue|initial|original|start|mission|question|quiz"),
    re.compile("puzzle|problem"),
    re.compile("board|grid|data|value|cells"),
    re.compile("state|current|progress|player|user|entries"),
)
_MARKS = re.compile("pencil|candidate|^notes$|marks$|undo|history|command")
_IS_GIVEN = {"given", "isgiven", "fixed", "isfixed", "clue", "isclue", "locked", "readonly"}


class _Fields(list[tuple[str, Any]]):
    """Names with their values. A name may come twice, and a dict would lose one."""


@dataclass
class _Element:
    line: int
    fields: _Fields
    text: list[str] = field(default_factory=list)


def from_json(text: str, start: Place, notes: list[Note]) -> list[Line] | None:
    """None if it is not JSON. Several documents may follow one another."""
    if not re.match(r'\s*(\{\s*"|\[\s*[\["{]|\[[\d\s,]*\]\s*\Z)', text):
        return None
    decoder = json.JSONDecoder(object_pairs_hook=_Fields, parse_int=str, parse_float=str)
    lines: list[Line] = []
    at, number = 0, 1
    while begin := re.compile(r"[^\s,]").search(text, at):
        number += text.count("\n", at, begin.start())
        try:
            data, at = decoder.raw_decode(text, begin.start())
        except json.JSONDecodeError as error:
            if "{" not in text:
                return None  # rows in brackets, which are read as text
            reason = f"this JSON is damaged or cut short ({error.msg}). Save it again."
            raise BadGrid(replace(start, line=error.lineno), reason) from None
        except RecursionError:
            raise _too_deep(start) from None
        lines += _walk(data, replace(start, line=number), notes, 0)
        number += text.count("\n", begin.start(), at)
    return lines


def from_xml(text: str, start: Place, notes: list[Note]) -> list[Line] | None:
    """None if it is not XML."""
    if not re.match(r"\s*<[?!a-zA-Z]", text) or not re.search('<[?!/]|/>|="', text):
        return None
    parser = expat.ParserCreate()
    skipped = text[: text.index("<")].count("\n")
    nest = [_Element(1, _Fields())]

    def here() -> Place:
        return replace(start, line=parser.CurrentLineNumber + skipped)

    def begin(name: str, attributes: dict[str, str]) -> None:
        if len(nest) > DEPTH:
            raise _too_deep(here())
        nest.append(_Element(parser.CurrentLineNumber + skipped, _Fields(attributes.items())))

    def end(name: str) -> None:
        element = nest.pop()
        nest[-1].fields.append((name, element))

    def refuse(*_: object) -> None:
        reason = "this is a web page, or XML with a DOCTYPE, which is not read."
        raise BadGrid(here(), f"{reason} Remove that line, or copy the puzzles to a text file.")

    parser.StartElementHandler, parser.EndElementHandler = begin, end
    parser.CharacterDataHandler = lambda data: nest[-1].text.append(data)
    parser.StartDoctypeDeclHandler = refuse  # so no entity is ever declared, expanded or fetched
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        reason = f"this XML is damaged or cut short ({expat.ErrorString(error.code)})."
        raise BadGrid(here(), f"{reason} Export it again.") from None
    return _walk(nest[0], start, notes, 0)


def without_links(line: Line, notes: list[Note]) -> Line:
    """Each link gives way to the puzzle that it spells out. Nothing is fetched."""

    def digits(link: re.Match[str]) -> str:
        parts = (unquote(part).rpartition("=") for part in re.split("[?&#/]", link[0].rstrip(")")))
        fields = _Fields((name, value) for name, _, value in parts)
        found = _walk_fields(fields, line.place, notes, 0, name_them=False)
        if not found and (link[0] == line.text.strip() or re.search(r"[?#]|\w{40}", link[0])):
            reason = "a link does not spell out a puzzle's digits, and was skipped. Copy them here"
            notes.append(Note(line.place, reason))
        return f" {' '.join(each.text for each in found)} " if found else "link"

    if line.text.lstrip().startswith("# ") or not _LINK.search(line.text):
        return replace(line, text=sudokuwiki_givens(line.text.strip()) or line.text)
    return replace(line, text=_LINK.sub(digits, line.text))


def _too_deep(place: Place) -> BadGrid:
    return BadGrid(place, f"this is nested over the limit of {DEPTH} levels. List the puzzles.")


def _walk(data: Any, place: Place, notes: list[Note], depth: int) -> list[Line]:
    if depth > DEPTH:
        raise _too_deep(place)
    if isinstance(data, _Element):
        place = replace(place, line=data.line)
        inner = _walk_fields(data.fields, place, notes, depth, name_them=False)
        rows = ["".join(e.text) for _, e in data.fields if isinstance(e, _Element)]
        text = _in_text("".join(data.text), place, notes)
        return text + (_as_rows(rows, place) or inner)
    if isinstance(data, _Fields):
        return _walk_fields(data, place, notes, depth, name_them=True)
    if isinstance(data, str):
        return _in_text(data, place, notes)
    if not isinstance(data, list):
        return []
    if len(data) >= SUSPECT and (row := _row(data, place)):
        return [Line(place, row)]
    items = [_row(item, place) if type(item) is list else item for item in data]
    return _as_rows(items, place) or [
        line
        for n, item in enumerate(data, 1)
        for line in _walk(item, _within(place, f"item {n}"), notes, depth + 1)
    ]


def _within(place: Place, step: str) -> Place:
    return replace(place, within=f"{place.within} {step}".strip())


def _walk_fields(
    fields: _Fields, place: Place, notes: list[Note], depth: int, name_them: bool
) -> list[Line]:
    found = []
    for name, value in fields:
        if not _MARKS.search(name.lower()):
            at = _within(place, f'"{name[:30]}"') if name_them else place
            lines = _walk(value, at, notes, depth + 1)
            ranks = (n for n, names in enumerate(_RANKS) if names.search(name.lower()))
            found.append((next(ranks, None), lines))
    best, puzzle = min(
        ((r, x) for r, x in found if r is not None and x), default=(0, []), key=lambda pair: pair[0]
    )
    return [
        line
        for rank, lines in found
        if rank in (None, best) or not _is_play(lines, puzzle)
        for line in lines
    ]


def _is_play(lines: list[Line], puzzle: list[Line]) -> bool:
    """Whether it is the puzzle with digits added, or holds just the digits that were added."""
    played, givens = (
        [
            sign.strip("0._x")
            for line in each
            for sign in re.findall("[0-9._xa-g]", line.text.lower())
        ]
        for each in (lines, puzzle)
    )
    under_givens = [sign for sign, given in zip(played, givens) if given]
    return len(played) == len(givens) and (
        not any(under_givens) or under_givens == list(filter(None, givens))
    )


def _in_text(text: str, place: Place, notes: list[Note]) -> list[Line]:
    """Nothing for a name, a date or a serial number."""
    if re.match(r"\s*version: \d", text):
        return [Line(place, opensudoku_givens(text, place))]
    text = without_links(Line(place, text), notes).text.strip()
    signs = re.sub(r"[-+|/,\s]", "", text.lower())
    cells = count_cells(signs)
    is_large = len(signs) > 100 and re.fullmatch("[0-9._xa-g]+", signs)
    is_serial = len(signs) < 30 and re.search("[5-9:]", signs) and signs.count(".") < 3
    if not is_large and (cells < SUSPECT or is_serial or (cells < 30 and cells < 0.9 * len(signs))):
        return []
    if not is_large and re.fullmatch("[0-9a-f]*[a-f][0-9a-f]*", signs) and len(signs) <= 64:
        return []  # a hash
    return [Line(place, row) for row in text.split("\n")]


def _as_rows(rows: list[Any], place: Place) -> list[Line]:
    """The rows of one grid, if that is what they are: none is long enough to be a puzzle."""
    if len(rows) < 3 or not all(isinstance(row, str) for row in rows):
        return []
    cells = [row.split(",") if "," in row else "".join(row.split()) for row in rows]
    if not all(
        3 <= len(row) <= 17 and all(CELL.fullmatch(c.lower()) for c in row) for row in cells
    ):
        return []
    if len(cells[0]) > SUSPECT and len(rows) < SUSPECT:
        return []
    return [Line(place, row) for row in rows]


def _row(items: list[Any], place: Place) -> str | None:
    cells = [_cell(item, place) for item in items]
    return (
        ",".join(c or "0" for c in cells)
        if all(c is not None and CELL.fullmatch(c.lower()) for c in cells)
        else None
    )


def _cell(item: Any, place: Place) -> str | None:
    if isinstance(item, _Fields):
        named = {re.sub("[^a-z]", "", name.lower()): value for name, value in item}
        if "value" not in named or not isinstance(digit := named["value"] or "", str):
            return None
        if flags := [value for name, value in named.items() if name in _IS_GIVEN]:
            return digit if flags[0] in (True, "1") else ""
        if "editable" in named:
            return "" if named["editable"] in (True, "1") else digit
        if any(map(_MARKS.search, named)):
            raise BadGrid(place, PENCILLED)
        return digit
    return "" if item is None else item.strip() if isinstance(item, str) else None
