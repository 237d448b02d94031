"""Words in the rows of a sheet or a CSV file.

Headings decide where there are any. Without them the shape does, and a note says what was assumed
wherever another reading was possible.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.words.letters import letters_of
from makebook.files.tables import Row
from makebook.kinds.words.entries import Entry, Notes, Place, Written
from makebook.kinds.words.headings import Role, is_bare_heading, role_of
from makebook.kinds.words.pasted import (
    Line,
    items_of,
    pasted_lists,
    reads_as_clue,
    reads_as_list,
    stands_out,
    unmarked,
)
from makebook.words import shown

_HEADING_ROWS = 10  # how far down the headings may be
_ADD_HEADINGS = (
    "If that is wrong, add a row of headings: word, with title or clue if you have them."
)


def heading_row(rows: Sequence[Row]) -> int | None:
    """The row that heads a table of several columns, under any title."""
    for number, row in enumerate(rows[:_HEADING_ROWS]):
        roles = [role_of(cell) for cell in row.cells if cell]
        if "word" in roles and len(roles) > 1:
            is_top = all(len(above.cells) < len(row.cells) for above in rows[:number])
            is_known = "clue" in roles or "title" in roles or all(roles)
            has_body = number + 1 < len(rows)
            if is_top and (all(roles) or (has_body and (is_known or roles.count(None) < 4))):
                return number
    return None


def tabled_lists(rows: Sequence[Row], wants_clues: bool, notes: Notes) -> list[Written]:
    """Those of one sheet."""
    rows = _without_numbering(rows)
    top = heading_row(rows)
    if top is None and max(len(row.cells) for row in rows) == 1:
        return _one_column(rows, wants_clues, notes)
    above = top if top is not None else 0
    if top is None and len(rows) > 2 and len(rows[0].cells) == 1:
        above = int(min(len(row.cells) for row in rows[1:3]) > 1)
    body = rows[above:]
    lists = _headed(body, notes) if top is not None else _bare(body, wants_clues, notes)
    for number, row in enumerate(rows[:above]):
        text = " ".join(filter(None, row.cells))
        if number == 0 and len(lists) == 1 and not lists[0].title:
            lists = [replace(lists[0], title=text, place=_place(row))]
            notes.append((_place(row), f"{shown(text)} is read as the list's title."))
        else:
            notes.append((_place(row), f"{shown(text)} is above the table, and is left out."))
    return lists


def _place(row: Row) -> Place:
    return Place(row.number, row.sheet)


def _cell(row: Row, column: int | None) -> str:
    return "" if column is None else "".join(row.cells[column : column + 1])


def _without_numbering(rows: Sequence[Row]) -> Sequence[Row]:
    """Nor empty columns on the left."""
    margin = min(next(n for n, cell in enumerate(row.cells) if cell) for row in rows)
    rows = [replace(row, cells=row.cells[margin:]) for row in rows]
    numbers = [row.cells[0].rstrip(".)") for row in rows if len(row.cells) > 1]
    counted = [number for number in numbers if number.isdecimal()]
    counts = len(set(counted)) == len(counted) > 1 and len(counted) >= len(numbers) - 1
    if counts and role_of(numbers[0]) not in ("word", "title"):
        return [replace(row, cells=row.cells[1:] or row.cells) for row in rows]
    return rows


def _one_column(rows: Sequence[Row], wants_clues: bool, notes: Notes) -> list[Written]:
    lines = [Line(rows[0].cells[0], _place(rows[0]), True)]
    for before, row in pairwise(rows):
        lines += [Line("", Place())] * (row.number > before.number + 1)
        lines.append(Line(row.cells[0], _place(row), True))
    if is_bare_heading(lines[0].text):
        lines = lines[1:]
    elif len(rows) > 2 and is_bare_heading(rows[1].cells[0]):
        lines = [line for line in lines if line.place != _place(rows[1])]
        lines[0] = replace(lines[0], text=f"# {lines[0].text}")
    return pasted_lists(lines, wants_clues, notes)


def _grouped(entries: Iterable[tuple[str, Entry]]) -> list[Written]:
    """An empty title is the one above it, as in merged cells. Case and punctuation are slips."""
    lists: dict[tuple[str, ...], tuple[str, list[Entry]]] = {}
    last = ""
    for title, entry in entries:
        last = title or last
        lists.setdefault(letters_of(last, "und"), (last, []))[1].append(entry)
    return [
        Written(title, tuple(entry for entry in each if entry.text or entry.clue), each[0].place)
        for title, each in lists.values()
    ]


def _headed(rows: Sequence[Row], notes: Notes) -> list[Written]:
    head, *body = rows
    roles: list[Role | None] = [role_of(cell) for cell in head.cells]
    words = [column for column, role in enumerate(roles) if role == "word"]
    clue, title = (roles.index(role) if role in roles else None for role in ("clue", "title"))
    read = {*words, clue, title}
    if unread := [cell for n, cell in enumerate(head.cells) if cell and n not in read]:
        notes.append((_place(head), f"these columns are not read: {', '.join(unread)}."))
    entries = []
    for row in body:
        if row.cells == head.cells:  # again, at the top of a printed page
            continue
        texts, hint = [_cell(row, column) for column in words], _cell(row, clue)
        if extra := list(filter(None, row.cells[len(roles) :])):
            if clue == len(roles) - 1:  # its commas were not in quotes
                hint = ", ".join(filter(None, [hint, *extra]))
            elif roles[-1] == "word":
                texts += extra
            else:
                notes.append((_place(row), f"{shown(extra[0])} has no heading, and is left out."))
        if clue is None and len(items := items_of(texts[0].replace("\n", ","))) > 2:
            texts[:1] = items
        entries += [(_cell(row, title), Entry(unmarked(text), hint, _place(row))) for text in texts]
    return _grouped(entries)


def _bare(rows: Sequence[Row], wants_clues: bool, notes: Notes) -> list[Written]:
    def entry(row: Row, text: str, clue: Sequence[str] = ()) -> Entry:
        return Entry(unmarked(text), ", ".join(filter(None, clue)), _place(row))

    def assume(reading: str) -> None:
        notes.append((_place(rows[0]), f"this is read as {reading}. {_ADD_HEADINGS}"))

    width, firsts = max(len(row.cells) for row in rows), [row.cells[0] for row in rows]
    seconds = [cell for row in rows if (cell := _cell(row, 1))]
    if width == 2 and all(reads_as_list(_cell(row, 1), True) for row in rows):
        pairs = ((row, word) for row in rows for word in items_of(row.cells[1]))
        return _grouped((row.cells[0], entry(row, word)) for row, word in pairs)
    wordy = 2 * sum(map(reads_as_clue, seconds)) >= len(seconds)
    if wordy and (len(rows) > 1 or width == 2):
        return _grouped(("", entry(row, row.cells[0], row.cells[1:])) for row in rows)
    thirds = [cell for row in rows if (cell := _cell(row, 2))]
    repeats = firsts[0] and len(seconds) == len(rows) and 2 * len({*firsts} - {""}) <= len(rows)
    if repeats and (width == 2 or any(map(reads_as_clue, thirds))):
        return _grouped((row.cells[0], entry(row, row.cells[1], row.cells[2:])) for row in rows)
    if width == 2 and len(rows) > 1 and 2 * sum(map(reads_as_clue, firsts)) > len(rows):
        return _grouped(("", entry(row, _cell(row, 1), row.cells[:1])) for row in rows)

    heads = list(filter(None, rows[0].cells))
    under = [cell for row in rows[1:] for cell in row.cells if cell]
    beside = [cell for row in rows for cell in row.cells[1:] if cell]
    by_column = len(rows) > 2 and stands_out(heads, under) and len(rows[0].cells) == width
    by_row = len(rows) > 1 and width > 2 and all(firsts) and stands_out(firsts, beside)
    if width == 2 and wants_clues and not by_column and len(rows) > 1:
        return _grouped(("", entry(row, row.cells[0], row.cells[1:])) for row in rows)
    if not (by_column or by_row) and len(rows) > 1 and not heads[0].islower():
        by_column = len(rows) > max(3, width) and len(rows[0].cells) == width
        by_row = not by_column and width > max(4, len(rows)) and all(firsts)
        if by_column or by_row:
            assume(f"a list in each {'column' if by_column else 'row'}, starting with its title")
    if by_column:
        lists = []
        for column, head in enumerate(rows[0].cells):
            entries = tuple(entry(row, cell) for row in rows[1:] if (cell := _cell(row, column)))
            lists += [Written(head, entries, _place(rows[0]))] * bool(head or entries)
        return lists
    if by_row:
        return _grouped(
            (row.cells[0], entry(row, c)) for row in rows for c in row.cells[1:] or [""]
        )
    if len(rows) > 1:
        assume("one list, with a word in every cell")
    return _grouped(("", entry(row, cell)) for row in rows for cell in row.cells)
