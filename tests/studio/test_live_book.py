"""The live book: what it shows is what is printed, and it does no more work than is wanted."""

import io
import os
import threading
import time

import pypdfium2
import pytest
from PIL import Image, ImageChops

import makebook
from makebook import pipeline
from makebook.errors import InputError
from makebook.files.json_data import fingerprint
from makebook.puzzles import making
from makebook.studio import following, page_pictures, proof
from makebook.studio.desk import Desk
from makebook.studio.live_book import LiveBook
from makebook.studio.warming import Warmer
from makebook.workers import Workers

SPEC = """\
title: First
seed: 1
version: 2
omit: [instructions]
sections:
  - {title: Small, kind: sudoku, size: 4, count: 2, per_page: 1}
  - {title: Paths, kind: maze, difficulty: beginner, count: 1}
"""
KDP = SPEC.replace("count: 2", "count: 20") + "page: {printer: kdp, size: 6x9, bleed: true}\n"


@pytest.fixture
def book(tmp_path):
    return LiveBook(tmp_path / "book.yaml")


def saved(book, text):
    book.path.write_text(text, "utf-8")
    book.rebuild(Workers())
    return book.state()


def pixels(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def test_the_pages_shown_are_those_that_a_build_prints(book, tmp_path):
    saved(book, KDP.replace("First", "Earlier"))
    state = saved(book, KDP)
    assert os.listdir(tmp_path) == ["book.yaml"]
    result = makebook.build(book.path, tmp_path / "out", jobs=1)
    assert state["warnings"] == list(result.warnings)
    assert state["pdfs"] == ["book", "cover"]
    for name, path in (("book", result.pdf), ("cover", next(tmp_path.rglob("*cover.pdf")))):
        assert book.pdf(name) == path.read_bytes()
        with pypdfium2.PdfDocument(path) as document:
            for number, page in enumerate(document, 1):
                shown = pixels(book.picture(name, number, 300))
                bitmap = pypdfium2.PdfBitmap.new_native(*shown.size, pypdfium2.raw.FPDFBitmap_BGR)
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, *shown.size)
                pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *shown.size, 0, 0)
                assert ImageChops.difference(shown, bitmap.to_pil()).getbbox() is None, number
    guides = {guide["kind"]: guide["box"] for guide in state["coverGuides"]}
    left, top, right, bottom = guides["barcode"]
    assert (right - left, guides["fold"][0] - right) == pytest.approx((144, 18))
    cover = pixels(book.picture("cover", 1, round(state["cover"][0])))
    assert len(cover.crop((left + 2, top + 2, right - 2, bottom - 2)).getcolors()) == 1


def test_a_stamp_changes_whenever_its_page_does(book, tmp_path):
    base, drawings = SPEC + "title_image: own.png\n", {}

    def stamps(text, colour="red"):
        Image.new("RGB", (40, 40), colour).save(tmp_path / "own.png")
        assert not saved(book, text)["problems"]
        for number, stamp in enumerate(found := book.proof.layout["stamps"], 1):
            drawing = book.proof.page_pdf(number)
            assert drawings.setdefault(stamp, drawing) == drawing, (text, number)
        return found

    first = stamps(base)
    with_puzzles = [n for n, page in enumerate(book.proof.typeset.book.pages) if page.entries]
    assert stamps(base + "# a remark\n") == first
    retitled = stamps(base.replace("First", "Second"))
    assert retitled[0] != first[0]
    assert [retitled[n] for n in with_puzzles] == [first[n] for n in with_puzzles] != []
    assert stamps(base, "blue")[0] != first[0]
    for old, new in (
        ("seed: 1", "seed: 2"),
        ("count: 2", "count: 3"),
        ("Small", "Little"),
        ("size: 4", "size: 4, symbols: letters"),
        ("count: 1", "count: 1, topic: space"),
        ("[instructions]", "[instructions, page-numbers]"),
        *(
            ("seed: 1", f"seed: 1\n{line}")
            for line in (
                "theme: large-print",
                "topic: ocean",
                "language: de",
                "colours: {accent: '#884400'}",
                "page: {bleed: true}",
                "page: {margins: 1in}",
                "page: {ink: black}",
            )
        ),
    ):
        assert stamps(base.replace(old, new)) != first, new


