"""Nonograms as they print, and as a book deals and refuses them."""

import re
from dataclasses import replace
from itertools import groupby, product

import pytest
from PIL import Image

from generator.levels import LEVELS
from generator.nonogram.generate import size_for
from generator.nonogram.model import Hint
from generator.nonogram.techniques import LEVEL_OF
from layouts.art import library
from layouts.drawing import Path, type_sizes
from layouts.figures.nonogram import examples
from layouts.figures.nonogram.figure import NonogramFigure
from layouts.figures.nonogram.hints import hint_text
from layouts.figures.nonogram.measures import PENCIL
from layouts.pages.hints_key import hints_key
from makebook import pipeline
from makebook.kinds.nonogram.suiting import suits
from makebook.spec.load import from_data


def spec(keys, book=""):
    return f"seed: 1\n{book}\nsections:\n- {{kind: nonogram, {keys}}}"


def planned(book=None, **keys):
    data = {"seed": 1, "sections": [{"kind": "nonogram", **keys}], **(book or {})}
    return pipeline.make_plan(from_data(data))


def runs(line):
    return tuple(len(list(run)) for value, run in groupby(line) if value)


def fillings(clue, marks):
    choices = [{"#": (1,), "x": (0,)}.get(mark, (0, 1)) for mark in marks]
    return [line for line in product(*choices) if runs(line) == clue]


def certain(clue, marks):
    return "".join({(1,): "#", (0,): "x"}.get((*{*s},), ".") for s in zip(*fillings(clue, marks)))


def printed_clues(book, record):
    """Digits make one number if they stand closer than a word space."""
    text, data = book.pdf[record["page"] - 1].get_textpage(), record["data"]
    left, bottom, right, top = record["box"]
    square = (right - left) / data["columns"]
    rows, columns = [[] for _ in data["row_clues"]], [[] for _ in data["column_clues"]]
    for index in range(text.count_chars()):
        if (sign := text.get_text_range(index, 1)).isdigit():
            x0, y0, x1, _ = text.get_charbox(index, loose=True)
            x, y = (x0 + x1) / 2, sum(text.get_charbox(index)[1::2]) / 2
            if x < left and bottom < y < top:
                rows[int((top - y) / square)].append((0, x0, x1, sign))
            elif left < x < right and y > top:
                columns[int((x - left) / square)].append((-round(y0), x0, x1, sign))

    def numbers(signs):
        found, last = "", None
        for y, x0, x1, sign in sorted(signs):
            found += sign if last and last[0] == y and x0 - last[1] < (x1 - x0) / 2 else " " + sign
            last = y, x1
        return [int(number) for number in found.split()]

    return [*map(numbers, rows)], [*map(numbers, columns)]


@pytest.mark.parametrize(
    ("theme", "page", "size"),
    [("kids", "8.5x11in", "30"), ("classic", "6x9in", "20"), ("large-print", "a4", "15x12")],
)
def test_the_printed_clues_describe_the_printed_answer(build, theme, page, size):
    keys = f"size: {size}, picture: house"
    omitted = "omit: [instructions, levels, codes, references]"
    book = build(spec(keys, f"theme: {theme}\npage: {{size: {page}}}\n{omitted}"))
    (record,), (data,) = book.puzzles, book.data
    assert not book.result.warnings
    rows, columns = data["rows"], data["columns"]
    assert (columns, rows) == (int(size[:2]), int(size[-2:]))
    assert (record["box"][2] - record["box"][0]) / columns >= PENCIL
    image = book.picture(record["answer_page"], record["answer_box"]).convert("L")
    across, down = image.width / columns, image.height / rows
    shaded = [
        [image.getpixel(((c + 0.5) * across, (r + 0.5) * down)) < 128 for c in range(columns)]
        for r in range(rows)
    ]
    assert [value for row in shaded for value in row] == data["solution"]
    wanted = [[list(runs(line)) or [0] for line in lines] for lines in (shaded, zip(*shaded))]
    found_rows, found_columns = printed_clues(book, record)
    assert found_rows == wanted[0]
    # Above a column there may also be the page's own numbers.
    assert [found[-len(clue) :] for found, clue in zip(found_columns, wanted[1])] == wanted[1]


def test_only_the_answer_names_the_picture(build, tmp_path):
    book = build(spec("picture: owl, hints: true", "language: de\ncover: {}"))
    (record,) = book.puzzles
    named = [n for n in range(1, len(book.pdf) + 1) if re.search("Eule|owl", book.text(n))]
    assert named == [record["answer_page"]]
    assert (
        f"Zeile {record['data']['hint']['target'] // record['data']['columns'] + 1}," in book.text()
    )
    drawings = list((tmp_path / "out").rglob("*.svg"))
    telling = [f for f in drawings if re.search(r"\b(Eule|owl)\b", f.name + f.read_text("utf-8"))]
    assert drawings
    assert all("answer" in str(file.relative_to(tmp_path / "out")) for file in telling)


