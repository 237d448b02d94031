"""For children: coloured bands, round corners, stars and pictures."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from layouts.art import library
from layouts.art.symbols import STAR
from layouts.colours import readable_on
from layouts.designs import dressing
from layouts.designs.design import Design
from layouts.designs.title_words import divider_title, owner_line, title_words
from layouts.drawing import WHITE, Group, Path, Segment, Shape, moved, rectangle
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Manuscript
from layouts.pages.photos import photo
from layouts.pages.samples import fan, showcase
from layouts.style import Style
from layouts.text.typeset import CENTRE, Paragraph, Type

_MASCOTS = ("mouse", "cheese", "rocket", "planet", "bee", "flower", "rabbit")


class Storybook(Design):
    band = 1.9
    name_lines = True
    border_gap = 7
    level_mark = STAR

    def head(self, title: str, frame: Frame) -> list[Shape]:
        style, band = frame.style, frame.band
        fill = style.tint if style.black else style.accent
        colour = style.accent if style.black else readable_on(fill)
        kind, pad = style.type("heading", frame.title_size, colour), band / 2.5
        picture, taken = dressing.head_picture(frame)
        left, width = taken * style.rtl, frame.width - taken
        block = kind.fit(title, width - 2 * pad, band - 4, style.sizes.smallest)
        plate = Path(self.plate(left, 0, width, band, band / 3), fill=fill)
        return [plate, *block.at(left + pad, (band - block.height) / 2), *picture]

    def foot(self, frame: Frame) -> list[Shape]:
        return dressing.foot_border(frame)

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
        """Within a border of the topic's pictures, if the book has one."""
        style, width, height = frame.style, frame.width, frame.height
        if not (topic := style.topic):
            return self._title_page(manuscript, frame)
        band = min(width, height) / 11
        inset = 1.35 * band
        inner = replace(frame, width=width - 2 * inset, height=height - 2 * inset)
        ground = self.plate(band, band, width - 2 * band, height - 2 * band, band / 3)
        return [
            Path(self.plate(0, 0, width, height, band / 2), fill=style.tint),
            Path(ground, style.accent, style.line(1.5), WHITE),
            *dressing.ring(topic, width, height, band, style),
            Group(self._title_page(manuscript, inner), inset, inset),
        ]

    def _title_page(self, manuscript: Manuscript, frame: Frame) -> list[Shape]:
        """The title; a photo, the topic's heroes or a fan of puzzles; and the owner's name."""
        style, width, height, middle = frame.style, frame.width, frame.height, frame.width / 2
        title, subtitle, author = title_words(manuscript, frame, style.accent)
        shapes, y = list[Shape](), 0.02 * height
        if not style.topic:
            for index, name in enumerate(_MASCOTS):
                x = width * (index + 0.5) / len(_MASCOTS)
                shapes += library.pictures()[name].draw(x, width / 18, width / 9, style)
            y = width / 9 + 0.03 * height
        shapes += title.at(middle, y, CENTRE)
        y += title.height + 0.012 * height
        shapes += subtitle.at(middle, y, CENTRE)
        y += subtitle.height + 0.04 * height

        bottom = 0.97 * height - author.height
        if manuscript.owner_line:
            owner, top = owner_line(manuscript.owner, frame)
            shapes, bottom = shapes + owner, top - 0.04 * height - author.height
        shapes += author.at(middle, bottom, CENTRE)
        room = bottom - y - 0.04 * height
        if manuscript.title_image:
            pad = width / 45
            art = photo(manuscript.title_image, 0.82 * width, room - 3 * pad, style.black)
            cards = self.card(art, pad, style, style.accent, style.tint)
        elif style.topic:
            return [*shapes, Group(dressing.heroes(style.topic, width, room, style), 0, y)]
        else:
            cards = fan(showcase(manuscript), width, room, style, style.accent, style.tint)
        return [*shapes, Group(cards, middle, y + room / 2)]

    def divider(
        self, title: str, text: Paragraph, image: bytes | None, frame: Frame
    ) -> list[Shape]:
        """A white card on a tinted page, between two rows of stars or pictures."""
        style, width, height, middle = frame.style, frame.width, frame.height, frame.width / 2
        pad, star = width / 24, min(width / 9, height / 14)
        words = divider_title(title, frame, 0.78 * width)
        inside, y = words.at(middle, 2 * pad, CENTRE), 2 * pad + words.height
        if text.lines:
            inside += text.at(middle, y + pad / 2, CENTRE)
            y += pad / 2 + text.height
        if image:
            art = photo(image, 0.76 * width, height - 4 * star - y - 3 * pad, style.black)
            inside.append(Group(art.shapes, middle - art.width / 2, y + pad))
            y += pad + art.height
        y += 2 * pad
        top = (height - y) / 2
        card = Path(self.plate(1.5 * pad, 0, width - 3 * pad, y, pad), style.accent, 2, WHITE)
        shapes: list[Shape] = [
            Path(self.plate(0, 0, width, height, 1.5 * pad), fill=style.tint),
            Group([card, *inside], 0, top),
        ]
        for step, colour in zip(range(-2, 3), cycle(style.accents)):
            size = star * (1 - 0.2 * abs(step))
            for side, row in enumerate((top - star, top + y + star)):
                x = middle + 1.5 * star * step
                if topic := style.topic:
                    names = topic.border if side else topic.heroes
                    picture = topic.pictures[names[(2 * abs(step) - (step < 0)) % len(names)]]
                    shapes += picture.draw(x, row, 1.5 * star * (1 - 0.1 * abs(step)), style)
                else:
                    mark = moved(STAR, size / 100, x - size / 2, row - size / 2)
                    shapes.append(Path(mark, fill=colour))
        return shapes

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
