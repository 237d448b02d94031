"""For adults: ruled heads, square corners and little ornament."""

from collections.abc import Sequence

from layouts.art.sketch import path
from layouts.designs import dressing
from layouts.designs.design import Design
from layouts.designs.title_words import divider_title, owner_line, title_words
from layouts.drawing import Drawing, Group, Path, Segment, Shape, line, rectangle
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Manuscript
from layouts.pages.photos import photo
from layouts.pages.samples import sample_arts, showcase
from layouts.style import Style
from layouts.text.typeset import CENTRE, RIGHT, Paragraph, Type


class Formal(Design):
    band = 1.6
    name_lines = False
    level_mark = path("M50 3 84 50 50 97 16 50Z")

    def head(self, title: str, frame: Frame) -> list[Shape]:
        style, band = frame.style, frame.band
        kind = style.type("heading", frame.title_size, style.accent)
        picture, taken = dressing.head_picture(frame)
        left, width = taken * style.rtl, frame.width - taken
        block = kind.fit(title, width, band - 4, style.sizes.smallest)
        under = line(left + 0.5, band + 2, left + width - 0.5, band + 2)
        return [
            *block.at(left, (band - block.height) / 2 - 2),
            Path(rectangle(left, band - 2, width, 1.8), fill=style.accent),
            Path(under, style.accent, style.hairline, sharp=True),
            *picture,
        ]

    def folio(self, number: int, frame: Frame) -> Shape:
        kind, outer = frame.style.type("body", frame.folio_size), RIGHT * (number % 2)
        return kind.at(str(number), outer * frame.width, frame.height - 0.8 * kind.size, outer)

    def title_page(self, manuscript: Manuscript, frame: Frame) -> list[Shape]:
        """The title over a short rule, and the user's picture, the topic's or one puzzle."""
        style, width, height, middle = frame.style, frame.width, frame.height, frame.width / 2
        title, subtitle, author = title_words(manuscript, frame, style.ink)
        y = 0.06 * height
        shapes = title.at(middle, y, CENTRE)
        y += title.height + 0.012 * height
        shapes.append(Path(rectangle(middle - width / 12, y + 4, width / 6, 2), fill=style.accent))
        y += 18
        shapes += subtitle.at(middle, y, CENTRE)
        y += subtitle.height + 0.04 * height

        bottom = 0.97 * height - author.height
        if manuscript.owner and manuscript.owner_line:
            owner, top = owner_line(manuscript.owner, frame)
            shapes, bottom = shapes + owner, top - 0.04 * height - author.height
        shapes += author.at(middle, bottom, CENTRE)
        room = bottom - y - 0.04 * height
        if manuscript.title_image:
            arts = iter([photo(manuscript.title_image, 0.86 * width, room, style.black)])
        elif style.topic:
            heroes = dressing.heroes(style.topic, 0.8 * width, 0.9 * room, style)
            arts = iter([Drawing(heroes, 0.8 * width, 0.9 * room)])
        else:
            arts = sample_arts(showcase(manuscript), 0.72 * width, 0.9 * room, style)
        if art := next(arts, None):
            shapes.append(Group(art.shapes, middle - art.width / 2, y + (room - art.height) / 2))
        return shapes

    def divider(
        self, title: str, text: Paragraph, image: bytes | None, frame: Frame
    ) -> list[Shape]:
        """The title between double rules, a little above the middle."""
        style, width, middle, gap = frame.style, frame.width, frame.width / 2, frame.height / 28
        words = divider_title(title, frame, 0.8 * width)
        y = words.height + 2 * gap
        shapes = words.at(middle, gap, CENTRE)
        for thick, thin in ((0, 4.5), (y - 1.8, y - 4.5)):
            rule = line(0.08 * width, thin, 0.92 * width, thin)
            shapes += [
                Path(rectangle(0.08 * width, thick, 0.84 * width, 1.8), fill=style.accent),
                Path(rule, style.accent, style.hairline, sharp=True),
            ]
        if text.lines:
            shapes += text.at(middle, y + gap, CENTRE)
            y += gap + text.height
        if image:
            art = photo(image, 0.84 * width, 0.92 * frame.height - y - gap, style.black)
            shapes.append(Group(art.shapes, middle - art.width / 2, y + gap))
            y += gap + art.height
        return [Group(shapes, 0, 0.36 * (frame.height - y))]

    def plate(
        self, x: float, y: float, width: float, height: float, radius: float
    ) -> list[Segment]:
        return rectangle(x, y, width, height)

    def border(self, segments: Sequence[Segment], width: float, style: Style) -> Path:
        return Path(segments, style.ink, width, sharp=True)

    def given_type(self, size: float, style: Style) -> Type:
        return style.type("digits", size)

    def found_type(self, size: float, style: Style) -> Type:
        return style.type("digits", size)

    def icons(self, pictures: str, signs: str) -> str:
        return signs

    def reminder(self, rule: str) -> str:
        return ""


DESIGN = Formal()
