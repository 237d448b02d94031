"""Choosing how many there are of each sort, and strewing them."""

from math import sqrt

from generator.count.levels import DEMANDS, Demand
from generator.count.model import SMALLEST, CountOptions, CountPuzzle, Item, Sort
from generator.count.scatter import Thing, scatter
from generator.errors import Impossible
from generator.levels import Level, banded_rating
from generator.rng import Rng

USUAL_SIZE = (17, 16)  # centimetres
_LARGEST = 45.0  # millimetres
_MARGIN = 1.5  # within the frame, which keeps pictures off its line and its rounded corners
_GAP = 1.04  # each picture keeps this many times its own size clear
_AIR = 0.94  # of the size at which they would just fit
_AREA_EACH = 2.1  # that a picture takes, in squares of its longer side
_TWO_ROWS, _PITCH = 2.5, 1.3  # in pictures: the depth that two rows need, and each one of a row
_ROOMY = 3.6  # and from this much, they can keep back from the frame
_SHYNESS = (0, 0, 0.3, 0.7)
_TIGHT_TRIES = 3
_CROWD = 20  # fewer pictures are larger, and keep back less


def capacity(size: tuple[int, int], level: Level) -> int:
    """About how many pictures a frame of so many centimetres holds."""
    side = SMALLEST * (1 + DEMANDS[level].growth / 3)
    width, height = (10 * length - 2 * _MARGIN for length in size)
    if min(width, height) < _TWO_ROWS * SMALLEST:
        return int(max(width, height) / (_PITCH * side))
    return int(width * height / (_AREA_EACH * side * side))


def generate(options: CountOptions, level: Level, rng: Rng) -> CountPuzzle:
    demand, size = DEMANDS[level], options.size or USUAL_SIZE
    sorts = tuple(rng.shuffle(options.sorts))
    width, height = 10.0 * size[0], 10.0 * size[1]
    numbers = _numbers(len(sorts), demand, rng)
    most = min(sum(numbers), capacity(size, level))
    while most > len(sorts):
        numbers = _thinned(numbers, most)
        shown = [sort for sort, number in zip(sorts, numbers) for _ in range(number)]
        # In a tight frame the pictures are all of one size, before they are too few for the level.
        is_tight = most <= demand.fewest
        tries = [demand, *[demand._replace(growth=0)] * _TIGHT_TRIES * is_tight]
        strewn = (_strewn(rng.shuffle(shown), width, height, each, rng) for each in tries)
        if items := next(filter(None, strewn), None):
            answers = {sort.picture: number for sort, number in zip(sorts, numbers)}
            while _tells(list(answers.values())):
                sorts = tuple(rng.shuffle(sorts))
                answers = {sort.picture: answers[sort.picture] for sort in sorts}
            rating = banded_rating(level, len(items), demand.sorts * demand.high / 2)
            return CountPuzzle(width, height, sorts, items, answers, rating)
        most -= 1 + most // 25
    raise Impossible("size", f"this frame is too small for {len(sorts)} sorts of picture.")


def _numbers(sorts: int, demand: Demand, rng: Rng) -> list[int]:
    """One is near the level's highest. Another may come twice, so that none can be ruled out."""
    spread = 2 + (demand.high > 10) if sorts > 2 else demand.high - demand.low
    top = demand.high - rng.below(spread)
    others = list(range(demand.low, top))
    numbers = [top, *rng.shuffle([*others, rng.choice(others)])[: sorts - 1]]
    is_bare = sorts == demand.sorts and sum(numbers) < demand.fewest
    return _numbers(sorts, demand, rng) if is_bare else numbers


def _thinned(numbers: list[int], most: int) -> list[int]:
    """In proportion, down to this total. The first stays the highest, and the only one so high."""
    kept = list(numbers)
    while sum(kept) > most:
        spare = [n for n in range(len(kept)) if kept[n] > (1 if n else max([0, *kept[1:]]) + 1)]
        kept[
            max(spare, key=lambda n: kept[n] / numbers[n] if n else 0.8 * kept[n] / numbers[n])
        ] -= 1
    return kept


def _tells(numbers: list[int]) -> bool:
    """Whether the answers only rise or only fall along the key."""
    return len(numbers) > 2 and sorted(numbers) in (numbers, numbers[::-1])


def _strewn(
    shown: list[Sort], width: float, height: float, demand: Demand, rng: Rng
) -> tuple[Item, ...]:
    """Nothing, if they would be too small."""
    # Most are small and a few are large, which shows the range and spares room.
    sides = [1 + demand.growth * rng.below(101) * rng.below(101) / 8000 for _ in shown]
    sides = [min(side, 1 + demand.growth) for side in sides]
    halves = [_GAP * side / 2 for side in sides]
    is_roomy = len(shown) * _ROOMY * SMALLEST * SMALLEST < width * height
    is_roomy &= min(width, height) > 4 * SMALLEST
    things = [
        Thing(
            half * sqrt(sort.width * sort.width + sort.height * sort.height),
            half * sort.width,
            rng.choice(_SHYNESS) * is_roomy * min(1, len(shown) / _CROWD),
            sort.picture,
        )
        for sort, half in zip(shown, halves)
    ]
    places, scale = scatter(things, width - 2 * _MARGIN, height - 2 * _MARGIN, rng)
    least = SMALLEST + 0.1  # rounding takes a little
    if scale < least:
        return ()
    scale, longer = max(least, min(_AIR * scale, _LARGEST)), max(width, height)
    return tuple(
        Item(
            sort.picture,
            round((x + _MARGIN) / longer, 4),
            round((y + _MARGIN) / longer, 4),
            round(scale * side * sort.width / longer, 6),
            rng.below(2 * demand.turn + 1) - demand.turn,
        )
        for sort, side, (x, y) in zip(shown, sides, places)
    )
