"""What fits a page, what is said when it does not, and whether that advice holds."""

import copy
import re
from itertools import combinations

import pytest
import yaml
from PIL import Image, ImageDraw

import makebook
from layouts import preflight
from layouts.drawing import MM
from layouts.figures.maze.plan import MazePlan
from layouts.pages.page import draw_page
from layouts.printers import Press
from makebook import pipeline
from makebook.puzzles.making import Maker
from makebook.spec import load
from makebook.workers import Workers
from tests.books import BARE, CONFIG, ROOT


def book(*sections, theme="classic", size="letter", **keys):
    return {"seed": 1, "theme": theme, "page": {"size": size}, "sections": [*sections], **keys}


def maze(**keys):
    return {"kind": "maze", "count": keys.get("per_page", 1), **keys}


def verdict(spec, stage=pipeline.check):
    """What the stage returns, or None if it refuses; and its warnings or problems."""
    try:
        plan = pipeline.make_plan(load.from_data(spec))
        with Workers(1) as workers:
            return stage(plan, Maker(workers)), plan.warnings
    except makebook.InputError as error:
        return None, list(error.problems)


def offers(problem):
    found = re.search(r" Write (.*)\.$", problem.message)
    return found[1].split(", or ") if found else []


def following(spec, problem, offer):
    spec = copy.deepcopy(spec)
    keys, _, parts = offer.removesuffix(", which fills the page").partition(" in part")
    change, section = yaml.safe_load(keys.replace(" and ", "\n")), spec["sections"][problem.path[1]]
    spec["page"] |= change.pop("page", {})
    section.update({key: change.pop(key) for key in list(change) if key.endswith("per_page")})
    for target in [section["mix"][int(n) - 1] for n in re.findall(r"\d", parts)] or [section]:
        target.update(change)
    return spec


def corridors(typeset):
    """The width in millimetres of each maze as it is drawn."""
    widths = []
    for page in typeset.book.pages:
        for placed in draw_page(page, typeset.book.margins, typeset.style)[1]:
            if not placed.answer:
                plan = MazePlan(placed.entry.figure.maze)
                scale = (placed.box[2] - placed.box[0]) / (plan.bounds[2] - plan.bounds[0])
                widths.append(scale * plan.tiling.corridor / MM)
    return widths


def sizes(spec):
    return [o.variation.options.size for o in pipeline.make_plan(load.from_data(spec)).orders]


@pytest.mark.parametrize("theme", ["kids", "classic", "large-print"])
@pytest.mark.parametrize("size", ["a5", "6x9", "letter"])
def test_any_count_to_a_page_fits_or_is_refused(build, theme, size):
    built = 0
    for per_page, answers in [(1, 1), (2, 2), (4, 6), (6, 12)]:
        try:
            made = build(
                f"seed: 1\ntheme: {theme}\nlanguage: de\npage: {{size: {size}}}\n{BARE}sections:\n"
                f"- {{count: 12, difficulty: beginner, per_page: {per_page}, "
                f"answers_per_page: {answers},\n"
                "   mix: [{kind: maze, size: 6}, {kind: sudoku, size: 4}, "
                "{kind: knight, size: 4x5}]}"
            )
        except makebook.InputError as error:
            assert re.search(r"too small.*per_page: \d", str(error))
            continue
        built += 1
        assert [p["kind"] for p in made.puzzles] == ["maze", "sudoku", "knight"] * 4
        assert sum(p["page"] == 1 for p in made.puzzles) == per_page
        boxes = [
            (p[f"{side}page"], *p[f"{side}box"]) for p in made.puzzles for side in ("", "answer_")
        ]
        for a, b in combinations(boxes, 2):
            assert a[0] != b[0] or a[3] < b[1] or b[3] < a[1] or a[4] < b[2] or b[4] < a[2]
        home = Press("home", made.pdf[0].get_size(), "colour", "white")
        pages, smallest = range(1, len(made.pdf) + 1), 16 if theme == "large-print" else 7
        assert preflight.interior_faults(made.result.pdf.read_bytes(), pages, home, smallest) == []
    assert built >= (1 if theme == "large-print" else 2)


CRAMPED = [
    book(maze(shape="fish", difficulty="medium"), theme="kids", size="a5"),
    book(maze(difficulty="medium"), theme="kids", size="5x7"),
    book(maze(text="Emma"), theme="large-print", size="6x9"),
    book(maze(grid="hex", size="40x16", per_page=2), theme="kids", size="a5"),
    book(maze(grid="triangle", size="60x24", ends="corners"), theme="kids", size="a5"),
    book(maze(grid="circle", size=30, ends="centre"), theme="kids", size="a5"),
]


@pytest.mark.parametrize("spec", CRAMPED)
def test_a_cramped_maze_prints_at_the_width_that_every_seed_is_warned_of(spec):
    (warning,) = verdict(spec)[1]
    told = float(re.search(r"corridors are ([\d.]+) mm wide", warning.message)[1])
    for seed in range(4):
        typeset, said = verdict(spec | {"seed": seed}, pipeline.compose)
        assert said == [warning]
        assert told - 0.01 <= min(corridors(typeset)) < told + 0.1


