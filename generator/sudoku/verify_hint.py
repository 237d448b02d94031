"""The verifier of a sudoku's hint. It shares no logic with the generator.

A hint does not record the pencil marks of its moment, so each claim is held against what is true
at every moment: the rules, the givens and the answer.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import pairwise

from generator.errors import require
from generator.sudoku.model import Hint, Rules, Sudoku, Unit

_LINES = {"row", "column"}


def verify_hint(puzzle: Sudoku) -> None:
    """The answer must have been verified first."""
    if (hint := puzzle.hint) is None:
        return
    size, givens = puzzle.rules.size, puzzle.givens
    named = (hint.target, *hint.cells)
    _claim(hint.technique in _CHECKS, "names an unknown technique")
    _claim(all(0 <= cell < size * size for cell in named), "names a square outside the grid")
    _claim(all(1 <= d <= size for d in (hint.digit, *hint.digits)), "names an unknown digit")
    _claim(all(unit in _units(puzzle.rules) for unit in hint.units), "names an unknown unit")
    _claim(not givens[hint.target], "is about a given")
    _claim(1 <= hint.empty <= givens.count(0), "miscounts the empty squares")
    for names in (hint.digits, hint.units, () if hint.technique == "w-wing" else hint.cells):
        _claim(len(set(names)) == len(names), "names something twice")

    case = _Case(puzzle, hint)
    places = hint.technique in ("naked-single", "hidden-single")
    _claim(case.holds([hint.target]) == places, "contradicts the answer")
    _claim(case.fits(hint.target), "rules out what a given rules out")
    if "cage" not in hint.technique and "total" not in hint.technique:
        _claim(not any(givens[cell] for cell in hint.cells), "takes a given for an empty square")
        _claim(hint.empty >= len(set(named)), "miscounts the empty squares")
    _CHECKS[hint.technique](case, hint)


def _claim(condition: object, fault: str) -> None:
    require(condition, f"the hint {fault}")


@lru_cache(maxsize=8)
def _units(rules: Rules) -> dict[Unit, set[int]]:
    found: dict[Unit, set[int]] = {}
    for cell, box in enumerate(rules.region_map()):
        row, column = divmod(cell, rules.size)
        names = [("row", row), ("column", column), ("box", box)]
        if rules.variant == "diagonal":
            names += [("diagonal", 0)] * (row == column)
            names += [("diagonal", 1)] * (row + column == rules.size - 1)
        for name in names:
            found.setdefault(name, set()).add(cell)
    return found


class _Case:
    """The questions that the checks ask about one hint's puzzle."""

    def __init__(self, puzzle: Sudoku, hint: Hint) -> None:
        self.puzzle = puzzle
        self.hint = hint
        self.units = [_units(puzzle.rules)[unit] for unit in hint.units]

    def seen_from(self, cell: int) -> set[int]:
        units = _units(self.puzzle.rules).values()
        return set[int]().union(*(unit for unit in units if cell in unit)) - {cell}

    def answers(self, cells: Iterable[int]) -> set[int]:
        return {self.puzzle.solution[cell] for cell in cells}

    def holds(self, cells: Iterable[int]) -> bool:
        """Whether the answer has the hint's digit in one of the cells."""
        return self.hint.digit in self.answers(cells)

    def fits(self, cell: int, digit: int = 0) -> bool:
        """Whether the givens leave a digit, by default the hint's, open to the cell."""
        givens = self.puzzle.givens
        taken = {givens[other] for other in self.seen_from(cell)}
        return not givens[cell] and (digit or self.hint.digit) not in taken

    def has_parts(self, cells: int | None, digits: int, units: int | None) -> None:
        """None stands for one or more."""
        hint = self.hint
        for found, wanted in zip((hint.cells, hint.digits, hint.units), (cells, digits, units)):
            _claim(found if wanted is None else len(found) == wanted, "does not fit its technique")

    def is_about_one_digit(self) -> None:
        _claim(self.hint.digits == (self.hint.digit,), "mixes up its digits")
        _claim(all(map(self.fits, self.hint.cells)), "puts a digit where a given rules it out")

    def is_a_cage(self) -> None:
        cages = [set(cage.cells) for cage in self.puzzle.rules.cages]
        _claim(set(self.hint.cells) in cages, "names a cage that is not there")

    @property
    def is_first_move(self) -> bool:
        """Whether the givens are all that the reader has to go on."""
        return self.hint.empty == self.puzzle.givens.count(0) and not self.puzzle.rules.cages


