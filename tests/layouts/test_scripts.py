"""Right-to-left text, mixed scripts, and scripts without spaces."""

import io
import os
import shutil
import unicodedata
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from hypothesis import example, given
from hypothesis import strategies as st

from layouts.pages.flow import running_text
from layouts.text.breaking import words
from layouts.text.direction import is_rtl, left_to_right, levels, standing_alone, without_controls
from layouts.text.fonts import Font, face, harfbuzz, own_font
from layouts.text.shaping import shape
from layouts.text.typeset import CENTRE, Type

DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


@pytest.fixture(scope="module")
def both_ways():
    if not DEJAVU.exists() and not os.environ.get("CI"):
        pytest.skip("needs DejaVu Sans")
    return face("andika", False, (own_font(DEJAVU.read_bytes()),))


def glyphs(face, text):
    return [(run.font, glyph.id) for run in shape(face, text).runs for glyph in run.glyphs]


def seen(face, text):
    """The glyphs from left to right, each as the character that the font gives it to."""
    return "".join(
        chr(min(c for c in shaper.face.unicodes if shaper.get_nominal_glyph(c) == glyph))
        for font, glyph in glyphs(face, text)
        for shaper in [harfbuzz(font)]
    )


@pytest.mark.parametrize(
    ("text", "left_first"),
    [
        ("שלום 2026", ["2026 ", *"םולש"]),
        ("For אב גד, 12", ["For 12 ,", *"דג בא"]),
        ("אב (גד)!", ["!(", *"דג", ") ", *"בא"]),
        ("אב Tom & Jo.", [".Tom & Jo ", *"בא"]),
        # Final dal, medial beh, initial ain.
        ("عبد", ["\ufeaa\ufe92\ufecb"]),
        # Digits run left to right, and lam and alef are one glyph.
        ("لا \u0661\u0662\u0663", ["\u0661\u0662\u0663 \ufefb"]),
        # Letters join across a direction mark.
        ("ب\u200eب", ["\ufe90\ufe91"]),
    ],
)
def test_glyphs_stand_in_the_right_order_and_form(both_ways, text, left_first):
    assert seen(both_ways, text) == "".join(left_first)


def test_a_paragraph_takes_its_direction_from_its_first_letter():
    texts = ["", "2026", "Tom שלום", "é", "2026 שלום Tom", "(عبد)"]
    assert [is_rtl(text) for text in texts] == [False] * 4 + [True] * 2


def test_each_script_of_one_font_is_shaped_by_its_own_rules():
    font = TTFont(io.BytesIO(Font("NotoSansTamil-Regular").data()))
    for table in font["cmap"].tables:
        table.cmap |= dict.fromkeys(b"Ama", table.cmap[ord("க")])
    font.save(file := io.BytesIO())
    tamil = own_font(file.getvalue())
    assert glyphs((tamil,), "Amma கொடு கை")[5:] == glyphs((tamil,), "கொடு கை")


@given(st.text("aאب1\u0661 ,-()\u200f\u2067\u2069", min_size=1, max_size=14), st.data())
def test_a_line_alone_keeps_the_order_that_it_has_in_its_paragraph(paragraph, data):
    def order(text, depths):
        return without_controls("".join(left_to_right(list(zip(depths, text)))))

    start = data.draw(st.integers(0, len(paragraph) - 1))
    end = data.draw(st.integers(start + 1, len(paragraph)))
    (line,) = standing_alone(paragraph, [(start, end)])
    assert is_rtl(line) == is_rtl(paragraph)
    assert order(line, levels(line)) == order(paragraph[start:end], levels(paragraph)[start:end])


def test_a_right_to_left_paragraph_breaks_as_read_and_is_flush_right(both_ways):
    kind = Type(both_ways, 10, "#000000")
    block = kind.wrap("אבגדה וזחטי Tommy כל.\nLeft", 62)
    assert [without_controls(line) for line in block.lines] == ["אבגדה וזחטי", "Tommy כל.", "Left"]
    assert seen(both_ways, block.lines[1]) == ".לכ Tommy"
    by_line = [line.draw(0)[0] for line in running_text(block, 5, 0)]
    for *right, left in (block.at(5, 0), by_line):
        assert [text.x + kind.width(text.text) for text in right] == pytest.approx([67, 67])
        assert left.x == 5
    assert block.at(0, 0, CENTRE)[0].x == pytest.approx(-kind.width(block.lines[0]) / 2)


def test_scripts_without_spaces_break_between_words_and_never_before_a_stop():
    assert words("ปริศนาสำหรับเด็ก") == ["ปริศนา", "สำหรับ", "เด็ก"]
    assert words("「你好」。ちょっとSudoku") == ["「你", "好」。", "ちょっ", "と", "Sudoku"]
    assert words("🐱你好 well-made") == ["🐱", "你", "好", "well-made"]


@pytest.mark.parametrize("title", ["عبد الله", "שלום 2026", "السلام عليكم", "مُحَمَّد"])
def test_right_to_left_text_reads_back_as_typed(both_ways, build, tmp_path, title):
    shutil.copy(DEJAVU, tmp_path)
    book = build(
        f"title: {title}\nfonts: {{fallback: DejaVuSans.ttf}}\nseed: 1\n"
        "sections: [{kind: sudoku, size: 4, count: 1}]"
    )
    assert unicodedata.normalize("NFC", title) in unicodedata.normalize("NFC", book.text(1))


@given(st.text("58–…½№·×« aéяΩ", min_size=1, max_size=6))
@example("5–8")
@example("½")
def test_every_character_is_shaped_even_where_none_is_a_letter(text):
    assert "".join(run.text for run in shape((Font("NotoSans-Regular"),), text).runs) == text
