"""The user's own pages: text, pictures, dividers, and pages to write or draw on."""

from layouts.drawing import WHITE, Group, Path, Shape
from layouts.pages.extras import notes_page
from layouts.pages.flow import flow, running_text
from layouts.pages.frame import Frame
from layouts.pages.front import dedication_page
from layouts.pages.leaves import BLANK, Leaf
from layouts.pages.manuscript import Insert
from layouts.pages.page import Page
from layouts.pages.photos import photo
from layouts.printers import Margins
from layouts.text.typeset import CENTRE, Paragraph

_MEASURE = 40  # ems; longer lines are tiring
_CAPTION_SHARE = 0.3  # of a page's height. A longer text gets pages of its own


def insert_leaves(
    title: str, insert: Insert, frame: Frame, margins: Margins, bleed: float
) -> list[Leaf]:
    if insert.kind == "blank":
        return [BLANK]
    if insert.kind == "notes":
        return [Leaf(Page(title or frame.style.say("book.notes"), notes_page(frame)))]
    if insert.kind == "text":
        return _text(title, insert.text, frame)

    size = frame.style.sizes.body * (1.2 if insert.kind == "divider" else 1)
    kind, width = frame.style.type("body", size), min(0.76 * frame.width, _MEASURE * size)
    lines = [line for each in insert.text.splitlines() for line in kind.wrap(each, width).lines]
    caption, after = Paragraph(kind, tuple(lines)), []
    if caption.height > _CAPTION_SHARE * frame.height:
        caption, after = Paragraph(kind, ()), _text("", insert.text, frame)
    if insert.kind == "divider":
        first = Leaf(Page(None, frame.style.design.divider(title, caption, insert.image, frame)))
    else:
        assert insert.image
        if insert.fill:
            first = _filled(title, caption, insert.image, frame, margins, bleed)
        else:
            first = _fitted(title, caption, insert.image, frame)
    return [first, *after]


def text_pages(text: str, frame: Frame, height: float) -> list[list[Shape]]:
    """Each line is a paragraph. Type grows a little on a wide page, so that lines reach across."""
    body = frame.style.sizes.body
    kind = frame.style.type("body", max(body, min(1.2 * body, frame.width / _MEASURE)))
    width = min(frame.width, _MEASURE * kind.size)
    blocks = [
        block
        for paragraph in text.splitlines()
        for block in running_text(
            kind.wrap(paragraph, width), (frame.width - width) / 2, 0.8 * kind.size
        )
    ]
    return flow(blocks, height)


def _room(title: str, frame: Frame) -> float:
    return frame.room() + (0 if title else frame.top())


def _leaf(title: str, body: list[Shape]) -> Leaf:
    return Leaf(Page(title or None, body), folio=not title)


def _text(title: str, text: str, frame: Frame) -> list[Leaf]:
    if not title and len(text_pages(text, frame, frame.height / 5)) == 1:
        # A few words on their own are a motto, and would be lost in the corner.
        return [_leaf("", dedication_page(text, frame))]
    return [_leaf(title, body) for body in text_pages(text, frame, _room(title, frame))]


def _fitted(title: str, caption: Paragraph, image: bytes, frame: Frame) -> Leaf:
    room, middle, gap = _room(title, frame), frame.width / 2, 0.8 * caption.type.size
    below = caption.height and caption.height + gap
    art = photo(image, frame.width, room - below, frame.style.black)
    top = 0.4 * (room - art.height - below)
    picture = Group(art.shapes, middle - art.width / 2, top)
    return _leaf(title, [picture, *caption.at(middle, top + art.height + gap, CENTRE)])


def _filled(
    title: str, caption: Paragraph, image: bytes, frame: Frame, margins: Margins, bleed: float
) -> Leaf:
    """Only a page with bleed can be printed to its edge. Words stand on a plate at the foot."""
    style, (width, height) = frame.style, margins.trim if bleed else (frame.width, frame.height)
    art = photo(image, width + 2 * bleed, height + 2 * bleed, style.black, fill=True)
    shapes: list[Shape] = [Group(art.shapes, -bleed, -bleed)]
    kind, pad = style.type("heading", frame.title_size, style.accent), caption.type.size
    heading = kind.fit(title, 0.76 * frame.width, 0.2 * frame.height, style.sizes.smallest)
    if tall := heading.height + caption.height:
        wide = max(heading.width, caption.width) + 3 * pad
        top = frame.height + (margins.origin(1)[1] if bleed else 0) - tall - 3 * pad
        plate = style.design.plate(
            (width - wide) / 2, top - pad / 1.5, wide, tall + pad / 0.75, pad
        )
        shapes += [
            Path(plate, fill=WHITE),
            *heading.at(width / 2, top, CENTRE),
            *caption.at(width / 2, top + heading.height, CENTRE),
        ]
    return Leaf(Page(None, shapes, from_trim=bool(bleed)))
