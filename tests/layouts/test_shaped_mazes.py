"""A maze in a smooth outline is still the maze in the data, judged by the pixels of its page."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from generator.maze.grids import TILINGS
from generator.outlines.geometry import bounds
from generator.outlines.plane import Plane
from generator.outlines.shapes import SHAPES
from layouts.drawing import MM
from layouts.figures.maze import drawing, shaped_plan, shore
from layouts.figures.maze.shaped_plan import ShapedPlan
from tests.books import BARE

PIXELS = 26  # to a cell
NARROWEST = {"square": 1, "hex": 0.577, "triangle": 0.866, "circle": 0.95}  # of a plain maze
LEAST_SHARE = 0.78
PICTURES = ("snowman", "whale", "pumpkin", "bus")


@pytest.fixture(autouse=True)
def forgotten_plans():
    yield
    shaped_plan.shaped_plan.cache_clear()
    shore.shore_of.cache_clear()


class Paper:
    """The dark ink round one maze."""

    def __init__(self, book, puzzle):
        data = self.data = puzzle["data"]
        self.tiling, self.cells = TILINGS[data["grid"]], [tuple(cell) for cell in data["cells"]]
        corners = [corner for cell in self.cells for corner in self.tiling.corners(cell)]
        left, top, right, _ = bounds(corners)
        x0, y0, x1, y1 = puzzle["box"]
        self.unit = unit = (x1 - x0) / (right - left)
        across, down = min(x0 - 1, 6 * unit), min(y0 - 1, 6 * unit)
        self.origin = left - across / unit, top - down / unit
        box = x0 - across, y0 - down, min(x1 + across, 611), min(y1 + down, 791)
        picture = book.picture(puzzle["page"], box, PIXELS / unit).convert("RGB")
        red, green, blue = picture.split()
        self.plane = Plane(*picture.size)
        self.white = self.plane.above(ImageChops.lighter(ImageChops.lighter(red, green), blue), 132)
        self.ink = self.plane.whole & ~self.white

    def spot(self, point, reach=1):
        x, y = (int(PIXELS * (n - origin)) for n, origin in zip(point, self.origin))
        side, stride = 2 * reach + 1, self.plane.stride
        square = sum((1 << side) - 1 << down * stride for down in range(side))
        return square << x - reach + (y - reach) * stride

    def faults(self):
        """Two doors part the walls of a perfect maze in two. A gap too many would make a third
        piece, and a way that is shut or pinched stops a broad pencil."""
        tiling, plane, inside = self.tiling, self.plane, set(self.cells)
        ways = {frozenset((self.cells[a], self.cells[b])) for a, b in self.data["passages"]}
        faults, walls = [], 0
        for cell in self.cells:
            for side, other in enumerate(tiling.around(cell)):
                if other in inside and cell < other:
                    inked = self.spot(tiling.doorway(cell, side)[0], 2) & self.ink
                    walls |= inked
                    if bool(inked) == (frozenset((cell, other)) in ways):
                        faults.append((cell, side))
        ink, pieces = plane.grown(self.ink, 1), 0
        while walls:
            walls &= ~plane.flood(walls & -walls, ink)
            pieces += 1
        faults += [f"{pieces} pieces"] * (pieces > 2)
        wall = 1.3 * min(2.3, 0.25 + 0.07 * self.unit) / self.unit
        pencil = int(PIXELS * (LEAST_SHARE * NARROWEST[self.data["grid"]] - wall) / 2 - 1)
        room = plane.whole & ~plane.grown(self.ink, pencil)
        reached = plane.flood(plane.edge, room)
        lost = [cell for cell in self.cells if not self.spot(tiling.centre(cell), 5) & reached]
        return faults + [("unreached", cell) for cell in lost[:1]]


def shaped(build, shapes, grid="square", seed=1, more=""):
    return build(
        f"seed: {seed}\nversion: 2\ntheme: kids\n{BARE}sections: [{{kind: maze, per_page: 1, "
        f"count: {len(shapes)}, grid: {grid}, shape: [{', '.join(shapes)}]{more}}}]"
    )


@pytest.mark.parametrize("grid", TILINGS)
def test_a_broad_pencil_reaches_every_cell_and_finds_no_short_cut(build, grid):
    shapes = (*SHAPES, *PICTURES)
    book = shaped(build, shapes, grid, more=", icons: star")
    faults = {shape: Paper(book, puzzle).faults() for shape, puzzle in zip(shapes, book.puzzles)}
    assert {shape: found for shape, found in faults.items() if found} == {}


def test_that_check_sees_a_short_cut_along_the_outline(build, monkeypatch):
    def leaky(plan):
        cells = list(plan._owners)
        pockets = range(len(plan.maze.cells), len(cells))
        return [(n, other) for n in pockets for other in plan.tiling.neighbours(cells)[n]]

    monkeypatch.setattr(ShapedPlan, "_openings", leaky)
    book = shaped(build, ["heart"])
    assert any("pieces" in fault for fault in Paper(book, book.puzzles[0]).faults())


def test_that_check_sees_a_pinched_passage(build, monkeypatch):
    monkeypatch.setattr(shore, "MARGIN", 0.01)
    monkeypatch.setattr(shore.Shore, "_tight_ways", lambda *_: ())
    book = shaped(build, ["moon"], seed=2)
    assert any("unreached" in fault for fault in Paper(book, book.puzzles[0]).faults())


def test_a_roof_keeps_its_point(build):
    book = shaped(build, ["house"], more=", ends: none")
    paper = Paper(book, book.puzzles[0])
    walls = max(paper.plane.patches(paper.ink), key=int.bit_count)
    rows = [row for row in paper.plane.rows(walls) if row]
    spans = [row.bit_length() - (row & -row).bit_length() for row in rows[:PIXELS]]
    assert spans[0] < PIXELS / 4
    assert spans[PIXELS - 1] - spans[PIXELS // 2] == pytest.approx(PIXELS, abs=5)


def test_pictures_touch_no_wall_or_arrow(build, monkeypatch):
    def pages(draw):
        monkeypatch.setattr(drawing.MazeDrawer, "draw", draw)
        book = shaped(build, ["story"] * 8, more=", topic: christmas")
        return [book.picture(p["page"], (0, 0, 611, 791), 1).convert("L") for p in book.puzzles]

    def only(wanted):
        def draw(drawer, *arguments, **keywords):
            made.clear()
            whole = honest(drawer, *arguments, **keywords)
            return replace(whole, shapes=[s for s in whole.shapes if wanted(id(s) in made)])

        return draw

    def facing(*arguments):
        made.update(map(id, shapes := turned(*arguments)))
        return shapes

    made, honest, turned = set(), drawing.MazeDrawer.draw, drawing.facing
    monkeypatch.setattr(drawing, "facing", facing)
    for blank, *both in zip(*map(pages, map(only, (lambda _: False, bool, lambda is_: not is_)))):
        plane = Plane(*blank.size)
        pictures, maze = (plane.above(ImageChops.difference(page, blank), 8) for page in both)
        assert len(list(plane.patches(plane.grown(pictures, 4)))) >= 3
        assert not pictures & maze


def test_a_wide_shape_makes_way_for_the_picture_at_its_side(build, monkeypatch):
    def pictures(drawer, cast, ends, box, layers):
        sides.extend(2 * half * layers.scale / MM for _, half in ends)
        return honest(drawer, cast, ends, box, layers)

    sides, honest = [], drawing.MazeDrawer._pictures
    monkeypatch.setattr(drawing.MazeDrawer, "_pictures", pictures)
    shaped(build, ["story"] * 4, seed=4, more=", topic: vehicles, difficulty: beginner")
    assert len(sides) == 8
    assert min(sides) >= 17
