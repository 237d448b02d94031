"""What is on the paper is what is in the data."""

import itertools
from math import asin, dist

import pytest
from PIL import Image, ImageChops, ImageDraw

from generator.maze.grids import TILINGS
from generator.outlines.geometry import bounds
from generator.outlines.plane import Plane
from layouts.drawing import points_of
from layouts.figures.knight.examples import KNIGHT
from layouts.figures.maze.examples import BRIDGE, MAZE, MAZE_WRONG_TURN
from layouts.figures.maze.plan import MazePlan
from layouts.figures.sudoku.examples import SUDOKU, SUDOKU_STEPS
from makebook.kinds import KINDS
from tests.books import BARE

OPEN = 255


def test_sudoku_digits(build):
    book = build(
        f"seed: 1\n{BARE}sections:\n"
        "- {kind: sudoku, count: 3, size: 6, per_page: 2}\n"
        "- {kind: sudoku, count: 2, variant: jigsaw, per_page: 4}\n"
        "- {kind: sudoku, count: 1, size: 16}\n"
    )
    for puzzle, data in zip(book.puzzles, book.data):
        size = data["size"]
        printed = book.grid(puzzle["page"], puzzle["box"], size, size)
        assert printed == [str(digit or "") for digit in data["givens"]]
        answer = book.grid(puzzle["answer_page"], puzzle["answer_box"], size, size)
        assert answer == list(map(str, data["solution"]))
    for _, x, y in book.characters(1, book.puzzles[0]["box"]):
        assert (x * 6 % 1, y * 6 % 1) == pytest.approx((0.5, 0.5), abs=0.05)


def test_symbols_and_cage_sums(build):
    book = build(
        f"seed: 1\n{BARE}sections:\n- {{kind: sudoku, count: 1, size: 4, symbols: Fish}}\n"
        "- {kind: sudoku, count: 1, variant: killer, difficulty: medium}\n"
    )
    word, killer = book.puzzles
    assert book.grid(1, word["box"], 4, 4) == [["", *"FISH"][d] for d in word["data"]["givens"]]
    sums = {min(cage["cells"]): str(cage["sum"]) for cage in killer["data"]["cages"]}
    assert book.grid(killer["page"], killer["box"], 9, 9) == [sums.get(n, "") for n in range(81)]


def test_knight_numbers(kids):
    for puzzle in (p for p in kids.puzzles if p["kind"] == "knight"):
        data = puzzle["data"]
        rows, columns = data["rows"], data["columns"]
        moves = {row * columns + column: move for move, (row, column) in enumerate(data["tour"], 1)}
        answer = kids.grid(puzzle["answer_page"], puzzle["answer_box"], rows, columns)
        assert answer == [str(moves.get(n, "")) for n in range(rows * columns)]
        printed = kids.grid(puzzle["page"], puzzle["box"], rows, columns)
        numbers = {
            n: digits
            for n, text in enumerate(printed)
            if (digits := "".join(filter(str.isdigit, text)))
        }
        assert numbers == {row * columns + column: str(move) for move, row, column in data["clues"]}
        spelled = "".join(filter(str.isalpha, "".join(printed[n] for n in moves)))
        assert spelled == "".join(filter(str.isalpha, data["sentence"].upper()))


def wall_faults(book, puzzle):
    """Compares every side of every cell with the paper, then floods the white from the start."""
    data, tiling = puzzle["data"], TILINGS[puzzle["data"]["grid"]]
    cells = [tuple(cell) for cell in data["cells"]]
    left, top, right, bottom = bounds([corner for cell in cells for corner in tiling.corners(cell)])
    x0, y0, x1, y1 = puzzle["box"]
    paper = book.picture(puzzle["page"], (x0 - 2, y0 - 2, x1 + 2, y1 + 2), scale=1.5)
    paper = paper.convert("L").point(lambda shade: OPEN * (shade > 170))

    def at(point):
        x, y = (point[0] - left) / (right - left), (point[1] - top) / (bottom - top)
        return round(1.5 * (2 + x * (x1 - x0)) - 0.5), round(1.5 * (2 + y * (y1 - y0)) - 0.5)

    faults = []
    passages = {frozenset((cells[a], cells[b])) for a, b in data["passages"]}
    doors = {(cells[end], side) for end, side in zip((data["start"], data["end"]), data["doors"])}
    for cell in cells:
        for side, other in enumerate(tiling.around(cell)):
            x, y = at(tiling.doorway(cell, side)[0])
            inked = paper.crop((x - 1, y - 1, x + 2, y + 2)).getextrema()[0] == 0
            if (cell, side) not in doors and inked == (frozenset((cell, other)) in passages):
                faults.append((cell, side))
    for cell, side in doors:  # shut them, so that the way cannot go round the outside
        corners = tiling.corners(cell)
        shutter = [corners[side], tiling.doorway(cell, side)[0], corners[(side + 1) % len(corners)]]
        ImageDraw.Draw(paper).line(list(map(at, shutter)), fill=0, width=3)
    plane = Plane(*paper.size)
    ends = [at(tiling.centre(cells[data[end]])) for end in ("start", "end")]
    start, end = (1 << x + y * plane.stride for x, y in ends)
    reached = plane.flood(start, plane.above(paper, 0))
    return faults + ["no way"] * (not reached & end) + ["leak"] * (reached & 1)


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize("theme", ["kids", "classic"])
def test_the_printed_walls_are_the_mazes_and_the_white_leads_through(build, grid, theme):
    book = build(
        f"seed: 1\ntheme: {theme}\n"
        f"{BARE}sections: [{{kind: maze, count: 2, grid: {grid}, size: 16}}]"
    )
    assert [wall_faults(book, puzzle) for puzzle in book.puzzles] == [[], []]


