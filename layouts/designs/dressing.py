"""A topic's pictures as ornament, for any design to arrange."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from layouts.art.art import Art
from layouts.art.topic import Topic
from layouts.drawing import Path, Point, Shape, ellipse
from layouts.pages.frame import Frame
from layouts.style import Style

_HEAD_OVERHANG = 9  # points, of the gap under a head
_FOOT_PICTURE = 19


def _named(topic: Topic, names: Sequence[str]) -> list[Art]:
    return [topic.pictures[name] for name in names]


def standing(
    art: Art, x: float, ground: float, size: float, style: Style, flipped: bool
) -> list[Shape]:
    return art.draw(x, ground - size * art.extent[1] / 2, size, style, flipped=flipped)


def head_picture(frame: Frame) -> tuple[list[Shape], float]:
    """A picture at the far end of the head, another on each page, and the width that it takes."""
    if not (topic := frame.style.topic):
        return [], 0
    cast = [*dict.fromkeys([*topic.heroes, *topic.symbols])]
    art, height = topic.pictures[cast[frame.page % len(cast)]], frame.band + _HEAD_OVERHANG
    room = 1.3 * height  # the same for each, so that titles keep their place
    size = min(height / art.extent[1], room / art.extent[0])
    x, rtl = frame.width - room / 2, frame.style.rtl
    return art.draw(
        frame.width - x if rtl else x, height / 2, size, frame.style, flipped=not rtl
    ), room + 4


def foot_border(frame: Frame) -> list[Shape]:
    """A row of small pictures on either side of the page number."""
    style = frame.style
    if not (topic := style.topic) or frame.heading != "full" or not frame.numbered:
        return []
    y, shapes = frame.height - _FOOT_PICTURE / 2, list[Shape]()
    near, far = 18 + 2 * frame.folio_size, frame.width / 2 - _FOOT_PICTURE / 2
    count = max(2, round((far - near) / (2.1 * _FOOT_PICTURE)) + 1)
    pitch = (far - near) / (count - 1)
    for side in (-1, 1):
        for index, art in zip(range(count), cycle(_named(topic, topic.border))):
            x = frame.width / 2 + side * (near + index * pitch)
            shapes += art.draw(x, y, _FOOT_PICTURE, style, flipped=side > 0)
            if index:
                shapes.append(Path(ellipse(x - side * pitch / 2, y, 1.6), fill=style.accent))
    return shapes


def ring(topic: Topic, width: float, height: float, band: float, style: Style) -> list[Shape]:
    """The border's pictures all round an area, within a band this wide."""
    places = _round(width - band, height - band, 1.2 * band)
    return [
        shape
        for (x, y), art in zip(places, cycle(_named(topic, topic.border)))
        for shape in art.draw(x + band / 2, y + band / 2, 0.76 * band, style)
    ]


def _round(width: float, height: float, pitch: float) -> Iterator[Point]:
    across, down = (2 * max(1, round(side / pitch / 2)) for side in (width, height))
    half = [(width * n / across, 0.0) for n in range(across)]
    half += [(width, height * n / down) for n in range(down)]
    yield from half
    yield from ((width - x, height - y) for x, y in half)


def heroes(topic: Topic, width: float, height: float, style: Style) -> list[Shape]:
    """The chief, large, above a row of the others, within this area from the origin."""
    chief, *others = _named(topic, topic.heroes[:5])
    small = min(0.92 * width / max(3, len(others)), 0.3 * height) if others else 0
    room = height - 1.12 * small
    size = min(0.8 * width / chief.extent[0], room / chief.extent[1])
    top = (room - size * chief.extent[1]) / 2
    shapes = standing(chief, width / 2, room - top, size, style, False)
    for index, art in enumerate(others):
        x = width * (index + 0.5) / len(others)
        shapes += standing(art, x, height - top / 2, small, style, x > width / 2)
    return shapes
