"""Exports match the print, lose nothing of the user's, and one puzzle needs no spec."""

import io
import json
import shutil
import threading
import zipfile
from dataclasses import replace

import pptx
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter
from pptx.enum.shapes import MSO_SHAPE_TYPE

import makebook
from layouts.drawing import Picture
from layouts.pages.page import Page
from makebook import pipeline
from makebook.cli.one_puzzle import asked_for
from makebook.errors import Cancelled
from makebook.press.export import exporting
from makebook.press.export.listing import sample_spreads
from makebook.press.export.png_file import png
from makebook.press.typeset import typeset
from makebook.workers import Workers
from tests.books import ROOT, contents, run

TITLE = 'Tom & <b>"Jo"</b>'
PARAGRAPH = " ".join(["Sharpen a pencil, find a quiet corner and take all the time you need."] * 5)
SPEC = {
    "title": TITLE,
    "seed": 1,
    "theme": "kids",
    "introduction": f"{PARAGRAPH}\nGood luck.",
    "sections": [{"kind": "sudoku", "size": 4, "count": 4}, {"kind": "maze", "count": 2}],
}
SHORT = "seed: 1\nsections: [{kind: sudoku, size: 4, count: %d, per_page: 1}]\n"


def export(edition, form, out=None, dpi=40, **options):
    with Workers(**options) as workers:
        return pipeline.export(edition, form, dpi, out, workers)


def printed(pdf, number, size):
    page = pypdfium2.PdfDocument(pdf)[number - 1]
    page.set_cropbox(*page.get_trimbox())
    return page.render(size[0] / page.get_width()).to_pil().resize(size)


def alike(one, other):
    one, other = (each.convert("L").filter(ImageFilter.GaussianBlur(3)) for each in (one, other))
    return ImageChops.difference(one, other).getextrema()[1] < 45


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return makebook.build(SPEC, tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="module")
def bound(tmp_path_factory):
    sections = [{"kind": kind, "count": 9, "per_page": 1} for kind in ("sudoku", "maze")]
    spec = {"seed": 1, "page": {"printer": "kdp", "size": "6x9"}, "sections": sections}
    return makebook.build(spec, tmp_path_factory.mktemp("bound"))


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA"])
def test_a_png_reads_back_as_it_was(mode):
    image = Image.frombytes(mode, (7, 131), bytes(n % 251 for n in range(7 * 131 * len(mode))))
    Image.open(io.BytesIO(data := png(image, 300))).verify()
    read = Image.open(io.BytesIO(data))
    assert (read.mode, read.tobytes(), round(read.info["dpi"][0])) == (mode, image.tobytes(), 300)


def test_pictures_are_the_printed_pages_trimmed_and_grey(bound, tmp_path):
    alone = shutil.copy(bound.edition, tmp_path)
    folder = export(tmp_path / alone, "png", dpi=60).folder / "png"
    pages = [Image.open(path) for path in sorted((folder / "pages").iterdir())]
    assert len(pages) == bound.pages
    for number, page in enumerate(pages, 1):
        assert (page.size, page.mode, round(page.info["dpi"][0])) == ((360, 540), "L", 60)
        assert alike(page, printed(bound.pdf, number, page.size))
    assert not alike(pages[7], printed(bound.pdf, 9, pages[7].size))
    cover = Image.open(folder / "cover.png")
    assert (cover.mode, cover.height) == ("RGB", 540)
    assert alike(cover, printed(bound.cover, 1, cover.size))
    svgs = {path.stem for path in bound.svg.iterdir() if "animated" not in path.stem}
    assert {path.stem for path in (folder / "puzzles").iterdir()} == svgs


def test_colour_pages_keep_their_colours(book, tmp_path):
    page = Image.open(export(book.edition, "png", tmp_path).files[0])
    assert all(map(alike, page.split(), printed(book.pdf, 1, page.size).split()))


