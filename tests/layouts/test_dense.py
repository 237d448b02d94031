"""Dense pages, where pages break, and the pieces of a page that can be left out."""

from dataclasses import replace
from itertools import combinations

import pytest

from layouts import preflight
from layouts.drawing import MM, Group, Link, Text
from layouts.pages.batches import batches
from layouts.pages.caption_parts import code_lines
from layouts.pages.fitting import spread
from layouts.pages.frame import Frame
from layouts.pages.page import Page, draw_page
from layouts.pages.pupil import Pupil
from layouts.printers import Press
from layouts.text.direction import without_controls
from layouts.text.fonts import own_font
from layouts.text.voice import voice_from
from makebook import pipeline
from makebook.puzzles.making import Maker
from makebook.spec import load
from makebook.workers import Workers
from tests.books import BARE
from tests.layouts.test_scripts import DEJAVU

ANA, BEN = Pupil("Ana Ruiz", "Ana"), Pupil("Ben Okafor", "Ben")
KDP = {"size": "letter", "printer": "kdp"}
LEVELS = {"b": "beginner", "e": "easy", "m": "medium", "h": "hard"}


class Bench:
    """Sets copies of one puzzle on the pages of a book of some thickness."""

    def __init__(self, theme="classic", page=KDP, pages=230, omit=(), **section):
        section = {"kind": "sudoku", "count": 1} | section
        spec = {"seed": 1, "theme": theme, "omit": [*omit], "page": page, "sections": [section]}
        # A printer would refuse so short a book, and gives only its margins and lines.
        press = pipeline.make_plan(load.from_data(spec)).settings.page.press
        plan = pipeline.make_plan(load.from_data(spec | {"page": {"size": page["size"]}}))
        with Workers(1) as workers:
            typeset = pipeline.compose(plan, Maker(workers))
        self.style = replace(typeset.style, hairline=press.printer.hairline)
        self.margins, (self.entry,) = press.margins(pages), typeset.manuscript.entries

    def entries(self, count, first=1, **changes):
        return [replace(self.entry, number=first + n, **changes) for n in range(count)]

    def spread(self, entries, per_page, answer=False):
        frame = Frame(self.margins.width, self.margins.height, self.style)
        size = frame.width, frame.room(self.style.shows("name-lines") and not answer)
        return spread(entries, per_page, answer, size, self.style)

    def draw(self, grid, number=101, name="", head="Head"):
        """The page's texts and links, each with its place, and the boxes of its grids."""
        others = {entry.number: 222 for entry in grid.entries}
        page = Page(head, grid, number=number, other_pages=others, name=name)
        shape, placed = draw_page(page, self.margins, self.style)
        found = list(flattened(shape))
        texts = [s for s in found if isinstance(s, Text)]
        return texts, [s for s in found if isinstance(s, Link)], [each.box for each in placed]

    def first_page(self, per_page, answer=False, **changes):
        return self.draw(self.spread(self.entries(per_page, **changes), per_page, answer).pages[0])


def with_hebrew(style, leftwards):
    """With a font that has its letters, and perhaps as the book's language."""
    if not DEJAVU.exists():
        pytest.skip("needs DejaVu Sans")
    fallback = own_font(DEJAVU.read_bytes())
    texts = {"book.name": "שם", "book.date": "תאריך", "levels.easy": "קל"}
    faces = {role: (*face, fallback) for role, face in style.faces.items()}
    return replace(style, faces=faces, voice=voice_from("he", texts) if leftwards else style.voice)


def flattened(shape, x=0, y=0):
    if isinstance(shape, Group):
        for part in shape.shapes:
            yield from flattened(part, x + shape.x, y + shape.y)
    elif isinstance(shape, Text):
        yield shape._replace(x=shape.x + x, y=shape.y + y, text=without_controls(shape.text))
    else:
        yield shape


def said(texts):
    return " | ".join(text.text for text in texts)


def width(box):
    return box[2] - box[0]


