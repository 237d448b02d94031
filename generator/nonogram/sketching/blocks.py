"""Pictures that are made of squares already, and are taken square for square."""

import re
from collections.abc import Sequence
from functools import reduce
from math import gcd

from PIL import Image, ImageChops

from generator.nonogram.model import LARGEST, SMALLEST, Sketch
from generator.outlines.pixels import on_background

CONTRAST = 40  # shades
LEAST_DARK = 0.2  # with less, its pale colours are filled as well
MOST_SHADES = 24  # in pixel art, unless all are near black or white

Blocks = tuple[str, ...]  # rows of "#" and "."


def sketch_of_blocks(rows: Sequence[str], size: tuple[int, int], sure: int = 127) -> Sketch:
    """In the middle of the grid, enlarged as many whole times as fit."""
    times = min(size[0] // len(rows[0]), size[1] // len(rows))
    left, top = (size[0] - times * len(rows[0])) // 2, (size[1] - times * len(rows)) // 2
    darkness = [0] * (size[0] * size[1])
    for y in range(times * len(rows)):
        for x in range(times * len(rows[0])):
            filled = rows[y // times][x // times] == "#"
            darkness[(top + y) * size[0] + left + x] = 128 + sure if filled else 127 - sure
    return Sketch(*size, tuple(darkness))


def blocks_of(mask: Image.Image, size: tuple[int, int]) -> Blocks:
    """Nothing unless it is pixel art. Its blocks may be more or fewer than the grid's squares."""
    if found := _sampled(mask, size):
        return found
    data, width = mask.tobytes(), mask.width
    rows = [data[at : at + width] for at in range(0, len(data), width)]
    block = gcd(*mask.size, *(y for y in range(1, len(rows)) if rows[y] != rows[y - 1]))
    for row in dict.fromkeys(rows):
        block = gcd(block, *(run.end() for run in re.finditer(b"\0+|\xff+", row)))
    own = width // block, mask.height // block
    return _sampled(mask, own) if SMALLEST <= max(own) <= LARGEST else ()


def two_tones(image: Image.Image) -> Image.Image | None:
    """White where a square would be filled. Nothing if it is blank or softly shaded."""
    flat = on_background(image, "#ffffff")
    for band in flat.convert("L"), reduce(ImageChops.darker, flat.split()):
        counts = band.histogram()
        shades = [shade for shade, count in enumerate(counts) if count]
        low, high = shades[0], shades[-1]
        between = sum(counts[low + CONTRAST : max(0, high - CONTRAST)])
        if len(shades) > MOST_SHADES and 10 * between > sum(counts):
            return None
        limit = (low + high) // 2
        if high - low >= CONTRAST and sum(counts[: limit + 1]) >= LEAST_DARK * sum(counts):
            break
    if high - low < CONTRAST:
        return None
    return band.point([255 * (shade <= limit) for shade in range(256)])


def _sampled(mask: Image.Image, size: tuple[int, int]) -> Blocks:
    """Each block must be of one tone, but for a seam along its sides."""
    (width, height), (columns, rows) = mask.size, size
    if width < columns or height < rows or abs(width * rows - height * columns) > max(size):
        return ()
    seam = width // columns // 8
    found = []
    for y in range(rows):
        top, bottom = y * height // rows + seam, (y + 1) * height // rows - seam
        row = ""
        for x in range(columns):
            left, right = x * width // columns + seam, (x + 1) * width // columns - seam
            low, high = mask.crop((left, top, right, bottom)).getextrema()
            if low != high:
                return ()
            row += "#" if high else "."
        found.append(row)
    return tuple(found) if len(set("".join(found))) == 2 else ()
