"""How-to-play pages and hints pages."""

from collections.abc import Sequence
from functools import partial

from layouts.drawing import Group, Path, Shape
from layouts.errors import BadSetting
from layouts.figures.figure import Lesson, Panel
from layouts.pages.flow import Block, fixed, flow, page_count, running_text
from layouts.pages.frame import Frame
from layouts.pages.hints_key import hints_key
from layouts.pages.manuscript import Entry
from layouts.pages.tables import table_blocks
from layouts.pages.techniques import technique_blocks
from layouts.style import Style
from layouts.text.direction import is_rtl
from layouts.text.typeset import CENTRE, Paragraph


def lesson_pages(lesson: Lesson, frame: Frame) -> list[list[Shape]]:
    """Rules, table and techniques each start a page, unless running on saves one."""
    techniques, room = technique_blocks(lesson, frame), frame.room()
    if not (lesson.panels or lesson.table):
        size = max(frame.style.sizes.smallest, 0.92 * frame.style.sizes.body)
        return flow(_rule_blocks(lesson, size, frame) + techniques, room, air=1)
    rules = _fitted_rules(lesson, frame)
    table = table_blocks(lesson.table, frame) if lesson.table else []
    rule_pages, table_pages = flow(rules, room, air=2), flow(table, room, air=0.8)
    return min(
        rule_pages + table_pages + flow(techniques, room, air=1),
        rule_pages + flow(table + techniques, room, air=1),
        flow(rules + techniques, room, air=1) + table_pages,
        key=len,
    )


def example_fits(lesson: Lesson, frame: Frame) -> bool:
    rows = _panel_rows(lesson.panels, _rule_sizes(frame)[-1], frame)
    return all(row.height <= frame.room() for row in rows)


def _rule_sizes(frame: Frame) -> list[float]:
    sizes = frame.style.sizes
    full = sizes.body * min(1, frame.width / 420 + 0.1)
    return [max(sizes.smallest, 8.5, scale * full) for scale in (1, 0.9, 0.8, 0.72)]


def _rule_blocks(lesson: Lesson, size: float, frame: Frame) -> list[Block]:
    rules = [
        _numbered(number, rule, size, frame.width, frame.style)
        for number, rule in enumerate(lesson.rules, 1)
    ]
    return [*rules, *_panel_rows(lesson.panels, size, frame), _tip(lesson.tip, size, frame)]


def _fitted_rules(lesson: Lesson, frame: Frame) -> list[Block]:
    """For one page, if slightly smaller type allows it."""
    for size in _rule_sizes(frame):
        blocks = _rule_blocks(lesson, size, frame)
        if page_count(blocks, frame.room()) == 1:
            break
    if any(block.height > frame.room() for block in blocks):
        raise BadSetting(
            ("page", "size"),
            "the how-to-play page does not fit a page this small in this theme. "
            "Use a larger size, or write omit: instructions.",
        )
    return blocks


def hint_pages(hints: Sequence[tuple[Entry, str]], frame: Frame) -> list[list[Shape]]:
    style = frame.style
    size = max(style.sizes.smallest, 0.85 * style.sizes.body)
    key = hints_key((text for _, text in hints), style)
    blocks = running_text(style.type("body", size, style.muted).wrap(key, frame.width), 0, 0)
    highest = max(entry.label for entry, _ in hints)
    _, indent = style.design.badge(highest, max(style.sizes.smallest, 0.85 * size), style)
    for entry, text in hints:
        block = _numbered(
            entry.label, text, size, frame.width, style.for_section(entry.section), indent
        )
        if block.height <= frame.room():
            blocks.append(block)
        else:
            blocks += running_text(
                style.type("body", size).wrap(f"{entry.label}. {text}", frame.width), 0, size
            )
    return flow(blocks, frame.room(), air=1)


def _numbered(
    number: int, text: str, size: float, width: float, style: Style, indent: float = 0
) -> Block:
    badge_size = max(style.sizes.smallest, 0.85 * size)
    mark, mark_width = style.design.badge(number, badge_size, style)
    indent = max(indent, mark_width) + 0.7 * size
    paragraph = style.type("body", size).wrap(text, width - indent)
    drop = (1.55 * badge_size - paragraph.type.leading) / 2
    if is_rtl(text):
        mark, indent = [Group(mark, width - mark_width, 0)], 0
    return fixed(
        [*mark, *paragraph.at(indent, drop)], paragraph.height + max(0, 2 * drop), 0.6 * size
    )


def _panel_rows(panels: Sequence[Panel], size: float, frame: Frame) -> list[Block]:
    gap = frame.width / 20
    width = (frame.width - gap) / 2
    across = 2 if all(panel.room.zoom(width, 1e6) >= 1 for panel in panels) else 1
    width = width if across == 2 else frame.width
    kind = frame.style.type("body", max(frame.style.sizes.smallest, 0.85 * size))

    def draw(row: Sequence[Panel], captions: list[Paragraph], height: float) -> list[Shape]:
        shapes: list[Shape] = []
        below = max(caption.height for caption in captions) + size / 3
        arts = [panel.draw(width, height - below) for panel in row]
        top = (height - below - max(art.height for art in arts)) / 2
        for index, (art, caption) in enumerate(zip(arts, captions)):
            centre = (index + (across - len(row)) / 2) * (width + gap) + width / 2
            if is_rtl(row[0].caption):
                centre = frame.width - centre
            shapes.append(Group(art.shapes, centre - art.width / 2, top))
            shapes += caption.at(centre, top + art.height + size / 3, CENTRE)
        return shapes

    blocks = []
    for at in range(0, len(panels), across):
        row = panels[at : at + across]
        captions = [kind.fit(panel.caption, width, 1e6, kind.size) for panel in row]
        room = row[0].room
        least = max(90, *(panel.room.height + panel.room.extra_height for panel in row))
        fullest = room.height * room.zoom(width, 1e6) + 2 * room.extra_height
        height = least + max(caption.height for caption in captions) + size / 3
        blocks.append(
            Block(height, partial(draw, row, captions), 1.2 * size, max(0, fullest - least))
        )
    return blocks


def _tip(text: str, size: float, frame: Frame) -> Block:
    style, pad = frame.style, 0.7 * size
    title = style.type("bold", size, style.accent).wrap(
        style.say("book.tip"), frame.width - 3 * pad
    )
    body = style.type("body", max(style.sizes.smallest, 0.92 * size)).wrap(
        text, frame.width - 3 * pad
    )
    height = title.height + body.height + 2 * pad
    plate = Path(style.design.plate(0, 0, frame.width, height, size), fill=style.tint)
    return fixed(
        [plate, *title.at(1.5 * pad, pad), *body.at(1.5 * pad, pad + title.height)],
        height,
        1.2 * size,
    )
