"""Games that programs have saved: the givens, without the player's digits and pencil marks."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.sudoku.model import Rules
from generator.sudoku.verify import houses
from makebook.kinds.sudoku.reading.model import BadGrid, Cells, Line, Note, Place

PENCILLED = (
    "this is a game with pencil marks, which does not say which digits were given and which the "
    "player wrote. Restart the game, and save or copy it without candidates."
)
_SADMAN_PLAY = {"state", "pencilmarks", "colours", "colors", "pencilmarkcolours", "history"}
_HODOKU = re.compile(r"\s*:\d{4}[-\w]*:[^:]*:((?:\+?[0-9.]){81}):")
_SIMPLE_SUDOKU_MOVE = re.compile(r"\s*[IE]\d{3,5}\s*")


def givens_only(lines: Sequence[Line], is_sdx: bool, notes: list[Note]) -> Iterator[Line]:
    unplayed = list(_without_play(lines))
    is_sdx = is_sdx or any(re.search(r"\bu[1-9]\b", x.text) and _is_sdx_row(x) for x in unplayed)
    for is_game, group in groupby(unplayed, lambda line: is_sdx and _is_sdx_row(line)):
        rows = list(group)
        if is_game and len(rows) % 9 == 0:
            yield from (_sdx(rows[at : at + 9], notes) for at in range(0, len(rows), 9))
        else:
            yield from rows


def _without_play(lines: Sequence[Line]) -> Iterator[Line]:
    has_puzzle = is_play = False
    for line in lines:
        if heading := re.fullmatch(r"\[([a-z ]+)\]", line.text.strip().lower()):
            is_play = heading[1].replace(" ", "") in _SADMAN_PLAY
            has_puzzle = has_puzzle or heading[1] == "puzzle"
            if is_play and not has_puzzle:
                raise BadGrid(line.place, PENCILLED)
        if is_play or _SIMPLE_SUDOKU_MOVE.fullmatch(line.text):
            continue
        if game := _HODOKU.match(line.text) or _bare_hodoku(line.text):
            yield Line(line.place, re.sub(r"\+.", ".", game[1]))
        elif re.search(r"(?<!\S)(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81}", line.text):
            raise BadGrid(line.place, PENCILLED)
        else:
            yield line


def _bare_hodoku(text: str) -> re.Match[str] | None:
    """A + marks a player's digit, unless it comes at even steps and so parts rows or boxes."""
    game = re.fullmatch(r"\s*((?:\+[1-9]|[0-9.]){81})\s*", text)
    return game if game and len(set(map(len, game[1].split("+")))) > 1 else None


def _is_sdx_row(line: Line) -> bool:
    cells = line.text.lower().split()
    return len(cells) == 9 and all(re.fullmatch(r"u[1-9]|[0-9]{1,9}|\.", cell) for cell in cells)


def _sdx(rows: list[Line], notes: list[Note]) -> Line:
    """A player's digit has a u. A given is a digit alone, but so is a cell's last pencil mark."""
    cells = [cell for row in rows for cell in row.text.lower().split()]
    givens = [cell if len(cell) == 1 else "." for cell in cells]
    for house in houses(Rules(9)):
        marks = "".join(cells[at] for at in house if len(cells[at]) > 1 and cells[at].isdecimal())
        for at in house:
            if givens[at] in marks:  # a given would have struck it from these
                givens[at] = "."
                reason = "a digit that its neighbours have as a pencil mark was taken for one too"
                notes.append(Note(rows[at // 9].place, reason, f"column {at % 9 + 1}"))
    return Line(rows[0].place, "".join(givens))


def pencilled_row(line: Line) -> Cells | None:
    """A row of a 9x9 in which each cell lists its candidates."""
    cells = re.sub(r"[|:]", " ", line.text).split()
    if len(cells) != 9 or not all(re.fullmatch("1?2?3?4?5?6?7?8?9?", cell) for cell in cells):
        return None
    digits = tuple(int(cell) if len(cell) == 1 else 0 for cell in cells)
    return Cells(line.place, digits, is_pencilled=not all(digits))


def opensudoku_givens(data: str, place: Place) -> str:
    """After "version: N", each cell has its digit, its notes, and 1 if the player may change it."""
    fields = re.sub(r"^\s*version: \d+\s*", "", data).strip().removesuffix("|").split("|")
    step = len(fields) // 81
    cells = list(zip(fields[:: step or 1], fields[step - 1 :: step or 1]))
    if step < 3 or len(fields) % 81 or any(free not in ("0", "1") for _, free in cells):
        raise BadGrid(place, "this OpenSudoku game is cut short or damaged. Export it again.")
    return "".join("." if free == "1" else digit for digit, free in cells)


def sudokuwiki_givens(packed: str) -> str | None:
    """After S9B, two signs of base 36 a cell: 1 to 9 are givens, and higher numbers are play."""
    if not re.fullmatch("S9B[0-9a-z]{162}", packed, re.IGNORECASE | re.ASCII):
        return None
    numbers = (int(packed[at : at + 2], 36) for at in range(3, len(packed), 2))
    return "".join(str(number) if number <= 9 else "." for number in numbers)
