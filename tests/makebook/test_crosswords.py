"""Crosswords from spec to paper: what is dealt, what is refused and what is printed."""

import re
from collections import Counter

import pytest

import makebook
from generator.crossword.verify import verify
from layouts.drawing import Group, Text
from layouts.figures.crossword.examples import example_of
from layouts.text.catalogue import LANGUAGES
from layouts.text.typeset import Type
from makebook import pipeline
from makebook.files.assets import Assets
from makebook.kinds import KINDS
from makebook.puzzles.making import generated, job_for
from makebook.spec.load import from_data
from tests.books import BARE

HEAD = f"seed: 1\n{BARE}sections:\n  - kind: crossword\n"
CLUES = {
    "ice cream": "A cold treat",
    "T-shirt": "A light top",
    "tiger": "Big cat with stripes",
    "otter": "River swimmer (5)",
    "rabbit": "It has long ears",
}
LONG = dict(zip(CLUES, ["Words that go on " * 12, "W" * 90, "Cat", "Swims " * 30, "Ears"]))


def with_words(clues):
    return HEAD + "    words:\n" + "".join(f"      {w}: {clue}\n" for w, clue in clues.items())


def planned(keys, **book):
    section = {"kind": "crossword", "count": 1, **keys}
    return pipeline.make_plan(from_data({"seed": 1, "sections": [section], **book}))


def figure_of(plan, seed):
    order = plan.orders[0]
    puzzle = generated(job_for(order, seed))
    return KINDS["crossword"].figure(puzzle, order.level, order.look, Assets(None, plan.assets))


def texts(shapes, x=0, y=0):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts(shape.shapes, x + shape.x, y + shape.y)
        elif isinstance(shape, Text):
            yield shape._replace(x=x + shape.x, y=y + shape.y)


def printed_grid(book, answer):
    puzzle, data, prefix = book.puzzles[0], book.data[0], "answer_" * answer
    return book.grid(puzzle[f"{prefix}page"], puzzle[f"{prefix}box"], data["rows"], data["columns"])


def test_numbers_clues_and_answers_are_printed_and_no_answer_leaks(build):
    book = build(with_words(CLUES) + "    difficulty: medium\n")
    data, page = book.data[0], book.text(book.puzzles[0]["page"])
    numbers = {word["cells"][0]: str(word["number"]) for word in data["words"]}
    assert printed_grid(book, False) == [numbers.get(n, "") for n in range(len(data["letters"]))]
    assert printed_grid(book, True) == data["letters"]
    lengths = {"ice cream": " (3, 5)", "T-shirt": " (1-5)", "otter": "", "rabbit": " (6)"}
    across, down = page.split("Across")[1].split("Down")
    svg = (book.result.edition.parent / "svg/001-crossword.svg").read_text("utf-8").lower()
    for word in data["words"]:
        line = f"{word['number']} {CLUES[word['text']]}{lengths.get(word['text'], ' (5)')}"
        assert line in (across if word["cells"][1] == word["cells"][0] + 1 else down)
        assert word["text"].lower() not in page.lower() + svg
    assert "(5) (5)" not in page


def test_a_fill_in_lists_its_words_by_length_and_prints_only_its_starters(build):
    book = build("language: ru\n" + HEAD + "    words: [ракета, кот, ток, корка]\n")
    data = book.data[0]
    assert "3 буквы кот ток 5 букв корка 6 букв ракета" in book.text(1)
    starters = [letter * (n in data["givens"]) for n, letter in enumerate(data["letters"])]
    assert printed_grid(book, False) == starters


@pytest.mark.parametrize(("level", "banked"), [("easy", True), ("medium", False)])
def test_young_children_get_a_word_bank_with_their_pictures(build, level, banked):
    book = build(
        HEAD + f"    words: [whale, shark, crab]\n    topic: ocean\n    difficulty: {level}\n"
    )
    assert {word["picture"] for word in book.data[0]["words"]} == {"whale", "shark", "crab"}
    assert ("crab shark whale" in book.text(1)) == banked


def test_no_picture_comes_twice_before_all_have_come():
    plan = planned({"topic": "animals", "count": 5, "difficulty": "beginner"})
    used = Counter()
    for order in plan.orders:
        used.update(word.picture for word in order.variation.options.dealt.options.words)
        assert max(used.values()) == 1 or len(used) == len(order.variation.options.dealt.stock)
    assert used.total() == 30


