"""Calcudoku and futoshiki on paper: clues, signs and answers are read back from the PDF."""

from itertools import combinations, permutations, product
from math import prod

import pytest

from generator.calcudoku.model import Cage, Calcudoku
from generator.calcudoku.techniques import __doc__ as calcudoku_techniques
from generator.calcudoku.verify import verify as verify_calcudoku
from generator.futoshiki.techniques import __doc__ as futoshiki_techniques
from generator.futoshiki.verify import verify as verify_futoshiki
from generator.latin.techniques import LATIN
from generator.logic.model import Hint
from layouts.drawing import Text
from layouts.figures.calcudoku.examples import FIRST_CAGE, example
from layouts.figures.calcudoku.figure import CalcudokuFigure
from layouts.figures.calcudoku.positions import positions
from layouts.figures.futoshiki.drawing import GAP
from layouts.figures.futoshiki.examples import EXAMPLE, POSITIONS
from layouts.figures.latin.hints import hint_text
from layouts.pages.samples import legible
from makebook import pipeline
from makebook.spec.load import from_data
from tests.books import BARE

CHOICES = [ops for count in (1, 2, 3, 4) for ops in combinations("+-*/", count)]
PRINTED = {"+": "+", "-": "−", "*": "×", "/": "÷", "=": ""}


def style_of(**keys):
    return pipeline.make_plan(from_data({"sections": [{"kind": "sudoku"}], **keys})).style


def makes(cage, digits):
    high, low = max(digits), min(digits)
    made = {"+": sum(digits), "-": high - low, "*": prod(digits), "/": high / low}
    return made[cage.op] == cage.target


def signs_seen(book, page, box, size):
    """(smaller, larger) for each gap with ink: a sign is narrow on its smaller side."""
    image = book.picture(page, box, scale=6).convert("L").point(lambda shade: 255 * (shade < 128))
    side = image.width / (size + GAP * (size - 1))
    seen = set()
    for row, column, down in product(range(size), range(size - 1), (False, True)):
        x, y = (column * (1 + GAP) + 1) * side, row * (1 + GAP) * side
        left, top, right, bottom = x + 0.08 * side, y, x + (GAP - 0.08) * side, y + side
        gap = image.crop((top, left, bottom, right) if down else (left, top, right, bottom))
        if down:
            gap = gap.transpose(5)  # about the diagonal
        if gap.getbbox():
            sign = gap.crop(gap.getbbox())
            assert sign.height > 1.2 * sign.width
            ends = [sign.crop((at, 0, at + 3, sign.height)) for at in (0, sign.width - 3)]
            first, second = (end.getbbox()[3] - end.getbbox()[1] for end in ends)
            assert max(first, second) > 2 * min(first, second)
            a = column * size + row if down else row * size + column
            b = a + (size if down else 1)
            seen.add((a, b) if first < second else (b, a))
    return seen


def test_futoshiki_signs_and_digits(build):
    book = build(
        f"seed: 1\ntheme: classic\npage: {{size: 6x9}}\n{BARE}sections:\n"
        "- {kind: futoshiki, count: 1, difficulty: beginner}\n"
        "- {kind: futoshiki, count: 2, size: 9, answers_per_page: 6}\n"
    )
    for puzzle, data in zip(book.puzzles, book.data, strict=True):
        size = data["size"]
        for part, digits in (("", data["givens"]), ("answer_", data["solution"])):
            place = puzzle[f"{part}page"], puzzle[f"{part}box"]
            assert book.grid(*place, size, size) == [str(digit or "") for digit in digits]
            assert signs_seen(book, *place, size) == set(map(tuple, data["less"]))


def test_calcudoku_clues_cages_and_answers(build):
    book = build(
        f"seed: 1\ntheme: classic\npage: {{size: 6x9}}\n{BARE}sections:\n"
        "- {kind: calcudoku, count: 1, size: 9, answers_per_page: 6}\n"
    )
    (puzzle,), (data,) = book.puzzles, book.data
    clues = {min(c["cells"]): f"{c['target']}{PRINTED[c['op']]}" for c in data["cages"]}
    assert book.grid(puzzle["page"], puzzle["box"], 9, 9) == [clues.get(n, "") for n in range(81)]
    answer = book.characters(puzzle["answer_page"], puzzle["answer_box"])
    digits = sorted((int(y * 9), x, sign) for sign, x, y in answer if y * 9 % 1 > 0.42)
    assert [int(sign) for *_, sign in digits] == data["solution"]
    image = book.picture(puzzle["page"], puzzle["box"], scale=4).convert("L")
    side, cage_of = image.width / 9, {n: min(c["cells"]) for c in data["cages"] for n in c["cells"]}
    for row, column in product(range(9), range(8)):
        wall, along = (column + 1) * side - 3, (row + 0.7) * side
        a, b = row * 9 + column, column * 9 + row
        assert (image.getpixel((wall, along)) < 100) == (cage_of[a] != cage_of[a + 1])
        assert (image.getpixel((along, wall)) < 100) == (cage_of[b] != cage_of[b + 9])


