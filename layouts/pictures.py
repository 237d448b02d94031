"""Making users' pictures safe to print: in sRGB or grey, opaque, and no finer than presses take."""

import io
import re
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, sqrt

from PIL import Image, ImageChops, ImageFilter, ImageOps

from generator.outlines.paper import drawn_part, without_paper
from generator.outlines.pixels import decode, on_background
from generator.outlines.svg_file import SIDE, rendered, svg_file
from generator.outlines.svg_tree import is_svg
from layouts.art.svg.vectors import ink_box
from layouts.colour_profiles import in_srgb
from layouts.drawing import (
    INCH,
    WHITE,
    Clip,
    Drawing,
    Group,
    Picture,
    Segment,
    Shape,
    moved,
    polyline,
)

MOST_PPI = 600
SHARP_PPI = 300
SVG_PIXELS = 4_000_000  # a larger SVG is drawn less finely, but never under SHARP_PPI
MOST_PNG_PIXELS = 2_000_000  # a larger picture becomes a JPEG, as does one that was a JPEG
ICON_SIDE = 1200  # pixels; enough for two inches
STICKER_SIDE = 4096  # pixels; enough for a whole page
LEAST_DRAWN = 512  # pixels; an SVG is drawn once for all its small sizes
CLIP_SIDE = 600  # pixels, at which a cut-out's outline is followed
FAINTEST = 40  # of 255: the opacity at which a cut-out ends


@dataclass(frozen=True)
class Printed:
    data: bytes  # an opaque PNG or JPEG
    width: float  # points
    height: float
    ppi: float

    def centred(self, x: float, y: float) -> Picture:
        return Picture(x - self.width / 2, y - self.height / 2, self.width, self.height, self.data)


def printed(
    data: bytes,
    width: float,
    height: float,
    *,
    fill: bool = False,
    black: bool = False,
    background: str = WHITE,
) -> Printed:
    """The whole picture as large as fits a box, or with `fill` its middle in the box's shape.
    `black` makes it grey, and `background` shows where it is transparent."""
    if is_svg(data):
        image, width, height = _drawn(data, width, height, fill)
    else:
        image = decode(data, enough=ceil(max(width, height) * MOST_PPI / INCH))
        image, width, height = _sized(image, width, height, fill)
    file = _saved(in_srgb(image), background, black, _is_photo(data, image))
    return Printed(file, width, height, INCH * max(image.width / width, image.height / height))


def _drawn(
    data: bytes, width: float, height: float, fill: bool
) -> tuple[Image.Image, float, float]:
    """An SVG's pixels, and the points that they cover."""
    file = svg_file(data)
    scale = (max if fill else min)(width / file.width, height / file.height)
    width, height = min(width, scale * file.width), min(height, scale * file.height)
    left, top = (file.width - width / scale) / 2, (file.height - height / scale) / 2
    ppi = max(SHARP_PPI + 1, min(MOST_PPI - 1, INCH * sqrt(SVG_PIXELS / (width * height))))
    box = left, top, file.width - left, file.height - top
    return rendered(file.markup, box, ceil(max(width, height) * ppi / INCH)), width, height


@lru_cache(maxsize=32)
def cut_out(
    data: bytes, width: float, height: float, *, black: bool = False, background: str = WHITE
) -> Drawing:
    """An icon as large as fits a box. Printers refuse transparency, so it is clipped to its
    outline, and only its soft edge is mixed with `background`."""
    image, width, height = _sized(_icon(data), width, height, fill=False)
    picture = Picture(0, 0, width, height, _saved(image, background, black, photo=False))
    return Drawing([_clipped(picture, image)], width, height)


@lru_cache(maxsize=256)
def proportions(data: bytes) -> tuple[float, float]:
    """The width and height of what shows of it, as shares of the longer of them."""
    left, top, right, bottom = ink_box(data) if is_svg(data) else (0, 0, *_trimmed(data).size)
    side = max(right - left, bottom - top)
    return (right - left) / side, (bottom - top) / side


def sticker(data: bytes, size: float, black: bool) -> Shape:
    """What shows of a picture, cut out, centred on the origin and SIDE long, with pixels enough
    for `size` points. Sizes within a doubling of one another share their pixels."""
    pixels = 1 << max(0, int(size * MOST_PPI / INCH).bit_length() - 1)
    return _sticker(data, min(pixels, _most_pixels(data)), black)


@lru_cache(maxsize=256)
def _most_pixels(data: bytes) -> int:
    return STICKER_SIDE if is_svg(data) else max(_trimmed(data).size)


