"""Deciding how many figures go on a page, and in what arrangement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod

from layouts.drawing import Point
from layouts.errors import BadSetting
from layouts.pages.grid import Grid
from layouts.pages.manuscript import Entry
from layouts.style import Style

_STEPS = (12, 9, 8, 6, 4, 2, 1)  # the counts that fill a page evenly


@dataclass(frozen=True)
class Fit:
    """One figure in the space that its page leaves it."""

    entry: Entry
    answer: bool
    space: Point

    @cached_property
    def zoom(self) -> float:
        return self.entry.rooms[self.answer].zoom(*self.space)

    @cached_property
    def printable(self) -> bool:
        return self.entry.least_rooms[self.answer].zoom(*self.space) >= 1


@dataclass(frozen=True)
class Misfit:
    """The worst figure of a section in which some have less than their room."""

    fit: Fit
    per_page: int

    @property
    def key(self) -> str:
        return "answers_per_page" if self.fit.answer else "per_page"

    def fault(self, style: Style) -> BadSetting:
        fit, entry = self.fit, self.fit.entry
        what = f"{'the answer to ' * fit.answer}puzzle {entry.number}"
        verb = "is cramped" if fit.printable else "would be too small"
        where = f"at {self.per_page} to a page" if self.per_page > 1 else "on this page"
        detail = entry.figure.shortfall(*fit.space, style, fit.answer)
        return BadSetting(
            ("sections", entry.section, self.key if self.per_page > 1 else "size"),
            f"{what} {verb} {where}. {detail}".strip(),
        )


@dataclass(frozen=True)
class Spread:
    """Figures at some number to a page, whether or not they fit."""

    per_page: int
    pages: Sequence[Grid]
    fits: Sequence[Fit]

    @property
    def comfortable(self) -> bool:
        return all(f.zoom >= f.entry.figure.comfortable_zoom(f.answer) for f in self.fits)

    @property
    def printable(self) -> bool:
        return all(fit.printable for fit in self.fits)

    @property
    def misfit(self) -> Misfit | None:
        worst = min(self.fits, key=lambda fit: (fit.printable, fit.zoom))
        return Misfit(worst, self.per_page) if worst.zoom < 1 else None


def _arranged(
    entries: Sequence[Entry], answer: bool, size: Point, style: Style
) -> tuple[Grid, list[Point]]:
    """The arrangement in which the figures come out largest, and their spaces in it."""
    count = len(entries)
    even = [n for n in range(1, 5) if n <= count and -count % n < 2 + (count > 6)]
    options = [Grid(entries, answer, columns, size) for columns in even]
    if not answer and count in (2, 3):
        options.append(Grid(entries, answer, 1, size, beside=True))

    def merit(grid: Grid, spaces: list[Point]) -> tuple[bool, bool, float]:
        fits = [Fit(entry, answer, space) for entry, space in zip(entries, spaces)]
        # A hole in the last row, or one thin row across a tall page, must earn its place.
        awkward = count % grid.columns or (grid.rows == 1 < count and size[1] > size[0])
        mean = prod(max(fit.zoom, 0.01) for fit in fits) ** (1 / count)
        return (
            all(fit.printable for fit in fits),
            all(fit.zoom >= 1 for fit in fits),
            mean * (0.8 if awkward else 1) * (0.95 if grid.beside else 1),
        )

    def promise(grid: Grid) -> tuple[bool, bool, float]:
        """Its merit without captions, which are slow to measure and can only lower it."""
        return merit(grid, [grid.slot] * count)

    first, *others = sorted(options, key=promise, reverse=True)
    best = first, first.spaces(style)
    for grid in others:
        if promise(grid) > merit(*best):
            best = max(best, (grid, grid.spaces(style)), key=lambda option: merit(*option))
    return best


def _batches(entries: Sequence[Entry], per_page: int, answer: bool) -> list[Sequence[Entry]]:
    batches = [entries[at : at + per_page] for at in range(0, len(entries), per_page)]
    if answer and len(batches) > 1 and 2 * len(batches[-1]) < per_page:
        rest = [*batches[-2], *batches[-1]]
        half = min(per_page, (len(rest) + 2) // 4 * 2)
        batches[-2:] = [rest[:half], rest[half:]]
    return batches


def _measures(entry: Entry, answer: bool, style: Style) -> tuple[object, ...]:
    """All of an entry that an arrangement rests on."""
    rooms = entry.rooms[answer], entry.least_rooms[answer]
    lengths = len(entry.code), len(str(entry.number))
    return *rooms, *lengths, entry.level, entry.prompt(style, answer)


def spread(
    entries: Sequence[Entry], per_page: int, answer: bool, size: Point, style: Style
) -> Spread:
    pages, fits = [], []
    known: dict[object, tuple[Grid, list[Point]]] = {}  # most pages are alike
    for batch in _batches(entries, per_page, answer):
        key = tuple(_measures(entry, answer, style) for entry in batch)
        grid, spaces = known[key] = known.get(key) or _arranged(batch, answer, size, style)
        pages.append(replace(grid, entries=batch))
        fits += [Fit(entry, answer, space) for entry, space in zip(batch, spaces)]
    return Spread(per_page, pages, fits)


def fewer_than(count: int) -> Iterator[int]:
    return (step for step in _STEPS if step < count)


def settle_count(
    entries: Sequence[Entry],
    wanted: int | None,
    answer: bool,
    size: Point,
    style: Style,
    relax: bool = False,
) -> Spread:
    """As many to a page as are wanted, or else as are comfortable. With `relax`, too many to be
    printed is made fewer."""
    most = wanted or (6 if answer else 2)
    for count in (most, *fewer_than(most)):
        found = spread(entries, count, answer, size, style)
        if (found.printable or not relax) if wanted else found.comfortable:
            break
    return found
