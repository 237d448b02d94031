import pytest

from makebook import pipeline
from makebook.spec.load import from_text
from tests.books import BARE


def plan_of(text):
    return pipeline.make_plan(from_text(text))


@pytest.mark.parametrize(
    "keys",
    [
        "kind: sudoku, difficulty: {easy: 3, Hard: 1, medium: 0}",
        "kind: sudoku, count: 4, difficulty: [{easy: 3}, {hard: 1}]",
        "kind: [sudoku, maze], difficulty: {easy: 3, hard: 1}",
    ],
)
def test_difficulty_takes_counts(keys):
    assert [o.level for o in plan_of(f"sections: [{{{keys}}}]").orders] == [*["easy"] * 3, "hard"]


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("{kind: maze, count: 5, difficulty: {easy: 3}}", "add up to 3"),
        ("{kind: maze, difficulty: {esay: 3}}", 'Did you mean "easy"'),
        ("{kind: maze, difficulty: {easy: lots}}", "not a whole number"),
        ("{mix: [{kind: maze, difficulty: {easy: 2}}]}", "Move them beside mix"),
        ("{kind: sudoku, size: 4, difficulty: {hard: 2}}", "too small to be hard"),
        ("{page: text}", "needs its text"),
        ("{page: blank, text: Hello}", "page: blank has no text"),
        ("{page: image, image: absent.png}", "no file"),
        ("{page: poem}", "not a choice"),
        ("{mix: [{page: blank}]}", "cannot hold a page"),
        ("{kind: maze, caption: Cats 🐱}", "no font has"),
    ],
)
def test_a_wrong_section_is_refused_at_its_line(refused, section, cause):
    (problem,) = refused(f"sections:\n- maze\n- {section}")
    assert (problem.line, cause in problem.message) == (3, True)


def test_captions_cycle_and_a_part_may_have_its_own(build):
    mix = "mix: [{kind: sudoku, size: 4}, {kind: maze, caption: Run!}]"
    book = build(f"{BARE}sections: [{{count: 5, per_page: 1, caption: [One, Two, Three], {mix}}}]")
    captions = ["One", "Run!", "Three", "Run!", "Two"]
    assert [p["caption"] for p in book.puzzles] == captions
    assert all(caption in book.text(page) for page, caption in enumerate(captions, 1))


@pytest.mark.parametrize(
    ("head", "part", "shown"),
    [
        ("", "seed", True),
        ("page: {printer: kdp}", "seed", False),
        ("page: {printer: lulu}\nshow: seed", "seed", True),
        ("theme: large-print", "codes", False),
        ("theme: kids", "name-lines", False),
        ("theme: kids\nomit: title", "name-lines", True),
        ("theme: kids\nomit: title\npage: {printer: kdp}", "name-lines", False),
        ("show: [certificate]", "certificate", True),
        ("answers: none", "answers", False),
    ],
)
def test_what_each_sort_of_book_shows(head, part, shown):
    assert plan_of(f"{head}\nsections: [sudoku]").style.shows(part) == shown
