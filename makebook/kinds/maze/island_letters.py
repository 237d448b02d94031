"""A name in true letter outlines, set as large as a grid allows. Puzzles rest on every figure
here, and on how the text is shaped."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from math import ceil
from typing import NamedTuple

import regex

from generator.maze.model import PER_CELL, Letters
from generator.outlines.geometry import bounds
from layouts.drawing import Box, Segment, moved, points_of
from layouts.errors import BadSetting
from layouts.style import Style
from layouts.text.direction import standing_alone
from layouts.text.fonts import Face, face
from layouts.text.shaping import missing_character, outline, shape

EDGE = 0.034  # ems: the line round a letter
DOT, BETWEEN_DOTS = 0.3, 0.12  # ems: the widest dot, and the least gap in a pair of them
THICKEST_EDGE = 0.16  # cells
SMALLEST_EM = 2.3  # cells; walls would cross smaller letters out, so those stand on a plaque
PADDING = 0.3  # cells, within a plaque
TRACKING = 0.055  # ems between letters, to make room for that line
LEADING = 0.22  # ems between the ink of two lines
TALLEST = 0.56  # of the grid's height, for one line; a little more for each further one
MOST_LINES = 4
WRAPPING = 1.25  # how much larger the letters must come out, to be worth another line
ROOMY = 18  # cells across, from which more than one corridor passes each end of the name
_JOINED = regex.compile(
    r"[\p{Joining_Type=D}\p{Joining_Type=R}\p{Devanagari}\p{Bengali}\p{Gurmukhi}]"
)
_BREAK = regex.compile(r"(?<=[^ ]) +(?=[^ ])|(?<=[^ ][-\u2010\u2013])(?=[^ ])")


class _Block(NamedTuple):
    segments: list[Segment]  # in ems
    box: Box


def lettering_face(style: Style) -> Face:
    """The same in every theme. The user's fonts supply only what ours lack."""
    return face("andika", True, tuple(font for font in style.faces["heading"] if font.own_data))


@lru_cache(maxsize=64)
def set_in_grid(text: str, fonts: Face, size: tuple[int, int]) -> Letters:
    if sign := missing_character(fonts, text):
        raise BadSetting(
            ("text",),
            f'no font has the character "{sign}" (U+{ord(sign):04X}) of {text}. Remove it, or '
            "add a .ttf or .otf file that has it to fonts.fallback.",
        )
    columns, rows = size

    def em_for(lines: list[str], padding: float = 0) -> float:
        left, top, right, bottom = _stacked(lines, fonts).box
        across: float = max(1, columns - 2 * _margin(columns))
        tallest = int(rows * (TALLEST + 0.06 * (len(lines) - 1)))
        down: float = max(1, min(rows - 2 * _margin(rows), tallest))
        across, down = across - 2 * padding, down - 2 * padding
        return min(across / (right - left + 2 * EDGE), down / (bottom - top + 2 * EDGE))

    lines = max(_wrappings(text), key=lambda lines: em_for(lines) / WRAPPING ** len(lines))
    padding = PADDING if em_for(lines) < SMALLEST_EM else 0
    em, (segments, (left, top, right, bottom)) = em_for(lines, padding), _stacked(lines, fonts)
    spanned = ceil(round((bottom - top + 2 * EDGE) * em + 2 * padding, 6))
    above = (rows - spanned) // 2  # so that it takes no more rows than it must
    beside = int(round((columns - (right - left + 2 * EDGE) * em) / 2 - padding, 6))
    plaque = (beside, above, columns - beside, above + spanned) if padding else None
    middle = above + spanned / 2
    x, y = columns / 2 - em * (left + right) / 2, middle - em * (top + bottom) / 2
    contours = tuple(
        tuple(tuple(map(round, numbers)) for _, numbers in contour if numbers)
        for contour in _contours(moved(segments, em * PER_CELL, x * PER_CELL, y * PER_CELL))
    )
    return Letters(contours, ceil(PER_CELL * min(THICKEST_EDGE, EDGE * em)), plaque)


def _margin(cells: int) -> int:
    return 1 + cells // ROOMY


def _wrappings(text: str) -> Iterator[list[str]]:
    """Every way to break it at spaces and after hyphens."""
    gaps = [gap.span() for gap in _BREAK.finditer(text)]
    for count in range(MOST_LINES):
        for chosen in combinations(gaps, count):
            cuts = pairwise([(0, 0), *chosen, (len(text), 0)])
            yield standing_alone(text, [(start, end) for (_, start), (end, _) in cuts])


def _stacked(lines: list[str], fonts: Face) -> _Block:
    """Centred, one below another."""
    segments: list[Segment] = []
    half = y = 0.0
    for own, (left, top, right, bottom) in filter(None, (_line(line, fonts) for line in lines)):
        segments += moved(own, 1, -(left + right) / 2, y - top)
        half, y = max(half, (right - left) / 2), y + bottom - top + LEADING
    if not segments:
        raise BadSetting(("text",), "this would print nothing. Write a name or a number.")
    return _Block(segments, (-half, 0, half, y - LEADING))


@lru_cache(maxsize=256)
def _line(text: str, fonts: Face) -> _Block | None:
    segments: list[Segment] = []
    spacing = 0.0
    for run in shape(fonts, text).runs:
        tracking, source = 0 if _JOINED.search(run.text) else TRACKING, None
        for glyph in run.glyphs:
            spacing += tracking * (glyph.source != source)  # marks stay on their letters
            source = glyph.source
            own = _with_dots_apart(outline(run.font, glyph.id))
            segments += moved(own, 1, glyph.x + spacing, glyph.y)
    return _Block(segments, bounds(points_of(segments))) if segments else None


def _contours(segments: list[Segment]) -> list[list[Segment]]:
    starts = [at for at, (verb, _) in enumerate(segments) if verb == "M"]
    return [segments[start:end] for start, end in pairwise([*starts, len(segments)])]


def _with_dots_apart(glyph: list[Segment]) -> list[Segment]:
    """The line round them would join the two dots of an ë."""
    contours = _contours(glyph)
    boxes = [bounds(points_of(contour)) for contour in contours]
    dots = sorted((b, n) for n, b in enumerate(boxes) if max(b[2] - b[0], b[3] - b[1]) < DOT)
    for (left, m), (right, n) in pairwise(dots):
        level = abs(left[1] - right[1]) + abs(left[3] - right[3]) < 0.01
        alone = not any(b[0] < left[2] < b[2] and b[1] < left[1] < b[3] for b in boxes)
        if level and alone and 0 < (gap := right[0] - left[2]) < BETWEEN_DOTS:
            shift = (BETWEEN_DOTS - gap) / 2
            contours[m] = moved(contours[m], 1, -shift, 0)
            contours[n] = moved(contours[n], 1, shift, 0)
    return [segment for contour in contours for segment in contour]
