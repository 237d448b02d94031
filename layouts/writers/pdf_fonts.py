"""A font as PDF objects: a composite font, whose codes are the numbers of its glyphs."""

import hashlib
import re
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfdoc
from uharfbuzz import OTNameIdPredefined, StyleTag

from layouts.text.font_files import may_subset
from layouts.text.fonts import Font, figure_height, harfbuzz
from layouts.text.subsets import subset

BLOCK = 100  # the most entries that one block of a CMap may have
_IDENTITY = b"<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>"
_SYMBOLIC = 4  # the flag of a font that is not limited to the standard Latin set


@cache
def advance(font: Font, glyph: int) -> int:
    """In thousandths of an em, as PDF counts."""
    shaper = harfbuzz(font)
    return round(1000 * float(shaper.get_glyph_h_advance(glyph) / shaper.face.upem))


def embed(document: Any, font: Font, spellings: Mapping[int, str]) -> Any:
    """A reference to the font. `spellings` has every glyph that is used, and the text it means."""
    glyphs = sorted(spellings)
    if may_subset(font):
        data, is_cff = subset(font, glyphs)
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = f"/{tag}+{_name(font)}"
    else:
        data, is_cff = subset(font, range(harfbuzz(font).face.glyph_count))
        name = f"/{_name(font)}-{font.name}-{font.member}-{font.weight}"  # files may share a name
    if is_cff:
        program = {"FontFile3": _stream(document, data, Subtype="/CIDFontType0C")}
        kind = {"Subtype": "/CIDFontType0"}
    else:
        program = {"FontFile2": _stream(document, data, Length1=len(data))}
        kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
    descriptor = _object(
        document, Type="/FontDescriptor", FontName=name, **_metrics(font), **program
    )
    widths = " ".join(f"{glyph} [{advance(font, glyph)}]" for glyph in glyphs)
    descendant = _object(
        document,
        Type="/Font",
        BaseFont=name,
        CIDSystemInfo=_IDENTITY,
        FontDescriptor=descriptor,
        W=f"[{widths}]".encode(),
        **kind,
    )
    return _object(
        document,
        Type="/Font",
        Subtype="/Type0",
        BaseFont=name,
        Encoding="/Identity-H",
        DescendantFonts=pdfdoc.PDFArray([descendant]),
        ToUnicode=_stream(document, _to_unicode(spellings)),
    )


def _name(font: Font) -> str:
    name = harfbuzz(font).face.get_name(OTNameIdPredefined.POSTSCRIPT_NAME, "en")
    return re.sub("[^A-Za-z0-9-]", "", name or "")[:63] or font.name


def _metrics(font: Font) -> dict[str, Any]:
    shaper = harfbuzz(font)
    scale, extents = 1000 / shaper.face.upem, shaper.get_font_extents("ltr")
    head = shaper.face.reference_table("head").data
    box = [round(scale * int.from_bytes(head[at : at + 2], signed=True)) for at in range(36, 44, 2)]
    return {
        "Flags": _SYMBOLIC,
        "FontBBox": pdfdoc.PDFArray(box),
        "Ascent": round(scale * extents.ascender),
        "Descent": round(scale * extents.descender),
        "CapHeight": round(1000 * figure_height(font)),
        "ItalicAngle": round(shaper.get_style_value(StyleTag.SLANT_ANGLE)),
        "StemV": round(shaper.get_style_value(StyleTag.WEIGHT) / 5),  # required; an estimate
    }


def _to_unicode(spellings: Mapping[int, str]) -> bytes:
    entries = [
        f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>"
        for glyph, text in sorted(spellings.items())
        if text
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(entries), BLOCK):
        block = entries[start : start + BLOCK]
        lines += f"{len(block)} beginbfchar", *block, "endbfchar"
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()


def _object(document: Any, **entries: Any) -> Any:
    return document.Reference(pdfdoc.PDFDictionary(entries))


def _stream(document: Any, data: bytes, **entries: Any) -> Any:
    dictionary = pdfdoc.PDFDictionary({"Filter": "/FlateDecode", **entries})
    return document.Reference(pdfdoc.PDFStream(dictionary, zlib.compress(data)))
