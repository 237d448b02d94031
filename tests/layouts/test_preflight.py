"""Each of the printers' rules, against a PDF that breaks it."""

import io
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfWriter as Editor
from pypdf.annotations import Link
from pypdf.generic import NameObject, RectangleObject

import makebook
from layouts.drawing import WHITE, Group, Path, Picture, Text, rectangle
from layouts.file_preflight import file_faults
from layouts.preflight import Advice, cover_faults, interior_faults
from layouts.printers import Press
from layouts.text.fonts import face
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from makebook.press import render
from tests.books import BARE, run

KDP = Press("kdp", (432, 648), "black", "white")
LULU = replace(KDP, name="lulu")
WORD = Text(100, 100, "HILL", face("andika", False), 10, "#000000")
PATCH = Path(rectangle(100, 100, 50, 50), fill="#000000")
MAZES = f"seed: 1\n{BARE}sections: [{{kind: maze, size: 4, count: 24, per_page: 1}}]\n"


def pdf_of(*pages, size=KDP.trim, bleed=0):
    writer = PdfWriter(size, bleed, None)
    for shapes in pages:
        writer.draw(prepare(shapes))
        writer.end_page()
    return writer.finish()


def edited(pdf, change):
    editor, output = Editor(clone_from=io.BytesIO(pdf)), io.BytesIO()
    editor.pdf_header, editor.metadata = pdf[:8], None
    change(editor)
    editor.write(output)
    return output.getvalue()


def box(name, *sides):
    return lambda pdf: pdf.pages[1].update({NameObject(name): RectangleObject(sides)})


def map_of(count, sort=b"char"):
    def change(pdf):
        entry = b"<%02X> <0041>" if sort == b"char" else b"<%02X> <FF> [<0041> <0042>]"
        entries = b" ".join(entry % code for code in range(count))
        for font in pdf.pages[0]["/Resources"]["/Font"].values():
            block = b"%d beginbf%b %b endbf%b" % (count, sort, entries, sort)
            font.get_object()["/ToUnicode"].set_data(block)

    return change


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda pdf: None, None),
        (lambda pdf: pdf.add_annotation(1, Link(rect=(0, 0, 9, 9), target_page_index=0)), "links"),
        (lambda pdf: pdf.add_outline_item(title="Answers", page_number=1), "bookmarks"),
        (lambda pdf: pdf.add_metadata({"/Title": "Mazes"}), "metadata"),
        (lambda pdf: setattr(pdf, "xmp_metadata", b"<x/>"), "metadata"),
        (lambda pdf: pdf.encrypt("", "owner", algorithm="RC4-128"), "encrypted"),
        (box("/TrimBox", 0, 0, 450, 666), "TrimBox"),
        (box("/BleedBox", 9, 9, 441, 657), "BleedBox"),
        (map_of(100), None),
        (map_of(101), "block of 101"),
        (map_of(100, b"range"), None),
        (map_of(101, b"range"), "block of 101"),
    ],
)
def test_a_faulty_file_is_rejected(change, fault):
    pdf = edited(pdf_of([WORD], [WORD], bleed=9), change)
    assert [fault in found for found in file_faults(pdf, 9, True)] == [True] * bool(fault)
    assert all(isinstance(found, Advice) for found in file_faults(pdf, 9, False))


def test_the_header_must_have_the_features_used():
    joined = pdf_of([WORD], [WORD._replace(text="கொடு")])
    assert file_faults(joined, 0, True) == []
    assert file_faults(b"%PDF-1.3" + pdf_of([WORD])[8:], 0, True) == []
    assert file_faults(b"%PDF-1.4" + joined[8:], 0, True) == [
        "its header says PDF 1.4, but it uses ActualText from PDF 1.5"
    ]


@pytest.mark.parametrize(
    ("pages", "faults"),
    [
        ("x....x..........", []),
        ("x.....x", ["page 2: there are 5 blank pages in a row, over 4"]),
        ("..ww.x", ["page 1: there are 5 blank pages in a row, over 4"]),
        ("x...........", ["page 2: there are 11 blank pages at the end, over 10"]),
    ],
)
def test_a_run_of_blank_pages_is_rejected(pages, faults):
    shapes = {"x": [PATCH], ".": [], "w": [PATCH._replace(fill=WHITE)]}
    pdf = pdf_of(*map(shapes.get, pages))
    assert interior_faults(pdf, range(1, len(pages) + 1), KDP, 7) == faults


@pytest.mark.parametrize(("side", "faults"), [(600, 0), (610, 1)])
def test_lulu_is_warned_of_too_fine_a_picture(side, faults):
    Image.new("L", (side, side)).save(data := io.BytesIO(), "PNG")
    pdf = pdf_of([Picture(100, 100, 72, 72, data.getvalue())], bleed=9)
    found = interior_faults(pdf, [1], LULU, 7)
    assert [(type(fault), "ppi" in fault) for fault in found] == [(Advice, True)] * faults


@pytest.mark.parametrize(("x", "sorts"), [(73, []), (60, [Advice]), (30, [str])])
def test_lulus_gutter_is_advice_down_to_its_margin(x, sorts):
    pdf = pdf_of([Group([PATCH], x - 100)], *[[]] * 151, bleed=9)
    assert list(map(type, interior_faults(pdf, [1], LULU, 7))) == sorts


@pytest.mark.parametrize(
    ("press", "pages", "size", "fault"),
    [
        (KDP, 200, 24, None),
        (KDP, 200, 36, "within 0.0625 inches of a fold"),
        (LULU, 200, 20, None),
        (LULU, 200, 28, "within 0.125 inches of a fold"),
        (KDP, 78, 7, "a spine of only 78 pages"),
        (LULU, 80, 7, "a spine of only 80 pages"),
    ],
)
def test_spine_text_is_measured(press, pages, size, fault):
    width, _ = cover = press.cover_size(pages)
    title = Group([WORD._replace(x=0, y=0.36 * size, size=size)], width / 2, 100, 90)
    found = cover_faults(pdf_of([title], size=cover), press, pages)
    assert [fault in each for each in found] == [True] * bool(fault)


@pytest.mark.parametrize(("shape", "fault"), [(WORD, "text in the barcode"), (PATCH, "not clear")])
def test_each_printers_own_barcode_area_must_be_clear(shape, fault):
    def faults(press):
        pdf = pdf_of([Group([shape], 60, 460)], size=press.cover_size(100))
        return cover_faults(pdf, press, 100)

    assert faults(KDP) == []
    assert [fault in found for found in faults(LULU)] == [True]


def test_a_build_runs_the_files_checks(build, monkeypatch):
    metadata = render.Metadata("Mazes", "", "", "en", "", None)
    monkeypatch.setattr(render, "PdfWriter", lambda *given: PdfWriter(*given[:2], metadata))
    with pytest.raises(makebook.BuildError, match=r"(?s)links.*bookmarks.*metadata"):
        build("page: {printer: kdp}\n" + MAZES)


def test_only_a_home_book_has_links_bookmarks_and_metadata(build):
    home = build(MAZES, "home").result
    assert len(file_faults(home.pdf.read_bytes(), 0, commercial=True)) == 3
    assert run("check", home.edition).returncode == 0
    kdp = build("page: {printer: kdp}\n" + MAZES).result
    for pdf in (kdp.pdf, kdp.cover):
        assert not any(key in pdf.read_bytes() for key in (b"/Annot", b"/Title", b"/Producer"))
