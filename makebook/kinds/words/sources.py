"""The lists in a file, or under the key `words`."""

import re
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from makebook.errors import InputError, Problem, Setting
from makebook.files.code_pages import as_unicode
from makebook.files.reading import read_bytes, text_of
from makebook.files.tables import Row, table_of
from makebook.files.workbooks import is_workbook
from makebook.kinds.words.entries import BadList, Entry, Notes, Place, Written
from makebook.kinds.words.headings import is_bare_heading, role_of
from makebook.kinds.words.pasted import Line, pasted_lists, reads_as_clue, reads_as_list, unmarked
from makebook.kinds.words.tabled import heading_row, tabled_lists
from makebook.limits import MB
from makebook.spec.values import normal_key
from makebook.words import shown

FILE_BYTES = 5 * MB
MOST_LINES = 100_000
LONGEST_LINE = 50_000
_NOTES_SHEET = re.compile(r"read ?me|notes?|instructions?|about|info|help|cover")
_UNNAMED_SHEET = re.compile(r"(sheet|hoja|feuil|feuille|tabelle|planilha|folha|лист|arkusz) ?\d*")


def file_lists(path: Path, wants_clues: bool, notes: Notes) -> list[Written]:
    data = read_bytes(path, FILE_BYTES)
    if is_workbook(data):
        return _of_rows(table_of(data, path), wants_clues, notes)
    guesses: list[Problem] = []
    data = as_unicode(data, path, guesses)
    notes += [(Place(), guess.message) for guess in guesses]
    texts = _within_limits(text_of(data, path), Place())
    if path.suffix.lower() in (".csv", ".tsv"):
        rows = table_of(data, path)
        if not any(re.search(r": | - ", row.cells[0]) for row in rows if len(row.cells) > 1):
            return _of_rows(rows, wants_clues, notes)
    if rows := _as_table(texts):
        return _of_rows(rows, wants_clues, notes)
    lines = [Line(text, Place(number)) for number, text in enumerate(texts, 1)]
    first = next((line for line in lines if line.text.strip()), None)
    if first and is_bare_heading(first.text) and not first.text.strip().endswith(":"):
        notes.append((first.place, f"{shown(first.text)} is read as a heading, not as a word."))
        lines.remove(first)
    return pasted_lists(lines, wants_clues, notes)


def _within_limits(text: str, place: Place) -> list[str]:
    lines = text.split("\n")
    if len(lines) > MOST_LINES or max(map(len, lines)) > LONGEST_LINE:
        limit = f"{MOST_LINES:,} lines, or {LONGEST_LINE:,} characters on one"
        raise BadList(place, f"this is over the limit of {limit}. Split it.")
    return lines


def _as_table(texts: list[str]) -> list[Row]:
    """Its rows, if a text has headings or was copied from a sheet."""
    try:
        rows = table_of("\n".join(texts).encode(), Path())
    except InputError:  # its quotes are not a table's
        return []
    top = heading_row(rows)
    if top is not None and sum(bool(role_of(cell)) for cell in rows[top].cells) > 1:
        return rows
    tabbed = sum("\t" in text.strip() for text in texts)
    is_numbered = any(re.search(r"\t\d+[.)]", text) for text in texts)
    is_titled = any(text.strip().endswith(":") or text.startswith("# ") for text in texts)
    return rows if 2 * tabbed > len(rows) and not (is_numbered or is_titled) else []


def _of_rows(rows: list[Row], wants_clues: bool, notes: Notes) -> list[Written]:
    if len(rows) > MOST_LINES:
        raise BadList(Place(), f"this is over the limit of {MOST_LINES:,} rows. Split it.")
    sheets = {sheet: list(own) for sheet, own in groupby(rows, lambda row: row.sheet)}
    headed = {sheet for sheet, own in sheets.items() if heading_row(own) is not None}
    for sheet, own in list(sheets.items()):
        is_prose = _NOTES_SHEET.fullmatch(sheet.lower()) and any(
            reads_as_clue(cell) for row in own for cell in row.cells
        )
        if len(sheets) > 1 and sheet not in headed and is_prose:
            reason = "this looks like notes, and is left out. Rename it if it holds words."
            notes.append((Place(sheet=sheet), reason))
            del sheets[sheet]
    lists = []
    for sheet, own in sheets.items():
        name = sheet if len(sheets) > 1 and not _UNNAMED_SHEET.fullmatch(sheet.lower()) else ""
        found = tabled_lists(own, wants_clues, notes)
        lists += [replace(each, title=each.title or name) for each in found]
    return lists


