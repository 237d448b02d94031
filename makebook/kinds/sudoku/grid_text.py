"""Reading sudoku as people, qqwing and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import isqrt

from generator.sudoku.model import BOXES

_CELL = re.compile(r"[._]?|[0-9]{1,2}(\.0+)?|[a-g]")
_WHOLE = re.compile(r"[0-9._a-g]{16,}")
_WORD = re.compile(r"(?![a-g]+\b)[^\W\d_]{3}")  # letters that are not all digits of a 16x16
_RULES = re.compile(r"[-+=|/\s\u2500-\u257f]")
_AREAS = {size * size for size in BOXES}


class BadGrid(ValueError):
    def __init__(self, row: int, reason: str) -> None:
        super().__init__(row, reason)
        self.row = row
        self.reason = reason


@dataclass(frozen=True)
class Cells:
    """A line's cells or a whole puzzle's, with the row of the text (from 0) where they start."""

    row: int
    cells: tuple[int, ...]
    may_be_a_gap: bool = False  # a spreadsheet's empty row, which may be blanks or a separator

    @property
    def size(self) -> int:
        return isqrt(len(self.cells))


def read_grids(rows: Sequence[str], size: int | None) -> list[Cells]:
    lines = [Cells(n, *found) for n, text in enumerate(rows) if (found := _cells(n, text, size))]
    grids: list[Cells] = []
    for width, group in groupby(lines, lambda line: len(line.cells)):
        for grid in _grids(list(group), width, size):
            if max(grid.cells) > grid.size:
                raise BadGrid(
                    grid.row,
                    f"this {grid.size}x{grid.size} puzzle holds a {max(grid.cells)}. Correct it.",
                )
            if not (grids and _is_answer(grid, grids[-1])):
                grids.append(grid)
    if not grids:
        raise BadGrid(
            0, "there is no puzzle here. Write one a line, or as a grid, with . for blanks."
        )
    return grids


def _is_answer(grid: Cells, puzzle: Cells) -> bool:
    """Programs often print the solution after its puzzle."""
    pairs = zip(puzzle.cells, grid.cells)
    return grid.size == puzzle.size and all(grid.cells) and all(a in (0, b) for a, b in pairs)


def _cells(row: int, text: str, size: int | None) -> tuple[tuple[int, ...], bool] | None:
    """None for a line that holds no cells: a comment, a title or a rule."""
    text = re.sub(r"[\"'“”\u200b]", "", unicodedata.normalize("NFKC", text).lower()).partition("#")[
        0
    ]
    columns = re.split(r"[\s,;:]", text)
    if whole := next((c for c in columns if len(c) in _AREAS and _WHOLE.fullmatch(c)), None):
        return tuple(map(_value, whole)), False  # any other columns are names and ratings
    if separator := next((sign for sign in ";,\t" if text.count(sign) >= 3), None):
        tokens = [token.strip() for token in text.split(separator)]
        if not tokens[-1] and len(tokens) - 1 in ((size,) if size else BOXES.keys() - {8}):
            tokens.pop()  # a separator after the last cell
        if not (strays := [token for token in tokens if not _CELL.fullmatch(token)]):
            return tuple(map(_value, tokens)), not any(tokens)
        if len(strays) == 1 and any(map(str.isdecimal, tokens)):
            raise _stray(row, strays[0])
    if _WORD.search(text) and len(re.findall(r"[0-9._]", text)) < 16:
        return None
    if re.fullmatch(r"[-+=|.:*\s\u2500-\u257f]*", text) and re.search(
        r"--|==|[\u2500\u2501\u2550]", text
    ):
        return None
    if re.search(r"[0-9._]", text) and re.search(r"(?<![0-9._])-|-(?![0-9._])", text):
        raise BadGrid(row, 'this line has a "-" among its cells. Write blanks as . or 0 or _.')
    tokens = _RULES.sub(" ", re.sub("[,;]", " ", text)).split()
    if len(tokens) not in (12, 16, 144, 256) or not all(
        len(t) == 1 or t in map(str, range(10, 17)) for t in tokens
    ):
        tokens = list("".join(tokens))
    if odd := next((token for token in tokens if not _CELL.fullmatch(token)), None):
        raise _stray(row, odd)
    return (tuple(map(_value, tokens)), False) if tokens else None


def _stray(row: int, token: str) -> BadGrid:
    return BadGrid(row, f'"{token[:20]}" is not a digit or a blank. Write blanks as . or 0 or _.')


def _value(token: str) -> int:
    digits = token.strip("_").partition(".")[0] or "0"
    return int(digits) if digits.isdecimal() else int(digits, 17)


def _grids(lines: list[Cells], width: int, size: int | None) -> Iterator[Cells]:
    """The puzzles in a run of lines that all have `width` cells."""
    if all(line.may_be_a_gap for line in lines):
        return
    # Sixteen cells are a whole 4x4, or one row of a 16x16.
    is_row = width == size or (
        size is None
        and width in BOXES
        and (width != 16 or (any(max(line.cells) > 4 for line in lines) and len(lines) >= 16))
    )
    if not is_row:
        if width not in ((size * size,) if size else _AREAS):
            side = size or min(
                BOXES, key=lambda n: (min(abs(n - width), abs(n * n - width)), n != 9)
            )
            raise BadGrid(
                lines[0].row,
                f"this line has {width} cells. A {side}x{side} puzzle needs {side} in each row, or "
                f"{side * side} on one line. Write a . for every blank.",
            )
        yield from (line for line in lines if not line.may_be_a_gap)
        return
    rows = _without_gaps(lines, width)
    for first in range(0, len(rows), width):
        block = rows[first : first + width]
        if len(block) < width:
            raise BadGrid(
                block[-1].row,
                f"a grid {width} cells wide ends here after {len(block)} rows. Give it {width}, "
                f"each of {width} cells.",
            )
        yield Cells(block[0].row, tuple(cell for line in block for cell in line.cells))


def _without_gaps(lines: list[Cells], size: int) -> list[Cells]:
    """Empty rows are dropped where that, and not keeping them, leaves whole grids."""
    one_between = all(line.may_be_a_gap for line in lines[size :: size + 1])
    if one_between and len(lines) % (size + 1) in (0, size):
        return [line for index, line in enumerate(lines) if index % (size + 1) != size]
    if len(lines) % size == 0:
        return lines
    rows: list[Cells] = []
    for line in lines:
        if len(rows) % size or not line.may_be_a_gap:
            rows.append(line)
    return rows
