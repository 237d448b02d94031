"""Choose the signs and givens for a square: add until it can be deduced, then take back.

A digit is given only when no sign would help, so the signs carry the puzzle. Clues are taken back
last first. Those before the one in doubt are then all still there, and each trial can start from
what they had already shown.
"""

from collections.abc import Sequence

from generator.futoshiki.techniques import techniques_for
from generator.futoshiki.techniques.signs import Sign, Signs
from generator.latin.grid import Grid
from generator.latin.marks import Marks, Technique
from generator.latin.solver import deduce
from generator.levels import Level
from generator.rng import Rng

Clue = Sign | int  # or the cell of a given


def true_signs(size: int, solution: Sequence[int]) -> list[Sign]:
    pairs = [(cell, cell + 1) for cell in range(size * size) if (cell + 1) % size]
    pairs += [(cell, cell + size) for cell in range(size * size - size)]
    return [(a, b) if solution[a] < solution[b] else (b, a) for a, b in pairs]


def choose_clues(
    grid: Grid, solution: Sequence[int], level: Level, gifts: int, most_givens: int, rng: Rng
) -> tuple[list[Sign], tuple[int, ...]] | None:
    """Signs and givens, all needed but the `gifts`. None if that takes too many givens."""
    givens = [0] * grid.area
    for cell in rng.shuffle(range(grid.area))[:gifts]:
        givens[cell] = solution[cell]
    signs = Signs(grid)
    routine = _quick(signs, "beginner" if level == "beginner" else "easy")
    added = _add(signs, solution, grid.start(givens), routine, rng)
    techniques = _quick(signs, level)
    kept = grid.everything  # what the givens that stay leave open
    for clue, before in reversed(added):
        if isinstance(clue, int):
            if not grid.is_solved(deduce(grid, before & kept, techniques)):
                givens[clue] = solution[clue]
                kept = grid.start(givens)
                if grid.area - givens.count(0) > most_givens:
                    return None
        else:
            signs.toggle(clue)
            if not grid.is_solved(deduce(grid, before & kept, techniques)):
                signs.toggle(clue)
    return signs.less, tuple(givens)


def _quick(signs: Signs, level: Level) -> Sequence[Technique]:
    """The level's techniques, without the first where the second does all of its work."""
    techniques = techniques_for(signs, level)
    return techniques[1:] or techniques


def _add(
    signs: Signs, solution: Sequence[int], state: int, techniques: Sequence[Technique], rng: Rng
) -> list[tuple[Clue, int]]:
    """Clues that solve the square, each with the state that it was added to."""
    grid = signs.grid
    spare = rng.shuffle(true_signs(grid.size, solution))
    added: list[tuple[Clue, int]] = []
    while not grid.is_solved(state := deduce(grid, state, techniques)):
        options = Marks(grid, state).options
        if sign := next((each for each in spare if _bites(each, options)), None):
            added.append((sign, state))
            spare.remove(sign)
            signs.toggle(sign)
        else:
            cell = max(rng.shuffle(range(grid.area)), key=lambda each: options[each].bit_count())
            added.append((cell, state))
            state &= ~grid.rivals[cell * grid.width + solution[cell]]
    return added


def _bites(sign: Sign, options: list[int]) -> bool:
    """Whether the sign would rule out a digit on either side."""
    small, large = options[sign[0]], options[sign[1]]
    return small.bit_length() >= large.bit_length() or large & -large <= small & -small