def spec_lists(words: Any, wants_clues: bool, notes: Notes, at: Setting = ()) -> list[Written]:
    """`words` is text, or lists and maps of it."""
    if isinstance(words, dict):
        return _of_map(words, wants_clues, notes, at)
    if not isinstance(words, list):
        return _of_text(words or "", wants_clues, notes, at)
    items = [(item, (*at, number)) for number, item in enumerate(words) if item is not None]
    if all(isinstance(item, str) and "\n" not in item.strip() for item, _ in items):
        lines = [Line(item, Place(setting=setting), True) for item, setting in items]
        return pasted_lists(lines, wants_clues, notes)
    lists, loose = list[Written](), list[Entry]()
    for item, setting in items:
        if isinstance(item, str) and "\n" not in item.strip():
            found = pasted_lists([Line(item, Place(setting=setting), True)], wants_clues, notes)
        else:
            found = spec_lists(item, wants_clues, notes, setting)
        for each in found:
            if each.title or isinstance(item, list):
                lists.append(each)
            else:
                loose += each.entries
    return [Written("", tuple(loose), Place(setting=at))] * bool(loose) + lists


def _of_text(text: str, wants_clues: bool, notes: Notes, at: Setting) -> list[Written]:
    def placed(place: Place) -> Place:
        return Place(setting=(*at, f"line {place.line - 1}") if place.line else at)

    texts, own = _within_limits(text, Place(setting=at)), Notes()
    if rows := _as_table(texts):
        lists = _of_rows(rows, wants_clues, own)
    else:
        lists = pasted_lists([Line(t, Place(n)) for n, t in enumerate(texts, 1)], wants_clues, own)
    notes += [(placed(place), reason) for place, reason in own]
    return [
        Written(
            each.title,
            tuple(replace(entry, place=placed(entry.place)) for entry in each.entries),
            placed(each.place),
        )
        for each in lists
    ]


def _of_map(words: dict[str, Any], wants_clues: bool, notes: Notes, at: Setting) -> list[Written]:
    def step(key: str) -> Setting:
        return (*at, normal_key(key))

    def titled(title: str, key: str) -> list[Written]:
        lists = spec_lists(words[key], wants_clues, notes, step(key))
        place = Place(setting=step(key))
        return [replace(each, title=each.title or title, place=place) for each in lists] or [
            Written(title, (), place)
        ]

    keys = {role_of(key): key for key in words}
    if at and len(words) == 2 and keys.keys() == {"title", "word"}:
        title = words[keys["title"]]
        if isinstance(title, str):  # {title: Pets, words: [cat, dog]}
            return titled(title, keys["word"])
    values = [value for value in words.values() if value is not None]
    are_texts = all(isinstance(value, str) for value in values)
    if at and are_texts and len(words) == 2 and keys.keys() == {"word", "clue"}:
        entry = Entry(words[keys["word"]] or "", words[keys["clue"]] or "", Place(setting=at))
        return [Written("", (entry,), entry.place)]
    if are_texts and not (values and all(_is_list(value, wants_clues) for value in values)):
        entries = (Entry(unmarked(k), v or "", Place(setting=step(k))) for k, v in words.items())
        return [Written("", tuple(entries), Place(setting=at))]
    for key, value in words.items():
        if isinstance(value, str) and reads_as_clue(value) and not _is_list(value, False):
            raise BadList(
                Place(setting=step(key)),
                f"{shown(key)} has a clue, but other keys here have lists. Put it under a title, "
                'or put each clue in "straight quotes".',
            )
    return [each for key in words for each in titled(key, key)]


def _is_list(text: str, wants_clues: bool) -> bool:
    lines = text.strip().split("\n")
    is_clued = len(lines) > 1 and all(re.search(r": | - |\t", line) for line in lines if line)
    return is_clued or reads_as_list(",".join(lines), wants_clues)
