"""The words of a title page or a divider, fitted to it, for a design to arrange."""

import re
from typing import NamedTuple

from layouts.drawing import Path, Shape, line
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Manuscript
from layouts.style import Style
from layouts.text.typeset import CENTRE, Paragraph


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
    volume = manuscript.volume and volume_words(manuscript.volume, style)
    return TitleWords(
        title.fit(manuscript.title, 0.92 * width, 0.26 * height, sizes.smallest),
        subtitle.fit(
            "\n".join(filter(None, (manuscript.subtitle, volume))),
            0.86 * width,
            0.13 * height,
            sizes.smallest,
        ),
        author.fit(manuscript.author, 0.9 * width, 0.08 * height, sizes.smallest),
    )


def volume_words(volume: str, style: Style) -> str:
    """A bare number is called a volume; the user's own words stand alone."""
    is_number = re.fullmatch(r"[\d.]+|[IVXLC]+", volume)
    return style.say("book.volume", volume=volume) if is_number else volume


def divider_title(title: str, frame: Frame, width: float) -> Paragraph:
    style = frame.style
    kind = style.type("heading", 0.9 * style.sizes.title * min(1, frame.width / 440), style.accent)
    return kind.fit(title, width, 0.2 * frame.height, style.sizes.smallest)


def owner_line(owner: str, frame: Frame) -> tuple[list[Shape], float]:
    """Whose book it is, on a rule at the foot, and the height at which that starts. A long name
    takes the whole rule, under the words."""
    style, width, smallest = frame.style, frame.width, frame.style.sizes.smallest
    y, words = 0.97 * frame.height, style.say("book.belongs_to")
    label = style.type("body", max(smallest, 0.8 * style.sizes.body), style.muted)
    kind = style.type("heading", 1.4 * style.sizes.body, style.accent)
    left, right = 0.06 * width, 0.94 * width
    if label.width(words) + max(0.3 * width, kind.width(owner) + 10) < right - left:
        shapes = frame.blank(words, left, right, y)
        shift = (label.width(words) + 5) / 2 * (-1 if style.rtl else 1)
        shapes += kind.wrap(owner, width).at(width / 2 + shift, y - kind.leading, CENTRE)
        return shapes, y - kind.leading
    name = kind.fit(owner, right - left, 3.6 * smallest, smallest)
    above = label.fit(words, right - left, 2.1 * label.leading, smallest)
    top = y - max(name.height, kind.leading) - above.height
    rule = Path(line(left, y, right, y), style.rule, style.line(0.5))
    return [
        *above.at(width / 2, top, CENTRE),
        *name.at(width / 2, y - name.height, CENTRE),
        rule,
    ], top
