import re

import pypdfium2
import pytest
from PIL import Image

from tests.books import BARE

SUDOKU = "{kind: sudoku, size: 4, difficulty: beginner, count: %d, per_page: 1}"
KDP = "page: {printer: kdp, size: 6x9%s}\n"
CLASS = (
    "title: '{name} at work'\ntheme: kids\n"
    "pupils: [{name: Ada, level: beginner}, {name: Ben, level: medium}, Cy]\n"
)


@pytest.fixture
def make(build):
    def make(keys, *sections):
        return build(f"seed: 1\nversion: 2\n{keys}\nsections: [{', '.join(sections)}]")

    return make


@pytest.fixture
def picture(tmp_path):
    def picture(width, height):
        Image.new("RGB", (width, height), "#c02020").save(tmp_path / "red.png")

    return picture


def texts(pdf):
    pages = pypdfium2.PdfDocument(pdf.read_bytes())
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def marks(pdf):
    return [(m.get_title(), m.get_dest().get_index() + 1) for m in pdf.get_toc() if m.level == 0]


def blanks(book):
    return [n for n in range(1, len(book.pdf) + 1) if not list(book.pdf[n - 1].get_objects())]


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("seed", "Seed: 1"),
        ("credit", "makebook"),
        ("checked", "checked by computer"),
        ("codes", "The code under"),
        ("answers", "its answer"),
        ("levels", "Beginner"),
        ("name-lines", "belongs to"),
    ],
)
def test_the_front_pages_leave_out_what_is_omitted(make, part, words):
    def front(keys):
        return " ".join(map(make(f"theme: kids\n{keys}", SUDOKU % 1).text, (1, 2, 3)))

    assert words in front("")
    assert words not in front(f"omit: {part}")


def test_nothing_points_to_a_page_without_a_number(make):
    book = make("omit: page-numbers", SUDOKU % 1)
    assert "on page" not in book.text()
    assert re.findall(r"\d+", book.text(3)) == ["1"]  # Puzzle 1


def test_an_imprint_with_nothing_to_say_is_left_out(make):
    book = make("title: Ours\nomit: [seed, credit, checked]", SUDOKU % 1)
    assert blanks(book) == [2]
    assert book.text(3).startswith("Contents")


def test_front_pages_and_dividers_stand_on_the_right(make):
    book = make(
        "title: Ours\ndedication: For Ada",
        "{page: divider, title: One}",
        SUDOKU % 1,
        "{page: divider, title: Two}",
        SUDOKU % 1,
    )
    pages = dict(marks(book.pdf))
    assert (book.text(3), pages["Contents"], pages["One"], pages["Two"]) == ("For Ada", 5, 7, 11)
    assert blanks(book) == [4, 6, 10]


def test_loose_sheets_have_no_blank_pages(make):
    book = make(f"{BARE}dedication: For Ada", "{page: divider}", SUDOKU % 1)
    assert (blanks(book), book.text(2)) == ([], "Sudoku")


@pytest.mark.parametrize("page", ["text", "divider", "image, image: red.png"])
def test_no_word_of_a_long_text_is_lost(make, picture, page):
    picture(60, 40)
    book = make(BARE, f"{{page: {page}, title: Mine, text: {'word ' * 1500}}}", SUDOKU % 1)
    assert book.text().count("word") == 1500
    assert "Mine" in book.text(1)


def test_the_contents_list_no_name_twice(make):
    notes = "{page: notes, title: Ideas}"
    book = make("answers: section", SUDOKU % 2, notes, SUDOKU % 2, notes, "{kind: maze, count: 1}")
    contents, pages = book.text(3), [puzzle["page"] for puzzle in book.puzzles]
    answers = sorted({puzzle["answer_page"] for puzzle in book.puzzles})
    assert answers == [pages[1] + 1, pages[3] + 1, pages[4] + 1]
    assert f"Answers {', '.join(map(str, answers))}" in contents
    assert f"Sudoku {pages[0]} Puzzles 1–4" in contents
    assert [contents.count(name) for name in ("Answers", "Ideas", "Sudoku")] == [1, 1, 2]


def test_the_contents_show_where_each_level_starts(make):
    book = make("", "{kind: sudoku, size: 6, per_page: 2, difficulty: {easy: 4, hard: 2}}")
    assert f"Easy Puzzles 1–4 {book.puzzles[0]['page']}" in book.text(3)
    assert f"Hard Puzzles 5–6 {book.puzzles[4]['page']}" in book.text(3)
    assert book.text(3).count("Hard") == 1


def test_the_users_pages_do_not_use_up_an_accent(make):
    def last_page(*between):
        book = make(f"{BARE}theme: kids", SUDOKU % 1, *between, SUDOKU % 1)
        return book.picture(book.puzzles[1]["page"], scale=0.5).crop((0, 0, 300, 100)).tobytes()

    assert last_page("{page: notes}") == last_page()


def test_single_sided_keeps_every_back_free(make):
    book = make(KDP % ", single_sided: true", SUDOKU % 5, "{page: notes}", SUDOKU % 5)
    assert all(p["page"] % 2 and p["page"] + 1 in blanks(book) for p in book.puzzles)
    assert not book.result.warnings


