"""A lesson's table: its listings side by side where they fit, and on one page if it can be."""

from collections.abc import Sequence

from layouts.drawing import Group, Path, Shape, line, rectangle
from layouts.figures.figure import Listing, Table
from layouts.pages.flow import Block, fixed, page_count, running_text
from layouts.pages.frame import Frame
from layouts.style import Style
from layouts.text.typeset import RIGHT

_PAD, _GAP, _GUTTER = 0.5, 1.0, 1.6  # ems: at a row's ends, after its key, and between listings
_SCALES = (1.15, 1, 0.92, 0.84, 0.72)  # of the body type
_LEAD = 0.2  # ems above and below a row's text


def table_blocks(table: Table, frame: Frame) -> list[Block]:
    """In the largest type that takes the fewest pages."""
    sizes = frame.style.sizes
    tried = dict.fromkeys(max(sizes.smallest, 8.5, scale * sizes.body) for scale in _SCALES)
    settings = (_blocks(table, size, frame) for size in tried)
    return min(settings, key=lambda blocks: page_count(blocks, frame.room()))


def _blocks(table: Table, size: float, frame: Frame) -> list[Block]:
    style, listings = frame.style, list(table.listings)
    keys = max(style.type("givens", size).width(key) for each in listings for key, _ in each.rows)
    half = (frame.width - _GUTTER * size) / 2

    def is_narrow(listing: Listing) -> bool:
        values = max(style.type("digits", size).width(value) for _, value in listing.rows)
        return keys + values + (2 * _PAD + _GAP) * size <= half

    title = style.type("bold", 1.2 * size, style.accent).wrap(table.title, frame.width)
    note = style.type("body", max(style.sizes.smallest, 0.92 * size)).wrap(table.note, frame.width)
    blocks = running_text(title, 0, 0) + running_text(note, 0, size / 4)
    while listings:
        across = 2 if all(map(is_narrow, listings[:2])) else 1
        width = half if across == 2 else frame.width
        lefts = [n * (half + _GUTTER * size) for n in range(across)][:: -1 if style.rtl else 1]
        columns = [_rows(each, keys, width, size, style) for each in listings[:across]]
        del listings[:across]
        height = max(sum(row.height for row in column) for column in columns)
        if height <= frame.room():
            shapes = [Group(_stacked(column), left, 0) for column, left in zip(columns, lefts)]
            blocks.append(fixed(shapes, height, size))
        else:
            for head, *rest in columns:
                blocks += [Block(head.height, head.draw, size), *rest]
    return blocks


def _rows(listing: Listing, keys: float, width: float, size: float, style: Style) -> list[Block]:
    """Its heading on a tinted band, then each row over a rule."""
    pad, lead = _PAD * size, _LEAD * size
    heading = style.type("bold", size).wrap(listing.heading, width - 2 * pad)
    height = heading.height + 2 * lead
    band = Path(rectangle(0, 0, width, height), fill=style.tint)
    rows = [fixed([band, *heading.at(pad, lead)], height)]
    indent = pad + keys + _GAP * size
    for key, value in listing.rows:
        text = style.type("digits", size).wrap(value, width - indent - pad + 0.01)
        height = text.height + 2 * lead
        shapes = [
            style.type("givens", size).at(key, pad + keys, lead + text.type.leading / 2, RIGHT),
            *text.at(indent, lead),
            Path(line(0, height, width, height), style.wash(0.4), style.line(0.4)),
        ]
        rows.append(fixed(shapes, height))
    return rows


def _stacked(rows: Sequence[Block]) -> list[Shape]:
    shapes: list[Shape] = []
    y = 0.0
    for row in rows:
        shapes.append(Group(row.draw(row.height), 0, y))
        y += row.height
    return shapes
