"""Pixels to a PNG file.

Pillow tries each of PNG's filters on every row, which is most of the time of an export. Line art
gains next to nothing from them, so the rows are compressed as they are.
"""

import struct
import zlib

from PIL import Image

COMPRESSION = 3  # zlib's last quick level
_COLOUR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
_ROWS_AT_ONCE = 64
_METRE = 1 / 0.0254  # inches


def png(image: Image.Image, dpi: float) -> bytes:
    (width, height), mode = image.size, image.mode.removesuffix("X")
    stride, packer = width * len(mode) + 1, zlib.compressobj(COMPRESSION)
    packed: list[bytes] = []
    for top in range(0, height, _ROWS_AT_ONCE):
        strip = image.crop((0, top, width, min(height, top + _ROWS_AT_ONCE)))
        # A row starts with a 0 for "no filter": the padding of the row before serves as that.
        rows = strip.tobytes("raw", mode, stride)
        packed += packer.compress(b"\0"), packer.compress(memoryview(rows)[:-1])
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
