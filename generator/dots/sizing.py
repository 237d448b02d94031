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
_LARGEST_EM = 0.06
GOOD_FIT = 0.036  # the most loss at which an outline comes through well
_MORE_FOR_BEGINNERS = 14  # dots, for a picture that ten do not show well
_GROWTHS = 9


@lru_cache(maxsize=1 << 10)
def sized(
    plate: Plate, level: Level, asked: DotsOptions, space: Point, least_type: float
) -> DotsOptions:
    """Fills in what is 0 in `asked`. The space and the type are in points. In a small space, the
    level gives up to 60% of its dots; past that, the frame outgrows the space."""
    wanted = len(labels_for(asked.labels, asked.alphabet, asked.dots or LEVEL_DOTS[level]))
    fewest = wanted if asked.dots else max(10, 2 * wanted // 5)
    least_type = asked.label_size or least_type
    across, down = min(1, plate.width + 0.25), min(1, plate.height + 0.25)
    fitting = int(min(space[0] / across, space[1] / down) * POINT)
    ample = int(max(80, 2.6 * wanted, least_type * POINT / _em(wanted)))
    size = asked.size or max(min(fitting, ample), int(least_type * POINT / _LARGEST_EM), SMALLEST)

    def with_dots(count: int, shrunk: bool = False) -> DotsOptions:
        usual = int((0.75 if shrunk else 1) * _em(count) * size / POINT)
        points = asked.label_size or max(ceil(least_type), usual)
        return replace(asked, dots=count, size=size, label_size=points)

    if level == "beginner" and not asked.dots and loss(plate, with_dots(wanted)) > GOOD_FIT:
        wanted = _MORE_FOR_BEGINNERS
    for _ in range(_GROWTHS):
        count = wanted
        if wanted > 20:
            count = min(wanted, most_dots(plate, with_dots(wanted)))
            count = min(wanted, max(count, most_dots(plate, with_dots(count or 1, shrunk=True))))
        while count >= fewest:
            for options in dict.fromkeys((with_dots(count), with_dots(count, shrunk=True))):
                if settled(plate, options):
                    return options
            count -= 1 + count // 14
        if asked.size or size == LARGEST:
            break
        size = min(LARGEST, size + size // 6)
    return with_dots(wanted)


def loss(plate: Plate, options: DotsOptions) -> float:
    fit = best_fit(plate, options)
    return fit.loss if fit else 1


def _em(count: int) -> float:
    """Big numerals for those who are only learning them."""
    return min(0.044, 0.0105 + 0.6 / count)
