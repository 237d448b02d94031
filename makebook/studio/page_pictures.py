"""Pages as PNG pictures of any width, of which the latest are kept."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator

import pypdfium2

from layouts.drawing import INCH
from makebook.press.export.png_file import png_of_rows
from makebook.studio.rasterising import PDFIUM

WIDEST = 5000  # pixels
PIXELS_A_POINT = 1.6  # where no width is asked for
MOST_KEPT = 48_000_000  # bytes
BAND = 4_000_000  # pixels that are drawn at a time, so that a large picture takes little memory


class PagePictures:
    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, int | None], bytes] = OrderedDict()
        self._keeping = threading.Lock()
        self._closed = False

    def get(self, stamp: str, width: int | None, pdf: Callable[[], bytes]) -> bytes | None:
        """`pdf` makes the page that has this stamp."""
        if found := self._recall((stamp, width)):
            return found
        with PDFIUM:
            if self._closed:
                return None
            picture = self._recall((stamp, width)) or _png(pdf(), width)
            with self._keeping:
                self._kept[stamp, width] = picture
                while sum(map(len, self._kept.values())) > MOST_KEPT:
                    self._kept.popitem(last=False)
        return picture

    def close(self) -> None:
        """Finish the page in hand and draw no more: PDFium aborts if Python exits under it."""
        self._closed = True
        with PDFIUM:
            pass

    def _recall(self, key: tuple[str, int | None]) -> bytes | None:
        with self._keeping:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)


def _png(pdf: bytes, width: int | None) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        across, down = (page := document[0]).get_size()
        width = width or round(across * PIXELS_A_POINT)
        height, dpi = max(1, round(width * down / across)), width * INCH / across
        return png_of_rows(_bands(page, width, height), width, height, "RGB", dpi)


def _bands(page: pypdfium2.PdfPage, width: int, height: int) -> Iterator[bytes]:
    """Rows as a PNG has them, each after a zero that says that it is not filtered."""
    raw = pypdfium2.raw
    for top in range(0, height, BAND // width):
        rows = min(BAND // width, height - top)
        bitmap = pypdfium2.PdfBitmap.new_native(width, rows, raw.FPDFBitmap_BGR, True)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, rows)
        raw.FPDF_RenderPageBitmap(
            bitmap, page, 0, -top, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER
        )
        pixels, stride = memoryview(bitmap.buffer).cast("B"), bitmap.stride
        starts = range(0, rows * stride, stride)
        band = b"\0".join([b"", *(pixels[start : start + 3 * width] for start in starts)])
        bitmap.close()
        yield band