def test_too_many_blank_pages_for_kdp_give_way(make):
    book = make(KDP % ", single_sided: true", SUDOKU % 5, "{page: blank, count: 9}", SUDOKU % 1)
    pattern = "".join("_" if n in blanks(book) else "x" for n in range(1, len(book.pdf) + 1))
    assert "x____x____x_x_" in pattern
    assert "11 blank pages in a row" in book.result.warnings[0]
    assert all(p["page"] + 1 in blanks(book) for p in book.puzzles)


def test_separate_answers_are_numbered_from_one_and_point_nowhere(make):
    book = make("title: Ours\nanswers: separate", SUDOKU % 3)
    (key,) = texts(book.result.edition.parent / "answers.pdf")
    assert {puzzle["answer_page"] for puzzle in book.puzzles} == {1}
    assert key.startswith("Answers · Ours")
    assert "on page" not in key + book.text()
    assert "Answers" not in book.text()


@pytest.mark.parametrize("place", ["back", "section", "separate"])
def test_omitted_answers_are_nowhere(make, place):
    book = make(f"omit: answers\nanswers: {place}", SUDOKU % 2)
    assert "Answer" not in book.text()
    assert [puzzle["answer_page"] for puzzle in book.puzzles] == [None, None]
    assert not (book.result.edition.parent / "answers.pdf").exists()


def test_a_filling_picture_reaches_the_bleed_in_grey(make, picture):
    picture(300, 300)
    keys = f"{BARE}page: {{printer: lulu, size: 6x9, ink: black}}"
    book = make(keys, "{page: image, image: red.png, fill: true}", SUDOKU % 30)
    ((_, (red, green, blue)),) = book.picture(1, scale=1).getcolors()
    assert red == green == blue < 128
    assert "32 dpi" in book.result.warnings[0]


def test_a_filling_picture_without_bleed_keeps_the_margins(make, picture):
    picture(1500, 2300)
    keys = f"{BARE}page: {{size: a5}}"
    book = make(keys, "{page: image, image: red.png, fill: true}", SUDOKU % 1)
    page = book.picture(1, scale=1)
    assert (page.getpixel((20, 20)), page.getpixel((40, 40))[1] < 60) == ((255, 255, 255), True)
    assert not book.result.warnings


@pytest.mark.parametrize("theme", ["kids", "classic"])
def test_a_book_for_someone_has_their_photo_and_name(make, picture, theme):
    picture(90, 60)
    keys = f"theme: {theme}\nname: Ada\ntitle_image: red.png\nshow: certificate"
    book = make(keys, SUDOKU % 1)
    assert "This book belongs to Ada" in book.text(1)
    assert book.picture(1, scale=1).getpixel((306, 420)) == (192, 32, 32)
    assert "awarded to Ada" in book.text(dict(marks(book.pdf))["Certificate"])
    assert "title_image: this picture prints at" in book.result.warnings[0]


def test_each_pupil_has_their_sheets_together(make):
    book = make(
        CLASS,
        "{page: text, text: 'Hello, {name}!'}",
        "{kind: sudoku, size: 6, count: 3, per_page: 2}",
        "{kind: maze, count: 1}",
    )
    found = marks(book.pdf)
    assert found[2:] == [("Ada", 4), ("Ben", 9), ("Cy", 14)]
    for name, start in found[2:]:
        assert f"Hello, {name}!" in book.text(start)
        assert all(f"{name} at work" in book.text(start + n) for n in (1, 2, 3))
        assert f"awarded to {name}" in book.text(start + 4)
    assert book.text().count("How to play") == 3  # the pages before the first pupil's
    assert not re.search(r"Beginner|Easy|Medium|\{name", book.text())
    key = pypdfium2.PdfDocument((book.result.edition.parent / "answers.pdf").read_bytes())
    assert [name for name, _ in marks(key)] == ["Ada", "Ben", "Cy"]
    assert len(key) <= 3


def test_a_single_sided_class_set_shares_no_sheet(make):
    book = make(f"{CLASS}show: [title, progress]\npage: {{single_sided: true}}", SUDOKU % 1)
    for name, start in marks(book.pdf)[1:]:
        assert start % 2
        assert f"This book belongs to {name}" in book.text(start)
        assert "My progress" in book.text(start + 1)


@pytest.mark.parametrize("place", ["back", "section"])
def test_answers_among_a_class_sets_sheets_hide_the_levels(make, place):
    book = make(f"{CLASS}answers: {place}", "{kind: sudoku, size: 6, count: 1}")
    for puzzle, name in zip(book.puzzles, ("Ada", "Ben", "Cy"), strict=True):
        assert f"Answers · {name}" in book.text(puzzle["answer_page"])
    assert not re.search("Beginner|Easy|Medium", book.text())


def test_a_long_name_is_whole_on_a_small_title_page_and_in_no_head(make):
    name = "Abcdefghijk Lmnopqrstuvwx-Yzabcdefghi"
    book = make(f"name: {name}\ntheme: large-print\npage: {{size: a5}}", SUDOKU % 1)
    assert name.replace("-", "") in re.sub("- ?|\ufffe|\x02", "", book.text(1))
    assert "Abcdefghijk" not in book.text(book.puzzles[0]["page"])