def test_each_puzzle_is_a_picture_in_its_printed_place(book, tmp_path):
    deck = pptx.Presentation(export(book.edition, "pptx", tmp_path).files[0])
    width, height = pypdfium2.PdfDocument(book.pdf)[0].get_size()
    assert (deck.slide_width.pt, deck.slide_height.pt) == pytest.approx((width, height), abs=0.01)
    assert len(deck.slides) == book.pages
    for number, puzzle in enumerate(json.loads(book.edition.read_bytes())["puzzles"], 1):
        for name, prefix in (("Puzzle", ""), ("Answer", "answer_")):
            shapes = deck.slides[puzzle[f"{prefix}page"] - 1].shapes
            (shape,) = (each for each in shapes if each.name == f"{name} {number}")
            assert shape.shape_type == MSO_SHAPE_TYPE.PICTURE
            assert shape.element.xpath(".//p:cNvPr/@descr")[0].startswith(f"{number}. ")
            left, bottom, right, top = puzzle[f"{prefix}box"]
            assert 0 < left - shape.left.pt < shape.width.pt - (right - left) < 150
            assert 0 < height - top - shape.top.pt < shape.height.pt - (top - bottom) < 200


def test_the_users_words_are_whole_paragraphs_of_text(book, tmp_path):
    result = export(book.edition, "pptx", tmp_path)
    slides = pptx.Presentation(result.files[0]).slides
    frames = [each.text_frame for slide in slides for each in slide.shapes if each.has_text_frame]
    paragraphs = {each.text: each for frame in frames for each in frame.paragraphs}
    assert {TITLE, PARAGRAPH, "Good luck.", "Answers"} <= paragraphs.keys()
    assert f"{PARAGRAPH}\nGood luck." in [frame.text for frame in frames]
    heading, body = (paragraphs[text].runs[0].font for text in ("Contents", PARAGRAPH))
    assert (heading.name, heading.bold, str(heading.color.rgb)) == ("Andika", True, "FFFFFF")
    assert (body.bold, body.size < heading.size) == (False, True)
    assert {"Andika-Bold.ttf", "Andika-OFL.txt"} <= {file.name for file in result.files}


def test_slides_are_the_same_bytes_with_any_number_of_workers(book, tmp_path):
    one, two = (export(book.edition, "pptx", tmp_path / str(n), jobs=n).files[0] for n in (1, 2))
    assert one.read_bytes() == two.read_bytes()
    assert {member.date_time[0] for member in zipfile.ZipFile(one).infolist()} == {1980}


def test_a_listing_has_the_front_and_varied_facing_pages(bound, tmp_path):
    front, *rest = map(Image.open, export(bound.edition, "listing", tmp_path, dpi=60).files)
    whole = printed(bound.cover, 1, (round(60 * (12 + 0.002252 * bound.pages)), 540))
    assert alike(front, whole.crop((whole.width - 360, 0, whole.width, 540)))
    assert {image.size for image in rest} == {(600, 450)}
    spreads = sample_spreads(typeset(pipeline.open_edition(bound.edition, Workers())[0]))
    assert {name.split("-")[0] for name in spreads} == {"lesson", "puzzles", "answers"}
    assert {(a.number % 2, b.number - a.number) for a, b in spreads.values()} == {(0, 1)}
    shown = [page for name in spreads if "puzzles" in name for page in spreads[name]]
    assert len({type(entry.figure) for page in shown for entry in page.entries}) == 2


def test_a_separate_key_has_files_of_its_own_and_a_photo_stays_itself(book, tmp_path):
    whole = typeset(pipeline.open_edition(book.edition, Workers())[0])
    key = [page for page in whole.book.pages if page.entries and page.body.answer]
    photo = png(Image.new("RGB", (4, 4), "red"), 72)
    pages = [Page(None, [Picture(10, 20, 30, 40, photo)], number=1, from_trim=True)]
    parted = replace(whole, book=replace(whole.book, pages=pages, key=key))
    for form in ("png", "pptx"):
        exporting.export(parted, form, 30, tmp_path, Workers(), [])
    assert len(list(tmp_path.glob("png/key/page-*.png"))) == len(key) > 0
    assert len(pptx.Presentation(tmp_path / "book-answers.pptx").slides) == len(key)
    ((shape,),) = (slide.shapes for slide in pptx.Presentation(tmp_path / "book.pptx").slides)
    assert (shape.image.blob, shape.top.pt, shape.width.pt) == (photo, 20, 30)