@pytest.mark.parametrize(
    "keys",
    [{"words": LONG}, {"topic": "space", "language": "ta"}, {"words": list(CLUES)}],
    ids=["clues", "pictures", "fill-in"],
)
@pytest.mark.parametrize("theme", ["classic", "large-print"])
def test_whatever_space_the_room_accepts_holds_everything_for_any_seed(keys, theme):
    plan = planned(keys, theme=theme, page={"size": "a3"})
    style, figures = plan.style, [figure_of(plan, seed) for seed in range(3)]
    (room,) = {figure.least_room(style, False) for figure in figures}
    tried = 0
    for figure, width in zip(figures, (300, 520, 900)):
        heights = (h for h in range(100, 2500, 5) if room.zoom(width, h) >= 1)
        if not (height := next(heights, None)):
            continue
        drawing, tried = figure.draw(width, height, style, False), tried + 1
        found = list(texts(drawing.shapes))
        assert drawing.height <= height + 0.01
        for text in found:
            kind = Type(text.face, text.size, "")
            assert -0.01 <= text.x <= width + 0.01 - kind.width(text.text)
            assert 0 < text.y <= height
            assert text.size >= style.sizes.smallest
        printed = re.sub(r"\s", "", "".join(text.text for text in found))
        for word in figure.puzzle.words:
            assert re.sub(r"\s", "", word.clue or word.text) in printed
    assert tried


def test_too_much_for_the_page_is_refused_with_a_remedy_that_builds(build, refused):
    words = "tiger zebra monkey giraffe rabbit otter badger falcon lizard beaver walrus camel"
    spec = "page: {size: a5}\n" + with_words(dict.fromkeys(words.split(), "A long clue " * 30))
    (problem,) = refused(spec)
    assert problem.path == ("sections", 0)
    remedy = re.search(r"words_each: \d+", problem.message)[0]
    book = build(f"{spec}    {remedy}\n")
    assert {word["text"] for data in book.data for word in data["words"]} == set(words.split())


@pytest.mark.parametrize(
    ("rows", "keys", "said"),
    [
        ("word,clue\notter\ntiger,Big cat\nrabbit,Long ears\n", "", '"otter" has no clue'),
        ("whale\njustice\nshark\n", "    style: pictures\n", '"justice" has no picture'),
        ("tiger\nfuzzy\notter\n", "", '"fuzzy" cannot cross'),
    ],
)
def test_a_word_that_cannot_be_used_is_named_with_its_line(refused, tmp_path, rows, keys, said):
    (tmp_path / "words.csv").write_text(rows)
    (problem,) = refused(f"{HEAD}    file: words.csv\n{keys}")
    assert said in problem.message
    assert problem.line == 2


RECEPTION = ["cat", "dog", "pig", "hen", "sun", "bus", "map", "net"]


def test_short_words_that_make_no_grid_are_refused_with_fixes_that_build(build, refused):
    spec = f"{HEAD}    words: [{', '.join(RECEPTION)}]\n"
    (problem,) = refused(spec)
    left_out = re.findall(r'"(\w+)"', problem.message)
    kept = [word for word in RECEPTION if word not in left_out]
    assert len(build(f"{HEAD}    words: [{', '.join(kept)}]\n").data[0]["words"]) == len(kept) == 4
    remedy, count = re.search(r"(words_each: \d+).* among (\d+)", problem.message).groups()
    book = build(f"{spec}    {remedy}\n")
    assert len(book.data) == int(count)
    assert {word["text"] for data in book.data for word in data["words"]} == set(RECEPTION)


def test_a_long_list_of_short_words_is_shared_out_in_sets_that_cross():
    words = [a + b + c for a in "bdhmp" for b in "aeo" for c in "ntg"]
    plan = planned({"words": words, "count": None})
    sets = [{word.text for word in order.variation.options.words} for order in plan.orders]
    assert set().union(*sets) == set(words)
    assert not plan.warnings and len(sets) < 12


@pytest.mark.parametrize(("topic", "theme"), [("birthday", "kids"), ("animals", "large-print")])
def test_a_topic_whose_names_barely_cross_still_fills_a_section(build, topic, theme):
    book = build(f"theme: {theme}\n{HEAD}    topic: {topic}\n    language: ta\n    count: 6\n")
    assert len({tuple(data["letters"]) for data in book.data}) == 6


def test_a_clue_that_holds_its_answer_gets_a_warning():
    plan = planned({"words": {"ice cream": "Ice-cream, say", "cat": "A catfish hunter"}})
    assert [re.search('"(.*?)"', w.message)[1] for w in plan.warnings] == ["ice cream"]


def test_each_pupil_finds_their_own_name(build):
    words = {'"{name}"': "That is you", "banana": "'{name} likes it'", "melon": "Big fruit"}
    book = build("pupils: [Anna, Ben]\n" + with_words(words))
    for name, data in zip(("Anna", "Ben"), book.data, strict=True):
        clues = {word["text"]: word["clue"] for word in data["words"]}
        assert (clues[name], clues["banana"]) == ("That is you", f"{name} likes it")


def test_a_code_alone_redraws_a_puzzle_that_was_cut_to_its_page(build):
    book = build(f"page: {{size: a5}}\n{HEAD}    count: 2\n    difficulty: expert\n")
    assert len(book.data[1]["words"]) < 28
    assert makebook.puzzle_from_code(book.puzzles[1]["code"]).data == book.data[1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("style", ["clues", "pictures", "fill-in"])
def test_the_lessons_examples_are_sound(language, style):
    puzzle, arts = example_of(language, style)
    verify(puzzle)
    assert len(arts) == 3 * (style == "pictures")
