"""What the contents list: each name once, and where each level of a ramp starts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from generator.levels import LEVELS, Level
from layouts.pages.grid import Grid
from layouts.pages.leaves import Leaf
from layouts.pages.manuscript import Entry
from layouts.style import Style


@dataclass(frozen=True)
class Row:
    title: str
    pages: tuple[int, ...]
    accent: int = 0
    detail: str = ""
    major: bool = False
    divider: bool = False
    indented: bool = False
    level: Level | None = None  # of the step of a ramp that it is
    span: tuple[Level, ...] = ()  # the easiest and hardest of a section that has no steps


@dataclass
class _Part:
    first: Leaf
    pages: list[int]
    puzzles: list[tuple[int, Entry]] = field(default_factory=list)  # with their pages

    @property
    def is_major(self) -> bool:
        return bool(self.puzzles) or self.first.divider


def rows_of(leaves: Sequence[Leaf], start: int, style: Style, ramps: bool = True) -> list[Row]:
    """`start` is the number of the first of these pages. Without `ramps` a section has one row."""
    parts = _merged(_parts(leaves, start))
    names = Counter(part.first.title for part in parts)
    rows: list[Row] = []
    last_step = 0  # what comes before this page lies within a ramp
    for part in parts:
        row, *steps = _rows(part, names[part.first.title] > 1, style, ramps)
        rows += [replace(row, indented=part.first.aside or row.pages[-1] < last_step), *steps]
        last_step = steps[-1].pages[0] if steps else last_step
    return sorted(rows, key=lambda row: row.pages[-1])


def _parts(leaves: Sequence[Leaf], start: int) -> list[_Part]:
    parts: list[_Part] = []
    for number, leaf in enumerate(leaves, start):
        if leaf.title:
            parts.append(_Part(leaf, [number]))
        grid = leaf.page.body
        if isinstance(grid, Grid) and not grid.answer and parts and leaf.page.head:
            section = next(part for part in reversed(parts) if not part.first.aside)
            section.puzzles += [(number, entry) for entry in grid.entries if not entry.pupil]
    return parts


def _merged(parts: Sequence[_Part]) -> list[_Part]:
    """A part goes on from the divider or section before it, if that has its title. Other parts
    of one title share a row, with all their pages."""
    kept: list[_Part] = []
    without_puzzles: dict[str, _Part] = {}
    for part in parts:
        title = part.first.title
        before = next((other for other in reversed(kept) if other.is_major), None)
        if before and before.first.title == title and (part.puzzles or not before.puzzles):
            before.puzzles += part.puzzles
        elif not part.is_major and title in without_puzzles:
            without_puzzles[title].pages += part.pages
        else:
            kept.append(part)
            if not part.is_major:
                without_puzzles[title] = part
    return kept


def _rows(part: _Part, shares_title: bool, style: Style, ramps: bool) -> list[Row]:
    leaf, entries = part.first, [entry for _, entry in part.puzzles]
    row = Row(leaf.title, tuple(part.pages), leaf.page.section, "", part.is_major, leaf.divider)
    if not entries:
        return [row]
    if shares_title:
        ends = dict.fromkeys(str(entries[end].label) for end in (0, -1))
        row = replace(row, title=f"{row.title} {'–'.join(ends)}")
    else:
        row = replace(row, detail=_numbers(entries, style))
    if not style.shows("levels"):
        return [row]
    runs = [list(run) for _, run in groupby(part.puzzles, key=lambda pair: pair[1].level)]
    levels = sorted({entry.level for entry in entries}, key=LEVELS.index)
    if ramps and len(runs) == len(levels) > 1:
        return [replace(row, detail=""), *(_step(run, row.accent, style) for run in runs)]
    span = " – ".join(dict.fromkeys(style.say(f"levels.{levels[end]}") for end in (0, -1)))
    detail = "  ·  ".join(filter(None, (row.detail, span)))
    return [replace(row, detail=detail, span=tuple(dict.fromkeys((levels[0], levels[-1]))))]


def _step(run: Sequence[tuple[int, Entry]], accent: int, style: Style) -> Row:
    (page, first), numbers = run[0], _numbers([entry for _, entry in run], style)
    name = style.say(f"levels.{first.level}")
    return Row(name, (page,), accent, numbers, indented=True, level=first.level)


def _numbers(entries: Sequence[Entry], style: Style) -> str:
    first, last = entries[0].label, entries[-1].label
    return style.say("book.puzzles" if last > first else "book.puzzle", first=first, last=last)
