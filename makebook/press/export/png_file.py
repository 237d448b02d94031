"""Pixels to a PNG file.

Pillow tries each of PNG's filters on every row, which is most of the time of an export. Line art
gains next to nothing from them, so the rows are compressed as they are.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator

from PIL import Image

COMPRESSION = 3  # zlib's last quick level
_COLOUR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
_ROWS_AT_ONCE = 64
_METRE = 1 / 0.0254  # inches


def png(image: Image.Image, dpi: float) -> bytes:
    (width, height), mode = image.size, image.mode.removesuffix("X")
    stride = width * len(mode) + 1

    def rows() -> Iterator[bytes | memoryview]:
        for top in range(0, height, _ROWS_AT_ONCE):
            strip = image.crop((0, top, width, min(height, top + _ROWS_AT_ONCE)))
            # The padding of the row before serves as a row's 0.
            yield from (b"\0", memoryview(strip.tobytes("raw", mode, stride))[:-1])

    return png_of_rows(rows(), width, height, mode, dpi)


def png_of_rows(
    rows: Iterable[bytes | memoryview], width: int, height: int, mode: str, dpi: float
) -> bytes:
    """Each row starts with a 0 for "no filter". They may come in pieces of any length."""
    packer = zlib.compressobj(COMPRESSION)
    packed = [*map(packer.compress, rows)]
    dots = round(dpi * _METRE)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, _COLOUR_TYPES[mode], 0, 0, 0),
        b"pHYs": struct.pack(">IIB", dots, dots, 1),
        b"IDAT": b"".join([*packed, packer.flush()]),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )
