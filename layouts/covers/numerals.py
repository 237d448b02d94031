"""A huge number: the title's own, or how many puzzles there are."""

import re
from typing import NamedTuple

from layouts.colours import mix, readable_on
from layouts.covers.classic import backdrop
from layouts.covers.lettering import headline, outlined
from layouts.covers.marks import badge, foot
from layouts.covers.panel import Panel
from layouts.drawing import WHITE, Group, Path, Shape, polyline
from layouts.text.typeset import CENTRE

# A word of its own, so not the 9 of 9x9 or the 12 of 8-12.
_NUMBER = re.compile(r"(?<!\S)(?:\d{1,3}[,. \xa0]\d{3}|\d{2,5})\+?(?!\S)")


class Split(NamedTuple):
    before: str
    number: str
    after: str


def title_number(title: str, count: int) -> Split | None:
    """A number that counts the puzzles: a year or a volume is passed over."""
    for match in _NUMBER.finditer(title):
        value = int(re.sub(r"\D", "", match[0]))
        if count / 2 <= value <= count or (not match.start() and not 1900 < value < 2100):
            return Split(title[: match.start()].strip(), match[0], title[match.end() :].strip())
    return None


def front(panel: Panel) -> list[Shape]:
    style, manuscript, width, height = panel.style, panel.manuscript, panel.width, panel.height
    middle, ink, count = width / 2, readable_on(style.cover), len(manuscript.entries)
    dark = mix(style.cover, "#000000", 0.6)
    before, number, after = title_number(manuscript.title, count) or Split(
        manuscript.title, str(count), panel.noun
    )
    leads = len(before) > len(after) or before == manuscript.title
    above = headline(panel, before, 7, ink, (0.17 if leads else 0.08) * height)
    below = headline(panel, after, 13 if leads else 4.2, ink, (0.07 if leads else 0.17) * height)
    tallest = (0.19 if leads else 0.26) * height / 0.72
    size = min(tallest, 0.95 * panel.inner / style.type("givens", 1).width(number))
    y = panel.safe + above.height + 0.015 * height
    digits = style.type("givens", size, style.highlight).at(number, middle, y + 0.38 * size, CENTRE)
    y += 0.82 * size
    shapes: list[Shape] = [
        *backdrop(panel),
        *above.at(middle, panel.safe, CENTRE),
        *outlined([digits], dark, 0.014, 0.035, style.hairline),
        *below.at(middle, y, CENTRE),
    ]
    y += below.height + 0.008 * height
    subtitle = panel.fitted(panel.type("bold", 23, ink), manuscript.subtitle, 0.08 * height)
    shapes += subtitle.at(middle, y, CENTRE)
    top = y + subtitle.height + 0.025 * height

    names, bottom = foot(panel, dark)
    bottom -= 0.02 * height
    left, _, right, end = panel.bleed
    room = bottom - top
    slope = [(left, top + 0.55 * room), (right, top + 0.25 * room), (right, end), (left, end)]
    seal, radius = badge(panel, WHITE, dark)
    return [
        *shapes,
        Path(polyline(slope, closed=True), fill=style.highlight),
        Group(panel.spread(width - panel.safe, room), middle, top + room / 2),
        Group(seal, width - panel.safe - radius, bottom - radius, -8),
        *names,
    ]
