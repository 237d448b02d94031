"""What each square of the grid shows, before any is called dark or light."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum

from generator.nonogram.sketching.raster import Colour, Raster
from generator.nonogram.sketching.ruling import Ruling, ruling_of
from generator.outlines.geometry import Point
from generator.outlines.plane import Plane

LIMB = 0.3  # of a square's width: the thinnest part that is kept
GAP = 0.45  # and the thinnest gap between parts
SPOT = 0.45  # of a square: the least area that is given one
EYE = 0.06  # and the least patch of ink
RING = 14  # the squares in the smallest closed line that reads as one
BLACK = (0, 0, 0)

Stroke = list[tuple[int, int]]  # each square of a line, and the step that leads across the line


@dataclass(frozen=True, eq=False)
class Squares:
    """Sets of squares are the bits of `grid`."""

    grid: Plane
    cover: dict[int, float]
    body: int
    loose: int  # whiskers, strings and aerials
    areas: tuple[tuple[int, Colour], ...]
    eyes: tuple[int, ...]
    strokes: tuple[Stroke, ...]  # the longest first
    even_outside: bool
    even_inside: bool


def squares_of(raster: Raster, size: tuple[int, int]) -> Squares:
    ruling = ruling_of(raster, size)
    grid, cover = ruling.grid, ruling.shares(raster.body)
    body = _body(grid, cover)
    strokes = sorted((_stroke(ruling, line) for line in raster.lines), key=len, reverse=True)
    loose = 0
    for stroke in strokes:
        outside = sum(cover.get(square, 0) < LIMB for square, _ in stroke)
        if outside > 1 and 2 * outside >= len(stroke):
            loose |= sum(1 << square for square, _ in stroke)
    if raster.even_outside:
        body, even = evened(grid, body), evened(grid, loose)
        if all(new or not old for old, new in zip(grid.rows(loose), grid.rows(even))):
            loose = even  # unless that would cut a string
    body = _joined(grid, body | loose, cover) & ~(loose & ~body)
    if raster.even_outside:
        body |= mirrored(grid, body)
    inner = body & ~grid.outline(body)
    parts = [(ruling.shares(pixels), colour) for pixels, colour in raster.areas]
    eyes = []
    for shares in map(ruling.shares, raster.inks):
        if (total := fsum(shares.values())) > 4:
            parts.append((shares, BLACK))
        elif total >= EYE:
            eyes.append(_eye(grid, shares, inner))
    return Squares(
        grid,
        cover,
        body,
        loose & ~body,
        _areas(parts, body),
        tuple(filter(None, eyes)),
        tuple(strokes),
        raster.even_outside,
        raster.even_inside,
    )


def each(squares: int) -> Iterator[int]:
    while squares:
        yield (squares & -squares).bit_length() - 1
        squares &= squares - 1


def around(grid: Plane, squares: int) -> int:
    """With all eight neighbours of each."""
    wide = (squares | squares << 1 | squares >> 1) & grid.whole
    return (wide | wide << grid.stride | wide >> grid.stride) & grid.whole


def mirrored(grid: Plane, squares: int) -> int:
    return grid.pack([int(f"{row:0{grid.width}b}"[::-1], 2) for row in grid.rows(squares)])


def evened(grid: Plane, squares: int) -> int:
    """The left half, and its mirror image."""
    left = squares & grid.pack([(1 << (grid.width + 1) // 2) - 1] * grid.height)
    return left | mirrored(grid, left)


def _body(grid: Plane, cover: dict[int, float]) -> int:
    """The squares that are half covered, with the crest of each thin limb and less thin gaps."""
    body = 0
    for square, share in cover.items():
        filled = share >= 0.5
        for step in (1, grid.stride):
            before, after = cover.get(square - step, 0), cover.get(square + step, 0)
            if before < share >= after and share + max(before, after) >= LIMB and share > LIMB / 2:
                filled = True
                break
            if before > share <= after and 2 - share - min(before, after) >= GAP:
                filled = False
        body |= filled << square
    return body


def _joined(grid: Plane, body: int, cover: dict[int, float]) -> int:
    """A part that has come loose gets back the square that held it on; a speck goes."""
    for part in sorted(grid.patches(body), key=int.bit_count)[:-1]:
        if not around(grid, part) & body & ~part:
            links = around(grid, part) & around(grid, body & ~part)
            share, link = max(((cover.get(n, 0), n) for n in each(links)), default=(0, 0))
            if share > 0.1:
                body |= 1 << link
            elif part.bit_count() == 1:
                body ^= part
    return body


def _areas(
    parts: Sequence[tuple[dict[int, float], Colour]], body: int
) -> tuple[tuple[int, Colour], ...]:
    """A square goes to the area that has most of it, but a small area wins its best square."""
    claims: dict[int, tuple[float, int]] = {}
    for number, (shares, _) in enumerate(parts):
        total = fsum(shares.values())
        for square, share in shares.items():
            claims[square] = max(claims.get(square, (0, 0)), (share, number))
        if SPOT <= total < 2:
            share, square = max((share, square) for square, share in shares.items())
            claims[square] = max(claims[square], (share + 0.5, number))
    owned = [0] * len(parts)
    for square, (_, number) in claims.items():
        owned[number] |= 1 << square & body
    return tuple((squares, colour) for squares, (_, colour) in zip(owned, parts) if squares)


def _eye(grid: Plane, shares: dict[int, float], inner: int) -> int:
    """One square at least, moved in from the outline if need be."""
    if large := sum(1 << square for square, share in shares.items() if share > 0.55) & inner:
        return large
    best = max(shares, key=shares.__getitem__)
    near = list(each(grid.grown(1 << best, 1) & inner or around(grid, 1 << best) & inner))
    return 1 << max(near, key=lambda square: shares.get(square, 0)) if near else 0


def _stroke(ruling: Ruling, line: Sequence[Point]) -> Stroke:
    """A square wherever the line crosses the middle of a row or column that it runs across, which
    makes it one square thick."""
    stride, found = ruling.grid.stride, {}
    for (x, y), (to_x, to_y) in pairwise(map(ruling.place, line)):
        steep = abs(to_y - y) > abs(to_x - x)
        (a, to_a), (b, to_b) = ((y, to_y), (x, to_x)) if steep else ((x, to_x), (y, to_y))
        middles = range(int(min(a, to_a) + 0.5), int(max(a, to_a) + 0.5))
        for n in middles if a < to_a else reversed(middles):
            other = int(b + (n + 0.5 - a) * (to_b - b) / (to_a - a))
            found[n * stride + other if steep else other * stride + n] = 1 if steep else stride
    return [] if line[0] == line[-1] and len(found) < RING else list(found.items())


def blur(raster: Raster, size: tuple[int, int]) -> float:
    """The share of the picture that whole squares must get wrong, at best."""
    shares = list(ruling_of(raster, size).shares(raster.body).values())
    return fsum(min(share, 1 - share) for share in shares) / (fsum(shares) or 1)
