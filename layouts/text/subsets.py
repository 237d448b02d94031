"""The part of a font that a document needs, cut by HarfBuzz."""

from collections.abc import Iterable
from typing import NamedTuple

import uharfbuzz
from uharfbuzz import SubsetFlags

from layouts.text.fonts import Font, harfbuzz

# Text is already shaped, and is printed from outlines in one colour.
_UNUSED = "GSUB GPOS GDEF BASE MATH STAT COLR CPAL CBDT CBLC sbix SVG"
_FLAGS = (
    SubsetFlags.RETAIN_GIDS  # pages are written before the subset is known
    | SubsetFlags.CFF_IDENTITY_CHARSET  # a PDF finds the glyphs of some CFF fonts by their charset
    | SubsetFlags.DOWNGRADE_CFF2  # which a PDF cannot hold
    | SubsetFlags.NO_LAYOUT_CLOSURE
    | SubsetFlags.NOTDEF_OUTLINE
)


class Subset(NamedTuple):
    data: bytes
    is_cff: bool  # a bare CFF table, and not a TrueType file


def subset(font: Font, glyphs: Iterable[int]) -> Subset:
    """Glyphs keep their numbers. A variable font is fixed at the weight that was shaped."""
    face, wanted = harfbuzz(font).face, uharfbuzz.SubsetInput()
    wanted.flags = _FLAGS
    wanted.glyph_set.update(set(glyphs))
    wanted.drop_table_tag_set.update({int.from_bytes(t.ljust(4).encode()) for t in _UNUSED.split()})
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", font.weight)
    part = uharfbuzz.Face(uharfbuzz.subset(face, wanted).blob.data)
    if "CFF " in part.table_tags:
        return Subset(part.reference_table("CFF ").data, True)
    if not {"glyf", "loca", "head", "hhea", "hmtx", "maxp"} <= set(part.table_tags):
        raise ValueError("the font lacks a table that a PDF needs")
    return Subset(part.blob.data, False)
