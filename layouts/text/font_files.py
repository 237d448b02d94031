"""What a user's font file is, and whether a book may hold it."""

import struct
from functools import cache

import uharfbuzz

from layouts.text.fonts import Font, harfbuzz, has_colour, has_outline
from layouts.text.subsets import subset

_RESTRICTED, _USAGE, _NO_SUBSETS, _BITMAPS_ONLY = 0x2, 0xE, 0x100, 0x200  # bits of fsType
_TRIED = 5000  # glyphs: the whole of any font but the largest
_DAMAGED = "this is not a whole TrueType (.ttf) or OpenType (.otf) font. Use another file."
_WEB = "this is a web font ({}). Use the same font's .ttf or .otf file."
_TYPE_1 = "this is a PostScript Type 1 font. Use the same font's .ttf or .otf file."
_OTHER_FORMATS = {
    b"wOFF": _WEB.format("WOFF"),
    b"wOF2": _WEB.format("WOFF2"),
    b"PK\3\4": "this is a ZIP archive. Unpack it, and name a .ttf or .otf file from it.",
    b"\x80\1": _TYPE_1,
    b"%!": _TYPE_1,
}


@cache
def font_problem(font: Font) -> str | None:
    """Why the user's font cannot be embedded, if it cannot."""
    data = font.data()
    for start, problem in _OTHER_FORMATS.items():
        if data.startswith(start):
            return problem
    if not (count := uharfbuzz.Face(data).count):
        return _DAMAGED
    if not 0 <= font.member < count:
        return f"this file has no font number {font.member + 1}. " + (
            f"Write a number from 1 to {count} after the #." if count > 1 else "Remove the #."
        )
    if _has_broken_tables(data, font.member):
        return _DAMAGED
    rights = _embedding_rights(font)
    if rights & _USAGE == _RESTRICTED:  # of several usage bits, the most generous counts
        return "this font's licence does not allow embedding it in a PDF. Use another font."
    if rights & _BITMAPS_ONLY:
        return "this font's licence does not allow embedding its outlines. Use another font."
    return _outline_problem(font)


def may_subset(font: Font) -> bool:
    return not _embedding_rights(font) & _NO_SUBSETS


def _embedding_rights(font: Font) -> int:
    return int.from_bytes(harfbuzz(font).face.reference_table("OS/2").data[8:10])


def _has_broken_tables(data: bytes, member: int) -> bool:
    """HarfBuzz would take what there is, and draw the lost glyphs blank."""
    try:
        (start,) = struct.unpack_from(">I", data, 12 + 4 * member) if data[:4] == b"ttcf" else (0,)
        (count,) = struct.unpack_from(">H", data, start + 4)
        tables = [struct.unpack_from(">4s4xII", data, start + 12 + 16 * n) for n in range(count)]
    except struct.error:
        return True
    return any(not tag.isascii() or at + length > len(data) for tag, at, length in tables)


def _outline_problem(font: Font) -> str | None:
    shaper = harfbuzz(font)
    codes = sorted(shaper.face.unicodes)
    sample = [shaper.get_nominal_glyph(code) or 0 for code in codes[:: len(codes) // 50 + 1]]
    drawn = [glyph for glyph in sample if has_outline(font, glyph)]
    if has_colour(font) and 2 * len(drawn) < len(sample):
        return (
            "this is a colour font, whose characters are pictures that we cannot print. "
            "Use a black-and-white font, such as Noto Emoji."
        )
    if not drawn and {"EBDT", "bdat"} & set(shaper.face.table_tags):
        return "this is a bitmap font, which has no outlines to print. Use another font."
    if not drawn:
        return _DAMAGED
    try:
        subset(font, [*drawn, *range(min(shaper.face.glyph_count, _TRIED))])
    except (RuntimeError, ValueError):
        return _DAMAGED
    return None
