"""From lines to puzzles: joining rows, and setting aside answers and games in progress."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from generator.sudoku.model import BOXES
from makebook import limits
from makebook.kinds.sudoku.reading.cells import cells_on, count_cells, longest_run, plain
from makebook.kinds.sudoku.reading.model import AREAS, BadGrid, Cells, Line, Note, Place, miscounted
from makebook.kinds.sudoku.reading.saved_games import PENCILLED, pencilled_row

LONGEST_LINE = 500_000  # signs: the most puzzles that a book can hold, all on one line
_TOO_MANY = f"this is past the limit of {limits.PUZZLES:,} puzzles. Split the list."


def read_grids(lines: Sequence[Line], size: int | None, notes: list[Note]) -> list[Cells]:
    grids: list[Cells] = []
    numbers: list[Cells] = []
    rows = _rows(lines, size, notes)
    for width, group in groupby(rows, lambda row: len(row.cells)):
        run = list(group)
        if len(run) <= 2 and all(row.may_be_a_title for row in run):
            numbers += run
            continue
        for grid in _grids(run, width, size):
            if max(grid.cells) > grid.size:
                reason = f"this {grid.size}x{grid.size} puzzle holds a {max(grid.cells)}."
                raise BadGrid(grid.place, f"{reason} Correct it.")
            grids.append(grid)
    puzzles = _without_answers(_without_progress(grids, notes), notes)
    if not puzzles:
        raise BadGrid(
            lines[0].place if lines else Place(),
            "there is no puzzle here. Write one a line, or as a grid, with . for blanks.",
        )
    if len(numbers) == 1:
        notes += _check_count(
            next(line for line in lines if line.text.strip()), numbers[0], puzzles
        )
    return puzzles


def _rows(lines: Sequence[Line], size: int | None, notes: list[Note]) -> Iterator[Cells]:
    labelled: list[int] = []  # how many cells each of the latest titles holds
    total = 0.0
    for line in lines:
        if len(line.text) > LONGEST_LINE:
            raise BadGrid(line.place, "this line is far too long. Write one puzzle a line.")
        found = [row] if (row := pencilled_row(line)) else cells_on(line, size, notes)
        if found:
            labelled.clear()
        elif width := count_cells(longest_run(plain(line.text).partition("#")[0])):
            labelled.append(width)
            if width in BOXES and labelled[-width:] == [width] * width:
                reason = "lines that mix words and digits were skipped. If a grid, remove the words"
                notes.append(Note(line.place, reason))
                labelled.clear()
        for row in found:
            width = len(row.cells)
            is_whole = width > 16 or (width == 16 and max(row.cells) <= 4 and any(row.cells))
            total += 1 if is_whole else 1 / max(width, 16)
            if total > 4 * limits.PUZZLES:  # each may come with its answer and a saved game
                raise BadGrid(line.place, _TOO_MANY)
            yield row


def _check_count(first: Line, number: Cells, puzzles: list[Cells]) -> Iterator[Note]:
    """A lone number on the first line says how many follow, or how large they are."""
    typed = first.text.strip()
    is_count = number.place == first.place and typed.isdecimal() and len(typed) < 5
    if is_count and int(typed) not in (1, len(puzzles), puzzles[0].size):
        yield Note(first.place, f"this line says {typed}, but {len(puzzles)} puzzles follow")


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
        for line in lines:
            if not line.may_be_a_gap:
                area = _area(line, size, len(lines))
                for first in range(0, width, area):
                    yield replace(line, cells=line.cells[first : first + area])
        return
    rows = _without_gaps(lines, width)
    for first in range(0, len(rows), width):
        block = rows[first : first + width]
        if len(block) < width:
            raise BadGrid(
                block[-1].place,
                f"a grid {width} cells wide ends here after {len(block)} rows. Give it {width}, "
                f"each of {width} cells.",
            )
        cells = tuple(cell for line in block for cell in line.cells)
        yield Cells(block[0].place, cells, is_pencilled=any(row.is_pencilled for row in block))


def _area(line: Cells, size: int | None, rows: int) -> int:
    """Of each puzzle on the line, which holds several where YAML has joined their lines."""
    width = len(line.cells)
    if not size and width in AREAS:
        return width
    for side in (size,) if size else BOXES:
        fits = side - 1 <= max(line.cells) <= side
        if width == side * side or (fits and width % (side * side) == 0):
            return side * side
    if rows in BOXES and width in (2 * rows, 2 * rows + 1, 3 * rows, 3 * rows + 2):
        raise BadGrid(line.place, "these grids seem to stand side by side. Put one under another.")
    raise miscounted(line.place, width, size)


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


def _continues(grid: Cells, puzzle: Cells) -> bool:
    pairs = zip(puzzle.cells, grid.cells)
    return grid.size == puzzle.size and any(puzzle.cells) and all(a in (0, b) for a, b in pairs)


def _without_progress(grids: list[Cells], notes: list[Note]) -> list[Cells]:
    """Programs copy a game as its givens, then the player's digits, then the pencil marks."""
    kept: list[Cells] = []
    for grid, after in zip(grids, [*grids[1:], None]):
        continues = bool(kept) and _continues(grid, kept[-1])
        if grid.is_pencilled:
            if not continues:
                raise BadGrid(grid.place, PENCILLED)
            continue
        if continues and after and after.is_pencilled and _continues(after, grid):
            continue
        if continues and not all(grid.cells) and grid.cells != kept[-1].cells:
            more = "a grid is the one before it with more digits"
            if grid.place == kept[-1].place:
                notes.append(Note(grid.place, f"{more}, and was left out as a game in progress"))
                continue
            notes.append(Note(grid.place, f"{more}. If it is a game in progress, remove it"))
        kept.append(grid)
    return kept


def _without_answers(grids: list[Cells], notes: list[Note]) -> list[Cells]:
    """An answer may stand beside its puzzle, or anywhere else."""
    puzzles = [grid for grid in grids if not all(grid.cells)]
    if len(puzzles) > limits.PUZZLES:
        raise BadGrid(puzzles[limits.PUZZLES].place, _TOO_MANY)
    beside = defaultdict(list)
    for puzzle in puzzles:
        beside[puzzle.place].append(puzzle)
    kept, latest = [], 0
    for grid in grids:
        if not all(grid.cells):
            kept.append(grid)
            continue
        near = beside.get(grid.place, puzzles)
        order = (n % len(near) for n in range(latest, latest + len(near)))
        if (found := next((n for n in order if _continues(grid, near[n])), None)) is not None:
            latest = found  # answers mostly keep their puzzles' order
        elif grid.place in beside:
            reason = "a full grid is not the answer to the puzzle beside it, and was skipped"
            notes.append(Note(grid.place, reason))
        else:
            raise BadGrid(
                grid.place,
                "this grid is already full, and is not the answer to any puzzle here. "
                "Write a . for each square to be filled in, or look for a mistyped digit.",
            )
    return kept