def test_that_check_sees_a_wrongly_drawn_wall(build, monkeypatch):
    from dataclasses import replace

    honest = MazePlan.walls

    def blocked(plan):
        step = set(plan.maze.solution[3:5])
        kept = tuple(passage for passage in plan.maze.passages if set(passage) != step)
        return honest(MazePlan(replace(plan.maze, passages=kept)))

    monkeypatch.setattr(MazePlan, "walls", blocked)
    book = build(f"seed: 1\n{BARE}sections: [{{kind: maze, count: 1}}]")
    assert "no way" in wall_faults(book, book.puzzles[0])


def test_the_answer_path_covers_the_solution_and_nothing_else(build):
    book = build(
        f"seed: 1\n{BARE}page: {{ink: black}}\n"
        f"sections: [{{kind: maze, count: 6, size: 14, answers_per_page: 6}}]"
    )
    for puzzle, data in zip(book.puzzles, book.data):
        paper = book.picture(puzzle["answer_page"], puzzle["answer_box"], 4).convert("L")
        step = paper.width / 14
        middles = [
            [round(step * n) for n in (c + 0.35, r + 0.35, c + 0.65, r + 0.65)]
            for r, c in data["cells"]
        ]
        inked = {n for n, box in enumerate(middles) if paper.crop(box).getextrema()[0] < 160}
        assert inked == set(data["solution"])


@pytest.mark.parametrize("grid", TILINGS)
def test_icons_stand_clear_of_every_wall(grid):
    import makebook

    for outline in [{"text": "Sam"}, *({"shape": name} for name in ("star", "cat", "duck"))]:
        maze = KINDS["maze"].from_json(
            makebook.make_puzzle("maze", seed=1, grid=grid, **outline).data
        )
        plan = MazePlan(maze)
        floor = Image.new("1", (1600, 1600))
        for cell in maze.cells:
            ImageDraw.Draw(floor).polygon(
                [(800 + 20 * x, 800 + 20 * y) for x, y in plan.tiling.corners(cell)], 1
            )
        for end in (0, 1):
            (x, y), radius = plan.icon_spot(end, 1.2, 0.6)
            assert radius == 1.2
            icon = Image.new("1", floor.size)
            ImageDraw.Draw(icon).circle((800 + 20 * x, 800 + 20 * y), 20 * radius, 1)
            assert not ImageChops.logical_and(floor, icon).getbbox()


@pytest.mark.parametrize("grid", TILINGS)
def test_the_strokes_cover_every_wall_once_and_nothing_else(grid):
    import makebook

    data = makebook.make_puzzle("maze", seed=1, grid=grid, shape="cat").data
    maze, tiling = KINDS["maze"].from_json(data), TILINGS[grid]
    opened = {frozenset((maze.cells[a], maze.cells[b])) for a, b in maze.passages}
    for end, side in zip((maze.start, maze.end), maze.doors):
        opened.add(frozenset((maze.cells[end], tiling.around(maze.cells[end])[side])))
    lengths = {}
    for cell in maze.cells:
        corners = tiling.corners(cell)
        for other, a, b in zip(tiling.around(cell), corners, [*corners[1:], corners[0]]):
            chord, radius = dist(a, b), tiling.bend(a, b)
            length = 2 * radius * asin(chord / radius / 2) if radius else chord
            lengths[frozenset((cell, other))] = length
    drawn, pen = 0, None
    for verb, numbers in MazePlan(maze).walls():
        points = points_of([("M", pen or numbers), (verb, numbers)])
        drawn += (verb != "M") * sum(itertools.starmap(dist, itertools.pairwise(points)))
        pen = points[-1]
    assert drawn == pytest.approx(sum(lengths[side] for side in lengths.keys() - opened), abs=0.1)


def test_walls_are_long_strokes():
    segments = MazePlan(MAZE).walls()
    unit_walls = 2 * 6 * 7 + 6 + 7 - len(MAZE.passages) - 2
    assert sum(verb == "M" for verb, _ in segments) < unit_walls / 4


def test_the_worked_examples_are_true():
    KINDS["maze"].verify(MAZE)
    KINDS["maze"].verify(BRIDGE)
    KINDS["knight"].verify(KNIGHT)
    passages = set(map(frozenset, MAZE.passages))
    wrong = MAZE_WRONG_TURN
    assert all(frozenset(step) in passages for step in itertools.pairwise(wrong))
    assert sum(wrong[-1] in passage for passage in passages) == 1
    for variant, puzzle in SUDOKU.items():
        KINDS["sudoku"].verify(puzzle)
        filled = {cell for cell, digit in enumerate(puzzle.givens) if digit}
        for _, cells in SUDOKU_STEPS[variant]:
            assert len(set(cells) - filled) == 1
            filled |= set(cells)
