"""The contents pages."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from generator.levels import LEVELS, Level
from layouts.art.symbols import MARK_PITCH
from layouts.drawing import Group, Link, Path, Shape, line
from layouts.figures.readers import is_for_children
from layouts.pages.contents_rows import Row, rows_of
from layouts.pages.flow import Block, fixed, flow
from layouts.pages.frame import Frame
from layouts.pages.leaves import Leaf, placed, titled
from layouts.pages.page import Page
from layouts.text.typeset import CENTRE, LEFT, RIGHT


def with_contents(
    opening: Sequence[Leaf], body: Sequence[Leaf], frame: Frame, bound: bool
) -> list[Leaf]:
    """The whole book in its places. The contents' own length moves the pages that they list."""
    style, head = frame.style, frame.style.say("book.contents")
    if not (style.shows("contents") and any(leaf.title for leaf in body)):
        return placed([*opening, *body])
    levels = {e.level for leaf in body for e in leaf.page.entries if not e.pupil}
    levels = levels if style.shows("levels") else set()
    pages: list[list[Shape]] = [[]]
    while True:
        contents = titled([Leaf(Page(head, page)) for page in pages], head, bound)
        before = len(placed([*opening, *contents]))
        listed = placed([*opening, *contents, *body])[before:]
        pages = _pages(rows_of(listed, before + 1, style), levels, frame)
        if len(pages) > 1 and is_for_children(style):  # one page serves a child better than steps
            brief = _pages(rows_of(listed, before + 1, style, ramps=False), levels, frame)
            pages = brief if len(brief) == 1 else pages
        if len(pages) <= len(contents):
            break
    pages += [[]] * (len(contents) - len(pages))
    contents = titled([Leaf(Page(head, page)) for page in pages], head, bound)
    return placed([*opening, *contents, *body])


def _pages(rows: Sequence[Row], levels: Collection[Level], frame: Frame) -> list[list[Shape]]:
    """Details go beside their titles if that saves a page. The key to the levels stands at the
    foot, if it costs no page and the rows do not show all its marks."""
    if not any(row.level for row in rows):  # marks are on every section, or on none
        rows = [replace(row, span=()) for row in rows]
    ways = ([_row(row, frame, tight) for row in rows] for tight in (False, True))
    blocks = min(ways, key=lambda way: len(flow(way, frame.room())))
    pages = flow(blocks, frame.room(), air=2)
    if {row.level for row in rows}.issuperset(levels):
        return pages
    key = _level_key(levels, frame)
    top = frame.room() - key.height
    if len(above_key := flow(blocks, top - key.before, air=2)) > len(pages):
        return pages
    above_key[-1].append(Group(key.draw(key.height), 0, top))
    return above_key


def _row(row: Row, frame: Frame, tight: bool) -> Block:
    """Measured from the side where reading starts."""
    style, leftwards = frame.style.for_section(row.accent), frame.style.rtl
    body, is_major = style.sizes.body, row.major
    near, far = (RIGHT, LEFT) if leftwards else (LEFT, RIGHT)

    def x(along: float) -> float:
        return frame.width - along if leftwards else along

    kind = style.type("bold", 1.1 * body) if is_major else style.type("body", body)
    if row.divider:
        kind = style.type("heading", 1.25 * body, style.accent)
    digits = style.type("bold", 1.1 * body if is_major else body, style.accent)
    small = style.type("body", max(style.sizes.small, 0.85 * body), style.muted)
    numbers, note = ", ".join(map(str, row.pages)), row.detail
    if not style.shows("page-numbers"):
        numbers = ""
    elif digits.width(numbers) > frame.width / 2:
        numbers, _, note = numbers.partition(", ")
    end = frame.width - max(digits.width("8888"), digits.width(numbers) + body)

    shapes: list[Shape] = []
    indent = 1.2 * body * row.indented
    mark = min(0.8 * body, 11)
    wide = (4 * MARK_PITCH + 1) * mark

    def marks(level: Level, along: float, y: float) -> list[Shape]:
        return style.design.level_marks(level, min(x(along), x(along + wide)), y, mark, style)

    def span(along: float, y: float) -> list[Shape]:
        found = marks(row.span[0], along, y) if row.span else []
        for level in row.span[1:]:
            found.append(small.at("–", x(along + wide + body / 2), y, CENTRE))
            found += marks(level, along + wide + body, y)
        return found

    lead = len(row.span) * (wide + body)
    if row.level:
        shapes += marks(row.level, indent, kind.leading / 2)
        indent += wide + 0.7 * body
    title = kind.wrap(row.title, end - indent - body)
    top = max(title.height, kind.leading)  # the user's wording may leave a level no name
    middle, start = top - kind.leading / 2, indent + kind.width("".join(title.lines[-1:])) + body
    shapes += [
        kind.at(text, x(indent), (number + 0.5) * kind.leading, near)
        for number, text in enumerate(title.lines)
    ]
    if note and (row.level or tight) and start + lead + small.width(note) + body < end:
        shapes += [*span(start, middle), small.at(note, x(start + lead), middle, near)]
        start, note = start + lead + small.width(note) + body, ""
    if note and lead and lead + small.width(note) <= frame.width - indent:
        shapes += span(indent, top + small.leading / 2)
        indent, room = indent + lead, frame.width - indent - lead + 0.01
    else:
        room = end - indent
    detail = small.wrap("" if row.level else note, room)
    if numbers:
        shapes.append(digits.at(numbers, x(frame.width), middle, far))
    if numbers and start < end:
        dots = line(x(end), middle + body / 4, x(start), middle + body / 4)
        shapes.append(Path(dots, style.rule, style.line(1.1), dash=(0.01, 5)))
    shapes += [
        small.at(text, x(indent), top + (number + 0.5) * small.leading, near)
        for number, text in enumerate(detail.lines)
    ]
    height = top + detail.height
    shapes.append(Link((0, 0, frame.width, height), row.pages[0]))
    before = body * (0.2 if row.indented else 1 if row.divider else 0.6)
    return fixed(shapes, height, before * (0.6 if tight else 1))


def _level_key(used: Collection[Level], frame: Frame) -> Block:
    style = frame.style
    size = max(style.sizes.small, 0.9 * style.sizes.body)
    kind, mark = style.type("body", size), min(size, 13)
    levels = [level for level in LEVELS if level in used][:: -1 if style.rtl else 1]
    names = [style.say(f"levels.{level}") for level in levels]
    cell = max(5 * MARK_PITCH * mark, *map(kind.width, names)) + size
    across = max(1, min(len(levels), int((frame.width - size) // cell)))
    pitch, row_height = (frame.width - size) / across, 3.4 * size
    height = 0.8 * size + row_height * -(-len(levels) // across)
    shapes: list[Shape] = [
        Path(style.design.plate(0, 0, frame.width, height, size), fill=style.tint)
    ]
    for index, (level, name) in enumerate(zip(levels, names)):
        x, y = size / 2 + (index % across + 0.5) * pitch, 1.4 * size + index // across * row_height
        left = x - (2 * MARK_PITCH + 0.5) * mark
        shapes += style.design.level_marks(level, left, y, mark, style)
        shapes.append(kind.at(name, x, y + 1.45 * size, CENTRE))
    return fixed(shapes, height, 1.6 * size)