def _follows(condition: object) -> None:
    _claim(condition, "draws a conclusion that does not follow")


def _naked_single(case: _Case, hint: Hint) -> None:
    case.has_parts(0, 0, 0)
    if case.is_first_move:
        digits = range(1, case.puzzle.rules.size + 1)
        _follows(sum(case.fits(hint.target, digit) for digit in digits) == 1)


def _hidden_single(case: _Case, hint: Hint) -> None:
    case.has_parts(0, 0, 1)
    _claim(hint.target in case.units[0], "names a square outside its unit")
    if case.is_first_move:
        _follows(sum(map(case.fits, case.units[0])) == 1)


def _locked(case: _Case, hint: Hint) -> None:
    case.has_parts(None, 1, 2)
    first, second = case.units
    _claim(set(hint.cells) <= first & second, "names a square outside its unit")
    _claim(case.holds(hint.cells), "misses the digit's true place")
    case.is_about_one_digit()
    _follows(hint.target in second - first)


def _subset(case: _Case, hint: Hint, count: int, naked: bool) -> None:
    case.has_parts(count, count, 1)
    _claim({hint.target, *hint.cells} <= case.units[0], "names a square outside its unit")
    _claim(case.answers(hint.cells) == set(hint.digits), "mixes up its digits")
    _follows((hint.digit in hint.digits, hint.target not in hint.cells) == (naked, naked))


def _fish(case: _Case, hint: Hint, count: int) -> None:
    case.has_parts(None, 1, 2 * count)
    kinds = [kind for kind, _ in hint.units]
    crossed = ["row"] * count + ["column"] * count
    _claim(kinds in (crossed, crossed[::-1]), "does not fit its technique")
    base, cover = (set[int]().union(*part) for part in (case.units[:count], case.units[count:]))
    _claim(set(hint.cells) <= base & cover, "names a square outside its unit")
    _claim(not case.holds(base - set(hint.cells)), "misses the digit's true place")
    case.is_about_one_digit()
    _follows(hint.target in cover - base)


def _linked_lines(case: _Case, hint: Hint, parallel: bool) -> None:
    case.has_parts(4, 1, 2)
    kinds = {kind for kind, _ in hint.units}
    _claim(kinds <= _LINES and (len(kinds) == 1) == parallel, "does not fit its technique")
    for line, places in zip(case.units, (hint.cells[:2], hint.cells[2:])):
        _claim(set(places) <= line, "names a square outside its unit")
        _claim(case.holds(places), "misses the digit's true place")
    case.is_about_one_digit()
    _pincers(case, hint)


def _wing(case: _Case, hint: Hint, pivot_too: bool) -> None:
    case.has_parts(3, 3, 0)
    _claim(case.answers(hint.cells) | {hint.digit} <= set(hint.digits), "mixes up its digits")
    _pincers(case, hint, pivot_too)


def _w_wing(case: _Case, hint: Hint) -> None:
    case.has_parts(4, 2, 1)
    first, near, far, last = hint.cells
    _claim(case.answers((first, last)) | {hint.digit} <= set(hint.digits), "mixes up its digits")
    _claim({near, far} <= case.units[0], "names a square outside its unit")
    link = set(hint.digits) - {hint.digit}
    _claim(link <= case.answers((near, far)), "misses the digit's true place")
    _pincers(case, hint)


