"""Taking small parts, such as a bobble, a hand or a bow, out of a picture's outline.

A part is one of the picture's own areas, so it goes whole or not at all, and the new outline runs
along the line where it joins the body. Its other lines become details, drawn beforehand. Parts go
from the outside in: a cuff sticks out only once its hand has gone.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import fsum

from generator.dots.symmetry import Symmetry
from generator.outlines.areas import Area, beside, inside, union
from generator.outlines.engraving import CUT, NEAR_OUTLINE, SIDE, STEP, flagged, outline_of
from generator.outlines.geometry import Point, bounds, distance, heading
from generator.outlines.plate import Line, Loop, Plate
from generator.outlines.polylines import in_steps, length, simplified

# Up to so many dots, the largest part that they would spoil, as a share of the plate's square.
_SMALL = ((30, 0.05), (50, 0.02), (70, 0.012))
_THIN = 0.3  # a part's radius over the root of that share; so thin a part may be twice as large
_EXPOSED = 0.33  # the share of a part's edge that is on the outline, at least
_KEPT = 0.68  # the share of the body that stays for the dots, at least
_FOLD = 0.57  # the share of a small circle round a fold that lies in the body, at least
_WAYS = [heading(n / 24) for n in range(24)]
_ROUNDS = 2
_SEAM = 0.8  # half the width of what is left between two parts that have gone


def peeled(plate: Plate, dots: int) -> Plate:
    small = next((size for most, size in _SMALL if dots <= most), 0)
    return _peeled(plate, small) if small else plate


@lru_cache(maxsize=128)
def _peeled(plate: Plate, small: float) -> Plate:
    waiting = [
        _enlarged(patch.loops[0])
        for patch in reversed(plate.areas)
        if patch.loops and patch.size < small * (2 if patch.radius**2 < _THIN**2 * small else 1)
    ]
    body, gone = inside(_enlarged(plate.outline)), list[list[Point]]()
    least = _KEPT * body.size
    for _ in range(_ROUNDS):
        core = body.grown(-2 * NEAR_OUTLINE, pointed=True)
        parts = _in_pairs([part for part in waiting if _sticks_out(part, body, core)], body, core)
        waiting = [part for part in waiting if part not in parts]
        rest = _without(body, parts)
        if parts and rest.size < least:  # by size, so that a pair goes or stays together
            most = max(map(length, parts))
            rest = _without(body, parts := [p for p in parts if length(p) < 0.7 * most])
        if not parts or rest.size < least:
            break
        body, gone = rest, gone + parts
    if not gone:
        return plate
    outline = outline_of(body)
    band = beside([outline], NEAR_OUTLINE)
    left, top, right, bottom = bounds([p for part in gone for p in part])
    lines: list[Line] = []
    for line in plate.lines:
        a, b, c, d = bounds(points := _enlarged(line.points, 0))
        is_far = c < left - 2 or right + 2 < a or d < top - 2 or bottom + 2 < b
        lines += [line] if is_far and not line.on_outline else flagged(points, band)
    ring = tuple((x / SIDE, y / SIDE) for x, y in in_steps(outline, STEP)[:-1])
    return replace(plate, outline=ring, lines=tuple(lines))


def _enlarged(line: Loop, closing: int = 1) -> list[Point]:
    """In the units of an `Area`. A loop ends with its first point, unless `closing` is 0."""
    points = [(x * SIDE, y * SIDE) for x, y in (*line, *line[:closing])]
    return simplified(points, 0.06) if closing else points


def _sticks_out(part: list[Point], body: Area, core: Area) -> bool:
    """A stripe or a toenail may lie along the outline too, but makes no fold in it."""
    points = in_steps(part, 2)
    steps = [(a, b, not core.holds(a)) for a, b in pairwise(points)]
    if fsum(distance(a, b) for a, b, out in steps if out) < _EXPOSED * length(part):
        return False
    ends = [a for n, (a, _, out) in enumerate(steps) if out != steps[n - 1][2]]
    return all(_is_fold(end, body) for end in ends)


def _in_pairs(parts: list[list[Point]], body: Area, core: Area) -> list[list[Point]]:
    """A petal stays if the one that mirrors it does, as it may where petals overlap."""
    if not parts:
        return parts
    symmetry = Symmetry([(x / SIDE, y / SIDE) for x, y in max(body.loops(), key=length)])
    if not (mirror := symmetry.mirror):
        return parts
    going = union(inside(part) for part in parts).grown(_SEAM + CUT)

    def is_lone(part: list[Point]) -> bool:
        rim = [(x / SIDE, y / SIDE) for x, y in in_steps(part, 2) if not core.holds((x, y))]
        images = [image for image in map(mirror, rim) if symmetry.holds(image)]
        staying = [(x, y) for x, y in images if not going.holds((x * SIDE, y * SIDE))]
        return len(staying) > 0.7 * len(rim)

    return [part for part in parts if not is_lone(part)]


def _is_fold(point: Point, body: Area) -> bool:
    x, y = point
    return sum(body.holds((x + 4 * p, y + 4 * q)) for p, q in _WAYS) > _FOLD * len(_WAYS)


def _without(body: Area, parts: list[list[Point]]) -> Area:
    """The largest piece that is left."""
    if not parts:
        return body
    rest = body - union(inside(part) for part in parts).grown(CUT, pointed=True)
    plump = rest.grown(-_SEAM, pointed=True).pieces()
    if not plump:
        return Area([])
    return max(plump, key=lambda piece: piece.size).grown(_SEAM + 0.05, pointed=True) & rest