@pytest.mark.parametrize("form", ["png", "pptx", "listing"])
def test_the_oldest_edition_exports(form, tmp_path):
    files = export(ROOT / "tests/editions/format-1.json", form, tmp_path, dpi=30).files
    assert len(files) > 1 and all(file.stat().st_size for file in files)


def test_a_second_export_removes_its_own_and_keeps_the_users(build):
    folder = export(build(SHORT % 4).result.edition, "png").folder
    for name in ("pages/page-001.png", "puzzles/004-sudoku.png", "mine.png"):
        (folder / "png" / name).write_text(name)
    result = export(build(SHORT % 2).result.edition, "png", dpi=30)
    others = {path.name for path in set(folder.glob("png/**/*.png")) - set(result.files)}
    assert others == {"004-sudoku.png", "mine.png"}
    assert list(contents(folder / "kept").values()) == [b"pages/page-001.png"]
    assert not export(folder / "edition.json", "png").warnings


def test_a_cancelled_export_leaves_the_last_one(book, tmp_path):
    export(book.edition, "png", tmp_path, dpi=30)
    before, cancel = contents(tmp_path), threading.Event()

    def progress(label, done, total):
        if (label, done) == ("Drawing pages", 3):
            cancel.set()

    with pytest.raises(Cancelled):
        export(book.edition, "png", tmp_path, progress=progress, cancel=cancel)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["edition.json", "--as", "gif"], "png, pptx, listing"),
        (["edition.json", "--as", "png", "--dpi", "5000"], "600"),
        (["book.yaml", "--as", "png"], "edition.json"),
    ],
)
def test_a_wrong_export_is_explained(arguments, said, tmp_path):
    done = run("export", *arguments, cwd=tmp_path)
    assert (done.returncode, said in done.stderr, contents(tmp_path)) == (2, True, {})


def test_one_puzzle_comes_again_from_its_seed_and_from_its_code(tmp_path):
    asked = ("puzzle", "Sudoku", "--difficulty", "medium", "--set", "size=6", "--as", "PNG")
    code, seed = (line.split()[1] for line in run(*asked, cwd=tmp_path).stdout.split("\n")[:2])
    assert code == makebook.make_puzzle("sudoku", "medium", seed=seed, version=2, size=6).code
    files = contents(tmp_path / "output")
    assert set(files) == {f"{code}.png", f"{code}-answer.png"} and len(set(files.values())) == 2
    run("puzzle", code, "--as", "png", "--out", tmp_path / "again")
    assert contents(tmp_path / "again") == files


def test_settings_are_read_as_a_specs_are():
    pairs = ["Shape=[heart, star]", "theme=kids", "colours.ink=#123456", "version=1"]
    puzzle, fresh = asked_for(["maze"], None, "7", pairs, None)
    assert (puzzle.code, fresh) == (makebook.make_puzzle("maze", seed=7, shape="heart").code, None)
    assert "#123456" in puzzle.svg()


@pytest.mark.parametrize(
    ("word", "pairs", "said"),
    [
        ("sudoko", [], 'not a kind of puzzle. Did you mean "sudoku"'),
        ("jigsaw", [], "not a kind of puzzle"),
        ("MAF2-JG3C-HQZ1", [], "is mistyped"),
        ("MAF2-JG3C-HQZ0", ["size=6"], "a code settles this"),
        ("sudoku", ["size"], "a key and its value"),
        ("sudoku", ["sise=6"], 'Did you mean "size"'),
        ("sudoku", ["size=6", "size=4"], "twice"),
        ("sudoku", ["size=[6"], "--set size"),
        ("sudoku", ["count=3"], "for a book"),
    ],
)
def test_a_wrong_puzzle_is_explained(word, pairs, said):
    with pytest.raises(makebook.InputError, match=said):
        asked_for([word], None, None, pairs, None)
