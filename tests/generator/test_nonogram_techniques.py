"""The line techniques against a list of every arrangement, and the solver against the answer."""

from itertools import product

from generator.bits import members
from generator.nonogram.lines import clue_of, lines_of
from generator.nonogram.solver import TIERS, Solver, line_step
from generator.nonogram.techniques import LEVEL_OF
from generator.nonogram.techniques.whole_line import arrange
from generator.nonogram.verify import solutions
from generator.rng import Rng


def agreed(lines, size):
    sure = crossed = (1 << size) - 1
    for line in lines:
        sure, crossed = sure & line, crossed & ~line
    return sure, crossed


def test_line_techniques_find_only_what_every_arrangement_shares():
    rng, fired = Rng("lines"), set()
    for size in (5, 8, 11):
        by_clue = {}
        for line in range(1 << size):
            by_clue.setdefault(clue_of(line), []).append(line)
        for _ in range(2500):
            answer, known = rng.below(1 << size), rng.below(1 << size) & rng.below(1 << size)
            clue, filled, empty = clue_of(answer), answer & known, ~answer & known
            if known == (1 << size) - 1:
                continue
            truth = agreed([line for line in by_clue[clue] if line & known == filled], size)
            assert arrange(clue, size, filled, empty)[1] == truth
            for tier in range(len(TIERS)):
                if found := line_step(tier, clue, size, filled, empty):
                    fired.add(found[0])
                    assert not found[1] & ~truth[0]
                    assert not found[2] & ~truth[1]
    assert fired == set(LEVEL_OF) - {"look_ahead"}


def test_a_line_without_an_arrangement_is_noticed():
    for clue, filled, empty in product([(), (2,), (1, 2), (1, 1, 1)], range(32), range(32)):
        fits = any(
            clue_of(line) == clue and not (filled & ~line or empty & line) for line in range(32)
        )
        assert (arrange(clue, 5, filled, empty) is not None) == fits


def test_no_step_contradicts_the_picture_even_if_it_is_ambiguous():
    rng, fired = Rng("grids"), set()
    for _ in range(300):
        rows, columns = 5 + rng.below(6), 5 + rng.below(6)
        lines = lines_of([int(rng.chance(0.42)) for _ in range(rows * columns)], columns)
        for step in Solver([clue_of(line) for line in lines], rows).solve().steps:
            fired.add(step.technique)
            assert not members(step.filled & ~lines[step.line] | step.crossed & lines[step.line])
    assert fired == set(LEVEL_OF)


def test_the_verifier_counts_as_a_list_of_all_grids_does():
    grids = {}
    for squares in product((0, 1), repeat=12):
        grids.setdefault(tuple(map(clue_of, lines_of(squares, 4))), []).append(squares)
    for clues, answers in list(grids.items())[::3]:
        found = solutions(clues[:3], clues[3:])
        assert len(set(found)) == min(2, len(answers))
        assert set(found) <= set(answers)
    assert solutions([(2,), ()], [(1,), ()]) == []
