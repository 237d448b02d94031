"""Cages for a full grid. Joining two cages takes a fact away, as removing a clue does."""

from generator.levels import Level
from generator.rng import Rng
from generator.sudoku.bitboard import bitboard_for
from generator.sudoku.model import Cage, Rules, touching
from generator.sudoku.solver import deduce

LARGEST = {"beginner": 3, "easy": 3, "medium": 4, "hard": 5, "expert": 5}
Cells = tuple[int, ...]


def small_cages(size: int, solution: Cells, rng: Rng) -> tuple[Cage, ...]:
    """Cages of two or three cells, and hardly any of one."""
    shapes: list[Cells] = [(cell,) for cell in range(size * size)]
    for largest in (2, 3):
        for first, second in _borders(size, rng):
            joined = _joined(shapes, first, second, solution, largest)
            if joined and ((first,) in shapes or (second,) in shapes):
                shapes = joined
    return _with_totals(shapes, solution)


def cages_needing(level: Level, size: int, solution: Cells, rng: Rng) -> tuple[Cage, ...] | None:
    """Cages that fix the grid with no givens and need this level, or None for a miss."""
    board = bitboard_for(Rules(size))
    shapes = [cage.cells for cage in small_cages(size, solution, rng)]
    while True:
        state, needs, _ = deduce(board, board.start, level, _with_totals(shapes, solution))
        if board.is_solved(state):
            break
        masks = board.cell_masks(state)
        vague = rng.choice(
            [cells for cells in shapes if any(masks[c] & masks[c] - 1 for c in cells)]
        )
        shapes = [cells for cells in shapes if cells != vague] + [(cell,) for cell in vague]

    def is_lone(border: tuple[int, int]) -> bool:
        return (border[0],) in shapes or (border[1],) in shapes

    for border in sorted(_borders(size, rng), key=is_lone, reverse=True):
        if needs == level and not is_lone(border) and len(shapes) <= 0.42 * board.area:
            break
        if joined := _joined(shapes, *border, solution, min(LARGEST[level], size - 1)):
            state, hardest, _ = deduce(board, board.start, level, _with_totals(joined, solution))
            if board.is_solved(state):
                shapes, needs = joined, hardest
    return _with_totals(shapes, solution) if needs == level else None


def _borders(size: int, rng: Rng) -> list[tuple[int, int]]:
    return rng.shuffle((a, b) for a in range(size * size) for b in touching(a, size) if a < b)


def _joined(
    shapes: list[Cells], first: int, second: int, solution: Cells, largest: int
) -> list[Cells] | None:
    """The shapes with the cages of two cells made one, if that is a legal cage."""
    pair = [cells for cells in shapes if first in cells or second in cells]
    union = tuple(sorted(cell for cells in pair for cell in cells))
    if len(pair) < 2 or len(union) > largest or len({solution[c] for c in union}) < len(union):
        return None
    return [cells for cells in shapes if cells not in pair] + [union]


def _with_totals(shapes: list[Cells], solution: Cells) -> tuple[Cage, ...]:
    return tuple(Cage(cells, sum(solution[c] for c in cells)) for cells in sorted(shapes))
