"""The pages after the title: the imprint and the dedication."""

from itertools import cycle

from layouts.drawing import Group, Path, Shape, ellipse
from layouts.pages.flow import flow, running_text
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Manuscript
from layouts.text.typeset import CENTRE, LEFT, RIGHT


def imprint_pages(manuscript: Manuscript, frame: Frame) -> list[list[Shape]]:
    """None, if it would only repeat the title page."""
    style = frame.style
    size = max(style.sizes.small, 9)
    body, bold = style.type("body", size), style.type("bold", size)
    answered = style.shows("answers") and all(e.figure.has_answer for e in manuscript.entries)
    checked = style.say("book.checked" if answered else "book.checked_puzzles")
    notices = [
        (body, manuscript.copyright),
        (body, manuscript.isbn and f"ISBN {manuscript.isbn}"),
        (body, checked * style.shows("checked")),
        (body, style.say("book.made_with") * style.shows("credit")),
        (body, style.say("book.codes") * (style.shows("credit") and style.shows("codes"))),
        (bold, style.say("book.seed", seed=manuscript.seed) * style.shows("seed")),
    ]
    if not any(text for _, text in notices):
        return []
    x, align = (frame.width, RIGHT) if style.rtl else (0, LEFT)
    blocks = [
        block
        for kind, text in [(bold, manuscript.title), (body, manuscript.author), *notices]
        for block in running_text(
            kind.wrap(text, min(frame.width, 36 * size)), x, 0.8 * size, align
        )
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
