"""Passages that cross."""

from dataclasses import replace
from itertools import pairwise, product
from typing import get_args

import pytest

from generator.errors import BrokenPuzzle, Impossible
from generator.levels import LEVELS
from generator.maze.generate import generate
from generator.maze.grid import grid_for
from generator.maze.judge import READER_STEPS
from generator.maze.model import AlgorithmName, Maze, MazeOptions
from generator.maze.regions import regions_of
from generator.maze.verify import verify
from generator.maze.weave import Crossing, WovenGrid
from generator.rng import Rng

NINE = tuple(product(range(3), range(3)))
# A bridge from left to right over the middle, and a tunnel down the middle.
CROSSED = Maze("square", NINE, ((3, 4), (4, 5), (1, 7), (0, 1), (1, 2), (0, 3), (6, 7), (7, 8)))


def bridges(maze, steps):
    ends = [(maze.cells[a], maze.cells[b]) for a, b in steps]
    return [
        ((a[0] + b[0]) // 2, (a[1] + b[1]) // 2)
        for a, b in ends
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 2
    ]


@pytest.mark.parametrize("algorithm", get_args(AlgorithmName))
@pytest.mark.parametrize("level", LEVELS)
def test_a_woven_maze_is_perfect_graded_and_crossed_by_its_solution(algorithm, level):
    options = MazeOptions(algorithm=algorithm, weave=True)
    maze = generate(options, level, Rng(algorithm), 1 + LEVELS.index(level) % 2)
    verify(maze)
    every, path = bridges(maze, maze.passages), [maze.cells[n] for n in maze.solution]
    assert len(every) >= len(maze.cells) / 15
    assert bridges(maze, pairwise(maze.solution)) and set(every) & set(path)
    assert maze.effort.reader_steps / len(maze.cells) == pytest.approx(READER_STEPS[level], abs=0.1)
    regions = regions_of(grid_for(options, level))
    assert level == "beginner" or not regions.lack(regions.visited(maze.solution))


@pytest.mark.parametrize("shape", [None, "heart"])
@pytest.mark.parametrize("ends", ["corners", "centre", "none", ((4, 4), (8, 8))])
def test_any_ends_and_shapes_weave(ends, shape):
    for seed in range(4):
        maze = generate(MazeOptions(ends=ends, shape=shape, weave=True), "easy", Rng(seed), 2)
        verify(maze)
        assert len(bridges(maze, maze.passages)) >= 6


def test_no_room_for_a_crossing_is_refused():
    with pytest.raises(Impossible, match="too small or thin"):
        generate(MazeOptions(size=(9, 2), weave=True), "easy", Rng(1))


def swapped(old, new):
    return replace(CROSSED, passages=tuple(new if p == old else p for p in CROSSED.passages))


def test_a_tunnel_under_a_dead_end_comes_up():
    grid = WovenGrid(grid_for(MazeOptions((3, 3)), "easy"), [Crossing(4, (3, 5), (1, 7))])
    passages, crossings = grid.finished(list(swapped((4, 5), (2, 5)).passages))
    verify(replace(CROSSED, passages=tuple(passages)))
    assert not crossings and {(1, 4), (4, 7)} <= set(passages)


@pytest.mark.parametrize(
    ("maze", "reason"),
    [
        (swapped((4, 5), (2, 5)), "straight corridor"),
        (swapped((0, 3), (1, 4)), "straight corridor"),
        (swapped((4, 5), (3, 5)), "straight corridor"),
        (swapped((7, 8), (0, 8)), "do not touch"),
        (replace(CROSSED, grid="hex"), "do not touch"),
        (replace(CROSSED, start=0, end=4, solution=(0, 3, 4), doors=(0, None)), "on a bridge"),
        (Maze("square", ((0, 0), (0, 2)), ((0, 1),)), "under no cell"),
    ],
    ids=["dead end", "side opening", "two tunnels", "slanting", "hex", "goal", "gap"],
)
def test_the_verifier_rejects_a_broken_crossing(maze, reason):
    verify(CROSSED)
    with pytest.raises(BrokenPuzzle, match=reason):
        verify(maze)
