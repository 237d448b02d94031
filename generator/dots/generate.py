"""Makes a dot-to-dot. The picture and the options settle the dots; the seed picks where they
start, which way they run and which way the picture faces."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from generator.dots.labels import label_width, labels_for
from generator.dots.model import Box, DotsOptions, DotsPuzzle, Line
from generator.dots.placing import Labeller, marked
from generator.dots.tracing import LARGEST_EM, Fit, best_fits, details, framing, most_dots, refitted
from generator.errors import Impossible
from generator.levels import Level, banded_rating
from generator.outlines.geometry import Point
from generator.outlines.plate import Plate
from generator.rng import Rng

LEVEL_DOTS: dict[Level, int] = {"beginner": 10, "easy": 20, "medium": 40, "hard": 65, "expert": 100}
_FITS = 7  # each without the dots that had no room for a label in the last
_FEW = 26  # dots, of which none can be spared
_AS_GOOD = 0.01  # the difference in loss between two fits, either of which will do
_STARTS = 12  # that a seed tries


def generate(
    plate: Plate, options: DotsOptions, level: Level, rng: Rng, may_mirror: bool = True
) -> DotsPuzzle:
    """It succeeds for every seed or for none: what `settled` found is there to fall back on."""
    if options.em > LARGEST_EM:
        raise Impossible(
            "least_size",
            f"labels of {options.label_size} pt leave no room for a picture {options.size} mm "
            "long. Remove this line.",
        )
    if not (found := settled(plate, options)):
        raise Impossible(
            "dots",
            f"{plate.name} has no room for {options.dots} dots and their labels. "
            "Write fewer dots, or choose a picture with a longer outline.",
        )
    puzzle, labeller = found
    mirrored = rng.chance(0.5) and may_mirror
    tries = (_labelled(puzzle, labeller, rng)[0] for _ in range(_STARTS))
    rating = banded_rating(level, options.dots, LEVEL_DOTS[level])
    return _finished(replace(next(filter(None, tries), puzzle), rating=rating), mirrored)


def settled(plate: Plate, options: DotsOptions) -> tuple[DotsPuzzle, Labeller] | None:
    """Dots that all have room for their labels, with one way of labelling them."""
    if (found := settled_in_parts(plate, options)) or options.dots > _FEW:
        return found
    # Small parts hem in the large labels. With no areas, none is taken out of the outline.
    return settled_in_parts(replace(plate, areas=()), options)


@lru_cache(maxsize=256)
def settled_in_parts(plate: Plate, options: DotsOptions) -> tuple[DotsPuzzle, Labeller] | None:
    """The same, if it can be done with the picture's small parts drawn whole."""
    if options.dots > 20 and options.dots > most_dots(plate, options):
        return None
    fits = best_fits(plate, options)
    tries = (
        _with_labels(plate, options, fit) for fit in fits if fit.loss < fits[0].loss + _AS_GOOD
    )
    return next(filter(None, tries), None)


def _with_labels(
    plate: Plate, options: DotsOptions, fit: Fit | None
) -> tuple[DotsPuzzle, Labeller] | None:
    labels = labels_for(options.labels, options.alphabet, options.dots)
    frame, barred, rng = framing(plate, options), set[int](), Rng("dots")
    for tried in range(_FITS):
        if not fit:
            break
        dots, ring = fit.dots, fit.course.ring
        lines, inked = details(frame, fit)
        loops = [dots, *(loop for patch in inked for loop in patch)]
        grid = marked([*lines, *([*loop, loop[0]] for loop in loops)], inked)
        labeller = Labeller(dots, grid, frame.size, options.em)
        bare = DotsPuzzle(
            plate.name,
            *frame.size,
            dots,
            labels,
            (),
            options.labels,
            options.alphabet,
            tuple(lines),
            tuple(inked),
            options.size,
            round(options.em, 6),
            0,
        )
        puzzle, lost = _labelled(bare, labeller, rng)
        if puzzle:
            return puzzle, labeller
        if len(lost) > (3 + len(dots) // 5 if tried < 3 else 1 + len(dots) // 40):
            break
        widest = max(map(label_width, labels))
        barred.update(fit.places[n] for n in lost)
        barred.update(n for n, point in enumerate(ring) if not labeller.has_room(point, widest))
        fit = refitted(fit.course, options, barred)
    return None


def _labelled(
    puzzle: DotsPuzzle, labeller: Labeller, rng: Rng
) -> tuple[DotsPuzzle | None, list[int]]:
    """From a new first dot, or else the dots whose labels found no place."""
    count = len(puzzle.dots)
    first, way = rng.below(count), rng.choice((1, -1))
    widths = [label_width(puzzle.labels[way * (n - first) % count]) for n in range(count)]
    boxes, lost = labeller.boxes(widths, first)
    if lost:
        return None, lost
    order = [(first + way * n) % count for n in range(count)]
    dots = tuple(labeller.dots[n] for n in order)
    return replace(puzzle, dots=dots, label_boxes=tuple(boxes[n] for n in order)), []


def _finished(puzzle: DotsPuzzle, mirrored: bool) -> DotsPuzzle:
    """Facing its way, and rounded for storing."""

    def turned(line: Sequence[Point]) -> Line:
        return tuple((round(puzzle.width - x if mirrored else x, 4), round(y, 4)) for x, y in line)

    def turned_box(box: Box) -> Box:
        (left, top), (right, bottom) = turned([box[:2], box[2:]])
        return min(left, right), top, max(left, right), bottom

    return replace(
        puzzle,
        dots=turned(puzzle.dots),
        label_boxes=tuple(map(turned_box, puzzle.label_boxes)),
        lines=tuple(map(turned, puzzle.lines)),
        inked=tuple(tuple(map(turned, patch)) for patch in puzzle.inked),
    )
