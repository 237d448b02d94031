"""Version 2 mazes, measured by a checker that shares nothing with the generator's regions."""

from dataclasses import replace
from itertools import pairwise, product
from math import atan2, hypot, tau
from statistics import mean

import pytest

from generator.levels import LEVELS
from generator.maze.algorithms import ALGORITHMS
from generator.maze.generate import generate
from generator.maze.grids import TILINGS
from generator.maze.model import MazeOptions
from generator.maze.verify import verify
from generator.outlines.mask import Mask
from generator.outlines.shapes import SHAPES
from generator.rng import Rng
from makebook.kinds.maze.lettering import from_text
from tests.generator.test_maze import links, reader_steps

TEXTURES = [{"algorithm": name} for name in ALGORITHMS] + [{"hunt_rate": 1.0}]


def make(level="easy", seed=0, version=2, **options):
    verify(maze := generate(MazeOptions(**options), level, Rng(seed), version))
    return maze


def zones(points, frame):
    (left, right), (top, bottom) = ((min(values), max(values)) for values in zip(*frame))
    return [
        (
            min(2, int(3 * (x - left) / (right - left) + 1e-9)),
            min(2, int(3 * (y - top) / (bottom - top) + 1e-9)),
        )
        for x, y in points
    ]


def share_visited(maze, is_plain=True):
    """The least share of the regions, over several ways of drawing them."""
    tiling = TILINGS[maze.grid]
    centres = [tiling.centre(cell) for cell in maze.cells]
    if maze.grid == "circle" and is_plain:
        inner = (maze.cells[-1][0] + 1) / 3
        sectors = [
            int(8 * (atan2(x, -y) / tau % 1) + 1e-9) if hypot(x, y) > inner else None
            for x, y in centres
        ]
        maps = [sectors]
    else:
        walls = [corner for cell in maze.cells for corner in tiling.corners(cell)]
        maps = [zones(centres, centres), zones(centres, walls)]
        if maze.grid != "circle":
            maps.append(zones(maze.cells, [*maze.cells, *((r + 1, c + 1) for r, c in maze.cells)]))
    return min(
        len({regions[cell] for cell in maze.solution} - {None}) / len(set(regions) - {None})
        for regions in maps
    )


def test_the_checker_sees_a_solution_that_keeps_to_one_side():
    down_the_side = replace(make(size=(9, 9)), solution=tuple(range(0, 81, 9)))
    assert share_visited(down_the_side) == 3 / 9
    circles = [make("medium", seed, 1, grid="circle", ends="centre") for seed in range(12)]
    assert min(map(share_visited, circles)) <= 3 / 8


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize("texture", TEXTURES, ids=str)
def test_solutions_pass_through_two_thirds_of_the_regions(grid, texture):
    every_end = ["suggested", "corners", "centre", ((2, 1), (2, 2))]
    for seed, (ends, level) in enumerate(product(every_end, LEVELS[1:4])):
        assert share_visited(make(level, seed, grid=grid, ends=ends, **texture)) >= 2 / 3


@pytest.mark.parametrize("grid", TILINGS)
def test_so_do_solutions_in_shapes(grid):
    for seed, shape in enumerate(SHAPES):
        ends = ("suggested", "corners", "centre")[seed % 3]
        maze = make("easy", seed, grid=grid, shape=shape, ends=ends, **TEXTURES[seed % 6])
        assert share_visited(maze, is_plain=False) >= 2 / 3, shape


@pytest.mark.parametrize("size", [(3, 3), (4, 4), (5, 7), (6, 6), (30, 4), (60, 60)])
def test_so_do_solutions_at_any_size(size):
    for seed, ends in enumerate(["suggested", "corners", "centre"]):
        assert share_visited(make("easy", seed, size=size, ends=ends)) >= 2 / 3


def test_a_name_starts_on_its_first_letter_even_if_only_its_last_has_a_straight_door():
    name = from_text("MIA")
    old, new = (make("expert", 1, version, grid="triangle", text=name) for version in (1, 2))
    assert new.cells[new.start][1] < 10 < 50 < old.cells[old.start][1]
    assert share_visited(new) >= 2 / 3 > share_visited(old)


def test_an_outline_that_allows_little_detour_still_gives_a_maze():
    arm = 0b111 << 6
    cross = Mask(15, (arm,) * 6 + (0x7FFF,) * 3 + (arm,) * 6)
    assert share_visited(make(size=(15, 15), image=cross)) >= 3 / 5


@pytest.mark.parametrize("texture", TEXTURES, ids=str)
def test_levels_differ_at_one_size_and_solutions_are_fair(texture):
    walked = []
    for level, figure in zip(LEVELS, (0.35, 0.62, 0.9, 1.2, 1.5)):
        mazes = [make(level, seed, size=(20, 20), **texture) for seed in range(6)]
        walked.append(mean(map(reader_steps, mazes)) / 400)
        for maze in mazes:
            assert maze.effort.reader_steps / 400 == pytest.approx(figure, abs=0.071)
            path = [maze.cells[cell] for cell in maze.solution]
            assert len(path) - 1 >= 1.4 * (19 + abs(path[0][1] - path[-1][1]))
            assert mean(bool({0, 19} & {*cell}) for cell in path) <= 0.45
    assert all(harder > 1.1 * easier for easier, harder in pairwise(walked))


@pytest.mark.parametrize("texture", TEXTURES, ids=str)
def test_mending_keeps_the_texture(texture):
    def dead_ends(ends):
        mazes = [make("medium", seed, ends=ends, **texture) for seed in range(8)]
        return mean(len(ways) == 1 for maze in mazes for ways in links(maze))

    assert dead_ends("centre") == pytest.approx(dead_ends("none"), abs=0.025)
