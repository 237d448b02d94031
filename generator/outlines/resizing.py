"""Resizing a two-tone picture in whole numbers, so that no library's rounding reaches a seed."""

from PIL import Image

MOST_LINES = 4  # of the picture that are read for one row of the result


def resized(dark: Image.Image, size: tuple[int, int]) -> list[int]:
    """Rows of bits, each set where at least half of the pixels under it are not 0."""
    pixels, stride = dark.tobytes(), dark.width
    columns = _spans(dark.width, size[0])
    rows = []
    for top, bottom in _spans(dark.height, size[1]):
        step = -(-(bottom - top) // MOST_LINES)
        lines = [pixels[y * stride : (y + 1) * stride] for y in range(top, bottom, step)]
        row = 0
        for x, (left, right) in enumerate(columns):
            blank = sum([line.count(0, left, right) for line in lines])
            row |= (2 * blank <= len(lines) * (right - left)) << x
        rows.append(row)
    return rows


def _spans(length: int, parts: int) -> list[tuple[int, int]]:
    """The pixels under each part: one at least."""
    starts = [length * part // parts for part in range(parts + 1)]
    return [(starts[part], max(starts[part] + 1, starts[part + 1])) for part in range(parts)]
