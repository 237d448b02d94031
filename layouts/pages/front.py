"""The pages after the title: imprint, dedication, introduction and contents."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from generator.levels import LEVELS
from layouts.art.symbols import MARK_PITCH
from layouts.drawing import Group, Link, Path, Shape, ellipse, line
from layouts.pages.flow import Block, fixed, flow, running_text
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Manuscript
from layouts.text.typeset import CENTRE, RIGHT, Paragraph


@dataclass(frozen=True)
class ContentsRow:
    title: str
    detail: str
    page: int
    section: int = 0


def imprint_pages(manuscript: Manuscript, frame: Frame) -> list[list[Shape]]:
    style = frame.style
    size = max(style.sizes.small, 9)
    body, bold = style.type("body", size), style.type("bold", size)
    answered = all(entry.figure.has_answer for entry in manuscript.entries)
    paragraphs = [
        (bold, manuscript.title),
        (body, manuscript.author),
        (body, manuscript.copyright),
        (body, manuscript.isbn and f"ISBN {manuscript.isbn}"),
        (body, style.say("book.checked" if answered else "book.checked_puzzles")),
        (body, style.say("book.made_with")),
        (bold, style.say("book.seed", seed=manuscript.seed)),
    ]
    blocks = [
        block
        for kind, text in paragraphs
        for block in running_text(kind.wrap(text, min(frame.width, 36 * size)), 0, 0.8 * size)
    ]
    pages = flow(blocks, frame.height)
    spare = frame.height - sum(block.height + block.before for block in blocks)
    return [[Group(page, 0, max(0, spare))] for page in pages]  # at the foot, as is the custom


def dedication_page(text: str, frame: Frame) -> list[Shape]:
    style, middle = frame.style, frame.width / 2
    kind = style.type("body", 1.3 * style.sizes.body)
    block = kind.fit(text, 0.8 * frame.width, 0.85 * frame.height, style.sizes.smallest)
    top = 0.33 * (frame.height - block.height)
    dots = [
        Path(ellipse(middle + 12 * n, top + block.height + 20, 2), fill=colour)
        for n, colour in zip((-1, 0, 1), cycle(style.accents))
    ]
    return [*block.at(middle, top, CENTRE), *dots]


def introduction_pages(text: str, frame: Frame) -> list[list[Shape]]:
    kind = frame.style.type("body", frame.style.sizes.body)
    width = min(frame.width, 38 * kind.size)  # longer lines are tiring
    blocks = [
        block
        for paragraph in text.splitlines()
        for block in running_text(
            kind.wrap(paragraph, width), (frame.width - width) / 2, 0.8 * kind.size
        )
    ]
    return flow(blocks, frame.room())


def contents_pages(
    rows: Sequence[ContentsRow], manuscript: Manuscript, frame: Frame
) -> list[list[Shape]]:
    """The key to the levels stands at the foot, if it costs no page."""
    blocks, key = [_contents_row(row, frame) for row in rows], _level_key(manuscript, frame)
    pages = flow(blocks, frame.room(), air=3.5)
    top = frame.room() - key.height
    if len(above_key := flow(blocks, top - key.before, air=3.5)) > len(pages):
        return pages
    above_key[-1].append(Group(key.draw(key.height), 0, top))
    return above_key


def _contents_row(row: ContentsRow, frame: Frame) -> Block:
    style = frame.style.for_section(row.section)
    kind = style.type(
        "bold" if row.detail else "body", style.sizes.body * (1.1 if row.detail else 1)
    )
    digits = style.type("bold", kind.size, style.accent)
    column = digits.width("8888")
    title = Paragraph(kind, kind.wrap(row.title, frame.width - column - kind.size).lines)
    detail = style.type("body", max(style.sizes.small, 0.85 * style.sizes.body), style.muted).wrap(
        row.detail, frame.width - column
    )
    middle = title.height - kind.leading / 2
    start, end = kind.width(title.lines[-1]) + kind.size, frame.width - column
    height = title.height + detail.height
    shapes: list[Shape] = [
        *title.at(0, 0),
        *detail.at(0, title.height),
        digits.at(str(row.page), frame.width, middle, RIGHT),
        Link((0, 0, frame.width, height), row.page),
    ]
    if start < end:
        dots = line(end, middle + kind.size / 4, start, middle + kind.size / 4)
        shapes.append(Path(dots, style.rule, style.line(1.1), dash=(0.01, 5)))
    return fixed(shapes, height, 0.7 * style.sizes.body)


def _level_key(manuscript: Manuscript, frame: Frame) -> Block:
    style = frame.style
    size = max(style.sizes.small, 0.9 * style.sizes.body)
    kind, mark = style.type("body", size), min(size, 13)
    used = {entry.level for entry in manuscript.entries}
    levels = [level for level in LEVELS if level in used]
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
