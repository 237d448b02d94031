import itertools
from collections import Counter
from dataclasses import replace
from math import dist
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.errors import BrokenPuzzle, Impossible
from generator.levels import LEVELS
from generator.maze.algorithms import ALGORITHMS, hunt_and_kill
from generator.maze.generate import generate
from generator.maze.grid import grid_for
from generator.maze.grids import TILINGS
from generator.maze.model import MazeOptions
from generator.maze.tree import Tree
from generator.maze.verify import verify
from generator.outlines.mask import Mask
from generator.outlines.shapes import SHAPES
from generator.rng import Rng

SQUARE = TILINGS["square"]


def make(level="easy", seed=0, **options):
    return generate(MazeOptions(**options), level, Rng(seed))


def links(maze):
    found = [[] for _ in maze.cells]
    for a, b in maze.passages:
        found[a].append(b)
        found[b].append(a)
    return found


def reader_steps(maze):
    """Really walks the maze, goalward turn first."""
    ways, goal = links(maze), maze.cells[maze.end]
    trail, seen, steps = [maze.start], {maze.start}, 0
    while trail[-1] != maze.end:
        steps += 1
        if fresh := [cell for cell in ways[trail[-1]] if cell not in seen]:
            trail.append(min(fresh, key=lambda cell: dist(maze.cells[cell], goal)))
            seen.add(trail[-1])
        else:
            trail.pop()
    return steps


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
@settings(max_examples=8)
@given(
    st.integers(),
    st.sampled_from([None, *SHAPES]),
    st.sampled_from(["suggested", "corners", "centre"]),
)
def test_every_combination_is_a_perfect_maze(grid, algorithm, seed, shape, ends):
    maze = make(seed=seed, grid=grid, algorithm=algorithm, shape=shape, ends=ends)
    verify(maze)
    ways, reached = links(maze), [0]
    for cell in reached:
        reached += [other for other in ways[cell] if other not in reached]
    assert len(reached) == len(maze.cells) == len(maze.passages) + 1
    assert all(b in ways[a] for a, b in zip(maze.solution, maze.solution[1:]))


@pytest.mark.parametrize("grid", TILINGS)
def test_every_shape_and_the_smallest_sizes_work(grid):
    assert len(SHAPES) >= 12
    for shape in SHAPES:
        verify(make("beginner", grid=grid, shape=shape))
    for size in [(2, 2), (2, 9), (9, 2), (3, 3)]:
        for ends in ("suggested", "corners", "centre", "none"):
            verify(make(grid=grid, size=size, ends=ends))


@pytest.mark.parametrize("tiling", TILINGS.values())
def test_neighbours_share_the_side_between_them(tiling):
    for cell in tiling.frame(12, 12):
        corners = tiling.corners(cell)
        for side, other in enumerate(tiling.around(cell)):
            theirs, back = tiling.corners(other), tiling.around(other).index(cell)
            assert corners[side] == theirs[(back + 1) % len(theirs)]


def test_the_fast_square_frame_is_the_general_one():
    for size in [(2, 2), (5, 3), (3, 7)]:
        assert SQUARE.frame_neighbours(*size) == SQUARE.neighbours(SQUARE.frame(*size))


def test_wilson_is_uniform_and_the_backtracker_is_not():
    def chi_square(name):
        rng, neighbours = Rng(name), SQUARE.frame_neighbours(3, 3)
        trees = Counter(
            frozenset(map(frozenset, ALGORITHMS[name](neighbours, rng))) for _ in range(9600)
        )
        counts = [*trees.values(), *[0] * (192 - len(trees))]  # a 3x3 grid has 192 spanning trees
        return sum((count - 50) ** 2 / 50 for count in counts)

    assert chi_square("wilson") < 257 < chi_square("backtracker")  # 191 degrees, p = 0.001


@pytest.mark.parametrize("scan", ["rows", "columns"])
def test_the_hunt_takes_the_first_cell_beside_the_maze(scan):
    neighbours = SQUARE.frame_neighbours(9, 7)
    order = sorted(range(63), key=lambda cell: cell if scan == "rows" else cell % 9)
    passages = hunt_and_kill.carve(neighbours, Rng(1), order)
    visited, current, hunts = {passages[0][0]}, passages[0][0], 0
    for source, cell in passages:
        if visited.issuperset(neighbours[current]):
            assert cell == next(c for c in order if c not in visited and visited & {*neighbours[c]})
            hunts += 1
        else:
            assert source == current
        visited.add(current := cell)
    assert hunts > 3


def test_hunting_early_gives_more_dead_ends():
    dead_ends = [
        sum(len(ways) == 1 for ways in links(make(size=(30, 30), hunt_rate=rate, ends="none")))
        for rate in (0, 0.3, 1)
    ]
    assert 1.3 * dead_ends[0] < dead_ends[1] < dead_ends[2]


@pytest.mark.parametrize("algorithm", ["hunt-and-kill", "kruskal"])
def test_levels_differ_at_one_size(algorithm):
    mazes = [
        [make(level, seed, size=(20, 20), algorithm=algorithm) for seed in range(10)]
        for level in LEVELS
    ]
    for easier, harder in itertools.pairwise(mazes):
        assert mean(m.rating for m in harder) > 1.05 * mean(m.rating for m in easier)
        assert mean(map(reader_steps, harder)) > 1.1 * mean(map(reader_steps, easier))


