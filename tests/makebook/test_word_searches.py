"""Word searches as they are asked for, and as they are printed."""

import ctypes
from math import dist

import pypdfium2.raw as pdfium
import pytest

import makebook
from generator.wordsearch.verify import verify
from layouts.figures.wordsearch.examples import example_in
from layouts.text.catalogue import LANGUAGES
from makebook import pipeline
from makebook.files.assets import Assets
from makebook.kinds import KINDS
from makebook.kinds.wordsearch.directions import read_directions
from makebook.puzzles.making import generated, job_for
from makebook.spec.load import from_data, from_file
from tests.books import CONFIG, Book

WORDS = ["tiger", "Zebra", "ice cream", "cream", "élan", "otter", "badger", "hippopotamus"]
OMIT = ["title", "imprint", "contents", "instructions", "progress", "certificate", "notes"]


def spec(*sections, **book):
    listed = [{"kind": "wordsearch", "count": 1, **keys} for keys in sections]
    return {"seed": 1, "omit": OMIT, "sections": listed, **book}


def built(tmp_path, *sections, **book):
    return Book(makebook.build(spec(*sections, **book), tmp_path))


def rings(page):
    """The box of each stroked path with curves in it, as (left, bottom, right, top)."""
    for shape in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH]):
        fill, stroke = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDFPath_GetDrawMode(shape, fill, stroke)
        if stroke.value and pdfium.FPDFPath_CountSegments(shape) > 12:
            points, x, y = [], ctypes.c_float(), ctypes.c_float()
            for index in range(pdfium.FPDFPath_CountSegments(shape)):
                segment = pdfium.FPDFPath_GetPathSegment(shape, index)
                pdfium.FPDFPathSegment_GetPoint(segment, x, y)
                points.append(shape.get_matrix().on_point(x.value, y.value))
            yield points


def ringed_words(book, puzzle):
    """What a reader finds inside each ring of the printed answer."""
    data, page, box = puzzle["data"], puzzle["answer_page"], puzzle["answer_box"]
    letters = book.grid(page, box, data["rows"], data["columns"])
    square = (box[2] - box[0]) / data["columns"]
    centres = [
        (box[0] + (column + 0.5) * square, box[3] - (row + 0.5) * square)
        for row in range(data["rows"])
        for column in range(data["columns"])
    ]
    for points in rings(book.pdf[page - 1]):
        edges = list(zip(points, [*points[1:], points[0]]))
        inside = [
            cell
            for cell, (x, y) in enumerate(centres)
            if sum(
                (b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b)
                for (a, b), (c, d) in edges
            )
            % 2
        ]
        if 0 < len(inside) <= max(data["rows"], data["columns"]):
            assert dist(centres[inside[0]], centres[inside[-1]]) < 1.42 * square * len(inside)
            yield inside, [letters[cell] for cell in inside]


@pytest.mark.parametrize(
    "keys",
    [
        {"words": WORDS, "difficulty": "expert", "message": "Well done"},
        {"topic": "animals", "language": "ru", "shape": "heart", "difficulty": "hard"},
    ],
    ids=["own", "shaped"],
)
def test_the_printed_letters_and_rings_are_the_puzzles(tmp_path, keys):
    book = built(tmp_path, keys, theme="classic", page={"ink": "black"})
    (puzzle,), (data,) = book.puzzles, book.data
    assert (
        book.grid(puzzle["page"], puzzle["box"], data["rows"], data["columns"]) == data["letters"]
    )
    wanted = [sorted(word["cells"]) for word in data["words"]]
    assert sorted(ringed_words(book, puzzle)) == sorted(
        (cells, [data["letters"][cell] for cell in cells]) for cells in wanted
    )
    assert all(word["text"] in book.text(puzzle["page"]) for word in data["words"])
    assert keys.get("message", "Животные") in book.text(puzzle["answer_page"])


def test_words_print_as_typed_and_sorted_under_their_title(tmp_path):
    book = built(tmp_path, {"words": {"Odds and ends": WORDS}})
    text = book.text(book.puzzles[0]["page"])
    assert "Odds and ends" in text
    assert "badger cream élan hippopotamus ice cream otter tiger Zebra" in text


@pytest.mark.parametrize("size", ["6x9", "8.5x11"])
def test_large_print_has_letters_of_20_points(tmp_path, size):
    sections = {"difficulty": ["beginner", "expert"], "count": 2}, {"shape": "star"}
    book = built(tmp_path, *sections, theme="large-print", page={"size": size})
    assert all("cannot hold all the words" in warning for warning in book.result.warnings)
    for puzzle in book.puzzles:
        text, (left, bottom, right, top) = (
            book.pdf[puzzle["page"] - 1].get_textpage(),
            puzzle["box"],
        )
        sizes = []
        for index in range(text.count_chars()):
            x, y, _, _ = text.get_charbox(index)
            if left < x < right and bottom < y < top and text.get_text_range(index, 1).strip():
                matrix = pdfium.FS_MATRIX()
                pdfium.FPDFText_GetMatrix(text, index, matrix)
                sizes.append(pdfium.FPDFText_GetFontSize(text, index) * abs(matrix.d))
        assert len(sizes) == sum(map(bool, puzzle["data"]["letters"]))
        assert min(sizes) > 19.99