def extent(text, style):
    across = replace(style.type("body", text.size), face=text.face).width(text.text)
    return text.x, text.y - 0.7 * text.size, text.x + across, text.y


def apart(a, b):
    return a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.fixture(scope="module")
def classic():
    return Bench()


@pytest.mark.parametrize("theme", ["classic", "kids"])
def test_six_sudoku_a_page_are_68_mm_wide_in_a_thick_book(theme):
    bench = Bench(theme)
    texts, links, boxes = bench.first_page(6, first=995, level="beginner")
    assert min(map(width, boxes)) >= 68 * MM
    assert (len(links), said(texts).count(bench.entry.code)) == (6, 6)
    assert boxes[1][0] - boxes[0][2] < 16 * MM


def test_the_full_head_stays_where_a_running_one_gains_little(classic):
    heads = [classic.spread(classic.entries(n), n).pages[0].arrangement.heading for n in (2, 4, 6)]
    assert heads == ["full", "full", "running"]
    small = Bench("kids", size=4, symbols="pictures")
    assert small.spread(small.entries(4), 4).pages[0].arrangement.heading == "full"


@pytest.mark.parametrize("count", [15, 16, 20])
def test_dense_answers_are_legible(classic, count):
    found = classic.spread(classic.entries(1000), count, answer=True)
    assert (found.misfit, len(found.pages)) == (None, -(-1000 // count))
    texts, links, boxes = classic.draw(found.pages[-2])
    assert min(text.size for text in texts) >= 7
    assert len(links) == len(boxes) == count


@pytest.mark.parametrize("per_page, answer", [(2, False), (4, False), (6, False), (20, True)])
def test_the_last_page_keeps_the_size_and_the_places(classic, per_page, answer):
    first, last = classic.spread(classic.entries(per_page + 1), per_page, answer).pages
    assert classic.draw(last)[2] == [pytest.approx(classic.draw(first)[2][0])]


def test_a_section_shorter_than_a_page_fills_it(classic):
    (page,) = classic.spread(classic.entries(1), 6).pages
    assert width(classic.draw(page)[2][0]) > 150 * MM


@pytest.mark.parametrize(
    "levels, pages",
    [("eeeeemhh", [4, 1, 1, 2]), ("hhe", [2, 1]), ("ehehe", [4, 1]), ("mmeehh", [4, 2])],
)
def test_only_a_ramp_starts_each_level_on_a_new_page(classic, levels, pages):
    entries = [replace(classic.entry, level=LEVELS[letter]) for letter in levels]
    assert [len(batch) for batch in batches(entries, 4, answer=False)] == pages
    assert len(batches(entries, 8, answer=True)) == 1


def test_each_pupil_starts_a_page_and_is_named_in_the_key():
    bench = Bench(omit=["levels", "name-lines"])
    entries = bench.entries(3, 71, pupil=ANA, own_number=41)
    entries += bench.entries(3, 81, pupil=BEN, own_number=41, level="hard")
    pages = bench.spread(entries, 2).pages
    assert [len(page.entries) for page in pages] == [2, 1, 2, 1]
    texts = bench.draw(pages[0], name=ANA.name)[0]
    assert [text.size for text in texts if text.text == ANA.name] == [16]
    assert {"41", "71", "Easy", "Name"} & {text.text for text in texts} == {"41"}
    (key,) = bench.spread(entries, 6, answer=True).pages
    words = said(bench.draw(key)[0])
    assert [words.count(word) for word in (ANA.name, "Easy", BEN.name, "Hard")] == [3] * 4


PIECES = ["codes", "levels", "references", "page-numbers", "headings", "captions"]


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_each_piece_is_left_out_alone_and_the_figure_gains(per_page):
    bench = Bench(kind="maze", size=16)
    whole, prompt = bench.style, bench.entry.prompt(bench.style, False)
    signs = [bench.entry.code[:4], "Easy", "222", "101", "Head", prompt[:8]]
    widths = {}
    for omitted in [(), *((piece,) for piece in PIECES), tuple(PIECES)]:
        bench.style = replace(whole, hidden=whole.hidden | {*omitted})
        texts, links, boxes = bench.first_page(per_page)
        assert [p for p, sign in zip(PIECES, signs) if sign not in said(texts)] == [*omitted]
        assert bool(links) == ("references" not in omitted)
        widths[omitted] = width(boxes[0])
    if per_page in (2, 6):  # the others are as wide as the page allows
        assert widths[tuple(PIECES)] > widths[("headings",)] > widths[()]


@pytest.mark.parametrize("theme", ["classic", "kids", "large-print"])
@pytest.mark.parametrize("leftwards", [False, True])
def test_no_words_meet_or_leave_the_margins(theme, leftwards):
    bench = Bench(theme, {"size": "6x9"}, size=4)
    bench.style = with_hebrew(bench.style, leftwards)
    style, (left, top) = bench.style, bench.margins.origin(101)
    pupil = Pupil("Maximiliana Featherstonehaugh", "Maximiliana")
    for per_page, answer in [(1, False), (2, False), (4, False), (6, False), (6, True), (12, True)]:
        for caption in ("", "Go!", "A caption that goes on for longer than a line " * 2, "שלום"):
            entries = bench.entries(
                per_page, 995, caption=caption, pupil=pupil if caption else None
            )
            if not (found := bench.spread(entries, per_page, answer)).printable:
                assert per_page > 1
                continue
            texts, _, boxes = bench.draw(found.pages[0], name=pupil.name)
            words = [extent(text, style) for text in texts if len(text.text) > 1]
            assert all(apart(a, b) for a, b in combinations(words + boxes, 2))
            for x0, y0, x1, y1 in words + boxes:
                assert left - 0.1 <= x0 < x1 <= left + bench.margins.width + 0.1
                assert top <= y0 < y1 <= top + bench.margins.height


def test_a_right_to_left_book_is_set_from_the_right():
    bench = Bench("kids", size=4)
    bench.style = with_hebrew(replace(bench.style, hidden=frozenset()), leftwards=True)
    (grid,) = bench.spread(bench.entries(1, 77, caption="Go!"), 1).pages
    places = {text.text: text.x for text in bench.draw(grid, name="Dana")[0]}
    assert places["Head"] > 450
    assert places["שם"] > places["Dana"] > places["תאריך"]
    assert places["77"] > places["Go!"] > places["קל"]


def test_a_long_code_breaks_after_hyphens(classic):
    code = "MCFN-KK6D-P117-27EH-1111-WWWW"
    rows = [text.text for text in code_lines(classic.style.type("digits", 8), code, 70).shapes]
    assert rows == ["MCFN-KK6D-P117-", "27EH-1111-", "WWWW"]


@pytest.mark.parametrize("per_page, air", [(1, 8), (2, 8), (4, 4)])
def test_large_print_stands_clear_of_the_gutter(per_page, air):
    bench = Bench("large-print", pages=100)
    (grid,) = bench.spread(bench.entries(per_page), per_page).pages
    for number in (100, 101):
        left, boxes = bench.margins.origin(number)[0], bench.draw(grid, number)[2]
        assert min(box[0] for box in boxes) - left >= air * MM
        assert left + bench.margins.width - max(box[2] for box in boxes) >= air * MM


def test_a_dense_book_passes_the_preflight(build):
    made = build(
        f"seed: 1\ntheme: classic\npage: {{size: letter}}\n{BARE}sections: [{{kind: sudoku, "
        "count: 20, difficulty: [beginner, easy], per_page: 6, answers_per_page: 20}]"
    )
    assert [p["page"] for p in made.puzzles] == [1] * 6 + [2] * 4 + [3] * 6 + [4] * 4
    assert {p["answer_page"] for p in made.puzzles} == {5}
    home = Press("home", made.pdf[0].get_size(), "colour", "white")
    assert preflight.interior_faults(made.result.pdf.read_bytes(), range(1, 6), home, 7) == []