def test_no_picture_comes_again_before_all_that_suit_at_any_size():
    plan = planned(topic="ocean", count=24, difficulty="beginner")
    chosen, deck = dealt(plan), plan.orders[0].variation.options.candidates.arts
    suited = {art.name for art in deck if suits(art, (10, 10), "beginner")}
    assert set(chosen[: len(suited)]) == {(name, (10, 10)) for name in suited}
    assert 1 < len(suited) < len(dict(chosen)) < len(chosen)
    assert len(dict(chosen[: len(dict(chosen))])) == len(dict(chosen))


def dealt(plan):
    return [
        (order.variation.options.picture, order.variation.options.size) for order in plan.orders
    ]


@pytest.mark.parametrize("paper", ["6x9in", "8.5x11in"])
def test_fifty_expert_puzzles_have_fifty_pictures_and_fewer_are_the_first_of_them(paper):
    fifty = dealt(planned({"page": {"size": paper}}, count=50, difficulty="expert"))
    assert len(dict(fifty)) == 50
    assert dealt(planned(count=40, difficulty="expert")) == fifty[:40]


def test_easy_puzzles_leave_the_expert_ones_their_few_pictures():
    assert len(dict(dealt(planned(topic="dinosaurs", difficulty={"easy": 5, "expert": 3})))) == 8


def test_pictures_that_come_again_are_warned_of_and_the_fix_works(build):
    keys, book = "topic: dinosaurs, difficulty: expert, count: 3", "omit: instructions"
    (warning,) = build(spec(f"{keys}, size: 15", book)).result.warnings
    assert re.search(r"3 nonograms show only 2\..*remove size", str(warning))
    assert not planned(topic="dinosaurs", difficulty="expert", count=3).warnings


def test_classmates_get_grids_of_one_size():
    plan = planned({"pupils": list("ABCDEF")}, topic="dinosaurs", count=2)
    assert {size for _, size in dealt(plan)} == {(15, 15)}


def test_pixel_art_keeps_its_grid_and_a_changed_square_is_named(build, tmp_path):
    drawing = [int(mark == "#") for mark in "############......#......#...."]
    image = Image.new("L", (6, 5))
    image.putdata([255 * (1 - dark) for dark in drawing])
    image.resize((60, 50), Image.Resampling.NEAREST).save(tmp_path / "flag.png")
    book = build(spec("picture: flag.png", "omit: instructions"))
    (data,), (warning,) = book.data, book.result.warnings
    (changed,) = (s for s, v in enumerate(data["solution"]) if v != drawing[s])
    assert f"6x5 puzzle changes row {changed // 6 + 1}, column {changed % 6 + 1}." in str(warning)


@pytest.mark.parametrize("language", ["de", "en", "es", "fr", "pt", "ru", "ta"])
def test_short_names_are_explained_only_where_a_hint_has_one(language):
    style = planned({"language": language}, count=1, difficulty="beginner").style
    plain = hint_text(Hint("edge", 9, ("row", 2), 12, False), 5, style)
    short = style.say("hints.square", row=12, column=1)
    assert hints_key([plain, short], style) == style.say("hints.key")
    assert hints_key([plain], style) == style.say("hints.key").split(":")[0].strip() + "."


@pytest.mark.parametrize(
    "keys",
    [
        {"picture": "octopus", "size": 5},
        {"picture": "heart", "size": 8, "difficulty": "expert"},
        {"size": 30, "picture": "house"},
    ],
    ids=str,
)
def test_a_size_that_is_refused_comes_with_one_that_works(build, refused, keys):
    def written(keys):
        return spec(", ".join(f"{k}: {v}" for k, v in keys.items()), "page: {size: 5x8in}")

    (problem,) = refused(written(keys))
    key, value = re.search(r"Write (\w+): (\w+)", str(problem)).groups()
    assert build(written(keys | {key: value})).puzzles


def test_a_picture_that_has_no_more_puzzles_to_give_is_refused(refused):
    (problem,) = refused(spec("picture: heart, size: 10, difficulty: beginner, count: 20"))
    assert "Lower the count" in str(problem)


