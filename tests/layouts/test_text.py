import re
import xml.etree.ElementTree as ElementTree
from typing import get_args

import pytest

from generator.sudoku.techniques import TECHNIQUES
from layouts.text.catalogue import Language, catalogue, kind_wording, plural
from layouts.text.fonts import Font, face, harfbuzz
from layouts.text.shaping import missing_character, shape
from tests.books import ROOT

ONE = "seed: 1\nsections: [{kind: sudoku, size: 4, count: 1}]\n"


@pytest.mark.parametrize("language", get_args(Language))
def test_each_catalogue_is_whole_and_printable(language):
    english, texts = catalogue("en"), catalogue(language)
    assert texts.keys() == english.keys() >= {f"techniques.{t.name}" for t in TECHNIQUES}
    for key, text in texts.items():
        assert set(re.findall("{.*?}", text)) == set(re.findall("{.*?}", english[key])), key
        assert missing_character(face("andika", False), text) is None
    assert len(texts["hints.pictures"].split(", ")) == 9


def test_a_kind_brings_its_own_wording(tmp_path, monkeypatch):
    assert kind_wording("maze", "de").items() < catalogue("de").items()
    assert {"hints.so", "hints.title"} & kind_wording("sudoku", "en").keys() == {"hints.so"}

    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/en.toml").write_text('[hints]\ntitle = "Hints"')
    (wording := tmp_path / "figures/kakuro/wording").mkdir(parents=True)
    monkeypatch.setattr("layouts.text.catalogue.files", lambda package: tmp_path)
    (wording / "en.toml").write_text('[hints]\nrun = "A run"')
    assert catalogue.__wrapped__("en") == {"hints.title": "Hints", "hints.run": "A run"}
    (wording / "en.toml").write_text('[hints]\ntitle = "Clues"')
    with pytest.raises(ValueError, match=r"hints.title .* layouts/locales and .*kakuro/wording"):
        catalogue.__wrapped__("en")


def test_no_english_is_left_in_a_russian_book(build):
    book = build(
        "language: ru\ntheme: kids\nseed: 1\nsections: [{count: 3, mix: [maze, knight, {kind: "
        "sudoku, hints: true}]}]"
    )
    assert set(re.findall("[a-z]{2,}", book.text())) == {"makebook"}
    assert [plural("ru", n) for n in (1, 3, 12, 21, 100)] == ["one", "few", "many", "one", "many"]


def test_tamil_is_shaped_and_reads_back(build):
    font = Font("NotoSansTamil-Regular")
    (run,) = shape(face("andika", False), "கொ").runs
    # The vowel sign splits in two, and stands on both sides of its consonant.
    assert [glyph.id for glyph in run.glyphs] == [
        harfbuzz(font).get_nominal_glyph(ord(c)) for c in "ெகா"
    ]
    assert "புதிர்கொடு" in build(f"title: புதிர்கொடு\n{ONE}").text(1)


def test_markup_prints_as_typed(build):
    text = "<b>Tom & Jerry</b> (50%) {x} \\ fi"
    book = build(
        f"title: '{text}'\nseed: 1\n"
        f"sections: [{{kind: sudoku, size: 4, count: 1, symbols: '<&\">', title: '{text}'}}]"
    )
    assert text in book.text(1)
    assert book.pdf.get_metadata_dict()["Title"] == text
    svg = ElementTree.parse(book.result.svg / "001-sudoku-answer.svg")
    assert {element.get("aria-label") for element in svg.iter()} == {None, *'<&">'}


def test_a_character_that_no_font_has_is_named(refused):
    (problem,) = refused(f"author: Me\ntitle: Cats 🐱\n{ONE}")
    assert problem.line == 2
    assert '"🐱" (U+1F431)' in problem.message
    assert "fonts.fallback" in problem.message


def test_own_fonts_and_colours(build, tmp_path):
    (tmp_path / "mine.ttf").write_bytes((ROOT / "layouts/fonts/Andika-Regular.ttf").read_bytes())
    book = build(
        f"fonts: {{heading: mine.ttf, body: Noto Sans}}\ncolors: {{accent: '#ff0080'}}\n{ONE}"
    )
    assert b"+Andika" in book.result.pdf.read_bytes()
    assert b"Charis" not in book.result.pdf.read_bytes()
    assert (255, 0, 128) in {colour for _, colour in book.picture(3).getcolors(1 << 20)}


def test_svgs_need_no_fonts(kids):
    files = sorted(kids.result.svg.iterdir())
    assert len(files) == 2 * len(kids.puzzles)
    for path in files:
        tags = {element.tag.split("}")[1] for element in ElementTree.parse(path).iter()}
        assert tags <= {"svg", "title", "defs", "rect", "g", "path", "use", "clipPath"}
