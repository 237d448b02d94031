"""Which pictures suit a style, and the size that fills a page. Seeds rest on these figures."""

from collections.abc import Iterable
from math import ceil

from generator.colouring.model import Size, Style, most_colours
from generator.levels import LEVELS, Level
from layouts.art.art import Art
from layouts.drawing import Point
from makebook.kinds.colouring.section import LARGEST, SMALLEST
from makebook.kinds.pictures.choosing import is_own
from makebook.kinds.pictures.plates import plate_of

NAMED_LEVELS = ("beginner", "easy")  # at which a plain picture has its name under it
_LABEL_POINTS = (12, 11, 11, 11, 11)  # the smallest on a large page, by level
_FEWEST_EMS = 36  # on the shorter side, for which a smaller page has smaller labels
_LONGEST = 1.6  # times the shorter side
_KEY_ENTRY, _KEY_ROW = 8.5, 1.9  # ems
_NAME = 0.17  # of the picture's width
_SPARE = 1.5  # ems of height that a slot allows for a longer task than ours
_CRAYON = 0.015  # the radius of an area worth colouring, where the picture's longer side is 1
_LABEL = {"numbers": 0.026, "sums": 0.034}  # and of one that can hold a label


def unsuitable(style: Style, art: Art, level: Level) -> str:
    areas = plate_of(art).areas
    if not any(area.radius >= _CRAYON for area in areas):
        return "it has no closed area that is wide enough to colour in."
    if style == "plain":
        return ""
    roomy = [area for area in areas if area.radius >= _LABEL[style]]
    if len(areas) < 2 and is_own(art):
        return f"it is one plain shape, and {style} need several areas. Write style: plain for it."
    if not roomy or _size(a.size for a in roomy) < 0.7 * _size(a.size for a in areas):
        return f"too many of its areas are too narrow to hold {style}. Write style: plain for it."
    return ""


def _size(sizes: Iterable[float]) -> int:
    return sum(round(size * 1e6) for size in sizes)


def filling(style: Style, level: Level, slot: Point, smallest: float, named: bool = False) -> Size:
    """`smallest` is the theme's smallest type. The key, or the name, goes under the picture."""
    width, height = slot[0], slot[1] + _SPARE * smallest
    if style == "plain":
        em = 9.0
    else:
        em = max(1.03 * smallest, min(_LABEL_POINTS[LEVELS.index(level)], min(slot) / _FEWEST_EMS))
    em = max(em, width / LARGEST, height / LARGEST)
    key_type = max(smallest, min(11, width / 34))

    def height_of(across: int, down: int) -> float:
        if style == "plain":
            return (down + _NAME * across * (named and level in NAMED_LEVELS)) * em
        columns = max(1, int(across * em / (_KEY_ENTRY * key_type)))
        rows = ceil(most_colours(level, (across, down)) / columns)
        return down * em + (1.1 + _KEY_ROW * rows) * key_type

    widest = max(SMALLEST, int(width / em))
    for down in range(min(LARGEST, int(_LONGEST * widest)), SMALLEST - 1, -1):
        size = min(widest, int(_LONGEST * down)), down
        if height_of(*size) <= height:
            break
    return size
