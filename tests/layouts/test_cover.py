"""What the cover says, and where."""

import re
from dataclasses import replace
from typing import get_args

import pypdfium2
import pytest

from layouts.errors import BadSetting
from layouts.text.catalogue import Language, catalogue
from makebook.edition import file as edition_file
from makebook.files.assets import Assets
from makebook.press.cover import check_cover
from makebook.press.typeset import typeset

OPEN = "{kind: maze, size: 4, count: 32, per_page: 1, ends: none}"
SOLVED = "{kind: maze, size: 4, count: 30, per_page: 1}"


def cover_of(book):
    return pypdfium2.PdfDocument(book.result.cover.read_bytes())[0]


def words_on(book):
    return " ".join(cover_of(book).get_textpage().get_text_range().split())


@pytest.mark.parametrize(
    ("sections", "promise"),
    [(SOLVED, "Answers inside."), (f"{OPEN}, {SOLVED}", "Answers inside for those"), (OPEN, None)],
)
def test_answers_are_promised_only_where_they_are(build, sections, promise):
    book = build(f"seed: 1\npage: {{printer: kdp, size: 6x9}}\nsections: [{sections}]")
    assert "Every puzzle checked." in words_on(book)
    assert promise in words_on(book) if promise else "Answers" not in words_on(book)
    assert "checked by computer" in book.text(2)
    assert ("its answer" in book.text(2)) == (sections == SOLVED)


@pytest.mark.parametrize("language", get_args(Language))
def test_no_language_speaks_of_answers_in_a_book_without_them(language):
    stem = {"en": "answer", "de": "lösung", "es": "soluc", "fr": "solution", "ru": "ответ"}
    stem["pt"] = "respost"
    keys = ["cover.promise", "book.checked", "cover.promise_no_answers", "book.checked_puzzles"]
    said = [stem.get(language, "விடை") in catalogue(language)[key].lower() for key in keys]
    assert said == [True, True, False, False]


@pytest.mark.parametrize("size", ["4.25x6.875", "11x8.5"])
def test_a_lulu_cover_has_its_trim_box_and_barcode_and_cuts_no_words(build, size):
    book = build(
        f"seed: 1\ntheme: large-print\npage: {{printer: lulu, size: {size}}}\nsections: [{OPEN}]"
    )
    cover, right = cover_of(book), 9 + 72 * float(size.split("x")[0]) - 36
    width, height = cover.get_size()
    assert cover.get_trimbox() == pytest.approx((9, 9, width - 9, height - 9), abs=0.01)
    area = (max(33, right - 260), height - 134, right - 1, height - 47)
    assert cover.render().to_pil().convert("L").crop(area).getextrema() == (255, 255)
    assert "…" not in words_on(book)


def test_a_long_blurb_is_refused_with_the_length_that_fits(build, refused):
    spec = "seed: 1\npage: {printer: lulu, size: 4.25x6.875}\ncover: {blurb: '%s'}\nsections: [%s]"
    blurb = "Turn left, then right. " * 80 + "And so on…"
    (problem,) = refused(spec % (blurb, OPEN))
    most = int(re.search(r"the first (\d+) fit", problem.message)[1])
    book = build(spec % (blurb[:most], OPEN))
    assert (problem.line, blurb[:most].strip() in words_on(book)) == (3, True)

    composed = typeset(edition_file.read(book.result.edition)[0])
    settings, assets = composed.edition.settings, Assets(None, {})
    check_cover(settings, assets, composed.manuscript, 36)
    with pytest.raises(BadSetting, match="too long"):
        check_cover(settings, assets, replace(composed.manuscript, blurb=blurb), 36)
