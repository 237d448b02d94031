from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.errors import BrokenPuzzle, Impossible
from generator.knight.board import Board
from generator.knight.count import count_tours
from generator.knight.deduce import RULES, Deducer
from generator.knight.generate import boards_for, generate
from generator.knight.likeness import likeness
from generator.knight.model import KnightOptions
from generator.knight.shapes import SHAPES, holding
from generator.knight.theory import check_board, why_not_start
from generator.knight.tour import find_tour
from generator.knight.verify import verify
from generator.knight.words import letters_of
from generator.levels import LEVELS, level_of
from generator.rng import Rng


def make(level="easy", seed=0, **options):
    return generate(KnightOptions(**options), level, Rng(seed))


def is_jump(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 == 5


def walk_all(squares, clues, closed):
    """The obvious count: every walk from each clue to the next, in every way that they fit."""
    jumps = {a: [b for b in squares if is_jump(a, b)] for a in squares}
    free = {square: 1 << n for n, square in enumerate(squares) if square not in clues.values()}
    stops = sorted({**clues, len(squares) + 1: clues[1] if closed else None}.items())

    def walks(start, between, end):
        """How many walks cover each set of squares."""
        ways = {(start, 0): 1}
        for _ in range(between):
            earlier, ways = ways, Counter()
            for (here, used), count in earlier.items():
                for step in jumps[here]:
                    if free.get(step, 0) & ~used:
                        ways[step, used | free[step]] += count
        covered = Counter()
        for (here, used), count in ways.items():
            if end is None or is_jump(here, end):
                covered[used] += count
        return covered

    tours = {0: 1}
    for stretch in sorted((walks(a, n - m - 1, b) for (m, a), (n, b) in pairwise(stops)), key=len):
        earlier, tours = tours, Counter()
        for used, more in product(earlier, stretch):
            if not used & more:
                tours[used | more] += earlier[used] * stretch[more]
    return sum(tours.values())


def test_known_totals():
    squares = Board(5, 5).squares
    starts = {(0, 0): 4, (0, 2): 4, (1, 1): 4, (2, 2): 1, (0, 1): 8, (1, 2): 4}  # and their like
    counts = {start: count_tours(squares, {1: start}, closed=False) for start in starts}
    assert counts[0, 0] == 304
    assert sum(counts[start] * alike for start, alike in starts.items()) == 1728
    assert count_tours(Board(5, 6).squares, {1: (0, 0)}, closed=True) == 2 * 8


@settings(max_examples=40)
@given(
    st.integers(),
    st.sampled_from([((4, 5), False), ((5, 5), False), ((6, 5), True)]),
    st.integers(4, 8),
)
def test_the_counter_and_the_deducer_agree_with_plain_search(seed, sort, kept):
    (size, closed), rng = sort, Rng(seed)
    board = Board(*size)
    tour = find_tour(board, None, closed, rng)
    moves = [0, *rng.shuffle(range(1, len(tour)))[:kept]]
    clues = {move + 1: board.squares[tour[move]] for move in moves}
    count = walk_all(board.squares, clues, closed)
    assert count_tours(board.squares, clues, closed) == count
    rule = Deducer(board, closed).hardest_rule({move: tour[move] for move in moves}, tour)
    assert rule is None or count == 1


@pytest.mark.parametrize("closed", [False, True])
def test_levels_differ_on_one_board_and_each_puzzle_is_unique(closed):
    clue_counts = []
    for rank, level in enumerate(LEVELS):
        puzzles = [make(level, seed, size=(6, 6), closed=closed) for seed in range(2)]
        for puzzle in puzzles:
            verify(puzzle)
            clues = {move: (row, column) for move, row, column in puzzle.clues}
            assert walk_all(Board(6, 6).squares, clues, closed) == 1
            assert level_of(puzzle.rating) == level
            assert level == "easy" or puzzle.techniques[-1] == RULES[rank]
        clue_counts.append(mean(len(puzzle.clues) for puzzle in puzzles))
    assert clue_counts == sorted(set(clue_counts), reverse=True)


@pytest.mark.parametrize(
    "size", [(3, 4), (3, 10), (3, 30), (4, 5), (4, 16), (5, 5), (7, 7), (5, 30), (8, 8), (29, 30)]
)
def test_a_tour_from_legal_starts(size):
    board = Board(*size)
    for closed in (False, True)[: 1 + (size in [(3, 10), (3, 30), (5, 30), (8, 8), (29, 30)])]:
        for start in range(0, len(board.squares), 1 + len(board.squares) // 30):
            if not why_not_start(board, start, closed):
                tour = [board.squares[n] for n in find_tour(board, start, closed, Rng(start))]
                assert tour[0] == board.squares[start]
                assert sorted(tour) == board.squares
                assert all(map(is_jump, tour, tour[1:] + tour[:closed]))


def test_theory_agrees_with_exhaustive_search_on_small_boards():
    for rows, columns, closed in product(range(1, 5), range(2, 8), (False, True)):
        board = Board(rows, columns)
        if rows * columns > 21:
            continue
        starts = [bool(walk_all(board.squares, {1: square}, closed)) for square in board.squares]
        if not any(starts):
            with pytest.raises(Impossible):
                check_board(board, closed)
            continue
        check_board(board, closed)
        assert not any(works and why_not_start(board, n, closed) for n, works in enumerate(starts))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"size": (7, 7), "closed": True}, "even number"),
        ({"size": (4, 30), "closed": True}, "side of 4"),
        ({"size": (3, 8), "closed": True}, "Schwenk"),
        ({"size": (29, 29), "start": "b1", "style": "free"}, "minority colour"),
        ({"size": (4, 9), "start": "b2"}, "inner"),
        ({"size": (5, 5), "start": "f1"}, "not a square"),
        ({"size": (13, 13)}, "up to 12x12"),
        ({"shape": (".#####", *["######"] * 4, "#####.")}, "do not balance"),
        ({"shape": ("####...####",) * 3}, "falls apart"),
    ],
)
def test_impossible_requests_are_refused_without_a_search(options, reason):
    with pytest.raises(Impossible, match=reason):
        boards_for(KnightOptions(**options), "easy")


