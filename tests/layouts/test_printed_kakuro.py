"""What a kakuro's pages say is true, and is what the data holds."""

import re
from dataclasses import replace
from itertools import combinations, product

import pytest

import makebook
from generator.kakuro.count import count_solutions
from generator.kakuro.techniques import TECHNIQUES
from generator.logic.model import Hint
from layouts.drawing import Text
from layouts.figures.kakuro.examples import KAKURO, KAKURO_STEPS, kakuro_of
from layouts.figures.kakuro.figure import KakuroFigure
from layouts.figures.kakuro.techniques import POSITIONS
from layouts.pages.samples import legible
from layouts.text.catalogue import LANGUAGES
from layouts.text.fonts import figure_height
from makebook import pipeline
from makebook.spec.load import from_data
from tests.books import BARE

THEMES = ("classic", "kids", "large-print")


def style_of(**book):
    sections = [{"kind": "kakuro", "count": 1}]
    return pipeline.make_plan(from_data({"seed": 1, "sections": sections, **book})).style


def test_sums_givens_and_answers_are_printed_in_their_places(build):
    book = build(
        f"seed: 1\ntheme: classic\npage: {{size: 6x9}}\n{BARE}sections:\n"
        "- {kind: kakuro, count: 2, difficulty: beginner, per_page: 2}\n"
        "- {kind: cross-sums, count: 1, size: 8x10, difficulty: easy}\n"
        "- {kind: kakuro, count: 1, size: 14, difficulty: medium}\n"
    )
    assert not book.result.warnings
    assert [(data["columns"], data["rows"]) for data in book.data[2:]] == [(8, 10), (14, 14)]
    for puzzle, data in zip(book.puzzles, book.data):
        rows, columns = data["rows"], data["columns"]
        wanted = {(cell, "white"): str(digit) for cell, digit in enumerate(data["givens"]) if digit}
        for run in data["runs"]:
            first, step = run["cells"][0], run["cells"][1] - run["cells"][0]
            wanted[first - step, "upper" if step == 1 else "lower"] = str(run["sum"])
        printed = {}
        for sign, x, y in sorted(
            book.characters(puzzle["page"], puzzle["box"]), key=lambda c: c[1]
        ):
            cell = int(y * rows) * columns + int(x * columns)
            half = "upper" if x * columns % 1 > y * rows % 1 else "lower"
            place = cell, "white" if data["solution"][cell] else half
            printed[place] = printed.get(place, "") + sign
        assert printed == wanted
        answer = book.grid(puzzle["answer_page"], puzzle["answer_box"], rows, columns)
        whites = [(text, digit) for text, digit in zip(answer, data["solution"]) if digit]
        assert all(text == str(digit) for text, digit in whites)


@pytest.mark.parametrize("theme", THEMES)
def test_sums_are_legible_and_clear_of_the_diagonal_in_the_least_room(theme):
    style, figure = style_of(theme=theme), KakuroFigure(kakuro_of("###", "#98", "#79"))
    room = figure.room(style, False)
    art = figure.draw(room.width + room.extra_width, room.height + room.extra_height, style, False)
    edge, cell = art.grid[0], (art.grid[2] - art.grid[0]) / 3
    sums = [shape for shape in art.shapes if isinstance(shape, Text)]
    assert sorted(text.text for text in sums) == ["16", "16", "17", "17"]
    for text in sums:
        assert text.size >= style.sizes.smallest
        right = text.x + style.type("givens", text.size).width(text.text)
        top = text.y - figure_height(text.face[0]) * text.size
        corners = product((text.x, right), (top, text.y))
        leans = [(x - edge) % cell - (y - edge) % cell for x, y in corners]
        assert min(leans) > 1.5 or max(leans) < -1.5


@pytest.mark.parametrize(("theme", "size"), [("classic", "5x8"), ("large-print", "6x9")])
def test_the_lesson_prints_every_sum_that_has_one_way_and_no_other(build, theme, size):
    book = build(
        f"seed: 1\ntheme: {theme}\npage: {{size: {size}}}\nomit: [title, contents]\n"
        "sections: [{kind: kakuro, count: 1, difficulty: beginner}]\n"
    )
    sets = [digits for length in range(2, 10) for digits in combinations(range(1, 10), length)]
    clues = [(len(digits), sum(digits)) for digits in sets]
    sole = {
        (str(sum(d)), "+".join(map(str, d))) for d in sets if clues.count((len(d), sum(d))) == 1
    }
    printed = re.findall(r"(\d+) (\d(?:\+\d)+)", book.text())
    assert (len(printed), set(printed)) == (34, sole)


def test_a_cover_shows_no_kakuro_without_its_sums():
    style, figure = style_of(theme="classic"), KakuroFigure(KAKURO)
    assert legible(figure, 60, 60, style) is None
    assert sum(isinstance(shape, Text) for shape in legible(figure, 90, 90, style).shapes) == 6


def test_the_example_is_unique_and_each_step_is_forced():
    assert count_solutions(KAKURO.runs, KAKURO.givens) == 1
    known = {}

    def fits(run, cell):
        places = [[known[c]] if c in known else range(1, 10) for c in run.cells]
        ways = (w for w in product(*places) if sum(w) == run.sum and len(set(w)) == len(w))
        return {way[run.cells.index(cell)] for way in ways}

    for _, found, following in KAKURO_STEPS:
        for cell in (found, *following):
            across, down = (fits(run, cell) for run in KAKURO.runs if cell in run.cells)
            assert across & down == {KAKURO.solution[cell]}
            known[cell] = KAKURO.solution[cell]
    assert len(known) == sum(map(bool, KAKURO.solution))


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position.technique)
def test_a_picture_strikes_just_what_its_technique_does(position):
    def masks(squares):
        return tuple(sum(1 << int(mark) - 1 for mark in marks) for marks in squares)

    narrow = next(each.narrow for each in TECHNIQUES if each.name == position.technique)
    kept = [set(marks) - set(struck) for marks, struck in zip(position.marks, position.struck)]
    assert narrow(position.total, masks(position.marks)) == masks(kept)


def test_every_technique_past_beginner_has_a_picture():
    harder = [technique.name for technique in TECHNIQUES if technique.level != "beginner"]
    assert [position.technique for position in POSITIONS] == harder


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hint_names_its_run_and_its_square(language):
    style = style_of(language=language)
    for name in (each.name for each in TECHNIQUES if each.name != "no-repeat"):
        for placed in (True, False):
            hint = Hint(name, 6, 11, 7, placed, (9, 10, 11), (4, 7), (("run", 1),))
            text = KakuroFigure(replace(KAKURO, hint=hint), wants_hint=True).hint(style)
            assert "{" not in text
            assert "13" in text
            assert style.say("hints.square", row=3, column=2) in text
            assert style.say("hints.target", row=3, column=4) in text


def test_a_grid_too_large_for_its_page_is_refused_with_a_size_that_fits(tmp_path):
    def book(size):
        section = {"kind": "kakuro", "count": 1, "size": size, "difficulty": "easy"}
        return {"seed": 1, "theme": "large-print", "page": {"size": "6x9"}, "sections": [section]}

    with pytest.raises(makebook.InputError, match=r"size: \d+") as refusal:
        makebook.build(book(14), tmp_path)
    offered = re.search(r"Write size: (\d+)", str(refusal.value))[1]
    assert not makebook.build(book(offered), tmp_path).warnings
