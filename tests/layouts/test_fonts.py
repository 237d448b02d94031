"""Users' font files. Each is made here, with a box for every letter."""

import io
import re
import shutil
import subprocess
import zlib

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from layouts.drawing import Text
from layouts.text.font_files import font_problem
from layouts.text.fonts import face, own_font
from layouts.text.shaping import missing_character
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from tests.books import ROOT, run

ONE = "seed: 1\nsections: [{kind: sudoku, size: 4, count: 1}]\n"


def made(signs="AB", cff=False, height=500, rights=0, blank="", variable=False):
    """The nth letter is a box 100n wide. A variable one is 300 taller at weight 700 than at 100."""
    names = [f"g{n}" for n in range(1, len(signs) + 1)]
    builder, glyphs = FontBuilder(1000, isTTF=not cff), {}
    builder.setupGlyphOrder([".notdef", *names])
    builder.setupCharacterMap(dict(zip(map(ord, signs), names)))
    for n, (sign, name) in enumerate(zip("\0" + signs, [".notdef", *names])):
        pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
        if n and sign not in blank:
            pen.moveTo((0, 0))
            for corner in (0, height), (100 * n, height), (100 * n, 0):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    if cff:
        builder.setupCFF("Boxes", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular", "psName": "Boxes"})
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 700, "Weight")], [])
        rise = [(0, 0), (0, 300), (0, 300), *[(0, 0)] * 5]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, rise)] for name in names})
    if blank:
        builder.setupCPAL([[(1, 0, 0, 1)]])
        builder.setupCOLR({names[signs.index(sign)]: [(names[0], 0)] for sign in blank})
    return saved(builder.font)


def saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


def collection(*fonts):
    together = TTCollection()
    together.fonts = [TTFont(io.BytesIO(font)) for font in fonts]
    return saved(together)


def written(*texts):
    """A page for each (face, text)."""
    writer = PdfWriter((200, 200), 0, None)
    for fonts, text in texts:
        writer.draw(prepare([Text(20, 150, text, fonts, 100, "#000000")]))
        writer.end_page()
    return writer.finish()


def inked(pdf):
    """The width and height of what shows on each page."""
    pictures = (page.render(10).to_pil().convert("L") for page in pypdfium2.PdfDocument(pdf))
    boxes = (picture.point(lambda grey: grey < 128).getbbox() for picture in pictures)
    return [(round((x1 - x0) / 10), round((y1 - y0) / 10)) for x0, y0, x1, y1 in boxes]


def streams(pdf):
    return [zlib.decompress(data) for data in re.findall(rb"(?s)\nstream\n(.*?)endstream", pdf)]


@pytest.mark.parametrize("cff", [False, True])
def test_two_files_with_one_name_each_print_their_own_glyphs(cff, tmp_path):
    low, tall = (face(own_font(made(cff=cff, height=h)), False) for h in (300, 600))
    pdf = written((low, "B"), (tall, "B"))
    assert pdf == written((low, "B"), (tall, "B"))
    assert inked(pdf) == [(20, 30), (20, 60)]
    assert pypdfium2.PdfDocument(pdf)[1].get_textpage().get_text_range() == "B"
    assert len(set(re.findall(rb"/[A-Z]{6}\+Boxes", pdf))) == 2
    if shutil.which("pdffonts"):
        (path := tmp_path / "boxes.pdf").write_bytes(pdf)
        listed = subprocess.run(["pdffonts", path], capture_output=True, text=True, check=True)
        assert (listed.stderr, listed.stdout.count("yes yes yes")) == ("", 2)


def test_a_variable_font_is_set_regular_and_bold():
    font = own_font(made(variable=True))
    assert inked(written((face(font, False), "A"), (face(font, True), "A"))) == [(10, 65), (10, 80)]


@pytest.mark.parametrize(("rights", "kept"), [(0, ["A"]), (0x100, ["A", "B"])])
def test_a_font_is_cut_down_unless_its_licence_forbids_it(rights, kept):
    pdf = written((face(own_font(made(rights=rights)), False), "A"))
    (data,) = (data for data in streams(pdf) if data.startswith(b"\0\1\0\0"))
    font = TTFont(io.BytesIO(data))
    drawn = [
        n for n, name in enumerate(font.getGlyphOrder()) if font["glyf"][name].numberOfContours
    ]
    assert [" AB"[n] for n in drawn] == kept
    assert (b"+Boxes" in pdf) == (not rights)