def _pincers(case: _Case, hint: Hint, middle_too: bool = False) -> None:
    """An unbroken path with the digit at one end, whose ends both see the target."""
    _claim(all(b in case.seen_from(a) for a, b in pairwise(hint.cells)), "has a broken chain")
    ends = set(hint.cells) if middle_too else {hint.cells[0], hint.cells[-1]}
    _follows(ends <= case.seen_from(hint.target) and case.holds(ends))


def _colouring(case: _Case, hint: Hint) -> None:
    case.has_parts(None, 1, 0)
    case.is_about_one_digit()
    _check_joined(case, hint)
    seen = case.seen_from(hint.target) & set(hint.cells)
    _follows(case.holds(seen) and (len(seen) > 1 or hint.target in hint.cells))


def _chain(case: _Case, hint: Hint, one_digit: bool = False, into_target: bool = False) -> None:
    """Only an alternating chain may end in the target's own square, on another digit."""
    case.has_parts(None, 0, 0)
    _check_joined(case, hint)
    if one_digit:
        _claim(all(map(case.fits, hint.cells)), "puts a digit where a given rules it out")
    seen = case.seen_from(hint.target) & set(hint.cells)
    inside = {hint.target} & set(hint.cells) if into_target else set()
    _follows(hint.cells[0] in seen | inside and (inside or case.holds(seen)))


def _check_joined(case: _Case, hint: Hint) -> None:
    """A square is listed once, so one may follow from any before it."""
    cells = hint.cells
    joined = all(case.seen_from(cells[at]) & set(cells[:at]) for at in range(1, len(cells)))
    _claim(len(cells) > 1 and joined, "has a broken chain")


def _cage_sum(case: _Case, hint: Hint) -> None:
    case.has_parts(None, 0, 0)
    case.is_a_cage()
    _follows(hint.target in hint.cells)


def _locked_cage(case: _Case, hint: Hint) -> None:
    case.has_parts(None, 1, 0)
    case.is_a_cage()
    _claim(hint.digits == (hint.digit,) and case.holds(hint.cells), "mixes up its digits")
    _follows(hint.target not in hint.cells)
    _follows(case.holds(case.seen_from(hint.target) & set(hint.cells)))


def _total(case: _Case, hint: Hint, most_units: int, most_cells: int) -> None:
    case.has_parts(None, 0, None)
    area = set[int]().union(*case.units)
    apart = len(area) == sum(map(len, case.units))
    small = len(hint.units) <= most_units and len(hint.cells) <= most_cells
    _claim(case.puzzle.rules.cages and apart and small, "does not fit its technique")
    cages = [set(cage.cells) for cage in case.puzzle.rules.cages]
    astride = set[int]().union(*(cage for cage in cages if cage & area and cage - area))
    _claim(set(hint.cells) in (astride & area, astride - area), "names the wrong squares for a sum")
    _follows(hint.target in hint.cells)


_CHECKS: dict[str, Callable[[_Case, Hint], None]] = {
    "naked-single": _naked_single,
    "hidden-single": _hidden_single,
    "locked-candidates": _locked,
    **{
        f"{how}-{name}": partial(_subset, count=count, naked=how == "naked")
        for how in ("naked", "hidden")
        for name, count in (("pair", 2), ("triple", 3), ("quad", 4))
    },
    "x-wing": partial(_fish, count=2),
    "swordfish": partial(_fish, count=3),
    "skyscraper": partial(_linked_lines, parallel=True),
    "kite": partial(_linked_lines, parallel=False),
    "xy-wing": partial(_wing, pivot_too=False),
    "xyz-wing": partial(_wing, pivot_too=True),
    "w-wing": _w_wing,
    "colouring": _colouring,
    "x-chain": partial(_chain, one_digit=True),
    "xy-chain": _chain,
    "alternating-chain": partial(_chain, into_target=True),
    "cage-sum": _cage_sum,
    "locked-cage": _locked_cage,
    "unit-total": partial(_total, most_units=1, most_cells=1),
    "split-total": partial(_total, most_units=1, most_cells=3),
    "band-total": partial(_total, most_units=4, most_cells=4),
}
