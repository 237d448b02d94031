"""What a kakuro shares with its turned, mirrored and transposed copies."""

from generator.kakuro.model import Kakuro


def likeness(puzzle: Kakuro) -> tuple[tuple[int, ...], ...]:
    """The least of the eight views of the answer, which fixes the pattern and the sums."""
    columns = puzzle.columns
    area = tuple(
        puzzle.solution[row * columns + 1 : (row + 1) * columns] for row in range(1, puzzle.rows)
    )
    views = []
    for _ in range(4):
        area = tuple(zip(*area[::-1], strict=True))
        views += [area, area[::-1]]
    return min(views)
