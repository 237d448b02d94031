"""Making users' pictures safe to print: in sRGB or grey, opaque, and no finer than presses take."""

import io
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from PIL import Image

from generator.outlines.pixels import decode, on_background
from layouts.colour_profiles import in_srgb
from layouts.drawing import INCH, WHITE, Clip, Drawing, Group, Picture, Segment, moved, polyline

MOST_PPI = 600
MOST_PNG_PIXELS = 2_000_000  # a larger picture becomes a JPEG, as does one that was a JPEG
ICON_SIDE = 1200  # pixels; enough for two inches
CLIP_SIDE = 240  # pixels, at which a cut-out's outline is followed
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
    image = decode(data, enough=ceil(max(width, height) * MOST_PPI / INCH))
    image, width, height = _sized(image, width, height, fill)
    photo = data.startswith(b"\xff\xd8") or image.width * image.height > MOST_PNG_PIXELS
    file = _saved(in_srgb(image), background, black, photo)
    return Printed(file, width, height, INCH * max(image.width / width, image.height / height))


def cropped_to_fill(data: bytes, width: float, height: float) -> tuple[bytes, float]:
    """The middle of the picture in the shape of this area, and its pixels per inch."""
    picture = printed(data, width, height, fill=True)
    return picture.data, picture.ppi


@lru_cache(maxsize=32)
def cut_out(
    data: bytes, width: float, height: float, *, black: bool = False, background: str = WHITE
) -> Drawing:
    """An icon as large as fits a box. Printers refuse transparency, so it is clipped to its
    outline, and only its soft edge is mixed with `background`."""
    image, width, height = _sized(_icon(data), width, height, fill=False)
    picture = Picture(0, 0, width, height, _saved(image, background, black, photo=False))
    if image.mode != "RGBA" or min((alpha := image.getchannel("A")).tobytes()) >= FAINTEST:
        return Drawing([picture], width, height)
    scale = min(CLIP_SIDE, max(alpha.size)) / max(width, height)
    alpha = alpha.resize((max(1, round(width * scale)), max(1, round(height * scale))))
    clip = Clip(moved(_outline(alpha), 1 / scale, 0, 0), even_odd=True)
    return Drawing([Group([picture], clip=clip)], width, height)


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
    shown = {
        divmod(at, alpha.width) for at, value in enumerate(alpha.tobytes()) if value >= FAINTEST
    }
    onward: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for y, x in sorted(shown):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for side, other in enumerate([(y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)]):
            if other not in shown:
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
