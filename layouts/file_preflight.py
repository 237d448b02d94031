"""What a printer would reject in a PDF as a file: all that does not show on its pages.

PDFium hides most of this, so pypdf reads it.
"""

import io
import re
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader
from pypdf.errors import DependencyError

from layouts.preflight import Advice

MOST_IN_BLOCK = 100  # entries of a ToUnicode map, by the CMap specification
_BLOCK = re.compile(rb"beginbf(char|range)(.*?)endbf", re.DOTALL)
_ENTRY = {b"char": rb"<\w+>\s*<[\w\s]*>", b"range": rb"<\w+>\s*<\w+>\s*(?:<[\w\s]*>|\[.*?\])"}
_CATALOGUE_SINCE = {"/Lang": 1.4, "/Metadata": 1.4, "/MarkInfo": 1.4, "/OCProperties": 1.5}


def file_faults(pdf: bytes, bleed: float, commercial: bool, at_spine: bool = True) -> list[str]:
    """At home, links and metadata are welcome, and a viewer forgives the rest. `at_spine` is
    whether pages bleed on that side too."""
    try:
        reader = PdfReader(io.BytesIO(pdf))
        if reader.is_encrypted:
            return ["it is encrypted"] if commercial else []
        found = [
            *_version_faults(reader),
            *_box_faults(reader, bleed, at_spine),
            *_map_faults(reader),
        ]
        return [*_extras(reader), *found] if commercial else list(map(Advice, found))
    except DependencyError:  # pypdf tries the empty password, which takes a cipher
        return ["it is encrypted"] if commercial else []
    except Exception:  # pypdf meets a damaged file with all sorts of errors
        return ["it is damaged"]


def _entry(dictionary: Any, *keys: str) -> Any:
    """What lies along these keys, with references followed; empty if nothing does."""
    for key in keys:
        dictionary = dictionary[key] if key in dictionary else {}  # noqa: SIM401
    return dictionary


def _extras(reader: PdfReader) -> Iterator[str]:
    catalogue = reader.root_object
    if any(_entry(page, "/Annots") for page in reader.pages):
        yield "it has links or other annotations"
    if "/First" in _entry(catalogue, "/Outlines"):
        yield "it has bookmarks"
    if "/Metadata" in catalogue or any(_entry(reader.trailer, "/Info").values()):
        yield "it has metadata"


def _version_faults(reader: PdfReader) -> Iterator[str]:
    header = float(reader.pdf_header[5:8])
    if header < 1.5 and (features := list(_features(reader))):
        since, name = max(features)
        if since > header:
            yield f"its header says PDF {header}, but it uses {name} from PDF {since}"


def _features(reader: PdfReader) -> Iterator[tuple[float, str]]:
    """Those of PDF 1.4 and 1.5 that a book might use, each with its version."""
    catalogue = reader.root_object
    yield from ((since, key[1:]) for key, since in _CATALOGUE_SINCE.items() if key in catalogue)
    if "/DisplayDocTitle" in _entry(catalogue, "/ViewerPreferences"):
        yield 1.4, "DisplayDocTitle"
    if reader.xref_objStm:
        yield 1.5, "object streams"
    for page in reader.pages:
        if (contents := page.get_contents()) is not None and b"/ActualText" in contents.get_data():
            yield 1.5, "ActualText"
            return


def _box_faults(reader: PdfReader, bleed: float, at_spine: bool) -> Iterator[str]:
    for number, page in enumerate(reader.pages, 1):
        left, bottom, right, top = whole = [float(side) for side in page.mediabox]
        trim = [left + bleed, bottom + bleed, right - bleed, top - bleed]
        if not at_spine:
            spine = 0 if number % 2 else 2
            trim[spine] = whole[spine]
        for box, wanted, fault in (
            (page.trimbox, trim, "its TrimBox is not the page without its bleed"),
            (page.bleedbox, whole, "its BleedBox is not the page with its bleed"),
        ):
            if any(abs(found - side) > 0.05 for found, side in zip(box, wanted)):
                yield fault


def _map_faults(reader: PdfReader) -> Iterator[str]:
    # Pages share their fonts, and pypdf gives one object for each.
    tables = {id(t): t for page in reader.pages if (t := _entry(page, "/Resources", "/Font"))}
    fonts = {id(table[name]): table[name] for table in tables.values() for name in table}
    for font in fonts.values():
        if "/ToUnicode" not in font:
            continue
        for sort, block in _BLOCK.findall(font["/ToUnicode"].get_data()):
            if (count := len(re.findall(_ENTRY[sort], block, re.DOTALL))) > MOST_IN_BLOCK:
                yield f"a font has a ToUnicode block of {count} entries, over {MOST_IN_BLOCK}"
