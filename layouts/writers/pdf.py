"""The PDF writer. The same pages always give the same bytes."""

import hashlib
import io
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from layouts.drawing import Link, Picture, Point
from layouts.text.fonts import Font
from layouts.writers.pdf_stream import Form, Item, Stream, Words
from layouts.writers.pdf_text import TextWriter

rl_config.useA85 = 0  # a slow wrapper that only makes files larger
COMPRESSION = 4  # zlib's usual 6 takes over twice as long, to save a twelfth
VERSION = (1, 5)  # the first with ActualText in a page's contents


@dataclass(frozen=True)
class Metadata:
    title: str
    author: str
    subject: str
    language: str
    creator: str
    date: int | None  # seconds since 1970; without one, the file carries no date


@cache
def _starting_font() -> str:
    """A canvas that starts with Helvetica names it, unembedded, on every page."""
    font = Font("NotoSansTamil-Regular")  # the smallest; it is never drawn with
    pdfmetrics.registerFont(TTFont(font.name, io.BytesIO(font.data())))
    return font.name


class PdfWriter:
    def __init__(
        self, trim: Point, bleed: float, metadata: Metadata | None, at_spine: bool = True
    ) -> None:
        """Without metadata the file is for a commercial printer, and holds pages alone: no links,
        bookmarks, properties or viewer preferences. Without `at_spine`, the bleed is on the other
        three sides, and odd pages are right-hand pages."""
        self._trim, self._bleed = trim, bleed
        self._for_screen = metadata is not None
        self._left_bleeds = bleed, bleed if at_spine else 0  # of even and odd pages
        width, height = trim[0] + sum(self._left_bleeds), trim[1] + 2 * bleed
        self._canvas = Canvas(
            io.BytesIO(),
            pagesize=(width, height),
            pageCompression=True,
            invariant=True,
            initialFontName=_starting_font(),
            lang=metadata and metadata.language,
            pdfVersion=VERSION,
        )
        # What pages have in common is written out once: reportlab would do it for each.
        document, resources = self._canvas._doc, pdfdoc.PDFResourceDictionary()
        resources.basicFonts()
        self._fonts_only = document.Reference(resources)
        self._whole_box = pdfdoc.PDFArray((0, 0, width, height)).format(document)
        self._trim_boxes = [
            pdfdoc.PDFArray((left, bleed, left + trim[0], height - bleed)).format(document)
            for left in self._left_bleeds
        ]
        if self._for_screen:
            self._canvas.setViewerPreference("DisplayDocTitle", "true")
        document.info = _Information(metadata)
        self._text = TextWriter(document)
        self._forms: dict[Form, str] = {}
        self._contents = hashlib.md5(repr(metadata).encode(), usedforsecurity=False)

    @property
    def left_bleed(self) -> float:
        """Of the current page."""
        return self._left_bleeds[int(self._canvas.getPageNumber()) % 2]

    def draw(self, stream: Stream, x: float = 0, y: float = 0, scale: float = 1) -> None:
        """Draw on the current page, with the stream's origin at (x, y) from the trim's top left."""
        left, top = self.left_bleed + x, self._bleed + self._trim[1] - y
        self._write([f"q {scale:.4f} 0 0 {-scale:.4f} {left:.2f} {top:.2f} cm", *stream, "Q"])
        for item in stream if self._for_screen else ():
            if isinstance(item, Link):
                self._link(item, left, top, scale)

    def _write(self, items: Iterable[Item]) -> None:
        canvas, lines = self._canvas, []
        for item in items:
            if isinstance(item, str):
                lines.append(item)
            elif isinstance(item, Words):
                lines.append(self._text.operators(item))
            elif isinstance(item, Picture):
                self._add([*lines, f"q 1 0 0 -1 {item.x:.2f} {item.y + item.height:.2f} cm"])
                canvas.drawImage(ImageReader(io.BytesIO(item.data)), 0, 0, item.width, item.height)
                lines = ["Q"]
            elif isinstance(item, Form):
                self._add(lines)
                canvas.doForm(self._forms.get(item) or self._store(item))
                lines = []
        self._add(lines)

    def _store(self, form: Form) -> str:
        self._forms[form] = name = f"art{len(self._forms)}"
        self._canvas.beginForm(name, *(round(side) for side in form.box))
        self._write(form.items)
        self._canvas.endForm()
        return name

    def _add(self, lines: list[str]) -> None:
        operators = "\n".join(lines)
        self._contents.update(operators.encode())
        self._canvas.addLiteral(operators)

    def _link(self, link: Link, left: float, top: float, scale: float) -> None:
        x0, y0, x1, y1 = (side * scale for side in link.box)
        area = (left + x0, top - y1, left + x1, top - y0)
        self._canvas._addAnnotation(_Link(area, link.page))

    def end_page(self, bookmarks: Sequence[tuple[int, str]] = ()) -> None:
        """`bookmarks` are the (depth, title) of the outline entries that lead to this page."""
        canvas = self._canvas
        name = f"page{canvas.getPageNumber()}"
        for index, (depth, title) in enumerate(bookmarks if self._for_screen else ()):
            canvas.bookmarkPage(key := f"{name}.{index}")  # reportlab keeps one title for a key
            canvas.addOutlineEntry(title, key, depth, closed=True)
        canvas.showPage()
        # Compressing now, while workers draw, leaves less to do alone at the end.
        page = canvas._doc.Pages.pages[-1]
        flate = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")})
        packed = zlib.compress(page.stream.encode("latin-1"), COMPRESSION)
        page.Contents, page.stream = pdfdoc.PDFStream(flate, packed), None
        page.MediaBox = page.BleedBox = self._whole_box
        page.TrimBox = self._trim_boxes[len(canvas._doc.Pages.pages) % 2]
        if not page.XObjects:
            page.Resources = self._fonts_only

    def finish(self) -> bytes:
        self._text.finish()
        name = self._contents.hexdigest()  # reportlab's own identifier depends on the environment
        self._canvas._doc._ID = f"[<{name}><{name}>]".encode()
        return bytes(self._canvas.getpdfdata())


class _Link(pdfdoc.PDFObject):  # type: ignore[misc]
    """Quicker to write as reportlab's own, and a large book has thousands."""

    __RefOnly__ = True

    def __init__(self, area: tuple[float, float, float, float], page: int) -> None:
        self._area, self._page = area, page

    def format(self, document: object) -> bytes:
        page = pdfdoc.PDFObjectReference(f"Page{self._page}").format(document)
        return (
            b"<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [%.2f %.2f %.2f %.2f] "
            b"/Dest [%b /Fit] >>" % (*self._area, page)
        )


class _Information(pdfdoc.PDFInfo):  # type: ignore[misc]
    """The document's properties, without the stand-in date and "untitled" that reportlab adds."""

    def __init__(self, metadata: Metadata | None) -> None:
        super().__init__()
        self._entries: dict[str, str] = {}
        if metadata is None:
            return
        self._entries = {
            "Title": metadata.title,
            "Author": metadata.author,
            "Subject": metadata.subject,
            "Creator": metadata.creator,
            "Producer": "ReportLab",
        }
        if metadata.date is not None:
            stamp = f"D:{datetime.fromtimestamp(metadata.date, UTC):%Y%m%d%H%M%S}+00'00'"
            self._entries |= {"CreationDate": stamp, "ModDate": stamp}

    def format(self, document: object) -> bytes:
        entries = {key: pdfdoc.PDFString(text) for key, text in self._entries.items() if text}
        return bytes(pdfdoc.PDFDictionary(entries).format(document))
