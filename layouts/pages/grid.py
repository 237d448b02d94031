"""Several puzzles, or several answers, on one page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from layouts.drawing import Drawing, Group, Point, Shape
from layouts.errors import BadSetting
from layouts.pages.caption import Caption
from layouts.pages.manuscript import Entry
from layouts.style import Style

_STEPS = (12, 9, 8, 6, 4, 2, 1)  # the counts that fill a page evenly


@dataclass(frozen=True)
class Grid:
    entries: Sequence[Entry]
    answer: bool
    columns: int
    size: Point  # of the area that it fills

    @property
    def rows(self) -> int:
        return ceil(len(self.entries) / self.columns)

    @property
    def gap(self) -> float:
        return min(24, self.size[0] / 22) * (0.8 if self.answer else 1)

    @property
    def slot(self) -> Point:
        width, height = self.size
        return (width + self.gap) / self.columns - self.gap, (
            height + self.gap
        ) / self.rows - self.gap

    def captions(self, style: Style) -> tuple[list[Caption], float, float]:
        """The captions, and the heights that they take above and below every figure alike."""
        captions = [
            Caption(entry, style.for_section(entry.section), self.answer, self.slot[0])
            for entry in self.entries
        ]
        return captions, max(c.above for c in captions), max(c.below for c in captions)

    def zooms(self, style: Style) -> list[float]:
        captions, above, below = self.captions(style)
        width, height = self.slot
        return [
            entry.rooms[self.answer].zoom(width, height - above - below) * (caption.least <= width)
            for entry, caption in zip(self.entries, captions)
        ]

    def draw(
        self, style: Style, other_pages: Mapping[int, int]
    ) -> tuple[list[Shape], list[tuple[Drawing, Point]]]:
        """The page's shapes, and each figure's own drawing with the place that it was put."""
        captions, above, below = self.captions(style)
        width, height = self.slot
        arts = [
            entry.figure.draw(width, height - above - below, caption.style, self.answer)
            for entry, caption in zip(self.entries, captions)
        ]
        rows = [
            range(n, min(n + self.columns, len(arts))) for n in range(0, len(arts), self.columns)
        ]
        heights = [max(arts[index].height for index in row) for row in rows]
        # Spare height goes between the rows and under them, so that the eye starts near the head.
        spare = (
            self.size[1] - sum(heights) - len(rows) * (above + below) - (len(rows) - 1) * self.gap
        ) / len(rows)
        shapes: list[Shape] = []
        placed = []
        top = 0.35 * spare
        for row, row_height in zip(rows, heights):
            for index in row:
                art, caption = arts[index], captions[index]
                centre = self.size[0] / 2 + (index - (row[0] + row[-1]) / 2) * (width + self.gap)
                span = max(art.width, caption.least)
                text = caption.draw(span, above + row_height, other_pages.get(caption.entry.number))
                corner = (centre - art.width / 2, top + above + (row_height - art.height) / 2)
                shapes += [Group(text, centre - span / 2, top), Group(art.shapes, *corner)]
                placed.append((art, corner))
            top += above + row_height + below + self.gap + spare
        return shapes, placed


def _arranged(
    entries: Sequence[Entry], answer: bool, size: Point, style: Style
) -> tuple[Grid, list[float]]:
    """The arrangement in which the figures come out largest."""
    count = len(entries)
    even = [
        n for n in range(1, 5) if count % n == 0 or (n < count and -count % n < 2 + (count > 6))
    ]
    grids = [Grid(entries, answer, columns, size) for columns in even]
    scored = [(grid, grid.zooms(style)) for grid in grids]
    # A hole in the last row is worth it only for clearly larger figures.
    return max(
        scored, key=lambda s: (min(s[1]) >= 1, min(s[1]) * (0.85 if count % s[0].columns else 1))
    )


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
    """The pages, or None if some figure would be too small (or, with `comfort`, on the small side)."""
    found = []
    for batch in _batches(entries, per_page, answer):
        grid, zooms = _arranged(batch, answer, size, style)
        needed = [entry.figure.comfortable_zoom(answer) if comfort else 1 for entry in batch]
        if any(zoom < least for zoom, least in zip(zooms, needed)):
            return None
        found.append(grid)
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