@pytest.mark.parametrize("theme", ["kids", "classic", "large-print"])
@pytest.mark.parametrize("target", [888, 36288])
def test_a_long_clue_stays_in_its_square_and_clear_of_the_digit(theme, target):
    style = style_of(theme=theme)
    puzzle = Calcudoku(9, (Cage((0, 1, 9), "*", target),), (0,) * 81, (8,) * 81, 1)
    figure = CalcudokuFigure(puzzle, ("*",))
    room = figure.room(style, False)
    for zoom, answer in product((1, 1.1, 1.3, 2), (False, True)):
        space = zoom * room.width + room.extra_width
        drawing = figure.draw(space, space, style, answer)
        edge, side = drawing.grid[0], (drawing.grid[2] - drawing.grid[0]) / 9
        texts = [shape for shape in drawing.shapes if isinstance(shape, Text)]
        clue = [text for text in texts if text.text != "8"]
        assert "".join(text.text for text in clue) == f"{target}×" or (answer and zoom < 1.3)
        for text in clue:
            assert text.size >= style.sizes.smallest
            assert text.x + style.type("givens", text.size).width(text.text) <= side
            assert text.x >= 2 * edge
            if answer:
                assert text.y < texts[-81].y - 0.75 * texts[-81].size


@pytest.mark.parametrize("operations", CHOICES, ids="".join)
def test_the_calcudoku_example_is_sound_with_any_operations(operations):
    puzzle = example(operations)
    verify_calcudoku(puzzle)
    assert {cage.op for cage in puzzle.cages} <= {*operations, "="}
    ways = [pair for pair in permutations((1, 2, 3), 2) if makes(puzzle.cages[0], pair)]
    assert (puzzle.cages[0].cells, ways) == (FIRST_CAGE, [(1, 3), (3, 1)])
    assert Cage((4,), "=", 3) in puzzle.cages


def test_the_futoshiki_example_is_sound():
    verify_futoshiki(EXAMPLE)
    assert {(10, 6), (0, 1), (1, 2), (2, 3)} <= set(EXAMPLE.less)
    assert EXAMPLE.givens[6] == 2


def test_each_picture_strikes_only_marks_that_cannot_stay():
    pictures = [*POSITIONS.items(), *(item for op in "+-*/" for item in positions(op).items())]
    for name, at in pictures:
        marks, (rows, columns) = at.writing.marks, at.shape
        if at.caption == "latin.fish":
            placings = [
                [row * columns + column for row, column in enumerate(order)]
                for order in permutations(range(rows))
            ]
            possible = {(c, 1) for cells in placings if set(cells) <= set(marks) for c in cells}
        else:
            cells = range(rows * columns)
            rivals = [(a, b) for a, b in combinations(cells, 2) if rows == 1 or a + b != 3]
            possible = {
                mark
                for way in product(*(marks.get(cell, (1, 2, 3, 4)) for cell in cells))
                if all(way[a] != way[b] for a, b in rivals)
                and all(way[a] < way[b] for a, b in at.less)
                and all(makes(cage, [way[c] for c in cage.cells]) for cage in at.cages)
                and (name != "claimed-digit" or 1 in way)
                for mark in enumerate(way)
            }
        struck = {(cell, digit) for cell, gone in at.writing.struck.items() for digit in gone}
        assert all((struck, possible)), name
        assert not struck & possible, name


@pytest.mark.parametrize(
    ("kind", "listing", "pictured", "basics"),
    [
        ("calcudoku", calcudoku_techniques, positions("+"), {"last-in-cage", "cage-pair"}),
        ("futoshiki", futoshiki_techniques, POSITIONS, {"sign"}),
    ],
    ids=["calcudoku", "futoshiki"],
)
def test_every_technique_has_a_hint_and_a_picture(kind, listing, pictured, basics):
    rows = [line.split() for line in listing.splitlines() if "  " in line.strip()]
    levels = ("beginner", "easy", "medium", "hard", "expert")
    names = {row[0] for row in rows if row[1] in levels} | {each.name for each in LATIN}
    assert names - basics == set(pictured)
    style, own = style_of(), dict.fromkeys(("sum", "product", "smaller", "larger"), "")
    for name in names:
        hint = Hint(name, 9, 7, 3, False, (0, 2), (1, 2), (("row", 0),))
        text = hint_text(kind, hint, 4, style, **own)
        assert text.endswith("So row 2, column 4 cannot be 3.")
        assert "{" not in text


def test_a_sample_too_small_for_its_clues_is_not_shown():
    style, cages = style_of(theme="large-print"), (Cage((0, 1, 9), "*", 504),)
    figure = CalcudokuFigure(Calcudoku(9, cages, (0,) * 81, (8,) * 81, 1), ("*",))
    assert [bool(legible(figure, side, side, style)) for side in (340, 450)] == [False, True]


def test_a_worksheet_speaks_of_its_one_operation(build):
    book = build("theme: kids\nsections:\n- {kind: mathdoku, size: 4, count: 1, operations: [+]}\n")
    text = book.text()
    assert "Add to make each clue." in text
    assert "2 + 3 = 5" in text
    assert not [word for word in ("−", "÷", "multiply", "divide", "6×") if word in text]
