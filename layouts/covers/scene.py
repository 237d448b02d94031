"""For children: the topic's heroes in their own landscape, round a puzzle."""

from itertools import cycle

from layouts.art import library
from layouts.art.illustration import Illustration
from layouts.art.scenes import FLOATING, footing, scenery
from layouts.art.topic import Topic
from layouts.colours import lightness, mix
from layouts.covers.lettering import headline, outlined
from layouts.covers.marks import badge, foot, pill
from layouts.covers.panel import Panel
from layouts.covers.recolouring import recoloured
from layouts.drawing import WHITE, Group, Shape, Text
from layouts.style import Style
from layouts.text.typeset import CENTRE

OUTLINE = "#1b2545"


def topic_for(style: Style) -> Topic:
    return style.topic or next(filter(None, style.section_topics), None) or library.topic("animals")


def front(panel: Panel) -> list[Shape]:
    style, height, middle = panel.style, panel.height, panel.width / 2
    topic = topic_for(style)
    title = headline(panel, panel.manuscript.title, 4.6, WHITE, 0.27 * height)
    bright = style.highlight if lightness(style.highlight) > 0.5 and not style.black else WHITE
    lines = [
        line._replace(colour=colour)
        for line, colour in zip(title.at(middle, panel.safe, CENTRE), cycle((bright, WHITE)))
        if isinstance(line, Text)
    ]
    words = outlined(lines, OUTLINE, 0.06, 0.05, style.hairline)
    top = panel.safe + title.height + 0.022 * height
    if subtitle := panel.manuscript.subtitle:
        ribbon = pill(panel, subtitle, 24, WHITE, OUTLINE)
        words.append(Group(ribbon.shapes, middle - ribbon.width / 2, top))
        top += ribbon.height + 0.015 * height
    names, bottom = foot(panel, OUTLINE)
    floor = bottom - 0.012 * height
    view = scenery(topic.scene, panel.bleed, floor - 0.3 * (floor - top), top)
    return [
        *_light(view, style),
        *_cast(panel, topic, top, floor),
        *words,
        *names,
    ]


def _light(shapes: list[Shape], style: Style) -> list[Shape]:
    """In black ink the scenery is pale, behind figures to colour in."""
    return recoloured(shapes, lambda colour: mix(colour, WHITE, 0.68)) if style.black else shapes


def _cast(panel: Panel, topic: Topic, top: float, floor: float) -> list[Shape]:
    """The chief on the left of the puzzle, two friends below it and one overhead. The badge takes
    the place overhead, or a friend's if the chief is too tall for that."""
    width, room = panel.width, floor - top
    unit = min(width, 1.4 * room)
    chief, *others = dict.fromkeys([*topic.heroes, *topic.pictures])
    low = [name for name in others if topic.scene == "space" or topic.places.get(name) != "air"][:2]
    floating = FLOATING.get(topic.scene, "air")
    aloft = [name for name in others if topic.places.get(name) == floating and name not in low]

    def stood(name: str, x: float, base: float, across: float, down: float) -> list[Shape]:
        return _figure(panel.style, topic, name, x * width, base, across, down, flipped=x > 0.55)

    seal, radius = badge(panel, panel.style.highlight, OUTLINE)
    if room < max(2 * radius, panel.measure / 10):  # the words have taken it all
        return [Group(seal, panel.safe + radius, floor - radius)]
    side, (wide, high) = min(0.54 * width, 0.74 * room), topic.pictures[chief].extent
    tall = min(0.78 * room, 0.46 * unit * high / wide)
    is_low = bool(seal) and tall + 1.9 * radius > room
    if is_low:  # the tilted card's corner stays clear of the badge
        side = min(side, (room - 2.1 * radius) / 1.06)
    if card := panel.feature(side, side, OUTLINE):
        x = min(width - panel.safe - 0.5 * side, 0.53 * width + 0.45 * side)
        shapes: list[Shape] = [Group(card, x, top + 0.53 * side, 5)]
        base = floor - (0.14 if topic.places.get(chief) == floating else 0.02) * room
        if not is_low:
            base = max(base, top + 1.9 * radius + tall)
        shapes += stood(chief, 0.28, base, 0.46 * unit, tall)
        places = [(0.59, 0.22)] if is_low else [(0.82, 0.26), (0.59, 0.21)]
        for name, (x, size) in zip(low, places):
            shapes += stood(
                name, x, floor, size * unit, min(1.25 * size * unit, room - 0.95 * side)
            )
    else:
        is_low = False
        shapes = stood(chief, 0.52, floor - 0.08 * room, 0.58 * unit, 0.88 * room)
        for name, x in zip(low, (0.18, 0.82)):
            shapes += stood(name, x, floor, 0.28 * unit, 0.42 * room)
    if aloft and (is_low or not seal):
        shapes += stood(aloft[0], 0.17, top + 0.21 * room, 0.22 * unit, 0.2 * room)
    if is_low:
        return [*shapes, Group(seal, width - panel.safe - radius, floor - radius, 8)]
    return [*shapes, Group(seal, panel.safe + radius, top + radius, -10)]


def _figure(
    style: Style,
    topic: Topic,
    name: str,
    x: float,
    base: float,
    across: float,
    down: float,
    flipped: bool,
) -> list[Shape]:
    """As large as fits a box that stands on `base`. One that swims or flies is tilted."""
    art, place = topic.pictures[name], topic.places.get(name, "ground")
    wide, high = art.extent
    size = min(across / wide, down / high)
    flipped = flipped and isinstance(art, Illustration)  # the user's may hold words
    y, angle, under = base - size * high / 2, 0, []
    if place in ("air", FLOATING.get(topic.scene)):
        y, angle = y - 0.5 * (down - size * high), 7 if flipped else -7
    else:
        under = footing(topic.scene, place, x, base, size * wide)
    return [*_light(under, style), *art.draw(x, y, size, style, angle=angle, flipped=flipped)]
