"""What the cover says, and where."""

import re
from dataclasses import replace
from typing import get_args

import pypdfium2
import pytest
from PIL import Image

from layouts.art import library
from layouts.covers.choices import CoverChoices, CoverPicture
from layouts.covers.marks import volume_colour
from layouts.covers.numerals import title_number
from layouts.covers.whole import FRONTS, design_for, draw_cover
from layouts.errors import BadSetting
from layouts.preflight import cover_faults
from layouts.printers import Press
from layouts.text.catalogue import Language, catalogue
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from makebook.edition import file as edition_file
from makebook.edition.styling import style_of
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


KDP = f"seed: 1\npage: {{printer: kdp, size: 6x9}}\nsections: [{SOLVED}]\n"
HOME = "title: Rainy Day\nseed: 1\nsections: [{kind: maze, size: 4, count: 2}]\n"
PRESSES = [
    Press("kdp", (432, 648), "black", "white", "hardcover"),
    Press("lulu", (306, 495), "black", "white"),
    Press("lulu", (792, 612), "black", "white", "coil"),
    Press("lulu", (432, 648), "black", "white", "saddle"),
]


def composed(book):
    return typeset(edition_file.read(book.result.edition)[0])


def printed(book, press, manuscript, **changes):
    settings = book.edition.settings
    settings = replace(settings, page=replace(settings.page, printer=press.name), **changes)
    drawing, _ = draw_cover(manuscript, style_of(settings, Assets(None), True), press, 200)
    trim = drawing.width - 2 * press.wrap, drawing.height - 2 * press.wrap
    writer = PdfWriter(trim, press.wrap, None)
    writer.draw(prepare(drawing.shapes), -press.wrap, -press.wrap)
    writer.end_page()
    return writer.finish()


@pytest.mark.parametrize("design", FRONTS)
def test_each_design_passes_preflight_in_every_binding_and_cuts_no_word(build, design):
    book = composed(build(HOME))
    image = CoverPicture("lion", library.pictures()["lion"]) if design == "picture" else None
    manuscript = replace(
        book.manuscript,
        title="The Great Big Book of Mazes",
        subtitle="For long winter evenings",
        author="The makebook Project",
        volume="12",
        cover=CoverChoices(design, image, badge="For absolute beginners"),
    )
    for press, theme in zip(PRESSES, ("kids", "large-print", "classic", "kids")):
        pdf = printed(book, press, manuscript, theme=theme)
        assert cover_faults(pdf, press, 200) == []
        text = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
        assert all(word in text for word in ("Volume 12", "beginners", "evenings", "Project"))
        assert "…" not in text


def test_a_scene_crowded_with_words_keeps_them_inside(build):
    book, words = composed(build(HOME)), "Extraordinary puzzles " * 9
    press = Press("kdp", (594, 432), "black", "white")
    cover = CoverChoices("scene", badge="Donaudampfschifffahrtskapitän")
    manuscript = replace(book.manuscript, title=words, subtitle=words, author=words, cover=cover)
    assert cover_faults(printed(book, press, manuscript, theme="large-print"), press, 200) == []


def test_every_topics_scene_passes_preflight(build):
    book = composed(build(HOME))
    for topic in library.topic_names():
        pdf = printed(book, PRESSES[1], book.manuscript, topic=topic)
        assert cover_faults(pdf, PRESSES[1], 200) == []


@pytest.mark.parametrize(
    ("keys", "design"),
    [
        ("theme: kids", "scene"),
        ("theme: classic\ntopic: ocean", "scene"),
        ("theme: large-print", "calm"),
        ("theme: classic", "classic"),
        ("theme: kids\ncover: {image: lion}", "picture"),
        ("theme: kids\ncover: {design: Numerals}", "numerals"),
    ],
)
def test_the_design_suits_the_book(build, keys, design):
    book = composed(build(HOME + keys))
    assert design_for(book.manuscript, book.style) == design


@pytest.mark.parametrize(
    ("title", "number"),
    [
        ("1,000 Sudoku", "1,000"),
        ("Sudoku: 1000+ Puzzles", "1000+"),
        ("2027 Sudoku", None),
        ("16x16 Sudoku, Volume 12", None),
        ("Mazes for Ages 10-12", None),
    ],
)
def test_only_a_count_in_the_title_is_made_huge(title, number):
    found = title_number(title, 1000)
    assert (found and found.number) == number


@pytest.mark.parametrize("theme", ["classic", "large-print"])
def test_only_a_large_print_book_says_that_it_is(build, theme):
    book = build(f"{HOME}theme: {theme}\ncover: {{design: calm}}")
    assert ("Large print" in words_on(book)) == (theme == "large-print")


