"""How many dots, how large a frame and how large a type suit a picture, a level and a space."""

from dataclasses import replace
from functools import lru_cache
from math import ceil

from generator.dots.generate import LEVEL_DOTS, settled
from generator.dots.labels import labels_for
from generator.dots.model import POINT, DotsOptions
from generator.dots.tracing import best_fit, most_dots
from generator.levels import Level
from generator.outlines.geometry import Point
from generator.outlines.plate import Plate

LARGEST = 999  # millimetres
SMALLEST = 50
LARGEST_TYPE = 72  # points
_USUAL_EM = 0.06  # at most
GOOD_FIT = 0.036  # the most loss at which an outline comes through well
_MORE_FOR_BEGINNERS = 14  # dots, for a picture that ten do not show well
_GROWTHS = 9
_FEWEST = 8
_SHRUNK = 0.72  # labels are tried this much smaller before dots are given up
_LABELS_ROUND = 1.7  # how many labels go round a picture, for each em of its frame


@lru_cache(maxsize=1 << 10)
def sized(
    plate: Plate, level: Level, asked: DotsOptions, space: Point, least_type: float
) -> DotsOptions:
    """Fills in what is 0 in `asked`. The space and the type are in points.

    The level's dots give way to a small space or to large type, but only so far: then the frame
    outgrows the space. A number that was asked for never gives way."""
    wanted = len(labels_for(asked.labels, asked.alphabet, asked.dots or LEVEL_DOTS[level]))
    least_type = asked.label_size or ceil(least_type)
    ample = max(80, 2.6 * wanted, least_type * POINT / _em(wanted))
    least = max(SMALLEST, 0.85 * wanted, least_type * POINT / _USUAL_EM)
    size = asked.size or int(min(LARGEST, max(min(largest_in(plate, space), ample), least)))

    def with_dots(count: int, shrink: float = 1) -> DotsOptions:
        points = asked.label_size or max(least_type, shrink * _em(count) * size / POINT)
        return replace(asked, dots=count, size=size, label_size=int(min(points, LARGEST_TYPE)))

    if level == "beginner" and not asked.dots and loss(plate, with_dots(wanted)) > GOOD_FIT:
        wanted = _MORE_FOR_BEGINNERS
    shrinks = (1, _SHRUNK, _SHRUNK * _SHRUNK) if asked.dots else (1, _SHRUNK)
    for _ in range(_GROWTHS):
        count = wanted
        if not asked.dots:
            count = min(count, int(_LABELS_ROUND * size / (least_type * POINT)))
            if count > 20:
                count = min(count, most_dots(plate, with_dots(count, _SHRUNK)))
        while count >= (wanted if asked.dots else _FEWEST):
            for options in dict.fromkeys(with_dots(count, shrink) for shrink in shrinks):
                if settled(plate, options):
                    return options
            count -= 1 + count // 8
        if asked.size or size == LARGEST:
            break
        size = min(LARGEST, size + size // 5)
    return with_dots(wanted)


def largest_in(plate: Plate, space: Point) -> int:
    """The longer side, in millimetres, of a frame that the space holds."""
    across, down = min(1, plate.width + 0.25), min(1, plate.height + 0.25)
    return int(min(space[0] / across, space[1] / down) * POINT)


def loss(plate: Plate, options: DotsOptions) -> float:
    fit = best_fit(plate, options)
    return fit.loss if fit else 1


def _em(count: int) -> float:
    """Big numerals for those who are only learning them."""
    return min(0.044, 0.012 + 0.6 / count)
