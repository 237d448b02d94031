"""Making a colouring page from a scene: its cells, their crayons, and their labels.

Only a cell that can hold the shortest label at the smallest size gets one, so no label is ever
squeezed in. Every other cell is given: the child need not colour it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise, repeat
from math import isqrt

from generator.colouring import sums
from generator.colouring.crayons import Swatch, choose_crayons, crayon_for
from generator.colouring.floor import Floor
from generator.colouring.model import (
    CRAYONS,
    SIGN_WIDTH,
    Colouring,
    KeyEntry,
    Label,
    Patch,
    Size,
    Style,
    most_colours,
)
from generator.colouring.tracing import UNIT, WALL, Band, Cell, cells_of, stored, traced
from generator.errors import Impossible
from generator.levels import Level, banded_rating
from generator.outlines.areas import beside
from generator.outlines.geometry import bounds
from generator.outlines.plate import Plate
from generator.outlines.polylines import in_steps
from generator.rng import Rng
from generator.scenes.model import Scene

_PENS: dict[Level, float] = {
    "beginner": 0.0074,
    "easy": 0.0062,
    "medium": 0.005,
    "hard": 0.0042,
    "expert": 0.0038,
}
_LABEL_SIZES = (1.6, 1.25, 1.0)  # in ems
_APART = 0.28 * UNIT  # the labels of one cell
_AREA_FOR_A_LABEL = 0.055 * UNIT * UNIT
_MOST_REPEATS = 3
_TOUCH = 0.02 * UNIT  # the side of the squares in which neighbours meet
_CHEERFUL = ("red", "yellow", "orange", "purple", "blue", "pink")  # for a drawing without colours


def generate(
    scene: Scene,
    backdrop: Sequence[Band],
    plates: Mapping[str, Plate],
    style: Style,
    size: Size,
    level: Level,
    rng: Rng,
    uncoloured: bool = False,
) -> Colouring:
    """`uncoloured`: the picture is a line drawing, and may be given any colours."""
    pen, picture = _PENS[level], scene.things[0].picture
    tracing = traced(scene, backdrop, plates, pen)
    lines, inked = stored(tracing.lines), stored(tracing.inked)
    if style == "plain":
        rating = banded_rating(level, len(tracing.sources), 40)
        return Colouring(picture, style, size, pen, (), lines, inked, (), (), rating)

    cells, em = cells_of(tracing, pen), UNIT / max(size)
    signs = sums.SHORTEST if style == "sums" else 1
    by_ink = beside([[*loop, loop[0]] for loop in tracing.inked], WALL * pen * UNIT)
    ink_boxes = [bounds(loop) for loop in by_ink.loops()]
    floors = {}
    for number, cell in enumerate(cells):
        if cell.size > signs * SIGN_WIDTH * em * em:
            clear = cell.area.loops()
            left, top, right, bottom = bounds(clear[0])
            if any(a < right and left < c and b < bottom and top < d for a, b, c, d in ink_boxes):
                clear = (cell.area - by_ink).loops()
            if clear and (floor := Floor(clear, pen * UNIT)).fits(signs, em):
                floors[number] = floor
    if not floors:
        raise Impossible("size", "at this size no area can hold a label. Use a larger one.")
    most = most_colours(level, size)
    if style == "sums":
        most = min(most, sums.most_results(level))
    crayons = _crayons(cells, list(floors), len(scene.things), most, uncoloured, rng)
    key = _key([crayons[number] for number in floors], style, level, rng)
    texts = {
        entry.colour: sums.endless(entry.number, level, rng)
        if style == "sums"
        else repeat(str(entry.number))
        for entry in key
    }
    labels = []
    for number, floor in floors.items():
        count = min(_MOST_REPEATS, 1 + int(cells[number].size / _AREA_FOR_A_LABEL))
        for x, y, ems, text in _placed(floor, texts[crayons[number]], count, signs, em):
            place = round(x / UNIT, 4), round(y / UNIT, 4), round(ems / max(size), 4)
            labels.append(Label(*place, text, crayons[number], number))
    patches = tuple(
        Patch(stored(cell.area.loops()), crayon, number not in floors)
        for number, (cell, crayon) in enumerate(zip(cells, crayons))
    )
    rating = banded_rating(level, len(floors), 30)
    return Colouring(picture, style, size, pen, patches, lines, inked, tuple(labels), key, rating)


def _placed(
    floor: Floor, texts: Iterator[str], count: int, shortest: int, em: float
) -> Iterator[tuple[float, float, float, str]]:
    """The labels of a cell have one size and one result, but each is a new sum."""
    text = next(t for t in texts if len(t) == shortest or floor.fits(len(t), em))
    # The larger sizes are for cells that have room to spare.
    ems = next((n for n in _LABEL_SIZES if floor.fits(len(text), 1.12 * n * em)), 1.0)
    for turn in range(count):
        if turn:
            text = next(t for t in texts if len(t) <= len(text))
        if place := floor.take(len(text), ems * em, max(_APART, len(text) * ems * em * 1.5)):
            yield *place, ems, text


def _crayons(
    cells: Sequence[Cell], labelled: Sequence[int], cast: int, most: int, uncoloured: bool, rng: Rng
) -> list[str]:
    """For every cell. A given one follows the labelled ones of its colour."""
    own = [cells[number] for number in labelled]
    colours, touching = [cell.colour for cell in own], _touching(own)
    if uncoloured:
        box = [CRAYONS[name] for name in rng.shuffle(_CHEERFUL)[: most - 1]]
        for number, cell in enumerate(own):
            if cell.thing == 0:
                near = [colours[a] for a, b in touching if b == number]
                colours[number] = min(rng.shuffle(box), key=near.count)
    swatches = [Swatch(colour, 0 <= cell.thing < cast) for colour, cell in zip(colours, own)]
    sizes = [isqrt(int(1000 * cell.size)) for cell in own]
    chosen = dict(zip(labelled, choose_crayons(swatches, sizes, touching, most)))
    alike = {} if uncoloured else {(cells[n].colour, cells[n].thing): chosen[n] for n in labelled}
    return [
        chosen.get(number) or alike.get((cell.colour, cell.thing)) or crayon_for(cell.colour)
        for number, cell in enumerate(cells)
    ]


def _touching(cells: Sequence[Cell]) -> list[tuple[int, int]]:
    """Pairs, the lower first, whose edges pass through several of the same small squares."""
    visitors = defaultdict(list)
    for number, cell in enumerate(cells):
        points = []
        for loop in cell.area.loops():
            points += loop
            for a, b in pairwise([*loop, loop[0]]):
                if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 2 * _TOUCH:
                    points += in_steps([a, b], _TOUCH)
        for square in {(x // _TOUCH, y // _TOUCH) for x, y in points}:
            visitors[square].append(number)
    shared = Counter(pair for numbers in visitors.values() for pair in combinations(numbers, 2))
    return sorted(pair for pair, squares in shared.items() if squares > 1)


def _key(crayons: Sequence[str], style: Style, level: Level, rng: Rng) -> tuple[KeyEntry, ...]:
    used = [crayon for crayon, _ in Counter(crayons).most_common()]
    count = len(used)
    numbers = (
        sums.results(level, count, rng) if style == "sums" else rng.shuffle(range(1, count + 1))
    )
    return tuple(KeyEntry(*pair) for pair in sorted(zip(numbers, used)))