@pytest.mark.parametrize(
    "options", [{}, {"algorithm": "prim"}, {"hunt_rate": 1.0, "ends": "corners"}]
)
def test_solutions_wind_and_keep_off_the_wall(options):
    for seed, level in enumerate(LEVELS * 2):
        maze = make(level, seed, size=(16, 16), **options)
        path = [maze.cells[cell] for cell in maze.solution]
        (r0, c0), (r1, c1) = path[0], path[-1]
        assert (r0, r1) == (0, 15)
        assert len(path) - 1 >= 1.4 * (r1 - r0 + abs(c1 - c0))
        assert mean(bool({0, 15} & {*cell}) for cell in path) <= 0.45


def test_suggested_ends_are_never_on_a_hole():
    ring = Mask(12, (0xFFF,) * 3 + (0xE07,) * 6 + (0xFFF,) * 3)
    for seed in range(10):
        maze = make(seed=seed, size=(12, 12), image=ring)
        assert (maze.cells[maze.start][0], maze.cells[maze.end][0]) == (0, 11)


def test_islands_are_bridged_or_refused():
    near, far = (Mask(16 + gap, (0xFF | 0xFF << 8 + gap,) * 8) for gap in (3, 30))
    assert len(make(size=(19, 8), image=near).cells) == 128 + 3
    with pytest.raises(Impossible, match="too far to bridge"):
        make(size=(46, 8), image=far)


def test_given_ends():
    maze = make(size=(8, 6), ends=((0, 3), (3, 3)))
    assert (maze.cells[maze.start], maze.cells[maze.end], maze.doors) == ((0, 3), (3, 3), (0, None))
    with pytest.raises(Impossible, match=r"\[6, 0\] is not a cell"):
        make(size=(8, 6), ends=((0, 0), (6, 0)))


def test_the_verifier_rejects_broken_mazes():
    good = make(size=(6, 6))
    ways = links(good)
    wall = next((a, a + 1) for a in range(5) if a + 1 not in ways[a])
    for broken, fault in [
        (replace(good, passages=good.passages[1:]), "cannot be reached"),
        (replace(good, passages=(*good.passages, wall)), "loop"),
        (replace(good, passages=((0, 35), *good.passages[1:])), "do not touch"),
        (replace(good, solution=good.solution[:2] + good.solution[4:]), "crosses a wall"),
        (replace(good, solution=good.solution[:-1]), "wrong ends"),
        (replace(good, grid="triangle"), "do not touch"),
    ]:
        with pytest.raises(BrokenPuzzle, match=fault):
            verify(broken)


@pytest.mark.parametrize("grid", TILINGS)
def test_the_verifier_accepts_just_the_doors_that_open_outwards(grid):
    ring = Mask(12, (0xFFF,) * 3 + (0xE07,) * 6 + (0xFFF,) * 3)
    good, tiling = make(grid=grid, size=(12, 12), image=ring), TILINGS[grid]
    outer = grid_for(MazeOptions((12, 12), grid, image=ring), "easy").outer_sides
    faults = set()
    for start in set(range(len(good.cells))) - {good.end}:
        path = Tree(len(good.cells), good.passages, start).path(start, good.end)
        for door in [None, *range(-1, len(tiling.around(good.cells[start])) + 1)]:
            maze = replace(good, start=start, solution=tuple(path), doors=(door, good.doors[1]))
            if door in outer.get(start, [None]):
                verify(maze)
            else:
                with pytest.raises(BrokenPuzzle, match="door") as caught:
                    verify(maze)
                faults.add(str(caught.value).split()[-1])
    assert faults == {"door", "lacks", "cell", "hole"}


@pytest.mark.parametrize("grid", TILINGS)
def test_only_a_goal_in_the_middle_may_lie_on_the_edge_without_a_door(grid):
    verify(thin := make(grid=grid, size=(40, 40), image=Mask(15, (0x7FFF,)), ends="centre"))
    verify(tiny := make(grid=grid, size=(2, 9), ends="centre"))
    assert thin.doors[1] is tiny.doors[1] is None
    good = make(grid=grid)
    for doors in [(None, None), (good.doors[0], None), (None, good.doors[1]), good.doors[:1], ()]:
        with pytest.raises(BrokenPuzzle, match="door"):
            verify(replace(good, doors=doors))


@pytest.mark.parametrize("index", [-1, 36, 10**6])
def test_an_index_out_of_range_is_a_broken_puzzle(index):
    good = make(size=(6, 6))
    for broken in [
        replace(good, start=index),
        replace(good, end=None),
        replace(good, start=index, solution=(index, *good.solution[1:])),
        replace(good, end=index, solution=(*good.solution, index)),
        replace(good, solution=(good.start, index, good.end)),
        replace(good, passages=((0, index), *good.passages[1:])),
        replace(good, grid="circle", cells=((-1, index), *good.cells[1:])),
    ]:
        with pytest.raises(BrokenPuzzle):
            verify(broken)
