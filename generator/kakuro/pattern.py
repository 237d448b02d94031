"""The pattern of white squares.

The playing area starts white, and squares are shaded in pairs that a half turn swaps, by preference
where long runs cross: solid blocks of white are what make a kakuro ambiguous. A set of squares is a
mask of the whole grid, whose shaded left column keeps a shift from joining one row to the next.
"""

from generator.rng import Rng

Cells = tuple[int, ...]
LONGEST_RUN = 9
MOST_AT_ONCE = 6  # squares shaded in one step; more would leave a blot


def runs_of(white: int, columns: int) -> list[Cells]:
    """The runs across, then the runs down."""
    runs = []
    for step in (1, columns):
        starts = white & ~(white << step)
        while starts:
            end = first = (starts & -starts).bit_length() - 1
            starts &= starts - 1
            while white >> end & 1:
                end += step
            runs.append(tuple(range(first, end, step)))
    return runs


def draw_pattern(columns: int, rows: int, percent: int, rng: Rng) -> list[Cells] | None:
    """The runs of a pattern with about this share of white, or None if it came out badly."""
    area = [cell for cell in range(columns, rows * columns) if cell % columns]
    top = sum(1 << cell for cell in area[: columns - 1])
    left = sum(1 << cell for cell in area[:: columns - 1])
    white = sum(1 << cell for cell in area)
    wanted = len(area) * percent // 100 + 1
    fewest = min(wanted - 2, len(area) * 60 // 100)
    untried = area[: (len(area) + 1) // 2]
    runs = runs_of(white, columns)
    crowding = _crowding(runs)
    while untried and (white.bit_count() > wanted or max(map(len, runs)) > LONGEST_RUN):
        cell = max((rng.choice(untried) for _ in range(3)), key=crowding.__getitem__)
        untried.remove(cell)
        rest = _without_strays(white & ~(1 << cell | 1 << area[0] + area[-1] - cell), columns)
        if (
            rest.bit_count() >= max(fewest, white.bit_count() - MOST_AT_ONCE)
            and rest & top
            and rest & left
            and _connected(rest, columns)
        ):
            white, runs = rest, runs_of(rest, columns)
            crowding = _crowding(runs)
            untried = [cell for cell in untried if cell in crowding]
    return runs if white.bit_count() <= wanted + 1 and _varied(runs, columns, rows) else None


def _varied(runs: list[Cells], columns: int, rows: int) -> bool:
    """Whether there is a long run, and not too many runs of two. Narrow grids need more of them."""
    lengths = [len(run) for run in runs]
    long_enough = min(7, (max(columns, rows) + 3) // 2)
    percent_of_pairs = 67 if min(columns, rows) < 7 else 55 if min(columns, rows) < 9 else 48
    return long_enough <= max(lengths) <= LONGEST_RUN and 100 * lengths.count(
        2
    ) <= percent_of_pairs * len(runs)


def _crowding(runs: list[Cells]) -> dict[int, int]:
    """For each white square, how much its shading would open up the grid."""
    crowding: dict[int, int] = {}
    for run in runs:
        weight = len(run) * (3 if len(run) > LONGEST_RUN else 1)
        for cell in run:
            crowding[cell] = crowding.get(cell, 1) * weight
    return crowding


def _without_strays(white: int, columns: int) -> int:
    """Shades squares that would be a run of one."""
    while True:
        kept = white & (white << 1 | white >> 1) & (white << columns | white >> columns)
        if kept == white:
            return white
        white = kept


def _connected(white: int, columns: int) -> bool:
    reached, before = white & -white, 0
    while reached != before:
        before = reached
        reached |= white & (before << 1 | before >> 1 | before << columns | before >> columns)
    return reached == white