def test_where_theory_is_silent_the_message_is_honest():
    with pytest.raises(Impossible, match="every route was tried"):
        make(size=(7, 3), start="d2")
    with pytest.raises(Impossible, match="step budget, though one may exist"):
        find_tour(Board(3, 8), 10, False, Rng(), rounds=2)


@pytest.mark.parametrize("shape", SHAPES)
def test_built_in_shapes(shape):
    for closed in (False, True):
        verify(puzzle := make(shape=shape, closed=closed))
        assert puzzle.holes


def test_words():
    assert letters_of("Ёж, தொகை é!") == (("Ё", "ж"), ("தொ", "கை"), ("é",))
    assert all(len(holding(count, None, False).squares) == count for count in range(7, 145))
    verify(puzzle := make(style="words", words="Every great solver started small."))
    assert (len(puzzle.tour), puzzle.unique) == (28, True)


def test_likeness_ignores_turning_and_direction():
    puzzle = make(size=(5, 6))
    turned = replace(
        puzzle, rows=5, columns=6, tour=tuple((c, 5 - r) for r, c in puzzle.tour[::-1])
    )
    assert likeness(turned) == likeness(puzzle) != likeness(make(seed=1, size=(5, 6)))


def test_the_verifier_rejects_broken_puzzles():
    good = make(size=(5, 5))
    words = make(style="words", words="Follow the knight")
    tour, (move, *_) = good.tour, good.clues[1]
    for broken, fault in [
        (replace(good, tour=tour[:-1]), "misses or repeats"),
        (replace(good, tour=(tour[1], tour[0], *tour[2:])), "no knight can make"),
        (replace(good, closed=True), "no knight can make"),
        (replace(good, clues=good.clues[:1]), "more than one tour"),
        (replace(good, clues=(good.clues[0], (move, *tour[move]))), "not on the tour"),
        (replace(words, words=words.words[::-1]), "spell something else"),
    ]:
        with pytest.raises(BrokenPuzzle, match=fault):
            verify(broken)
