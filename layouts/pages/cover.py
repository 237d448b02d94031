"""The wrap-around cover: back, spine and front on one page, with its bleed or wrap."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from layouts.colours import mix, readable_on
from layouts.drawing import (
    INCH,
    WHITE,
    Box,
    Drawing,
    Group,
    Path,
    Picture,
    Shape,
    ellipse,
    rectangle,
)
from layouts.errors import BadSetting
from layouts.pages.manuscript import Entry, Manuscript
from layouts.pages.pupil import for_all
from layouts.pages.samples import fan, sample_arts, showcase
from layouts.printers import SMALLEST_TYPE, Press
from layouts.style import Role, Style
from layouts.text.catalogue import LANGUAGES, catalogue, plural
from layouts.text.shaping import ink_extent
from layouts.text.typeset import CENTRE, LEFT, RIGHT, Paragraph, Type

SAFE = 0.55 * INCH  # from the trim, and from a hinge or coil, for all that must be read


@dataclass(frozen=True)
class CoverImage:
    data: bytes  # in the shape of `front_size`
    lettering: bool  # whether the title and author go on top of it


def front_size(press: Press) -> tuple[float, float]:
    return press.panel[0] + press.wrap, press.panel[1] + 2 * press.wrap


def draw_cover(
    manuscript: Manuscript, style: Style, press: Press, pages: int, image: CoverImage | None
) -> Drawing:
    (width, height), spine = press.cover_size(pages), press.spine(pages)
    texts = manuscript.title, manuscript.subtitle, manuscript.author, manuscript.blurb
    title, subtitle, author, blurb = map(for_all, texts)
    manuscript = replace(manuscript, title=title, subtitle=subtitle, author=author, blurb=blurb)
    (across, down), wrap, joint = press.panel, press.wrap, press.joint
    cover = _Cover(manuscript, style, across - joint, down, showcase(manuscript), wrap, joint)
    fold = wrap + across
    shapes: list[Shape] = [Path(rectangle(0, 0, width + 1, height + 1), fill=style.cover)]
    if image:
        shapes.append(Picture(fold + spine, 0, *front_size(press), image.data))
    elif cover.samples:
        backdrop = style.design.backdrop(cover.samples[0].figure, *front_size(press), style)
        shapes.append(Group([backdrop], fold + spine))
    if image is None or image.lettering:
        front = cover.front(with_art=image is None and bool(cover.samples))
        shapes.append(Group(front, fold + spine + joint, wrap))
    shapes.append(Group(cover.back(press.barcode), wrap, wrap))
    if room := press.spine_room(pages):
        shapes.append(Group(cover.spine(room), fold + spine / 2, wrap, 90))
    return Drawing(shapes, width, height)


@dataclass(frozen=True)
class _Cover:
    manuscript: Manuscript
    style: Style
    width: float  # of a panel, without its joint
    height: float
    samples: Sequence[Entry]
    wrap: float
    joint: float

    @property
    def measure(self) -> float:
        """What type is sized by."""
        return min(self.width, self.height)

    @property
    def shade(self) -> str:
        return mix(self.style.cover, "#000000", 0.3)

    def _band(self, top: float, height: float, colour: str) -> Shape:
        """Across the front, from the spine to beyond the paper's edge."""
        width = self.joint + self.width + 2 * self.wrap
        return Path(rectangle(-self.joint, top, width, height), fill=colour)

    def front(self, with_art: bool) -> list[Shape]:
        style, manuscript, width, height = self.style, self.manuscript, self.width, self.height
        middle, inner, smallest = width / 2, width - 2 * SAFE, style.sizes.smallest
        on_shade, on_highlight = readable_on(self.shade), readable_on(style.highlight)
        title = style.type("heading", self.measure / 6.2, on_shade).fit(
            manuscript.title, inner, 0.21 * height, smallest
        )
        kind = style.type("bold", max(smallest, self.measure / 27), on_highlight)
        subtitle = kind.fit(manuscript.subtitle, inner, 0.09 * height, smallest)
        y = SAFE + title.height + 0.025 * height
        band = subtitle.height + (0.03 * height if subtitle.lines else 5)
        shapes: list[Shape] = [
            self._band(-self.wrap, y + self.wrap, self.shade),
            self._band(y, band, style.highlight),
            *title.at(middle, SAFE, CENTRE),
            *subtitle.at(middle, y + (band - subtitle.height) / 2, CENTRE),
        ]
        author = replace(kind, size=max(smallest, self.measure / 22), colour=on_shade)
        name = author.fit(manuscript.author, inner, 0.07 * height, smallest)
        bottom = height - SAFE
        if name.lines:
            bottom -= name.height + 0.025 * height
            shapes += [
                self._band(bottom, height + self.wrap - bottom, self.shade),
                *name.at(middle, bottom + 0.025 * height, CENTRE),
            ]
        if with_art:
            top, room = y + band + 0.015 * height, bottom - y - band - 0.035 * height
            cards = fan(self.samples, width - SAFE, room, style, self.shade, self.shade)
            radius = max(self.measure / 11, 3.4 * smallest)
            corner = (width - 0.9 * SAFE - radius, top + room - radius)
            shapes += [
                Group(cards, middle, top + room / 2),
                Group(self._rosette(radius), *corner, -8),
            ]
        return shapes

    def _rosette(self, radius: float) -> list[Shape]:
        style, count = self.style, len(self.manuscript.entries)
        ink, smallest = readable_on(style.highlight), style.sizes.smallest
        noun = style.say(f"cover.puzzles_{plural(style.language, count)}")
        words = style.type("bold", radius / 3.2, ink).fit(noun, 1.55 * radius, radius / 2, smallest)
        number = style.type("heading", radius * min(0.85, 2.4 / len(str(count))), ink)
        return [
            Path(ellipse(0, 0, radius), WHITE, radius / 18, style.highlight),
            number.at(str(count), 0, -0.2 * radius, CENTRE),
            *words.at(0, 0.2 * radius, CENTRE),
        ]

    def back(self, barcode: Box) -> list[Shape]:
        style, manuscript, width, height = self.style, self.manuscript, self.width, self.height
        middle, inner, gap = width / 2, width - 2 * SAFE, 0.035 * height
        title = style.type("heading", self.measure / 15, readable_on(style.cover)).fit(
            manuscript.title, inner, 0.11 * height, style.sizes.smallest
        )
        y = SAFE + title.height + 0.012 * height
        shapes = title.at(middle, SAFE, CENTRE)
        shapes.append(Path(rectangle(middle - width / 12, y, width / 6, 3), fill=style.highlight))
        y += 0.03 * height

        left, top, right, bottom = barcode
        promise, foot = self._promise(barcode)
        blurb = self._blurb(foot - y - gap / 2, top - y - gap / 2)
        shapes += blurb.at(middle, y, CENTRE)
        y += blurb.height
        if y <= foot:  # the user's words come before ours
            shapes += promise
        shapes += self._cards(y + gap, foot - y - 2 * gap)
        return [*shapes, Path(rectangle(left, top, right - left, bottom - top), fill=WHITE)]

    def _promise(self, barcode: Box) -> tuple[list[Shape], float]:
        """Beside the barcode, or above it if that is too narrow; and the top of the two."""
        style, (left, top, _, bottom) = self.style, barcode
        answered = [entry.figure.has_answer for entry in self.manuscript.entries]
        if not answered:
            return [], top
        if not style.shows("answers") or self.manuscript.answers == "separate":
            answered = [False]
        which = "" if all(answered) else "_some_answers" if any(answered) else "_no_answers"
        text, size = (
            style.say(f"cover.promise{which}"),
            max(style.sizes.smallest, self.measure / 40),
        )
        kind, beside = style.type("bold", size, readable_on(style.cover)), left - SAFE - 14
        if beside >= max([10 * size, *map(kind.width, text.split())]):
            words = kind.fit(text, beside, self.height, size)
            if (y := min(self.height - SAFE, bottom) - words.height) >= top - 10:
                return words.at(SAFE, y), top
        words = kind.fit(text, self.width - 2 * SAFE, self.height, size)
        y = top - words.height - size
        return words.at(self.width / 2, y, CENTRE), y

    def _usual_blurb(self) -> str:
        """The second sentence of ours says that levels are marked. Other wording stays whole."""
        text = self.style.say("cover.blurb")
        ours = (catalogue(language)["cover.blurb"] for language in LANGUAGES)
        if self.style.shows("levels") or text not in ours:
            return text
        return re.split(r"(?<=[.!।]) ", text)[0]

    def _blurb(self, room: float, utmost: float) -> Paragraph:
        """It leaves space for sample puzzles if it can. Only the user's may pass `room`."""
        style, own, width = self.style, self.manuscript.blurb, self.width - 2 * SAFE
        text, least = own or self._usual_blurb(), max(9, style.sizes.smallest)
        kind = style.type("body", max(least, self.measure / 32), readable_on(style.cover))

        def needs(length: int) -> float:
            return replace(kind, size=least).wrap(text[:length], width).height

        for height in (min(0.36 * self.height, room), room, utmost if own else room):
            if needs(len(text)) <= height:
                return kind.fit(text, width, height, least)
        if not own:
            return Paragraph(kind, ())
        most = bisect(range(len(text)), utmost, key=needs) - 1
        raise BadSetting(
            ("cover", "blurb"),
            f"the blurb is too long for the back cover. It has {len(text)} characters, and the "
            f"first {most} fit. Shorten it.",
        )

    def _cards(self, top: float, room: float) -> list[Shape]:
        """Two sample puzzles, or one, or none: as many as are legible."""
        style, inner, pad = self.style, self.width - 2 * SAFE, self.measure / 50
        samples = [*self.samples[2:], *self.samples[:2]]
        for count in (2, 1):
            side = min(inner / count - 3.2 * pad, 0.7 * inner)
            arts = list(islice(sample_arts(samples, side, room - 2.5 * pad, style), count))
            if len(arts) == count:
                return [
                    Group(
                        style.design.card(art, pad, style, self.shade, self.shade),
                        SAFE + inner * (index + 0.5) / count,
                        top + room / 2,
                    )
                    for index, art in enumerate(arts)
                ]
        return []

    def spine(self, across: float) -> list[Shape]:
        """Along the spine from its top. Text too tall for it at the smallest size is left out."""
        style, length = self.style, self.height - 2 * SAFE
        ink, room = readable_on(style.cover), across - 0.1

        def largest(role: Role, text: str, most: float, width: float) -> Type | None:
            top, bottom = ink_extent(style.faces[role], text)
            if (size := min(most, room / (bottom - top))) < SMALLEST_TYPE:
                return None
            fitting = 0.99 * width / style.type(role, 1).width(text)
            return style.type(role, max(SMALLEST_TYPE, min(size, fitting)), ink)

        def centred(kind: Type, text: str, x: float, align: float) -> Shape:
            middle = kind.size * sum(ink_extent(kind.face, text)) / 2
            return kind.at(text, x, 0, align)._replace(y=-middle)

        title, author = self.manuscript.title, self.manuscript.author
        if (kind := largest("heading", title, 26, length)) is None:
            return []
        shapes = []
        most = max(SMALLEST_TYPE, 0.8 * kind.size)
        small = largest("bold", author, most, 0.35 * length) if author else None
        if small and small.width(author) <= 0.4 * length:
            shapes.append(centred(small, author, SAFE + length, RIGHT))
            length -= small.width(author) + 2 * kind.size
            kind = largest("heading", title, 26, length) or kind
        (line,) = kind.fit(title, length, 1.5 * kind.size, kind.size).lines
        return [*shapes, centred(kind, line, SAFE, LEFT)]
