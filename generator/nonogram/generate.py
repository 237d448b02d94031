"""A nonogram of a level from the sketches of a picture.

Which sketches fit a level does not depend on the seed, so where `reaches` holds no seed fails. The
seed chooses among the sketches that are equally near the level, settles a few squares that are
about half dark, and may mirror the picture.
"""

from collections.abc import Sequence
from dataclasses import replace

from generator.errors import Impossible
from generator.levels import LEVELS, Level, level_of
from generator.nonogram.draft import Draft, Easel, is_drawn
from generator.nonogram.fit import as_it_is, fit, fit_with_givens, most_changes
from generator.nonogram.grade import graded
from generator.nonogram.model import DARK, LARGEST, SMALLEST, Nonogram, NonogramOptions, Sketch
from generator.rng import Rng

SIZES: dict[Level, int] = {"beginner": 10, "easy": 15, "medium": 15, "hard": 15, "expert": 15}
SEARCHED = 3  # sketches of one picture that are worth changing
WAVERING = 40  # the cost under which a square is as good either way


def size_for(level: Level) -> int:
    """A side at which every topic has pictures that reach the level, and quickly."""
    return SIZES[level]


def _distance(sketch: Sketch, tier: int) -> int:
    """A guess at how much must change: 0 if nothing."""
    draft = as_it_is(sketch)
    stuck = bool(draft.undecided) + 8 * len(draft.undecided) // len(sketch.darkness)
    return 2 * abs(draft.tier - tier) + stuck


def _found(
    sketches: Sequence[Sketch], level: Level, rng: Rng | None = None
) -> tuple[Sketch, Draft] | None:
    tier = LEVELS.index(level)
    usable = [s for s in sketches if max(s.darkness) >= DARK]
    nearest = sorted(usable, key=lambda sketch: _distance(sketch, tier))[:SEARCHED]
    if rng:
        nearest = sorted(rng.shuffle(nearest), key=lambda sketch: _distance(sketch, tier))
    for way in (fit, fit_with_givens):
        for sketch in nearest:
            if draft := way(sketch, tier):
                return sketch, draft
    return None


def reaches(sketches: Sequence[Sketch], level: Level) -> bool:
    return _found(sketches, level) is not None


def levels_reached(sketches: Sequence[Sketch]) -> list[Level]:
    return [level for level in LEVELS if reaches(sketches, level)]


def check(options: NonogramOptions, level: Level) -> None:
    for sketch in options.sketches:
        if not (SMALLEST <= sketch.rows <= LARGEST and SMALLEST <= sketch.columns <= LARGEST):
            raise Impossible("size", f"a nonogram has {SMALLEST} to {LARGEST} squares a side")
    if not reaches(options.sketches, level):
        if others := levels_reached(options.sketches):
            reason = f"at this size the picture cannot be {level}: use {' or '.join(others)}"
            raise Impossible("level", reason)
        raise Impossible("picture", "at this size the picture makes no nonogram: use a bolder one")


def _varied(sketch: Sketch, draft: Draft, rng: Rng) -> Draft:
    if is_drawn(sketch) or draft.givens:
        return draft
    easel = Easel(sketch, draft.tier)
    wavering = [s for s in range(len(sketch.darkness)) if easel.cost(s) < WAVERING]
    for square in rng.shuffle(wavering)[: rng.below(4)]:
        trial = easel.draft(draft.changes ^ {square})
        fits = not trial.undecided and trial.tier == draft.tier
        if fits and len(trial.changes) <= most_changes(sketch) and not easel.tears(trial.changes):
            draft = trial
    return draft


def generate(options: NonogramOptions, level: Level, rng: Rng) -> Nonogram:
    check(options, level)
    found = _found(options.sketches, level, rng)
    assert found
    sketch, draft = found[0], _varied(*found, rng)
    columns = sketch.columns
    squares = [int(dark >= DARK) ^ (s in draft.changes) for s, dark in enumerate(sketch.darkness)]
    puzzle = graded(squares, columns, draft.givens)
    assert puzzle
    if options.mirror and not is_drawn(sketch) and rng.below(2):
        across = [s + columns - 1 - 2 * (s % columns) for s in range(len(squares))]
        givens = tuple(sorted((across[square], value) for square, value in draft.givens))
        twin = graded([squares[s] for s in across], columns, givens)
        if twin and level_of(twin.rating) == level:
            puzzle = replace(twin, mirrored=True)
    return replace(puzzle, picture=options.picture, mended=len(draft.changes))
