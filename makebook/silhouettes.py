"""Masks for shaped mazes, from the user's picture or from lettering."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import ceil

from PIL import Image, ImageStat

from generator.outlines.mask import Mask, cropped, filled, ink_span, without_specks
from layouts.drawing import Point, along, moved
from layouts.pictures import BadPicture, on_background, open_picture
from layouts.text.fonts import Face
from layouts.text.shaping import letters, outline, shape

SIDE = 300  # pixels
SPECK = 0.01  # of the largest patch

EM = 100  # pixels
FATTEN = 3  # pixels on every side: a stroke must hold a corridor or two
GAP = 14  # pixels between letters
CELLS_PER_EM = 13
MOST_CELLS = 42  # either way; an A5 page holds no more
LONGEST_LINE = 3.7  # ems; a longer line would need corridors too fine for a small page
TALLEST_STRETCH = 2.2


def from_picture(data: bytes) -> Mask:
    image = open_picture(data, side=4 * SIDE)
    shade = on_background(image, "#ffffff").convert("L")
    alpha = image.getchannel("A")
    if ImageStat.Stat(alpha).mean[0] < 250 and _frame_mean(alpha) < 200:
        shade = alpha.point(lambda value: 255 - value)  # a cut-out, whatever its colours
    darkest, lightest = ImageStat.Stat(shade).extrema[0]
    if lightest - darkest < 32:
        raise BadPicture("this picture is blank. Use a dark shape on a light background.")
    threshold = _otsu(shade.histogram())
    dark = shade.point(lambda value: 255 * (value <= threshold))
    if _frame_mean(dark) > 250:
        dark = dark.point(lambda value: 255 - value)  # light on dark
    rows = without_specks(_rows(dark.crop(dark.getbbox())), SPECK)
    if not any(rows):
        raise BadPicture("this picture has only specks. Use a solid dark shape.")
    # Pinholes are specks of the background.
    mask = cropped(rows)
    full = (1 << mask.width + 2) - 1
    ground = without_specks([full, *(full ^ row << 1 for row in mask.rows), full], SPECK / 5)
    return cropped([full ^ row for row in ground])


def _frame_mean(image: Image.Image) -> float:
    width, height = image.size
    strips = [(0, y, width, y + 1) for y in (0, height - 1)]
    strips += [(x, 0, x + 1, height) for x in (0, width - 1)]
    return sum(ImageStat.Stat(image.crop(strip)).mean[0] for strip in strips) / 4


def _otsu(histogram: list[int]) -> int:
    """The shade that best parts dark from light."""
    count, total = sum(histogram), sum(shade * n for shade, n in enumerate(histogram))
    below = below_total = 0
    scores = []
    for shade, n in enumerate(histogram):
        below, below_total = below + n, below_total + shade * n
        if 0 < below < count:
            scores.append(
                ((total * below - count * below_total) ** 2 / (below * (count - below)), shade)
            )
    best = [shade for score, shade in scores if score == max(scores)[0]]
    return best[len(best) // 2]


def _rows(dark: Image.Image) -> list[int]:
    scale = SIDE / max(dark.size)
    size = (max(1, round(dark.width * scale)), max(1, round(dark.height * scale)))
    bits = dark.resize(size, Image.Resampling.BOX).point(lambda v: 48 + (v > 127)).tobytes()
    return [int(bits[at : at + size[0]][::-1], 2) for at in range(0, len(bits), size[0])]


@lru_cache(maxsize=32)
def from_text(text: str, face: Face) -> Mask:
    """Fat capitals, broken into lines and stretched to suit an upright page."""
    lines = [_line(line, face) for line in _break(text.upper(), face)]
    width = max(line.width for line in lines)
    rows: list[int] = []
    for line in lines:
        rows += [0] * (GAP if rows else 0)
        rows += [row << (width - line.width) // 2 for row in line.rows]
    stretch = min(TALLEST_STRETCH, max(1, width / len(rows)))
    tall = cropped([rows[int(y / stretch)] for y in range(int(len(rows) * stretch))])
    most = MOST_CELLS * min(1, tall.width / tall.height)
    return replace(tall, detail=round(min(most, CELLS_PER_EM * width / EM)))


def _break(text: str, face: Face) -> list[str]:
    def ems(line: str) -> float:
        return shape(face, line).width + 0.1 * (len(letters(line)) - 1)

    lines: list[str] = []
    for word in text.split():
        if lines and ems(f"{lines[-1]} {word}") <= LONGEST_LINE:
            lines[-1] += f" {word}"
            continue
        signs = letters(word)
        parts = min(len(signs), ceil(ems(word) / (LONGEST_LINE * 1.1)))
        cuts = [len(signs) * part // parts for part in range(parts + 1)]
        lines += ["".join(signs[start:end]) for start, end in pairwise(cuts)]
    return lines


def _line(text: str, face: Face) -> Mask:
    """Letters are spaced by their ink, so that a gap of one cell always keeps them apart."""
    rows, pen = [0] * (3 * EM), 0
    for letter in letters(text):
        if not any(ink := _fattened(filled(_outlines(letter, face), 3 * EM))):
            pen += EM // 4
            continue
        left, width = ink_span(ink)
        rows = [row | (own >> left) << pen for row, own in zip(rows, ink)]
        pen += width + GAP
    return cropped(rows)


def _outlines(letter: str, face: Face) -> list[list[Point]]:
    outlines: list[list[Point]] = []
    for run in shape(face, letter).runs:
        for glyph in run.glyphs:
            origin = ((1 + glyph.x) * EM, (1.5 + glyph.y) * EM)
            for verb, numbers in moved(outline(run.font, glyph.id), EM, *origin):
                points = list(zip(numbers[::2], numbers[1::2]))
                if verb == "M":
                    outlines.append([])
                if verb == "C":
                    points = [along([outlines[-1][-1], *points], n / 6) for n in range(1, 7)]
                outlines[-1] += points
    return outlines


def _fattened(rows: list[int]) -> list[int]:
    for _ in range(2 * FATTEN):
        rows = [row | row << 1 for row in rows]
    for _ in range(FATTEN):  # less downwards, for stretching thickens the horizontal strokes
        rows = [a | b for a, b in pairwise([0, *rows])]
    return rows