def test_the_warning_reaches_the_build_once(build):
    made = build(
        f"seed: 1\ntheme: kids\npage: {{size: a5}}\n{BARE}sections: [{{kind: maze, "
        "count: 2, size: 30}]"
    )
    (warning,) = made.result.warnings
    assert "this theme advises 5 mm" in warning


def test_check_and_every_seed_give_the_same_pages_and_spaces():
    mix = [{"kind": "maze", "shape": ["duck", "star"]}, {"kind": "sudoku", "size": 6}]
    spec = book({"mix": mix, "count": 6}, maze(per_page=2), theme="large-print", size="7x10")

    def spaces(pages, style):
        return [page.body.spaces(style) for page in pages if page.entries]

    for seed in range(5):
        typeset, _ = verdict(spec | {"seed": seed}, pipeline.compose)
        assert spaces(typeset.book.pages, typeset.style) == spaces(
            verdict(spec)[0].pages, typeset.style
        )


def test_the_gutter_does_not_rest_on_the_length_of_hints():
    def gutter(count, hints):
        section = {"kind": "sudoku", "size": 6, "count": count, "per_page": 1, "hints": hints}
        pages, _ = verdict(book(section, page={"size": "6x9", "printer": "kdp"}))
        return len(pages.pages), pages.margins.inner

    (pages, with_hints), (more_pages, without) = gutter(108, True), gutter(120, False)
    assert pages <= more_pages <= 150
    assert with_hints > without


def test_only_the_hard_limit_and_the_users_own_refuse():
    assert verdict(book(maze(size=70), size="a5"))[0]
    for keys, limit in [({"size": 100}, "1.5 mm"), ({"size": 40, "min_corridor": 4}, "is 4 mm")]:
        pages, (problem,) = verdict(book(maze(**keys), size="a5"))
        assert pages is None
        assert limit in problem.message
    assert verdict(book(maze(size=90, min_corridor=1), size="a5"))[1] == []


def test_an_automatic_count_prefers_fewer_to_a_page():
    mix = [{"kind": "maze", "size": 24}, {"kind": "sudoku", "size": 4}]
    pages, said = verdict(book({"mix": mix, "count": 4}, theme="kids"))
    assert said == []
    assert {len(p.entries) for p in pages.pages if p.entries and not p.body.answer} == {1}


KDP = {"size": "6x9", "printer": "kdp"}
TOO_SMALL = [
    book(maze(size=2), version=2),
    book(maze(text="Anna Lena", size=10, per_page=6), size="a5"),
    book(maze(grid="circle", difficulty="hard", min_corridor=2, per_page=6), size="a5"),
    book({"kind": "sudoku", "count": 4, "per_page": 4}, theme="large-print", size="4x6"),
    book(maze(size=50, per_page=4), theme="kids"),
    book(maze(size=130), theme="kids"),
    book(maze(size=1000, per_page=6), theme="kids"),
    book(maze(text="Emma", size=90), theme="large-print", size="6x9"),
    book(maze(text="Maximilian", per_page=4), theme="kids", size="a5"),
    book(maze(shape=["butterfly", "boat"], grid="hex", size=60, per_page=2), size="a5"),
    book(maze(size=40, min_corridor=4), size="a5"),
    book(maze(difficulty=["easy", "expert"], count=4, per_page=4), theme="kids", size="a5"),
    book(maze(size=40, count=12, answers_per_page=12), size="a5"),
    book(maze(size=40, count=48, per_page=2), theme="kids", page=KDP),
    book(
        {"mix": [{"kind": "maze", "size": 90}, {"kind": "maze", "size": 80}], "count": 2}, size="a5"
    ),
    book({"kind": "sudoku", "count": 6, "per_page": 6}, theme="large-print"),
    book({"kind": "sudoku", "count": 1, "size": 12}, theme="large-print", size="4x6"),
    book({"kind": "knight", "count": 1, "size": 18, "style": "free"}, theme="kids", size="a5"),
]


@pytest.mark.parametrize("spec", CRAMPED + TOO_SMALL)
def test_every_suggestion_builds(spec):
    pages, (problem, *_) = verdict(spec)
    assert offers(problem)
    for offer in offers(problem):
        typeset, said = verdict(following(spec, problem, offer), pipeline.compose)
        assert typeset, (offer, said)
        assert not (pages and said), "advice in a warning must end it"


def test_all_sections_size_problems_come_together():
    sudoku = {"kind": "sudoku", "count": 20, "per_page": 6, "answers_per_page": 20}
    spec = book(maze(size=120), maze(), sudoku, maze(text="Emma", size=8), size="a5")
    assert sorted(problem.path[1:] for problem in verdict(spec)[1]) == [
        (0, "size"),
        (2, "answers_per_page"),
        (2, "per_page"),
        (3, "size"),
    ]


EXAMPLES = [*sorted(CONFIG.glob("*.yaml")), *sorted((ROOT / "makebook/starters").glob("*.yaml"))]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_the_examples_and_starters_are_not_cramped(path):
    plan = pipeline.make_plan(load.from_file(path))
    with Workers(1) as workers:
        assert pipeline.warnings(plan, pipeline.check(plan, Maker(workers))) == []


