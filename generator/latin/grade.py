"""A puzzle's level, rating and hint, from a solve that always takes the easiest step."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from generator.latin.grid import Grid, grid_for
from generator.latin.marks import Marks, Step, Technique
from generator.levels import Level, banded_rating
from generator.logic.model import Hint

SINGLES = ("naked-single", "hidden-single")
# A reader does these for every clue in one pass, but looks for singles after each harder step.
ROUTINE: tuple[Level, ...] = ("beginner", "easy")


@dataclass(frozen=True)
class Grade:
    solution: tuple[int, ...]
    level: Level
    rating: float
    techniques: tuple[str, ...]  # those used, easiest first
    hint: Hint | None  # the first use of the hardest; None only if no square is empty


def grade(size: int, givens: Sequence[int], techniques: Sequence[Technique]) -> Grade | None:
    """None if the techniques, which come easiest first, do not solve the puzzle."""
    grid = grid_for(size)
    state = grid.start(givens)
    written = grid.bits((cell, digit) for cell, digit in enumerate(givens) if digit)
    names = [*SINGLES, *(technique.name for technique in techniques)]
    hints: dict[int, Hint] = {}  # by place in `names`
    work = 0.0
    while empty := grid.area - written.bit_count():
        naked = grid.naked(state) & ~written
        if singles := naked or grid.hidden(state) & ~written:
            rank, count = 0 if naked else 1, singles.bit_count()
            if rank not in hints:
                hints[rank] = _single_hint(grid, state, singles, SINGLES[rank], empty)
            # The fewer the open moves among the empty cells, the longer the search for one.
            work += count * (1 if naked else 1.5) + 0.25 * empty / count
            state, written = grid.write(state, singles), written | singles
            continue
        marks = Marks(grid, state)
        for rank, technique in enumerate(techniques, len(SINGLES)):
            most = None if technique.level in ROUTINE else 1
            if steps := list(islice(technique.find(marks), most)):
                if rank not in hints:
                    hints[rank] = _step_hint(grid, state, steps, technique.name, empty)
                work += technique.work * len(steps)
                state &= ~grid.bits(removal for step in steps for removal in step.removals)
                break
        else:
            return None
    hardest = max(hints, default=0)
    level: Level = "beginner"
    if hardest >= len(SINGLES):
        level = techniques[hardest - len(SINGLES)].level
    return Grade(
        tuple(digit for _, digit in grid.pairs(state)),
        level,
        banded_rating(level, work, typical=4 * grid.area),
        tuple(dict.fromkeys(names[rank] for rank in sorted(hints))),
        hints.get(hardest),
    )


def _step_hint(grid: Grid, state: int, steps: list[Step], name: str, empty: int) -> Hint:
    def singles_without(removal: tuple[int, int]) -> int:
        after = state & ~grid.bits([removal])
        return (grid.naked(after) | grid.hidden(after)).bit_count()

    # Of several removals, name one that lets the reader write a digit straight away.
    choices = [(step, removal) for step in steps for removal in step.removals]
    step, (target, digit) = max(choices, key=lambda choice: singles_without(choice[1]))
    return Hint(name, empty, target, digit, False, step.cells, step.digits, step.units)


def _single_hint(grid: Grid, state: int, singles: int, name: str, empty: int) -> Hint:
    cell, digit = grid.pairs(singles)[0]
    if name == "naked-single":
        return Hint(name, empty, cell, digit, True)
    row, column = divmod(cell, grid.size)
    in_row = state & grid.bits((other, digit) for other in grid.lines[row])
    unit = ("row", row) if in_row.bit_count() == 1 else ("column", column)
    return Hint(name, empty, cell, digit, True, units=(unit,))
