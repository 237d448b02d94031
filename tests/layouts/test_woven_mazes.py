"""Crossings, on paper."""

from itertools import pairwise

import pytest

import makebook
from layouts.drawing import MM
from layouts.figures.maze.woven_plan import WovenPlan
from tests.books import BARE
from tests.flooding import REACHED, Paper

HEAD = f"seed: 1\ntheme: kids\n{BARE}"


def is_tunnel(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 2


def paper_faults(book, puzzle):
    """A bridge's sides cut the white of each tunnel, so each stretch between tunnels must be
    one patch of white, and no more."""
    data, cells, paper = puzzle["data"], puzzle["data"]["cells"], Paper(book, puzzle)
    paper.shut_doors(data)
    stretch = {n: {n} for n in range(len(cells))}
    for a, b in data["passages"]:
        if not is_tunnel(cells[a], cells[b]):
            stretch.update(dict.fromkeys(joined := stretch[a] | stretch[b], joined))
    done = set()
    for number, cell in enumerate(cells):
        if number not in done:
            paper.flood(paper.at(*cell))
            done |= stretch[number]
            if done != {n for n, c in enumerate(cells) if paper.pixels[paper.at(*c)] == REACHED}:
                return [cell]
    return ["leak"] * (paper.pixels[0] == REACHED)


def test_the_white_follows_the_passages_and_stops_at_each_bridge(build):
    section = "{kind: maze, weave: true, count: 2, difficulty: [beginner, hard]}"
    book = build(f"{HEAD}sections: [{section}]")
    assert [paper_faults(book, puzzle) for puzzle in book.puzzles] == [[], []]


def test_that_check_sees_a_bridge_without_sides(build, monkeypatch):
    honest = WovenPlan.walls
    monkeypatch.setattr(WovenPlan, "walls", lambda plan: honest(plan)[2:])
    book = build(f"{HEAD}sections: [{{kind: maze, weave: true, count: 1}}]")
    assert paper_faults(book, book.puzzles[0])


def test_the_answer_line_is_dashed_where_it_goes_under(build):
    book = build(f"{HEAD}sections: [{{kind: maze, weave: true, count: 1}}]")
    (puzzle,), (data,) = book.puzzles, book.data
    paper = book.picture(puzzle["answer_page"], puzzle["answer_box"], 3).convert("RGB")
    step, path = (
        paper.width / (data["cells"][-1][1] + 1),
        [data["cells"][n] for n in data["solution"]],
    )

    def is_red(row, column):
        red, green, _ = paper.getpixel((int((column + 0.5) * step), int((row + 0.5) * step)))
        return red - green > 80

    tunnels = [(a, b) for a, b in pairwise(path) if is_tunnel(a, b)]
    assert tunnels
    for a, b in tunnels:
        shares = (0.15, 0.41, 0.5, 0.59, 0.85)
        places = [[m + (n - m) * share for m, n in zip(a, b)] for share in shares]
        assert [is_red(*place) for place in places] == [True, False, True, False, True]


@pytest.mark.parametrize("keys", ["", ", size: fit", ", shape: heart"])
def test_every_level_fits_a_letter_page_without_a_warning(build, keys):
    levels = "[beginner, easy, medium, hard, expert]"
    section = f"{{kind: maze, weave: true, count: 5, difficulty: {levels}{keys}}}"
    assert not build(f"{HEAD}page: {{size: letter}}\nsections: [{section}]").result.warnings


def test_the_narrower_corridor_is_the_one_that_is_measured(build):
    section = "{kind: maze, weave: true, count: 1, size: fit, min_corridor: 7}"
    book = build(f"{HEAD}sections: [{section}]")
    left, _, right, _ = book.puzzles[0]["box"]
    assert 10 <= (right - left) / (book.data[0]["cells"][-1][1] + 1) / MM < 11


@pytest.mark.parametrize("version", [1, 2])
def test_its_code_brings_a_woven_maze_back(version):
    puzzle = makebook.make_puzzle("maze", seed=1, version=version, weave=True)
    assert makebook.puzzle_from_code(puzzle.code).data == puzzle.data
    assert set(puzzle.data) == set(makebook.make_puzzle("maze", seed=1).data)