@lru_cache(maxsize=256)
def _sticker(data: bytes, pixels: int, black: bool) -> Shape:
    across, down = proportions(data)
    source = _ink(data, max(pixels, LEAST_DRAWN)) if is_svg(data) else _trimmed(data)
    size = max(1, round(across * pixels)), max(1, round(down * pixels))
    image = source.resize(size, Image.Resampling.LANCZOS)
    width, height = SIDE * across, SIDE * down
    file = _saved(image, WHITE, black, _is_photo(data, image))
    return _clipped(Picture(-width / 2, -height / 2, width, height, file), without_paper(image))


@lru_cache(maxsize=16)
def _ink(data: bytes, pixels: int) -> Image.Image:
    return rendered(svg_file(data).markup, ink_box(data), pixels)


@lru_cache(maxsize=8)
def _trimmed(data: bytes) -> Image.Image:
    image = decode(data, enough=STICKER_SIDE // 2)
    profile = image.info
    is_cut_out = image.mode == "RGBA" and any(image.getchannel("A").histogram()[:FAINTEST])
    shown = image.getchannel("A").point(_shown).getbbox() if is_cut_out else drawn_part(image)
    image = image.crop(shown)
    image.info = profile
    image.thumbnail((STICKER_SIDE, STICKER_SIDE))
    return in_srgb(image)


def _shown(opacity: int) -> int:
    return 255 * (opacity >= FAINTEST)


def _is_photo(data: bytes, image: Image.Image) -> bool:
    return data.startswith(b"\xff\xd8") or image.width * image.height > MOST_PNG_PIXELS


def _clipped(picture: Picture, image: Image.Image) -> Shape:
    if image.mode != "RGBA" or not any((alpha := image.getchannel("A")).histogram()[:FAINTEST]):
        return picture
    x, y, width, height, _ = picture
    scale = min(CLIP_SIDE, max(alpha.size)) / max(width, height)
    alpha = alpha.resize((max(1, round(width * scale)), max(1, round(height * scale))))
    return Group([picture], clip=Clip(moved(_outline(alpha), 1 / scale, x, y), even_odd=True))


@lru_cache(maxsize=4)
def _icon(data: bytes) -> Image.Image:
    (image := decode(data, enough=ICON_SIDE)).thumbnail((ICON_SIDE, ICON_SIDE))
    return in_srgb(image)


def _sized(
    image: Image.Image, width: float, height: float, fill: bool
) -> tuple[Image.Image, float, float]:
    """The pixels to print, and the points that they cover."""
    density = (min if fill else max)(image.width / width, image.height / height)
    if not fill:
        width, height = image.width / density, image.height / density
    across = min(image.width, max(1, round(width * density)))
    down = min(image.height, max(1, round(height * density)))
    left, top = (image.width - across) // 2, (image.height - down) // 2
    most = [max(1, int(side * MOST_PPI / INCH)) for side in (width, height)]
    size, box = (min(across, most[0]), min(down, most[1])), (left, top, left + across, top + down)
    if size == (across, down):
        return image.crop(box), width, height
    return image.resize(size, Image.Resampling.LANCZOS, box), width, height


def _saved(image: Image.Image, background: str, black: bool, photo: bool) -> bytes:
    if image.mode != "L":
        image = on_background(image, background)
        image = image.convert("L") if black else image
    output = io.BytesIO()
    if photo:
        image.save(output, "JPEG", quality=95, subsampling=0)
    else:
        image.save(output, "PNG", icc_profile=None)
    return output.getvalue()


def _outline(alpha: Image.Image) -> list[Segment]:
    """Loops round what shows, in pixels. Each passes through the middles of the sides between
    pixels that show and those that do not, which turns stairs into slopes."""
    mask = ImageOps.expand(alpha.point(_shown), 1)
    rim = ImageChops.subtract(mask, mask.filter(ImageFilter.BoxBlur(1)))
    shown, row = mask.tobytes(), mask.width
    onward: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for found in re.finditer(rb"[^\0]", rim.tobytes()):
        y, x = divmod((at := found.start()) - row - 1, row)
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for side, other in enumerate([at - row, at + 1, at + row, at - 1]):
            if not shown[other]:
                onward.setdefault(corners[side], []).append(corners[side + 1])
    segments: list[Segment] = []
    for corner in onward:
        loop = []
        while onward[corner]:
            previous, corner = corner, onward[corner].pop()
            loop.append(((previous[0] + corner[0]) / 2, (previous[1] + corner[1]) / 2))
        bends = [
            b
            for a, b, c in zip(loop[-1:] + loop, loop, loop[1:] + loop[:1])
            if (b[0] - a[0], b[1] - a[1]) != (c[0] - b[0], c[1] - b[1])
        ]
        segments += polyline(bends, closed=True) if bends else []
    return segments