@pytest.mark.parametrize("lettering", [True, False])
def test_nothing_hides_the_users_picture(build, tmp_path, lettering):
    Image.new("RGB", (60, 90), "#ff00ff").save(tmp_path / "front.png")
    cover = cover_of(build(f"{KDP}volume: 2\ncover: {{image: front.png, lettering: {lettering}}}"))
    (picture,) = cover.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    left, bottom, right, top = picture.get_bounds()
    height = cover.get_height()
    shown = (
        cover.render().to_pil().crop((left + 2, height - top + 2, right - 2, height - bottom - 2))
    )
    assert [colour[:3] for _, colour in shown.getcolors()] == [(255, 0, 255)]
    assert (right - left) / (top - bottom) == pytest.approx(2 / 3, abs=0.01)
    assert top - bottom > 0.6 * height


def test_a_picture_that_loses_much_to_the_crop_is_warned_of(build, tmp_path):
    Image.new("RGB", (90, 60), "teal").save(tmp_path / "wide.png")
    book = build(KDP + "cover: {image: wide.png, lettering: false}")
    assert any("56% of wide.png is cut off" in warning for warning in book.result.warnings)


def test_a_volume_has_its_own_colour_on_the_spine(build):
    assert len({volume_colour(str(number)) for number in range(1, 13)}) == 12
    assert volume_colour("IV") == volume_colour("Book 4") == volume_colour("4")
    picture = cover_of(build(KDP + "volume: 3")).render().to_pil()
    assert "#" + bytes(picture.getpixel((picture.width // 2, 80))[:3]).hex() == volume_colour("3")


def test_bullet_points_are_flush_left(build):
    book = build(
        KDP + "cover:\n  blurb: |\n    - Quick\n    * Zigzags for long days\n    • Xylophones"
    )
    text = cover_of(book).get_textpage()
    starts = [text.search(word).get_next()[0] for word in ("Quick", "Zigzags", "Xylophones")]
    lefts = [text.get_charbox(start)[0] for start in starts]
    assert max(lefts) - min(lefts) < 1
    assert not set("*•") & set(words_on(book))


def test_the_chosen_samples_are_shown_and_no_others(build, refused):
    spec = "seed: 1\ntheme: classic\npage: {printer: kdp, size: 6x9}\ncover: {samples: %s}\n"
    spec += "sections: [{kind: sudoku, size: 6, difficulty: easy, count: 20, per_page: 1}]"
    book = build(spec % "[7, 2]")
    givens = [str(n) for at in (6, 1) for n in book.puzzles[at]["data"]["givens"] if n]

    def digits(book):
        return sorted(re.findall(r"\d", words_on(book).replace("20 puzzles", "")))

    assert digits(book) == sorted(givens)
    assert digits(build(spec % "none")) == []
    assert "no puzzle 21" in refused(spec % "21")[0].message


def test_a_sample_that_has_no_room_is_warned_of(build):
    book = build(HOME + "cover: {design: calm, samples: [1, 2]}")
    assert [warning[:8] for warning in book.result.warnings] == ["Puzzle 2"]


def test_omitting_checked_keeps_the_promise_of_answers(build):
    words = words_on(build(KDP + "omit: checked"))
    assert ("checked" in words, "Answers inside." in words) == (False, True)


@pytest.mark.parametrize(("spine", "inches", "warned"), [("2.54mm", 0.1, 0), ("0.5", 0.5, 1)])
def test_the_printers_own_spine_is_used(build, spine, inches, warned):
    book = build(f"{KDP}cover: {{spine: {spine}}}")
    assert cover_of(book).get_width() == pytest.approx(72 * (12.25 + inches), abs=0.01)
    assert sum("cover.spine" in warning for warning in book.result.warnings) == warned


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("design: picture", "Add image"),
        ("design: clam", 'mean "calm"'),
        ("badge: 四歳", "no font has"),
        ("samples: [1, 2, 3, 4]", "room for 3"),
        ("samples: first", "puzzles' numbers"),
        ("back_image: gone.png", "no file"),
        ("image: lionn", 'mean "lion"'),
        ("spine: 12", "write 12mm"),
        ("spine: 0", "some width"),
    ],
)
def test_a_cover_that_cannot_be_made_is_refused(refused, keys, said):
    (problem,) = refused(f"{KDP}cover: {{{keys}}}")
    assert (problem.line, said in problem.message) == (4, True)


def test_a_home_cover_is_the_books_first_page(build):
    book = build(HOME + "page: {size: a5, booklet: true}\ncover: {badge: Ages 4-8}")
    assert cover_of(book).render().to_pil() == book.pdf[0].render().to_pil()
    assert ("Ages" in book.text(1), book.text(2), "Rainy" in book.text(3)) == (True, "", True)
    assert "Ages" in pypdfium2.PdfDocument(book.result.booklet)[0].get_textpage().get_text_range()


def test_a_photo_alone_stays_on_a_home_books_title_page(build, tmp_path):
    Image.new("RGB", (60, 90), "teal").save(tmp_path / "front.png")
    plain = build(HOME)
    pages = len(plain.pdf)
    assert plain.result.cover is None
    book = build(HOME + "cover: {image: front.png}")
    assert len(book.pdf) == pages
    for page in (book.pdf[0], cover_of(book)):
        assert len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) == 1
