"""For children: coloured bands, round corners, stars and pictures."""

from collections.abc import Sequence

from layouts.art.icons import PAIRS, PICTURE_PAIRS
from layouts.art.sketch import sketch
from layouts.art.symbols import STAR
from layouts.colours import readable_on
from layouts.designs.design import Design
from layouts.designs.title_words import title_words
from layouts.drawing import Group, Path, Segment, Shape, rectangle
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Manuscript
from layouts.pages.samples import fan, showcase
from layouts.style import Style
from layouts.text.typeset import CENTRE, Type


class Storybook(Design):
    band = 1.9
    name_lines = True
    level_mark = STAR

    def head(self, title: str, frame: Frame) -> list[Shape]:
        style, band = frame.style, frame.band
        fill = style.tint if style.black else style.accent
        colour = style.accent if style.black else readable_on(fill)
        kind, pad = style.type("heading", frame.title_size, colour), band / 2.5
        block = kind.fit(title, frame.width - 2 * pad, band - 4, style.sizes.smallest)
        plate = Path(self.plate(0, 0, frame.width, band, band / 3), fill=fill)
        return [plate, *block.at(pad, (band - block.height) / 2)]

    def folio(self, number: int, frame: Frame) -> Shape:
        kind = frame.style.type("bold", frame.folio_size)
        height = 1.6 * kind.size
        width = max(height, kind.width(str(number)) + kind.size)
        pill = self.plate(-width / 2, -height / 2, width, height, height / 2)
        shapes: list[Shape] = [
            Path(pill, fill=frame.style.tint),
            kind.at(str(number), 0, 0, CENTRE),
        ]
        return Group(shapes, frame.width / 2, frame.height - height / 2)

    def title_page(self, manuscript: Manuscript, frame: Frame) -> list[Shape]:
        """A row of pictures, the title, a fan of puzzles, and a line for the owner's name."""
        style, width, height, middle = frame.style, frame.width, frame.height, frame.width / 2
        title, subtitle, author = title_words(manuscript, frame, style.accent)
        shapes: list[Shape] = []
        icons = [icon for name in PICTURE_PAIRS for icon in PAIRS[name]][:7]
        for index, icon in enumerate(icons):
            shapes += sketch(icon, width * (index + 0.5) / 7, width / 20, width / 11, style)
        y = width / 10 + 0.03 * height
        shapes += title.at(middle, y, CENTRE)
        y += title.height + 0.012 * height
        shapes += subtitle.at(middle, y, CENTRE)
        y += subtitle.height + 0.04 * height

        owner = style.say("book.belongs_to")
        shapes += frame.blank(owner, 0.06 * width, 0.94 * width, 0.97 * height)
        bottom = 0.9 * height - author.height
        shapes += author.at(middle, bottom, CENTRE)
        room = bottom - y - 0.04 * height
        cards = fan(showcase(manuscript), width, room, style, style.accent, style.tint)
        return [*shapes, Group(cards, middle, y + room / 2)]

    def plate(
        self, x: float, y: float, width: float, height: float, radius: float
    ) -> list[Segment]:
        return rectangle(x, y, width, height, radius)

    def border(self, segments: Sequence[Segment], width: float, style: Style) -> Path:
        return Path(segments, style.ink, width)

    def given_type(self, size: float, style: Style) -> Type:
        return style.type("givens", size)

    def found_type(self, size: float, style: Style) -> Type:
        return style.type("digits", size, style.accent)

    def icons(self, pictures: str, signs: str) -> str:
        return pictures

    def reminder(self, rule: str) -> str:
        return rule


DESIGN = Storybook()
