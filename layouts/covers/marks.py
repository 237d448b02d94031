"""The small things on a front: the badge, the volume and the author's name."""

import re
from math import cos, hypot, pi, sin
from zlib import crc32

from layouts.colours import readable_on
from layouts.covers.panel import Panel
from layouts.designs.title_words import volume_words
from layouts.drawing import WHITE, Drawing, Group, Path, Shape, ellipse, polyline, rectangle
from layouts.text.breaking import words
from layouts.text.typeset import CENTRE

# Neighbours on a shelf are far apart in hue, and white reads on all.
VOLUME_COLOURS = (
    *("#d62839", "#1b8a3f", "#7b3fc4", "#e06100", "#0877d1", "#c2187a"),
    *("#00857f", "#8a5a2b", "#3f46c9", "#6b7f00", "#8c1c3a", "#4a5a6a"),
)
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50}


def volume_colour(volume: str) -> str:
    if digits := re.search(r"\d+", volume):
        place = int(digits[0])
    elif roman := re.search(r"\b[IVXL]+$", volume):
        values = [_ROMAN[letter] for letter in roman[0]]
        place = sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0]))
    else:
        place = crc32(volume.encode())
    return VOLUME_COLOURS[(place - 1) % len(VOLUME_COLOURS)]


def pill(panel: Panel, text: str, parts: float, colour: str, edge: str) -> Drawing:
    kind = panel.type("bold", parts, readable_on(colour))
    block = panel.fitted(kind, text, 2.01 * kind.leading, 1 - 1.4 * kind.size / panel.inner)
    size = block.type.size
    across, down = block.width + 1.4 * size, block.height + 0.36 * size
    plate = panel.style.design.plate(0, 0, across, down, 0.87 * size)
    shapes = [Path(plate, edge, max(1, size / 11), colour)]
    return Drawing([*shapes, *block.at(across / 2, 0.18 * size, CENTRE)], across, down)


def foot(panel: Panel, ground: str, with_badge: bool = False) -> tuple[list[Shape], float]:
    """The volume and the author on plates, side by side if they fit; and their top."""
    manuscript, style, gap = panel.manuscript, panel.style, panel.measure / 36
    wanted = [
        (volume_words(manuscript.volume, style), 21, volume_colour(manuscript.volume), WHITE),
        (panel.choices.badge * with_badge, 21, style.highlight, WHITE),
        (manuscript.author, 25, ground, ground),
    ]
    pills = [pill(panel, t, parts, c, edge) for t, parts, c, edge in wanted if t]
    rows: list[list[Drawing]] = []
    for each in pills:
        if not rows or sum(p.width + gap for p in rows[-1]) + each.width > panel.inner:
            rows.append([])
        rows[-1].append(each)
    shapes: list[Shape] = []
    top = panel.height - panel.safe + gap / 2
    for row in reversed(rows):
        height = max(each.height for each in row)
        top -= height + gap / 2
        x = (panel.width - sum(each.width + gap for each in row) + gap) / 2
        for each in row:
            shapes.append(Group(each.shapes, x, top + (height - each.height) / 2))
            x += each.width + gap
    return shapes, top


def badge(panel: Panel, colour: str, edge: str, points: int = 18) -> tuple[list[Shape], float]:
    """A seal round the origin, which grows to hold its words whole; and its radius. Without
    `points` it is a plain disc."""
    if not (text := panel.choices.badge):
        return [], 0
    radius = panel.measure / 8.2
    kind = panel.style.type("givens", max(panel.smallest, radius / 2.1), readable_on(colour))
    least = max(panel.smallest, radius / 4.5)
    smallest = panel.style.type("givens", least)
    width = max(1.35 * radius, *(1.02 * smallest.width(word) + 1 for word in words(text)))
    height = max(1.25 * radius, smallest.wrap(text, width).height + 1)
    block = kind.fit(text, width, height, least)
    radius = max(radius, hypot(block.width, 0.8 * block.height) / 1.62)
    rim = ellipse(0, 0, radius)
    if points:
        turns = [(n * pi / points, radius * (1 - 0.11 * (n % 2))) for n in range(2 * points)]
        rim = polyline([(reach * sin(turn), reach * cos(turn)) for turn, reach in turns], True)
    seal = Path(rim, edge, max(1, radius / 22), colour)
    return [seal, *block.at(0, -block.height / 2, CENTRE)], radius


def rule(middle: float, y: float, width: float, colour: str) -> Shape:
    return Path(rectangle(middle - width / 2, y, width, 3), fill=colour)
