"""The fast code beside slow and obvious versions of it."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.bits import mask_of, members
from generator.rng import Rng
from generator.sudoku.ambiguity import Ambiguities
from generator.sudoku.bitboard import bitboard_for
from generator.sudoku.dig import Digger
from generator.sudoku.grade import grade
from generator.sudoku.likeness import likeness
from generator.sudoku.marks import tight_groups
from generator.sudoku.model import BOXES
from generator.sudoku.techniques.chains import LONGEST, alternating_chain
from generator.sudoku.verify import houses, solutions
from tests.generator.test_sudoku import VARIANTS, make, positions


@given(st.sets(st.integers(0, 800)))
def test_members(numbers):
    assert members(mask_of(numbers)) == sorted(numbers)


def plain_likeness(puzzle):
    prime, rules, size = (1 << 61) - 1, puzzle.rules, puzzle.rules.size
    high, wide = BOXES[size]
    groups = defaultdict(list)
    for cell, region in enumerate(rules.region_map()):
        row, column = divmod(cell, size)
        keys = [(1, 0, row), (1, 1, column), (2, 0, region), (3, 0, puzzle.solution[cell])]
        for key in keys + [(4, 0, row // high), (4, 1, column // wide)] * (not rules.regions):
            groups[key].append(cell)
    groups |= {(5, 0, index): cage.cells for index, cage in enumerate(rules.cages)}
    colours = [2 if digit else 1 for digit in puzzle.givens]
    for _ in range(3):
        mixed = colours[:]
        for (role, _, _), cells in groups.items():
            for cell in cells:
                mixed[cell] += pow(sum(colours[c] for c in cells) + 1009 * role, 5, prime)
        colours = [pow(colour, 3, prime) for colour in mixed]
    return tuple(sorted(colours))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("size", "count"), [(4, 150), (6, 30), (9, 4)])
def test_likeness_pairs_the_puzzles_that_the_released_form_pairs(size, count, variant):
    puzzles = [make("easy", seed, size=size, variant=variant) for seed in range(count)]
    # With one given left, even large puzzles have twins.
    puzzles += [replace(p, givens=(p.solution[0], *[0] * (size * size - 1))) for p in puzzles]
    pairs = {(likeness(puzzle), plain_likeness(puzzle)) for puzzle in puzzles}
    assert len(pairs) == len({fast for fast, _ in pairs}) == len({plain for _, plain in pairs})
    assert size > 4 or variant == "killer" or len(pairs) < len(puzzles)


@pytest.mark.parametrize("variant", VARIANTS[:3])
def test_the_bitboard_counts_and_compares_as_a_plain_scan_does(variant):
    puzzle = make("easy", variant=variant)
    board, givens, groups = bitboard_for(puzzle.rules), puzzle.givens, houses(puzzle.rules)
    state = board.position(enumerate(givens))
    seen = [{givens[c] for g in groups if cell in g for c in g} - {0} for cell in range(81)]
    lone = [cell for cell in range(81) if not givens[cell] and len(seen[cell]) == 8]
    assert board.naked_singles(state) == len(lone)
    assert [board.is_empty(state, cell) for cell in range(81)] == [not d for d in givens]
    first, second = islice(solutions(puzzle.rules, (0,) * 50 + givens[50:]), 2)
    found = board.differences(*(board.position(enumerate(grid)) for grid in (first, second)))
    assert members(found) == [cell for cell in range(81) if first[cell] != second[cell]]


@pytest.mark.parametrize("variant", VARIANTS[:3])
def test_a_grid_without_an_ambiguous_set_has_a_second_solution(variant):
    puzzle = make("easy", variant=variant)
    board = bitboard_for(puzzle.rules)
    ambiguities = Ambiguities(board, puzzle.solution)
    ambiguities.add_swaps()
    assert ambiguities.find(board.position(islice(enumerate(puzzle.solution), 27)), 1 << 40)
    for cells in ambiguities.known:
        givens = [0 if cells >> cell & 1 else d for cell, d in enumerate(puzzle.solution)]
        assert len(list(islice(solutions(puzzle.rules, givens), 2))) == 2


@pytest.mark.parametrize("seed", range(4))
def test_the_diggers_findings_do_not_change_a_grade(seed):
    puzzle = make("easy", seed)
    digger = Digger(puzzle.rules, puzzle.solution, "none", Rng(seed))
    assert digger.walk_to("expert")
    givens = digger.givens()
    assert grade(puzzle.rules, givens, digger.findings) == grade(puzzle.rules, givens)


@given(st.lists(st.sets(st.integers(0, 4)), min_size=8, max_size=8), st.integers(2, 4))
def test_tight_groups(sets, count):
    live = [index for index, bits in enumerate(sets) if bits]
    expected = [
        (group, mask_of(union))
        for group in combinations(live, count)
        if len(union := set().union(*(sets[index] for index in group))) <= count
        and any(sets[index] & union for index in live if index not in group)
        and len(live) >= 2 * count
    ]
    assert list(tight_groups(tuple(map(mask_of, sets)), count)) == expected


@pytest.mark.parametrize("seed", range(2))
def test_chains_start_wherever_a_plain_search_finds_one(seed):
    marks = next(positions(puzzle := make("expert", seed)))
    live = {(cell, digit) for cell in range(81) for digit in members(marks.cells[cell])}
    rules = [{(cell, digit) for digit in range(9)} & live for cell in range(81)]
    rules += [{(c, d) for c in house} & live for house in houses(puzzle.rules) for d in range(9)]
    weak, strong = defaultdict(set), defaultdict(set)
    for rule in rules:
        for node in rule:
            weak[node] |= rule - {node}
            strong[node] |= rule - {node} if len(rule) == 2 else set()
    starts = []
    for first in live:
        false = {first}
        for _ in range(LONGEST):
            fallen = {other for node in false for true in strong[node] for other in weak[true]}
            false |= fallen
        starts += [first[0]] * bool(fallen & weak[first])
    assert starts
    assert sorted(step.cells[0] for step in alternating_chain(marks)) == sorted(starts)
