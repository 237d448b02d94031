"""How many dots, how large a frame and how large a type suit a picture, a level and a space."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import ceil

from generator.dots.generate import LEVEL_DOTS, settled, settled_in_parts
from generator.dots.labels import labels_for
from generator.dots.model import POINT, DotsOptions
from generator.dots.symmetry import symmetry_of
from generator.dots.tracing import best_fits, margins, most_dots
from generator.levels import Level
from generator.outlines.geometry import Point
from generator.outlines.plate import Plate

LARGEST = 999  # millimetres
SMALLEST = 50
LARGEST_TYPE = 72  # points
_USUAL_EM = 0.06  # at most
GOOD_FIT = 0.036  # the most loss at which an outline comes through well
_MORE: dict[Level, int] = {"beginner": 14, "easy": 26, "medium": 50}  # where fewer show it badly
_MOST_FOR_BEGINNERS = 15
_GROWTHS = 9
_FEWEST = 8
_SHRUNK = 0.72  # labels are tried this much smaller before dots are given up
_LABELS_ROUND = 2.5  # how many labels go round a picture, for each em of its frame


@lru_cache(maxsize=1 << 10)
def sized(
    plate: Plate, level: Level, asked: DotsOptions, space: Point, least_type: float
) -> DotsOptions:
    """Fills in what is 0 in `asked`. The space and the type are in points.

    The level's dots give way to a small space or to large type, but only so far: then the frame
    outgrows the space. A number that was asked for never gives way."""
    wanted = _shared_out(plate, asked, LEVEL_DOTS[level])
    least_type = asked.label_size or ceil(least_type)
    ample = max(80, 2.6 * wanted, least_type * POINT / _em(wanted))
    least = max(SMALLEST, 0.85 * wanted, least_type * POINT / _USUAL_EM)
    largest = largest_in(plate, replace(asked, dots=wanted), space, least_type)
    size = asked.size or int(min(LARGEST, max(min(largest, ample), least)))

    def with_dots(count: int, shrink: float = 1) -> DotsOptions:
        points = asked.label_size or max(least_type, shrink * _em(count) * size / POINT)
        return replace(asked, dots=count, size=size, label_size=int(min(points, LARGEST_TYPE)))

    more = _shared_out(plate, asked, _MORE.get(level, 0))
    may_grow = more > wanted and (level != "beginner" or more <= _MOST_FOR_BEGINNERS)
    if may_grow and GOOD_FIT < loss(plate, with_dots(wanted)) > loss(plate, with_dots(more)):
        wanted = more
    shrinks = (1, _SHRUNK, _SHRUNK * _SHRUNK) if asked.dots else (1, _SHRUNK)
    for _ in range(_GROWTHS):
        most = min(wanted, int(_LABELS_ROUND * size / (least_type * POINT)))
        if most > 20 and not asked.dots:
            most = min(most, most_dots(plate, with_dots(most, _SHRUNK)))
        for count in [wanted] if asked.dots else _counts(plate, most, most == wanted):
            sizes = [with_dots(count, shrink) for shrink in shrinks]
            whole = (options for options in sizes if settled_in_parts(plate, options))
            if found := next(whole, None) or next((o for o in sizes if settled(plate, o)), None):
                return found
        if asked.size or size == LARGEST:
            break
        size = min(LARGEST, size + size // 5)
    return with_dots(wanted)


def _shared_out(plate: Plate, asked: DotsOptions, count: int) -> int:
    """So many dots or a few more, so that each arm of a star has as many, while labels last."""
    arms = symmetry_of(plate.outline).folds()
    return len(labels_for(asked.labels, asked.alphabet, asked.dots or arms * ceil(count / arms)))


def _counts(plate: Plate, most: int, is_wanted: bool) -> Iterator[int]:
    """To try in turn. Like arms keep like numbers, but not at the price of an expert's hundred."""
    arms, hundred, count = symmetry_of(plate.outline).folds(), LEVEL_DOTS["expert"], most
    while count >= _FEWEST:
        if not (is_wanted and count == most):
            count = max(count - count % arms, hundred if count >= hundred else _FEWEST)
        yield count
        count = max(count - 1 - count // 10, hundred if count > hundred else 0)


def largest_in(plate: Plate, options: DotsOptions, space: Point, least_type: float) -> int:
    """The longer side, in millimetres, of a frame that the space holds."""
    em = 1.5 * max(_em(options.dots), least_type / min(space))  # fewer dots get larger labels
    beside, above = margins(options)
    across = plate.width + 2 * em * max(0, beside - above * plate.width)
    down = plate.height + 2 * em * max(0, above - beside * plate.height)
    return int(min(space[0] / min(1, across), space[1] / min(1, down)) * POINT)


def loss(plate: Plate, options: DotsOptions) -> float:
    return next((fit.loss for fit in best_fits(plate, options)), 1)


def _em(count: int) -> float:
    """Big numerals for those who are only learning them."""
    return min(0.044, 0.012 + 0.6 / count)
