"""Names as islands, on paper."""

import shutil
from copy import deepcopy
from dataclasses import replace

import pytest

import makebook
from generator.errors import BrokenPuzzle
from generator.maze.tree import links_of
from generator.rng import digest
from layouts.figures.maze import name_plan
from layouts.text.fonts import face
from makebook.kinds import KINDS
from makebook.kinds.maze.island_letters import set_in_grid
from tests.books import BARE
from tests.flooding import REACHED, WHITE, Paper
from tests.layouts.test_dense import DEJAVU

MAZES, FONTS = KINDS["maze"], face("andika", True)
HEAD = f"version: 2\nseed: 1\n{BARE}"


def paper_faults(book, puzzle):
    """The white must lead from the start to every cell, and by the passages alone: with those
    shut, no two cells share any."""
    data, cells, paper = puzzle["data"], puzzle["data"]["cells"], Paper(book, puzzle)
    paper.shut_doors(data)
    walked = deepcopy(paper)
    walked.flood(paper.at(*cells[data["start"]]))
    faults = ["no way"] * any(walked.pixels[paper.at(*cell)] != REACHED for cell in cells)
    faults += ["leak"] * (walked.pixels[0] == REACHED)
    for a, b in data["passages"]:
        paper.shut(cells[a], cells[b][0] - cells[a][0], cells[b][1] - cells[a][1])
    shared = set()
    for number, (cell, linked) in enumerate(zip(cells, links_of(len(cells), data["passages"]))):
        if paper.pixels[paper.at(*cell)] != WHITE and number not in shared:
            return [*faults, "false opening"]
        fresh = [n for n in linked if paper.pixels[paper.at(*cells[n])] == WHITE]
        paper.flood(paper.at(*cell))
        # A passage may open out round a corner, where a straight line does not shut it.
        shared.update([n for n in fresh if paper.pixels[paper.at(*cells[n])] == REACHED][:1])
    return faults


@pytest.mark.parametrize(
    ("look", "names"),
    [
        ("theme: kids", "Olivia, Zoë, அம்மா"),
        ("page: {ink: black}", "Li, Юля, Anne-Marie Featherstone"),
    ],
)
def test_the_white_leads_through_by_the_passages_alone(build, look, names):
    section = f"{{kind: maze, text: [{names}], difficulty: [beginner, medium]}}"
    book = build(f"{HEAD}{look}\nsections: [{section}]")
    assert [paper_faults(book, puzzle) for puzzle in book.puzzles] == [[]] * 3
    assert all(
        x1 - x0 > 400 and y1 - y0 > 400 for x0, y0, x1, y1 in (p["box"] for p in book.puzzles)
    )


def test_that_check_sees_a_wall_that_stops_short_of_a_letter(build, monkeypatch):
    honest = name_plan.partings

    def gappy(letters, cells):
        return [
            parting for parting in honest(letters, cells) if parting.cells[1] - parting.cells[0] < 3
        ]

    monkeypatch.setattr(name_plan, "partings", gappy)
    book = build(f"{HEAD}sections: [{{kind: maze, text: Olivia}}]")
    assert "false opening" in paper_faults(book, book.puzzles[0])


def boxes(text, size=(17, 20)):
    contours = set_in_grid(text, FONTS, size).contours
    points = [[step[-2:] for step in contour] for contour in contours]
    return [(*map(min, zip(*own)), *map(max, zip(*own))) for own in points]


@pytest.mark.parametrize(
    ("text", "lines"),
    [("SNOWMAN", 1), ("W" * 24, 1), ("Al B", 1), ("Anne-Marie", 2), ("Alexandra Featherstone", 2)],
)
def test_a_name_wraps_only_at_a_space_or_hyphen(text, lines):
    found = boxes(text)
    rows = {y for _, top, _, bottom in found for y in range(top, bottom)}
    assert sum(y - 1 not in rows for y in rows) == lines
    assert min(box[0] for box in found) >= 1000 and max(box[2] for box in found) <= 16_000


def test_the_dots_of_zoe_stay_apart_with_the_line_round_them():
    left, right = sorted(sorted(boxes("Zoë"), key=lambda box: box[3])[:2])
    assert right[0] - left[2] > 3 * set_in_grid("Zoë", FONTS, (17, 20)).edge


def test_only_small_letters_stand_on_a_plaque():
    assert not set_in_grid("SNOWMAN", FONTS, (17, 20)).plaque
    assert set_in_grid("Wolfeschlegelsteinhausen", FONTS, (17, 20)).plaque == (1, 9, 16, 11)


def test_typesetting_keeps_the_letters_that_seeds_rest_on():
    found = [vars(set_in_grid(text, FONTS, (17, 20))) for text in ("Zoë 7", "அம்மா", "Юля")]
    assert digest(found) == 8615808984820614599


def test_each_version_has_its_lettering_and_may_ask_for_the_other():
    def islands(version, **keys):
        return (
            "letters"
            in makebook.make_puzzle("maze", seed=1, version=version, text="Al", **keys).data
        )

    assert (islands(1), islands(2)) == (False, True)
    assert islands(1, lettering="islands") and not islands(2, lettering="corridors")


def test_the_verifier_rejects_a_letter_in_a_corridor():
    maze = MAZES.from_json(makebook.make_puzzle("maze", seed=1, version=2, text="Al").data)
    MAZES.verify(maze)
    stray = ((500, 500), (1500, 500), (1500, 1500))
    letters = replace(maze.letters, contours=(*maze.letters.contours, stray))
    with pytest.raises(BrokenPuzzle, match="a letter blocks a cell"):
        MAZES.verify(replace(maze, letters=letters))


@pytest.mark.skipif(not DEJAVU.exists(), reason="needs a font with Hebrew")
def test_another_script_comes_from_the_fallback_and_runs_its_own_way(build, tmp_path):
    shutil.copy(DEJAVU, tmp_path / "own.ttf")
    book = build(f"{HEAD}fonts: {{fallback: own.ttf}}\nsections: [{{kind: maze, text: לי}}]")
    lamed, yod = sorted(book.data[0]["letters"]["contours"], key=lambda c: min(s[-1] for s in c))
    assert lamed[0][0] > yod[0][0]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("text: 小明", "fonts.fallback"),
        ("text: 小明, lettering: corridors", "lettering: islands"),
        ("text: Al, size: 5", "7 cells or more"),
        ("text: Al, size: 7, ends: [[0, 0], [3, 2]]", "under the letters"),
        ("text: Al, weave: true", "cannot weave"),
        ("lettering: islands", "no text"),
    ],
)
def test_what_cannot_be_set_is_refused(refused, keys, words):
    (problem,) = refused(f"{HEAD}sections: [{{kind: maze, {keys}}}]")
    assert words in problem.message


def test_a_class_gets_a_maze_for_any_name_and_another_grid_gives_way(build):
    pupils = "pupils: [Li, Zoë O'Neill, Maximiliana Featherstone, Юля]"
    book = build(f"{HEAD}{pupils}\nsections: [{{kind: maze, grid: hex, text: '{{name}}'}}]")
    assert [(data["grid"], "letters" in data) for data in book.data] == [("square", True)] * 4
    (warning,) = book.result.warnings
    assert "lettering: corridors" in str(warning)


def test_a_small_space_still_gets_enough_cells_to_go_round(build):
    book = build(f"{HEAD}theme: kids\nsections: [{{kind: maze, text: [I, Gigi], per_page: 6}}]")
    assert all(min(data["cells"][-1]) >= 6 for data in book.data)
