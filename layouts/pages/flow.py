"""Stacking blocks down a page, and on to the next when it is full."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from layouts.drawing import Group, Shape
from layouts.text.typeset import LEFT, Paragraph


@dataclass(frozen=True)
class Block:
    height: float
    draw: Callable[[float], Sequence[Shape]]  # given the height that it ends up with
    before: float = 0  # space above it, except at the top of a page
    stretch: float = 0  # how much taller it would like to be
    leads: bool = False  # it stays on one page with the next block, if a page holds both


def fixed(shapes: Sequence[Shape], height: float, before: float = 0) -> Block:
    return Block(height, lambda _: shapes, before)


def running_text(paragraph: Paragraph, x: float, before: float, align: float = LEFT) -> list[Block]:
    """A block for each line, so that the paragraph may break between pages."""
    kind = paragraph.type
    return [
        fixed(Paragraph(kind, (line,)).at(x, 0, align), kind.leading, 0 if number else before)
        for number, line in enumerate(paragraph.lines)
    ]


def flow(blocks: Sequence[Block], height: float, air: float = 0) -> list[list[Shape]]:
    """The shapes of each page. Spare height stretches blocks, then grows spaces by up to `air`."""
    pages = _break(blocks, height)
    limit = height
    while air and 1 < len(pages) < 4 and (limit := 0.97 * limit) > height / 2:
        if len(shorter := _break(blocks, limit)) > len(pages):
            break
        pages = shorter  # pages of like length, not one full and one nearly empty
    return [_fill(page, height, air) for page in pages]


def page_count(blocks: Sequence[Block], height: float) -> int:
    return len(_break(blocks, height))


def _used(page: Sequence[Block]) -> float:
    return sum(block.height + block.before for block in page) - page[0].before


def _break(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    pages: list[list[Block]] = []
    used = height + 1
    for block, following in zip_longest(blocks, blocks[1:]):
        used += block.before + block.height
        kept = following.before + following.height if block.leads and following else 0
        if used > height or block.height + kept <= height < used + kept:
            pages.append([])
            used = block.height
        pages[-1].append(block)
    return pages


def _fill(page: Sequence[Block], height: float, air: float) -> list[Shape]:
    spare = max(0, height - _used(page))
    wished, spaces = sum(block.stretch for block in page), sum(block.before for block in page[1:])
    granted = min(1, spare / wished) if wished else 0
    loosened = 1 + (min(air, (spare - granted * wished) / spaces) if spaces else 0)
    shapes: list[Shape] = []
    y = -page[0].before * loosened
    for block in page:
        y += block.before * loosened
        block_height = block.height + granted * block.stretch
        shapes.append(Group(block.draw(block_height), 0, y))
        y += block_height
    return shapes
