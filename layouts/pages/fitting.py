"""Deciding how many figures go on a page, and in what arrangement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import prod

from layouts.drawing import Point
from layouts.errors import BadSetting
from layouts.pages.arrangement import Arrangement
from layouts.pages.batches import batches, runs, sets
from layouts.pages.frame import Head
from layouts.pages.grid import Grid
from layouts.pages.manuscript import Entry
from layouts.style import Style

_STEPS = (20, 16, 15, 12, 9, 8, 6, 4, 2, 1)  # the counts that fill a page evenly
_DENSE = 4  # from this many to a page, a running head and one-line captions are tried
_AMPLE = 2  # a zoom past which a larger figure is hardly worth a lesser head
_SIDE_COLUMN = 14.5  # ems of small type
_LARGE_PRINT = 16  # points
# Shares of the width, at each side of large print: the most that leaves the figures their room.
_AIR = (0.048, 0.036, 0.024, 0.012, 0)

_Merit = tuple[bool, bool, float]  # all can be printed; all have their room; how large they are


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
        what = f"{'the answer to ' * fit.answer}puzzle {entry.label}"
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


def _options(
    entries: Sequence[Entry], places: int, answer: bool, size: Point, style: Style
) -> Iterator[Arrangement]:
    """Every way to divide the page that is worth trying."""
    heading: Head = "full" if style.shows("headings") else "none"
    named = not answer and (style.shows("name-lines") or any(e.pupil for e in entries))
    prompts = {entry.prompt(style, answer) for entry in entries}
    task = None
    if not answer and len(prompts) == 1 and all(entry.caption is None for entry in entries):
        task = style.type("body", style.sizes.small).wrap(min(prompts), size[0])
    plain = Arrangement(answer, places, 1, size, heading, named)
    forms = [plain]
    if places >= _DENSE:
        running = replace(plain, heading="running" if heading == "full" else heading)
        forms += [running, replace(running, tight=True, task=task if any(prompts) else None)]
    counts = range(1, min(places, 4 if places <= 12 else 5) + 1)
    even = [n for n in counts if -places % n < 2 + (places > 6)]
    options = [replace(form, columns=columns) for form in forms for columns in even]
    if not answer and places in (2, 3):
        has_text = any(prompts) or not style.hidden >= {"levels", "codes", "references"}
        side = _SIDE_COLUMN * style.sizes.small if has_text else 4.5 * style.sizes.body
        options.append(replace(plain, side=min(side, 0.36 * size[0])))
    return (option.within(size, style) for option in options)


def _merit(entries: Sequence[Entry], plan: Arrangement, spaces: Sequence[Point]) -> _Merit:
    fits = [Fit(entry, plan.answer, space) for entry, space in zip(entries, spaces)]
    mean = prod(max(fit.zoom, 0.01) ** (1 / len(fits)) for fit in fits)
    # A hole in the last row, or one thin row across a tall page, must earn its place. So must
    # a lesser head or caption.
    is_thin = plan.rows == 1 < plan.places and plan.size[1] > plan.size[0]
    mean *= 0.8 if plan.places % plan.columns or is_thin else 1
    mean *= 0.95 if plan.side else 1
    if plan.heading == "running":
        mean = min(mean, _AMPLE + mean / 20)
        mean *= 0.95 if plan.places > (6 if plan.answer else 4) else 0.85
    mean *= 0.995 if plan.tight else 1
    return all(fit.printable for fit in fits), all(fit.zoom >= 1 for fit in fits), mean


def _arranged(
    entries: Sequence[Entry], places: int, answer: bool, size: Point, style: Style
) -> tuple[Arrangement, list[Point]]:
    """The arrangement in which the figures come out largest, and their spaces in it."""

    def promise(plan: Arrangement) -> _Merit:
        """Its merit without captions, which are slow to measure and can only lower it."""
        return _merit(entries, plan, [plan.space] * len(entries))

    def merit(found: tuple[Arrangement, list[Point]]) -> _Merit:
        return _merit(entries, *found)

    options = list(_options(entries, places, answer, size, style))
    for air in _AIR if style.sizes.smallest >= _LARGE_PRINT else (0,):
        airy = (replace(option, air=air * size[0]) for option in options)
        first, *others = sorted(airy, key=promise, reverse=True)
        best = first.measured(entries, style)
        for plan in others:
            if promise(plan) > merit(best):
                best = max(best, plan.measured(entries, style), key=merit)
        if all(merit(best)[:2]):
            break
    return best


def _measures(entry: Entry, answer: bool, style: Style) -> tuple[object, ...]:
    """All of an entry that an arrangement rests on."""
    rooms = entry.rooms[answer], entry.least_rooms[answer]
    lengths = len(entry.code), len(str(entry.label))
    words = entry.prompt(style, answer), entry.caption is None, answer and entry.pupil
    return *rooms, *lengths, *words, entry.level, entry.figure.has_answer


def spread(
    entries: Sequence[Entry], per_page: int, answer: bool, size: Point, style: Style
) -> Spread:
    """One arrangement serves all pages, but for any that it would cramp and another would not."""
    places = min(per_page, max(map(len, sets(entries, answer))))
    sorts: dict[object, Entry] = {}  # most entries are alike, and the first stands for the rest
    first_alike = {
        e.number: sorts.setdefault(_measures(e, answer, style), e).number for e in entries
    }
    samples = {entry.number: entry for entry in sorts.values()}

    @cache
    def arranged(numbers: tuple[int, ...]) -> tuple[Arrangement, dict[int, Point]]:
        plan, spaces = _arranged([samples[n] for n in numbers], places, answer, size, style)
        return plan, dict(zip(numbers, spaces))

    @cache
    def for_page(numbers: tuple[int, ...]) -> tuple[Arrangement, dict[int, Point]]:
        def merit(found: tuple[Arrangement, dict[int, Point]]) -> _Merit:
            return _merit([samples[n] for n in numbers], found[0], [found[1][n] for n in numbers])

        shared = arranged(tuple(samples))
        return shared if all(merit(shared)[:2]) else max(shared, arranged(numbers), key=merit)

    pages, fits = [], []
    for batch in batches(entries, per_page, answer):
        alike = [first_alike[entry.number] for entry in batch]
        plan, spaces = for_page(tuple(sorted(set(alike))))
        pages.append(Grid(batch, plan))
        fits += [Fit(entry, answer, spaces[number]) for entry, number in zip(batch, alike)]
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
    answers = min(entry.figure.most_answers for entry in entries)
    most = wanted or (answers if answer else min(2, max(map(len, runs(entries, answer)))))
    for count in (most, *fewer_than(most)):
        found = spread(entries, count, answer, size, style)
        if (found.printable or not relax) if wanted else found.comfortable:
            break
    return found
