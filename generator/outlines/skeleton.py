"""The middle lines of strokes of pixels.

Thinning (Guo and Hall's rule) takes a pixel only where that parts nothing, so every area that the
strokes enclose is still enclosed by the lines."""

import re
from collections import Counter

from generator.outlines.geometry import Point
from generator.outlines.plane import Plane

_PRUNINGS = 3  # a spur may have spurs


def middle_lines(plane: Plane, strokes: int, spur: int) -> list[list[Point]]:
    """From fork or end to fork or end, a pixel at a time, without dead ends under `spur` pixels.
    A ring ends with its first point. No stroke may touch the plane's edge."""
    digits = f"{_thinned(plane, strokes):b}"[::-1]
    pixels = {found.start() for found in re.finditer("1", digits)}
    chains = _chains(pixels, plane.stride)
    for _ in range(_PRUNINGS):
        ends = Counter(end for chain in chains for end in (chain[0], chain[-1]))
        spurs = [c for c in chains if len(c) < spur and (ends[c[0]] == 1) != (ends[c[-1]] == 1)]
        if not spurs:
            break
        pixels -= {pixel for chain in spurs for pixel in chain if ends[pixel] < 2}
        chains = _chains(pixels, plane.stride)
    return [[(at % plane.stride + 0.5, at // plane.stride + 0.5) for at in c] for c in chains]


def _thinned(plane: Plane, pixels: int) -> int:
    row, before = plane.stride, 0
    while pixels != before:
        before = pixels
        for second in (False, True):
            n, s, e, w = pixels << row, pixels >> row, pixels >> 1, pixels << 1
            ne, nw, se, sw = n >> 1, n << 1, s >> 1, s << 1
            some, several, _ = _counted(~n & (ne | e), ~e & (se | s), ~s & (sw | w), ~w & (nw | n))
            _, two, four = _counted(nw | n, ne | e, se | s, sw | w)
            _, other_two, other_four = _counted(n | ne, e | se, s | sw, w | nw)
            later = (n | ne | ~se) & e if second else (s | sw | ~nw) & w
            pixels &= ~(some & ~several & two & other_two & ~(four & other_four) & ~later)
    return pixels


def _counted(a: int, b: int, c: int, d: int) -> tuple[int, int, int]:
    """Where one at least is set, where two at least are, and where all are."""
    return a | b | c | d, a & b | c & d | (a | b) & (c | d), a & b & c & d


def _chains(pixels: set[int], row: int) -> list[list[int]]:
    """Pixels that meet at a corner are linked only if no third one joins them."""
    corners = [(x, y) for x in (1, -1) for y in (row, -row)]
    links = {
        at: [at + step for step in (1, row, -1, -row) if at + step in pixels]
        + [
            at + x + y
            for x, y in corners
            if at + x + y in pixels and at + x not in pixels and at + y not in pixels
        ]
        for at in sorted(pixels)
    }
    stops = {at for at, others in links.items() if len(others) != 2}
    chains = []
    for start in [*sorted(stops), *links]:
        while links[start]:
            chain = [start]
            while len(chain) == 1 or (chain[-1] != start and chain[-1] not in stops):
                links[onward := links[chain[-1]].pop()].remove(chain[-1])
                chain.append(onward)
            chains.append(chain)
    return chains