@pytest.mark.parametrize("theme", ["kids", "classic", "large-print"])
def test_the_room_holds_the_deepest_clues_and_does_not_depend_on_them(theme):
    style = planned({"theme": theme}, count=1, difficulty="beginner").style
    figures = []
    for clues in (((1,) * 8,) * 15, ((15,),) * 15, ((1,) * 8, (10, 1, 1), (1, 1, 10)) * 5):
        sizes = {"rows": 15, "columns": 15, "solution": (0,) * 225, "givens": ((0, 1), (1, 0))}
        puzzle = replace(examples.EXAMPLE, row_clues=clues, column_clues=clues, **sizes)
        figures.append(NonogramFigure(puzzle))
    (room,) = {figure.room(style, False) for figure in figures}
    width, height = room.width + room.extra_width, room.height + room.extra_height
    for figure in figures:
        art = figure.draw(width, height, style, False)
        left, _, right, _ = art.grid
        assert max(art.width - width, art.height - height) < 0.01
        assert min(type_sizes(art.shapes)) >= style.sizes.smallest
        assert (square := (right - left) / 15) >= PENCIL - 0.01
        bold = max(
            (s for s in art.shapes if isinstance(s, Path) and s.stroke and len(s.segments) > 4),
            key=lambda s: s.width,
        )
        upright = [
            a[1][0] for a, b in zip(bold.segments[::2], bold.segments[1::2]) if a[1][0] == b[1][0]
        ]
        assert [round((x - left) / square) for x in upright] == [0, 5, 10, 15]


def test_the_example_is_unique_and_its_steps_are_true():
    example = examples.EXAMPLE
    rows = product(*(fillings(clue, "." * 5) for clue in example.row_clues))
    grids = [g for g in rows if tuple(map(runs, zip(*g))) == example.column_clues]
    assert [sum(grid, ()) for grid in grids] == [example.solution]
    marks = ["."] * 25
    for _, squares, found in examples.STEPS:
        is_row = squares.step == 1
        clue = example.row_clues[squares[0] // 5] if is_row else example.column_clues[squares[0]]
        assert certain(clue, [marks[square] for square in squares]) == found
        for square, mark in zip(squares, found):
            marks[square] = mark


@pytest.mark.parametrize("name", examples.STRIPS)
def test_a_technique_shows_what_its_line_proves(name):
    clue, (*before, after) = examples.STRIPS[name].clue, examples.STRIPS[name].stages
    assert certain(clue, before[0]) == after != before[0]
    assert all(runs(m in "#o" for m in tried) == clue for tried in before if "o" in tried)


def test_the_look_ahead_rules_out_the_corner():
    top, second = examples.AHEAD_ROWS
    firsts = [clue[0] for clue in examples.AHEAD_COLUMNS]
    possible = [
        line
        for line in fillings(top, "." * 10)
        if fillings(second, ["." if not v else "#" if n > 1 else "x" for v, n in zip(line, firsts)])
    ]
    assert {line[0] for line in possible} == {0}
    assert examples.AHEAD_STAGES[1][0] == "x"


def test_every_technique_has_a_hint_and_those_past_the_first_level_a_picture():
    style = planned(count=1, difficulty="beginner").style
    for name in LEVEL_OF:
        text = hint_text(Hint(name, 9, ("column", 2), 12, False, ("column", 3)), 5, style)
        assert "column 3 and column 4" in text
        assert text.endswith("row 3, column 3 is empty.")
    figure = NonogramFigure(replace(examples.EXAMPLE, techniques=tuple(LEVEL_OF)))
    harder = [name for name, level in LEVEL_OF.items() if level != "beginner"]
    assert [t.name for t in figure.lesson([figure], style).techniques] == [
        style.say(f"nonogram_techniques.{name}") for name in ("overlap", *harder)
    ]


@pytest.mark.parametrize("topic", library.topic_names())
def test_every_topic_has_every_level_at_its_default_size(topic):
    for level in LEVELS:
        size = (size_for(level),) * 2
        assert any(suits(art, size, level) for art in library.topic(topic).pictures.values())


@pytest.mark.parametrize(
    ("keys", "book"), [("picture: art/note.png", ""), ("count: 1", "art: art")]
)
def test_pixel_art_has_its_own_level_unless_one_is_written(build, refused, tmp_path, keys, book):
    image = Image.new("L", (5, 5))
    image.putdata([255 * (1 - dark) for dark in examples.EXAMPLE.solution])
    (tmp_path / "art").mkdir()
    image.save(tmp_path / "art/note.png")
    (record,) = build(spec(keys, book)).puzzles
    assert record["difficulty"] == "medium"
    assert refused(spec(f"{keys}, difficulty: hard", book))
