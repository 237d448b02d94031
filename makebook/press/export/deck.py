"""The book as a PowerPoint file, with the fonts that its text needs."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from importlib.resources import files
from typing import Any

from pptx import Presentation
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.parts.image import Image, ImagePart

from layouts.drawing import Point
from layouts.pages.pupil import for_all
from layouts.text.fonts import Font
from makebook.press.export.drawingml import emu, family, picture_xml
from makebook.press.export.placing import File
from makebook.press.export.slide import FIRST_ID, Slide, slide_of
from makebook.press.typeset import Typeset
from makebook.workers import Workers

_BLANK_LAYOUT = 6
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)


def deck_files(typeset: Typeset, dpi: int, workers: Workers, notes: list[str]) -> Iterator[File]:
    """A key that is printed apart is a file of its own, so the sheets can be shared without it."""
    book, name = typeset.book, typeset.edition.name
    work = partial(slide_of, book.margins, typeset.style, _trim(typeset), dpi)
    fonts: set[Font] = set()
    for stem, pages in ((name, book.pages), (f"{name}-answers", book.key)):
        if pages:
            slides = list(workers.map(work, pages, "Making slides"))
            fonts.update(*(slide.fonts for slide in slides))
            yield f"{stem}.pptx", _deck(typeset, slides)
    yield from _font_files(fonts)
    if fonts:
        ours = " Ours are in the folder fonts." * any(not font.own_data for font in fonts)
        notes.append(
            "For the text to look as it prints, install its fonts, or upload them to Canva: "
            f"{', '.join(sorted(set(map(family, fonts))))}.{ours}"
        )


def _trim(typeset: Typeset) -> Point:
    return typeset.edition.settings.page.press.trim


def _font_files(fonts: Iterable[Font]) -> Iterator[File]:
    """The bundled ones, with their licences. The user's own are not ours to hand on."""
    names = {font.name for font in fonts if not font.own_data}
    for file in sorted((files("layouts") / "fonts").iterdir(), key=lambda file: file.name):
        stem = file.name.removesuffix("-OFL.txt").removesuffix(".ttf")
        if any(name.startswith(stem) for name in names):
            yield f"fonts/{file.name}", file.read_bytes()


def _deck(typeset: Typeset, slides: Iterable[Slide]) -> bytes:
    deck = _empty_deck(_trim(typeset))
    date, properties = typeset.edition.date, deck.core_properties
    properties.title = for_all(typeset.manuscript.title)[:255]
    properties.author = typeset.edition.settings.author[:255]
    properties.last_modified_by, properties.comments = "makebook", ""
    moment = _UNDATED if date is None else datetime.fromtimestamp(date, UTC)
    properties.created = properties.modified = moment
    stored: dict[bytes, ImagePart] = {}
    for slide in slides:
        _add(deck, slide, stored)
    deck.save(file := io.BytesIO())
    return _without_times(file)


def _empty_deck(trim: Point) -> Any:
    """python-pptx's template, with only its blank layout, at the page's size."""
    deck: Any = Presentation()
    across, down = emu(trim[0]) / deck.slide_width, emu(trim[1]) / deck.slide_height
    deck.slide_width, deck.slide_height = map(emu, trim)
    deck.element.sldSz.attrib.pop("type", None)
    for index, layout in reversed(list(enumerate(deck.slide_layouts))):
        if index != _BLANK_LAYOUT:
            deck.slide_layouts.remove(layout)
    for shape in deck.slide_master.shapes:
        shape.left, shape.width = round(shape.left * across), round(shape.width * across)
        shape.top, shape.height = round(shape.top * down), round(shape.height * down)
    for owner in (deck.part.package, deck.part):
        for key, relation in list(owner._rels.items()):
            if relation.reltype.endswith(("/thumbnail", "/printerSettings")):
                owner._rels.pop(key)
    return deck


def _add(deck: Any, slide: Slide, stored: dict[bytes, ImagePart]) -> None:
    """Pictures are stored here, since `add_picture` searches the whole deck for each."""
    added, shapes = deck.slides.add_slide(deck.slide_layouts[0]), []
    for number, shape in enumerate(slide.shapes, FIRST_ID):
        if isinstance(shape, str):
            shapes.append(shape)
            continue
        if shape.data not in stored:
            image = Image.from_blob(shape.data)
            name = PackURI(f"/ppt/media/image{len(stored) + 1}.{image.ext}")
            stored[shape.data] = ImagePart(name, image.content_type, deck.part.package, shape.data)
        relation = added.part.relate_to(stored[shape.data], RELATIONSHIP_TYPE.IMAGE)
        shapes.append(picture_xml(number, shape.name, shape.description, shape.box, relation))
    tree = parse_xml(f"<p:spTree {nsdecls('p', 'a', 'r')}>{''.join(shapes)}</p:spTree>")
    added.shapes.element.extend(tree)


def _without_times(file: io.BytesIO) -> bytes:
    """A zip notes when and on what system each member was written."""
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(result := io.BytesIO(), "w") as new:
        for name in old.namelist():
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            method = zipfile.ZIP_STORED if "/media/" in name else zipfile.ZIP_DEFLATED
            new.writestr(member, old.read(name), method)
    return result.getvalue()
