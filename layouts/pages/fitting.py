"""Deciding how many figures go on a page, and in what arrangement."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

from layouts.drawing import Point
from layouts.errors import BadSetting
from layouts.pages.grid import Grid
from layouts.pages.manuscript import Entry
from layouts.style import Style

_STEPS = (12, 9, 8, 6, 4, 2, 1)  # the counts that fill a page evenly


def _arranged(
    entries: Sequence[Entry], answer: bool, size: Point, style: Style
) -> tuple[Grid, list[float]]:
    """The arrangement in which the figures come out largest, and their zooms in it."""
    count = len(entries)
    even = [n for n in range(1, 5) if n <= count and -count % n < 2 + (count > 6)]
    options = [Grid(entries, answer, columns, size) for columns in even]
    if not answer and count in (2, 3):
        options.append(Grid(entries, answer, 1, size, beside=True))

    def merit(grid: Grid, zooms: list[float]) -> tuple[bool, float]:
        # A hole in the last row, or one thin row across a tall page, must earn its place.
        awkward = count % grid.columns or (grid.rows == 1 < count and size[1] > size[0])
        mean = prod(max(zoom, 0.01) for zoom in zooms) ** (1 / count)
        return min(zooms) >= 1, mean * (0.8 if awkward else 1) * (0.95 if grid.beside else 1)

    def promise(grid: Grid) -> tuple[bool, float]:
        """Its merit without captions, which are slow to measure and can only lower it."""
        slot = grid.slot
        return merit(grid, [entry.rooms[answer].zoom(*slot) for entry in entries])

    first, *others = sorted(options, key=promise, reverse=True)
    best = first, first.zooms(style)
    for grid in others:
        if promise(grid) > merit(*best):
            best = max(best, (grid, grid.zooms(style)), key=lambda option: merit(*option))
    return best


def _batches(entries: Sequence[Entry], per_page: int, answer: bool) -> list[Sequence[Entry]]:
    batches = [entries[at : at + per_page] for at in range(0, len(entries), per_page)]
    if answer and len(batches) > 1 and 2 * len(batches[-1]) < per_page:
        rest = [*batches[-2], *batches[-1]]
        half = min(per_page, (len(rest) + 2) // 4 * 2)
        batches[-2:] = [rest[:half], rest[half:]]
    return batches


def grids(
    entries: Sequence[Entry],
    per_page: int,
    answer: bool,
    size: Point,
    style: Style,
    comfort: bool = False,
) -> list[Grid] | None:
    """The pages, or None if some figure would be too small (or, with `comfort`, on the
    small side)."""
    found = []
    known: dict[object, tuple[Grid, list[float]]] = {}  # in a rehearsal most pages are alike
    for batch in _batches(entries, per_page, answer):
        key = tuple((entry.code, entry.section, len(str(entry.number))) for entry in batch)
        grid, zooms = known[key] = known.get(key) or _arranged(batch, answer, size, style)
        needed = [entry.figure.comfortable_zoom(answer) if comfort else 1 for entry in batch]
        if any(zoom < least for zoom, least in zip(zooms, needed)):
            return None
        found.append(replace(grid, entries=batch))
    return found


def settle_count(
    entries: Sequence[Entry],
    wanted: int | None,
    answer: bool,
    size: Point,
    style: Style,
    relax: bool,
) -> tuple[int, list[Grid]]:
    """How many go on a page, and those pages. With `relax`, too many is made fewer, not refused."""
    most = wanted or (6 if answer else 2)
    for count in (most, *(step for step in _STEPS if step < most)):
        if pages := grids(entries, count, answer, size, style, comfort=not wanted and count > 1):
            if count == most or relax or not wanted:
                return count, pages
            raise _too_small(entries, most, answer, size, style, count)
    raise _too_small(entries, wanted or 1, answer, size, style, None)


def _too_small(
    entries: Sequence[Entry], wanted: int, answer: bool, size: Point, style: Style, fits: int | None
) -> BadSetting:
    zoom, entry = min(
        (
            pair
            for batch in _batches(entries, wanted, answer)
            for pair in zip(_arranged(batch, answer, size, style)[1], batch)
        ),
        key=lambda pair: pair[0],
    )
    key = "answers_per_page" if answer else "per_page"
    what = f"the answer to puzzle {entry.number}" if answer else f"puzzle {entry.number}"
    parts = [
        f"{what} would be too small {f'at {wanted} to a page' if wanted > 1 else 'for this page'}."
    ]
    if advice := "" if answer or zoom <= 0 else entry.figure.shrinking_advice(zoom, style):
        parts.append(advice)
    if fits:
        parts.append(f"{'Or write' if advice else 'Write'} {key}: {fits}.")
    else:
        parts.append(f"{'Or use' if advice else 'Use a smaller size or'} a larger page.size.")
    return BadSetting(("sections", entry.section, key if fits else "size"), " ".join(parts))