RAMP = ["beginner", "easy", "medium", "hard", "expert"]


def test_fitted_sizes_never_change():
    ramp = maze(size="fit", difficulty=RAMP, count=5)
    assert sizes(book(ramp)) == [(13, 12), (19, 18), (28, 26), (40, 37), (54, 50)]
    assert sizes(book(ramp, theme="kids", size="a5")) == [
        (9, 8),
        (13, 12),
        (19, 17),
        (29, 27),
        (38, 35),
    ]
    others = [{"grid": "hex"}, {"grid": "triangle"}, {"grid": "circle"}, {"shape": "fish"}]
    others += [{"text": "Al"}, {"per_page": 2}, {"min_corridor": 3}]
    sections = [maze(size="fit", **keys) | {"count": 1} for keys in others]
    assert sizes(book(*sections, theme="large-print", page=KDP)) == [
        (12, 13),
        (17, 9),
        (16, 16),
        (22, 18),
        (23, 23),
        (22, 7),
        (30, 28),
    ]


@pytest.mark.parametrize("theme", ["kids", "classic", "large-print"])
@pytest.mark.parametrize("size", ["4x6", "a5", "letter", "11x8.5"])
def test_a_fitted_maze_has_its_advised_corridors(theme, size):
    grids = ("square", "hex", "triangle", "circle")
    sections = [maze(size="fit", grid=grid, difficulty="hard") for grid in grids]
    if size != "4x6":
        sections += [maze(size="fit", shape="heart"), maze(size="fit", min_corridor=4)]
    if size in ("letter", "11x8.5"):
        sections += [maze(size="fit", per_page=2), maze(size="fit", per_page=4)]
    pages, said = verdict(book(*sections, theme=theme, size=size))
    assert pages
    assert said == []


def test_the_code_of_a_fitted_maze_redraws_it(build):
    made = build(
        f"seed: 1\npage: {{size: a5}}\n{BARE}sections: [{{kind: maze, size: Fit, count: 1}}]"
    )
    assert makebook.puzzle_from_code(made.puzzles[0]["code"]).data == made.data[0]


def test_a_maze_without_choices_is_drawn_again_or_refused():
    for seed in range(10):
        puzzle = makebook.make_puzzle("maze", "expert", seed=seed, version=2, size="3x4")
        assert puzzle.data["effort"]["decisions"]
        assert makebook.puzzle_from_code(puzzle.code).data == puzzle.data
    pages, (problem,) = verdict(book(maze(size=2), version=2))
    assert pages is None
    assert re.search("no choices.*Write size: fit", problem.message)


def test_version_1_keeps_a_tiny_maze_and_says_so():
    typeset, (warning,) = verdict(book(maze(size=2)), pipeline.compose)
    assert typeset.edition.records[0].puzzle.effort.decisions == 0
    assert "no choices" in warning.message


@pytest.mark.parametrize("version", [1, 2])
def test_a_picture_of_one_corridor_is_refused(tmp_path, version):
    picture = Image.new("L", (420, 420), 255)
    ImageDraw.Draw(picture).rectangle((10, 10, 22, 409), fill=0)
    picture.save(path := tmp_path / "line.png")
    pages, (problem,) = verdict(book(maze(image=str(path), size=30), version=version))
    assert pages is None
    assert re.search("too thin.*plumper shape", problem.message)


def test_own_puzzles_that_are_already_printed_are_skipped(build, refused):
    a, b, c = (
        "".join(map(str, makebook.make_puzzle("sudoku", seed=seed).data["givens"]))
        for seed in range(3)
    )

    def spec(*lists, keys=""):
        rows = [f"- {{kind: sudoku, puzzles: {puzzles!r}{keys}}}\n" for puzzles in lists]
        return f"seed: 1\n{BARE}sections:\n{''.join(rows)}"

    made = build(spec([a], [a, b]), name="first")
    assert ["".join(map(str, data["givens"])) for data in made.data] == [a, b]
    assert sum("puzzle 1: it is already in this book" in w for w in made.result.warnings) == 1
    avoid = f"avoid: ['{made.result.edition}']\n"
    (data,) = build(avoid + spec([a, b, c], keys=", count: 1")).data
    assert "".join(map(str, data["givens"])) == c
    assert "all of your puzzles" in refused(avoid + spec([a, b]))[0].message
    short = build(avoid + spec([a, c], keys=", count: 2"))
    assert (len(short.data), "so 1 fewer" in short.result.warnings[1]) == (1, True)


def test_the_board_that_a_beginners_knight_draws_decides_nothing():
    spec = book({"kind": "knight", "difficulty": "beginner", "count": 1}, size="a5")
    books = [verdict(spec | {"seed": seed}, pipeline.compose)[0] for seed in range(12)]
    assert len({b.edition.records[0].puzzle.columns for b in books}) > 1
    assert len({b.manuscript.entries[0].rooms for b in books}) == 1