def test_the_outline_and_the_puzzles_of_a_page_name_their_sections(book):
    saved(book, SPEC.replace("sections:", "sections:\n  - {title: Hello, page: text, text: Hi}"))
    parts = {part["title"]: part for part in book.proof.layout["outline"]}
    sections = [parts[title]["section"] for title in ("Hello", "Small", "Paths", "Answers")]
    assert sections == [0, 1, 2, None]
    (maze,) = book.puzzles(page := parts["Paths"]["page"])
    assert [maze[key] for key in ("number", "kind", "section", "redoable")] == [3, "maze", 2, True]
    picture = pixels(book.picture("book", page, 400))
    grid = picture.crop([share * side for share, side in zip(maze["box"], picture.size * 2)])
    assert ImageChops.invert(grid).getbbox() == pytest.approx((0, 0, *grid.size), abs=2)
    assert book.puzzles(99) is book.picture("book", 0) is book.pdf("cover") is None


def test_a_fault_names_its_field_and_the_last_good_pages_stay(book, monkeypatch):
    good = saved(book, SPEC)
    state = saved(book, SPEC.replace("count: 2", "count: many"))
    (fault,) = state["faults"]
    assert (fault["path"], fault["line"]) == (("sections", 0, "count"), 6)
    assert state["problems"] == [f"{book.path}:6: count: {fault['message']}"]
    assert state["revision"] == fingerprint(book.path.read_bytes())
    assert state["version"] == good["version"]
    assert book.picture("book", 1)

    with monkeypatch.context() as broken:
        broken.setattr(pipeline, "recompose", lambda *_: 1 / 0)
        assert "ZeroDivisionError" in saved(book, SPEC)["problems"][0]
    assert not saved(book, SPEC)["problems"]
    monkeypatch.setattr(proof, "draw_page", lambda *_: 1 / 0)
    with pytest.raises(InputError):
        book.picture("book", 2)
    assert "ZeroDivisionError" in book.state()["problems"][0]


@pytest.mark.parametrize(
    "text",
    [
        SPEC.replace("size: 4, count: 2, per_page: 1", "count: 2, per_page: 9")
        + "page: {size: a5}",
        SPEC.replace("difficulty: beginner, count: 1", "size: 30, count: 2, per_page: 4")
        + "page: {size: a5}",
        SPEC + "page: {printer: kdp}",
        SPEC + "cover: {design: classic, samples: [9]}",
        SPEC + "page: {booklet: true}",
        KDP + "cover: {spine: 1in}",
    ],
)
def test_it_refuses_and_warns_as_a_build_does(book, tmp_path, text):
    state = saved(book, text)
    try:
        said = list(makebook.build(book.path, tmp_path / "out", jobs=1).warnings)
    except InputError as error:
        said = str(error).splitlines()
    assert state["problems"] + state["warnings"] == said != []


def test_a_large_picture_is_joined_without_seams_and_few_are_kept(book, monkeypatch):
    saved(book, SPEC)
    whole = pixels(book.picture("book", 1, 401))
    monkeypatch.setattr(page_pictures, "BAND", 401 * 100)
    monkeypatch.setattr(page_pictures, "MOST_KEPT", 1)
    pictures, drawn = page_pictures.PagePictures(), []
    for _ in range(2):
        joined = pictures.get("a", 401, lambda: drawn.append(1) or book.proof.page_pdf(1))
    assert len(drawn) == 2
    assert ImageChops.difference(whole, pixels(joined)).convert("L").getextrema()[1] <= 8


def test_another_topic_needs_no_new_puzzles_after_an_idle_while(book, monkeypatch):
    text = SPEC.replace("kind: maze", "kind: maze, shape: story") + "topic: animals\n"
    saved(book, text)
    monkeypatch.setattr("layouts.art.library.topic_names", lambda: ("animals", "ocean"))
    Warmer(book).warm()
    monkeypatch.setattr(making, "generated", None)
    assert not saved(book, text.replace("animals", "ocean"))["problems"]


def test_a_newer_save_cancels_the_older_build(book, tmp_path):
    def wait_for(condition):
        deadline = time.monotonic() + 60
        while not condition(book.state()):
            assert time.monotonic() < deadline
            time.sleep(0.01)

    book.path.write_text(SPEC + "  - {kind: sudoku, difficulty: expert, count: 300}\n")
    desk = Desk(tmp_path, False, book)
    (follower := threading.Thread(target=following._Follower(desk, book).run)).start()
    try:
        wait_for(lambda state: state["progress"] and state["progress"]["total"] > 300)
        book.path.write_text(SPEC)
        wait_for(lambda state: state["pages"])
        assert book.state()["puzzles"] == 3
        assert len(book.cache) < 150
    finally:
        desk.book = None
        follower.join()
