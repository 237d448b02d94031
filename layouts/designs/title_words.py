"""The words of a title page, fitted to it, for a design to arrange."""

from typing import NamedTuple

from layouts.pages.frame import Frame
from layouts.pages.manuscript import Manuscript
from layouts.text.typeset import Paragraph


class TitleWords(NamedTuple):
    title: Paragraph
    subtitle: Paragraph
    author: Paragraph


def title_words(manuscript: Manuscript, frame: Frame, title_colour: str) -> TitleWords:
    style, width, height = frame.style, frame.width, frame.height
    sizes, scale = style.sizes, min(1, width / 440)
    title = style.type("heading", sizes.title * scale, title_colour)
    subtitle = style.type("body", max(sizes.smallest, 1.4 * sizes.body * scale))
    author = style.type("bold", subtitle.size)
    return TitleWords(
        title.fit(manuscript.title, 0.92 * width, 0.26 * height, sizes.smallest),
        subtitle.fit(manuscript.subtitle, 0.86 * width, 0.13 * height, sizes.smallest),
        author.fit(manuscript.author, 0.9 * width, 0.08 * height, sizes.smallest),
    )