def test_no_block_of_a_unicode_map_passes_a_hundred_entries():
    text = "".join(map(chr, range(0x400, 0x482)))
    pdf = written((face("noto-sans", False), text))
    (table,) = (data for data in streams(pdf) if b"begincmap" in data)
    blocks = re.findall(rb"(?s)(\d+) beginbfchar\n(.*?)endbfchar", table)
    assert [(int(count), body.count(b"\n")) for count, body in blocks] == [(100, 100), (30, 30)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: made(rights=0x2), "licence does not allow embedding it"),
        (lambda: made(rights=0x2, cff=True), "licence does not allow embedding it"),
        (lambda: made(rights=0x208), "licence does not allow embedding its outlines"),
        (lambda: b"wOFF" + bytes(60), "web font (WOFF)"),
        (lambda: b"wOF2" + bytes(60), "web font (WOFF2)"),
        (lambda: b"PK\3\4" + bytes(60), "ZIP"),
        (lambda: made("ABC", blank="BC"), "colour font"),
        (lambda: made()[:-40], "not a whole"),
        (lambda: made().replace(b"glyf", b"glyx"), "not a whole"),
        (lambda: made().replace(b"post", b"po\xffs"), "not a whole"),
        (lambda: b"<html>", "not a whole"),
    ],
)
def test_a_font_that_cannot_be_printed_is_refused_with_its_cause(refused, tmp_path, data, cause):
    (tmp_path / "good.ttf").write_bytes(made())
    (tmp_path / "bad.ttf").write_bytes(data())
    (problem,) = refused(f"fonts:\n  fallback:\n    - good.ttf\n    - bad.ttf\n{ONE}")
    assert problem.line == 4
    assert "bad.ttf" in problem.message and cause in problem.message


@pytest.mark.parametrize("rights", [0x4, 0x8, 0x6, 0x100])
def test_a_licence_that_allows_printing_is_accepted(rights):
    assert font_problem(own_font(made(rights=rights))) is None


def test_a_character_that_is_only_a_picture_counts_as_missing():
    assert missing_character((own_font(made("ABC", blank="C")),), "ABC") == "C"


def test_an_edition_whose_font_forbids_embedding_is_refused(build, tmp_path, monkeypatch):
    (tmp_path / "own.ttf").write_bytes(made(rights=0x2))
    with monkeypatch.context() as patch:
        patch.setattr("makebook.edition.styling.font_problem", lambda font: None)
        book = build(f"fonts: {{fallback: own.ttf}}\n{ONE}")
    done = run("reissue", book.result.edition, "--out", tmp_path / "again")
    assert done.returncode
    assert "own.ttf: this font's licence" in " ".join(done.stderr.split())


@pytest.mark.parametrize("fallback", ["[one.otf, two.ttc#2]", "'two.ttc #2'"])
def test_fallbacks_are_kept_in_the_edition(build, tmp_path, fallback):
    (tmp_path / "one.otf").write_bytes(made("你", cff=True))
    (tmp_path / "two.ttc").write_bytes(collection(made("AB"), made("好你")))
    book = build(f"title: 你好\nfonts: {{fallback: {fallback}}}\n{ONE}")
    assert "你好" in book.text(1).replace(" ", "")
    (tmp_path / "two.ttc").unlink()
    run("reissue", book.result.edition, "--out", tmp_path / "again")
    (again,) = (tmp_path / "again").rglob(book.result.pdf.name)
    assert again.read_bytes() == book.result.pdf.read_bytes()


def test_a_collection_says_how_many_fonts_it_has():
    assert "from 1 to 2" in font_problem(own_font(collection(made(), made()), 2))


@pytest.mark.parametrize("role", ["body", "heading", "digits", "fallback"])
def test_a_copy_of_a_bundled_font_serves_in_any_role(build, tmp_path, role):
    shutil.copy(ROOT / "layouts/fonts/Andika-Regular.ttf", tmp_path / "copy.ttf")
    assert "Puzzles" in build(
        f"title: Puzzles\ntheme: kids\nfonts: {{{role}: copy.ttf}}\n{ONE}"
    ).text(1)


def test_every_role_prints_what_any_bundled_font_has():
    for path in (ROOT / "layouts/fonts").glob("*.ttf"):
        signs = " ".join(filter(str.isalpha, map(chr, TTFont(path).getBestCmap())))
        assert missing_character(face("noto-sans", "Bold" in path.name), signs) is None