def test_a_size_too_fine_for_large_print_is_refused_with_one_that_builds(tmp_path):
    with pytest.raises(makebook.InputError, match=r"under 20 pt\. Write size: auto"):
        built(tmp_path, {"size": 24}, theme="large-print")
    assert built(tmp_path, {"size": "auto"}, theme="large-print").puzzles


def test_the_room_is_the_same_whichever_words_the_seed_picks():
    plans = [pipeline.make_plan(from_data(spec({"lists": "baking"}, seed=n))) for n in range(6)]
    orders, plan, kind = [each.orders[0] for each in plans], plans[0], KINDS["wordsearch"]
    puzzles = [generated(job_for(order, 0)) for order in orders]
    assert len({frozenset(word.text for word in puzzle.words) for puzzle in puzzles}) == 6
    figures = [kind.figure(p, o.level, o.look, Assets(None, {})) for p, o in zip(puzzles, orders)]
    assert len({figure.room(plan.style, answer=False) for figure in figures}) == 1


def test_a_code_from_a_small_page_redraws_its_puzzle(tmp_path):
    sections = {"difficulty": "hard"}, {"topic": "space", "shape": "whale"}
    book = built(tmp_path, *sections, language="de", theme="large-print", page={"size": "7x10"})
    for puzzle in book.puzzles:
        assert makebook.puzzle_from_code(puzzle["code"]).data == puzzle["data"]


def test_no_list_comes_twice_across_sections_or_in_the_example():
    for loaded in (
        from_data(spec({"count": 40}, {"count": 60, "difficulty": "hard"})),
        from_file(CONFIG / "word-search.yaml"),
    ):
        orders = pipeline.make_plan(loaded).orders
        assert len({order.look.title for order in orders}) == 100
        assert len({order.variation.options.lists.name for order in orders}) == 100


def test_each_pupil_finds_their_own_name(tmp_path):
    keys = {"words": ["{name}", "tiger", "otter"], "message": "Good work {name}"}
    book = built(tmp_path, keys, pupils=["Amira", "Bruno"])
    assert [(data["message"], data["words"][0]["text"]) for data in book.data] == [
        ("Good work Amira", "Amira"),
        ("Good work Bruno", "Bruno"),
    ]


@pytest.mark.parametrize(
    ("level", "keys", "shown"),
    [
        ("easy", {"topic": "ocean"}, True),
        ("hard", {"topic": "ocean"}, False),
        ("easy", {"topic": "ocean", "pictures": False}, False),
        ("hard", {"words": ["dog", "Apple"], "pictures": True}, True),
        ("easy", {"words": ["dog", "Apple"]}, False),
    ],
)
def test_pictures_stand_beside_the_words_of_early_readers(level, keys, shown):
    figure = makebook.make_puzzle("word-find", level, seed=1, **keys)._figure
    assert len(figure.pictures or ()) == shown * len(figure.puzzle.words)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Across and down", "right down"),
        (["across", "backwards"], "right left"),
        ("diagonal, backwards", "down-right up-right up-left down-left"),
        ("backwards", "left up"),
        (["NE", "south west", "up-left"], "up-right up-left down-left"),
        ("across down", "right down"),
    ],
)
def test_directions_are_read_as_people_write_them(typed, meant):
    assert read_directions(typed) == tuple(meant.split())


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"directions": "diagnal"}, 'Did you mean "diagonal"'),
        ({"shape": "hart"}, 'Did you mean "heart"'),
        ({"message": "?!"}, "no letter"),
        ({"words": WORDS, "size": 6}, "Write size: 12"),
    ],
)
def test_a_slip_is_named(keys, said):
    with pytest.raises(makebook.InputError, match=said):
        makebook.make_puzzle("wordsearch", seed=1, **keys)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_worked_examples_are_true(language):
    for diagonal in (False, True):
        verify(example_in(language, diagonal))


def test_a_small_page_does_not_shrink_the_grid_until_only_the_shortest_words_are_left():
    keys = {"topic": "dinosaurs", "difficulty": "beginner"}
    small = spec(keys, language="ru", theme="large-print", page={"size": "6x9"})
    assert pipeline.make_plan(from_data(small)).orders[0].variation.options.words_each >= 5


@pytest.mark.parametrize(("level", "told"), [("easy", "also be read"), ("hard", "share")])
def test_words_that_are_each_others_reverse_get_a_warning(level, told):
    plan = pipeline.make_plan(from_data(spec({"words": "was, saw, said", "difficulty": level})))
    [warning] = map(str, plan.warnings)
    assert '"was" is "saw" backwards' in warning
    assert told in warning


def test_the_answers_of_short_sections_share_pages_at_what_fits(tmp_path):
    sections = [{"words": WORDS, "size": size} for size in (20, 19, 18, 17)]
    result = makebook.build(spec(*sections, page={"size": "6x9"}), tmp_path)
    assert result.pages == 4 + 2
