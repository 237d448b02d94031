"""From a plate to its dots and details, before any has a label.

Limbs are cut off a size at a time, until the dots follow what is left closely enough. So a child
draws as much of the outline as this number of dots can show, and the rest is there already.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum

from generator.dots.bending import Bending
from generator.dots.fitting import capacity, crowded, fitted, fitted_in_pairs, shifts, tangled
from generator.dots.labels import label_width, labels_for
from generator.dots.model import LEAST_GAP, DotsOptions, Line
from generator.dots.peeling import peeled
from generator.dots.ring import Pairing, Ring, balanced, sides
from generator.dots.trimming import trimmed
from generator.outlines.geometry import Point, distance
from generator.outlines.plate import Plate
from generator.outlines.polylines import gap as gap_to
from generator.outlines.polylines import in_steps, length, simplified

_LIMBS = (0.09, 0.16, 0.27)  # the widths that are cut off in turn
_FEW = 30  # up to this many dots, a coarser ring will do
_GIVEN_PRICE = 0.045  # the stray that is as bad as the whole outline drawn beforehand
_MEAN = 2.2  # the weight of the mean stray: one nick matters less than many flattened curves
LARGEST_EM = 0.09  # larger labels leave no room for a picture
_TIGHT = 1.45  # gaps of outline for each dot
_REFITS = 5
_SLIVER = 0.009  # a line that stays this near to the joined line only doubles it


@dataclass(frozen=True)
class Course:
    """What the dots are to follow."""

    ring: Ring
    pairing: Pairing
    parts: list[list[Point]]  # of the outline, cut off to be drawn beforehand
    scar: float  # the harm done by cutting them off


@dataclass(frozen=True)
class Fit:
    course: Course
    places: list[int]  # of the dots in its ring
    stray: float  # of the joined line from the ring: half its greatest, and more than its mean

    @property
    def dots(self) -> Line:
        return tuple(self.course.ring[n] for n in self.places)

    @property
    def fault(self) -> float:
        """What is lost of the picture's shape."""
        return self.stray + self.course.scar

    @property
    def loss(self) -> float:
        """That, and what is lost of the fun of finding it."""
        given = fsum(map(length, self.course.parts))
        return self.fault + _GIVEN_PRICE * given / (given + length(self.course.ring))


@dataclass(frozen=True)
class Framing:
    """A plate within a frame that leaves room for labels all round."""

    plate: Plate
    scale: float
    left: float
    top: float

    @property
    def size(self) -> Point:
        width = self.plate.width * self.scale + 2 * self.left
        return round(width, 4), round(self.plate.height * self.scale + 2 * self.top, 4)

    def placed(self, points: Sequence[Point]) -> list[Point]:
        return [(self.left + x * self.scale, self.top + y * self.scale) for x, y in points]


def margins(options: DotsOptions) -> Point:
    """Beside and above a picture, in ems. A few wider labels, such as 100, must find other room."""
    widths = sorted(map(label_width, labels_for(options.labels, options.alphabet, options.dots)))
    return widths[-1 - len(widths) // 12] + 0.5, 1.6


def framing(plate: Plate, options: DotsOptions) -> Framing:
    left, top = (margin * options.em for margin in margins(options))
    scale = min((1 - 2 * left) / plate.width, (1 - 2 * top) / plate.height)
    return Framing(peeled(plate, options.dots), scale, left, top)


def gap_for(options: DotsOptions) -> float:
    """Dots stand far enough apart to print, to be told apart by their labels, and to look even."""
    widest = max(map(label_width, labels_for(options.labels, options.alphabet, options.dots)))
    by_labels = options.em * max(1.0, 0.5 * widest)
    return max(LEAST_GAP / options.size + 0.0002, by_labels, 0.7 / max(options.dots, 15))


@lru_cache(maxsize=64)
def _course(frame: Framing, limb: float, gap: float, dots: int) -> Course:
    many = dots > _FEW
    slit = 1.25 * gap if many else max(1.25 * gap, min(limb, 0.12))
    loops = [patch[0] for patch in frame.plate.inked]
    loops += [line for line, outer in frame.plate.lines if not outer and line[0] == line[-1]]
    spots = [frame.placed(loop[:: 1 + len(loop) // 8]) for loop in loops]
    outline, parts, scar = trimmed(frame.placed(frame.plate.outline), limb, slit, spots)
    # Three steps must make a gap, even along a curve.
    step = 0.345 * gap if many else max(0.027, 0.345 * gap)
    if many and length(outline) < _TIGHT * gap * dots:
        step = 0.204 * gap  # or five, which waste less of a short outline
    return Course(*balanced(outline, step), parts, scar)


@lru_cache(maxsize=256)
def most_dots(plate: Plate, options: DotsOptions) -> int:
    """About how many the outline holds."""
    if options.em > LARGEST_EM:
        return 0
    gap = gap_for(options)
    ring = _course(framing(plate, options), 1.2 * gap, gap, options.dots).ring
    return capacity(ring, gap, crowded(ring, gap))


@lru_cache(maxsize=256)
def best_fits(plate: Plate, options: DotsOptions) -> list[Fit]:
    """The best first."""
    if options.em > LARGEST_EM:
        return []
    frame, gap, count = framing(plate, options), gap_for(options), options.dots
    wider = [limb for limb in _LIMBS if limb > 1.3 * gap and count * limb < 5.6]
    fits = []
    for limb in (1.2 * gap, *wider):
        if fit := refitted(_course(frame, limb, gap, count), options, ()):
            fits.append(fit)
            if fit.fault < 0.016 + 0.12 / count:
                break
    return sorted(fits, key=lambda fit: fit.loss)


def refitted(course: Course, options: DotsOptions, barred: Collection[int]) -> Fit | None:
    """With no dot at the places that are barred."""
    ring, count, gap = course.ring, options.dots, gap_for(options)
    barred = crowded(ring, gap).union(barred)
    for _ in range(_REFITS):
        paired = fitted_in_pairs(ring, course.pairing, count, gap, barred)
        if not (places := paired or fitted(ring, count, gap, barred)):
            break
        if not (faults := tangled([ring[n] for n in places], 0.4 * gap)):
            strays = [distance(*pair) for pair in shifts(ring, places)]
            return Fit(course, places, max(strays) / 2 + _MEAN * fsum(strays) / len(strays))
        barred.update(places[n] for n in faults)
    return None


def details(frame: Framing, fit: Fit) -> tuple[list[Line], list[tuple[Line, ...]]]:
    """The lines and the solid patches that are drawn beforehand."""
    bend, (width, height) = Bending(shifts(fit.course.ring, fit.places)), frame.size

    def bent(points: Sequence[Point]) -> Iterator[Point]:
        for x, y in map(bend, simplified(points, 0.0004)):
            yield min(width, max(0, x)), min(height, max(0, y))

    inner = [frame.placed(line.points) for line in frame.plate.lines if not line.on_outline]
    inked = [
        tuple(tuple(bent(frame.placed(loop))) for loop in patch) for patch in frame.plate.inked
    ]
    lines = [tuple(bent(line)) for line in (*inner, *fit.course.parts)]
    joins = list(sides(fit.dots))
    return [line for line in lines if not _is_sliver(line, joins)], inked


def _is_sliver(line: Line, joins: Sequence[tuple[Point, Point]]) -> bool:
    def is_near(point: Point) -> bool:
        return any(gap_to(point, a, b) < _SLIVER for a, b in joins)

    return is_near(line[len(line) // 2]) and all(map(is_near, in_steps(line, 2 * _SLIVER)))
