"""A puzzle's level, rating and hint, from the record of a person-like solve."""

from generator.levels import Level, banded_rating
from generator.sudoku.bitboard import Bitboard, bitboard_for
from generator.sudoku.marks import Marks, Step
from generator.sudoku.model import Hint, Rules, Sudoku
from generator.sudoku.solver import Findings, apply, easiest_steps
from generator.sudoku.techniques import TECHNIQUES, Technique

BEGINNER_GIVENS = {4: 8, 6: 20, 8: 33, 9: 40, 12: 80, 16: 150}  # at least
BEGINNER_MOVES = 3  # singles open at every step, at least


def grade(rules: Rules, givens: tuple[int, ...], findings: Findings | None = None) -> Sudoku | None:
    """The solved and graded puzzle, or None if it needs a guess. The givens must be solvable."""
    board = bitboard_for(rules)
    findings = findings or {}
    start = state = board.position(enumerate(givens))
    work = 0.0
    names: set[str] = set()
    hardest: tuple[Technique, Step, int] | None = None
    scarcest: tuple[float, int, int] | None = None
    while not board.is_solved(state):
        if singles := board.singles(state):
            empty = board.empty_cells(state)
            hidden = len(singles) - board.naked_singles(state)
            if hidden < len(singles):
                names.add("naked-single")
            else:
                names.add("hidden-single")
            # The fewer the open moves among the empty cells, the longer the search for one.
            work += len(singles) + 0.5 * hidden + 0.25 * empty / len(singles)
            if scarcest is None or len(singles) / empty < scarcest[0]:
                scarcest = (len(singles) / empty, state, min(singles))
            for single in singles:
                state = board.place(state, single)
        elif found := findings.get(state) or easiest_steps(
            Marks(board, state, rules.cages), "expert"
        ):
            technique, steps = found
            if technique.level != "easy":
                steps = steps[:1]  # a reader looks for singles again after each such step
            names.add(technique.name)
            work += technique.work * len(steps)
            if hardest is None or TECHNIQUES.index(technique) > TECHNIQUES.index(hardest[0]):
                hardest = (technique, steps[0], state)
            state = apply(board, state, steps)
        else:
            return None

    level: Level = "easy"
    hint = None
    if hardest:
        level, hint = hardest[0].level, _step_hint(board, *hardest)
    elif scarcest:
        hint = _single_hint(board, *scarcest[1:])
    if level == "easy" and _suits_beginners(board, start, rules):
        level = "beginner"
    order = ["naked-single", "hidden-single", *(technique.name for technique in TECHNIQUES)]
    used = tuple(name for name in order if name in names)
    rating = banded_rating(level, work, typical=1.5 * board.area)
    return Sudoku(rules, givens, board.digits(state), rating, used, hint)


def _suits_beginners(board: Bitboard, state: int, rules: Rules) -> bool:
    empty = board.empty_cells(state)
    if board.area - empty < BEGINNER_GIVENS[board.size]:
        return False
    while empty:
        singles = board.singles(state)
        if len(singles) >= min(BEGINNER_MOVES, empty):
            state, empty = board.place(state, min(singles)), empty - 1
        elif found := easiest_steps(Marks(board, state, rules.cages), "easy"):
            state = apply(board, state, found[1])
        else:
            return False
    return True


def _step_hint(board: Bitboard, technique: Technique, step: Step, state: int) -> Hint:
    # Of several removals, name one that lets the reader write a digit straight away.
    target, digit = max(
        step.removals,
        key=lambda r: bool(board.singles(board.remove(state, r[0] * board.size + r[1]))),
    )
    digits = tuple(digit + 1 for digit in step.digits)
    units = tuple(board.unit_names[unit] for unit in step.units)
    empty = board.empty_cells(state)
    return Hint(technique.name, empty, target, digit + 1, tuple(step.cells), digits, units)


def _single_hint(board: Bitboard, state: int, single: int) -> Hint:
    cell, digit = divmod(single, board.size)
    empty = board.empty_cells(state)
    places = Marks(board, state).places
    for unit in reversed(range(len(board.units))):
        if cell in board.units[unit] and places[unit][digit].bit_count() == 1:
            return Hint("hidden-single", empty, cell, digit + 1, units=(board.unit_names[unit],))
    return Hint("naked-single", empty, cell, digit + 1)
