"""Users' pictures: opening them as they look on screen, and making them safe to print."""

import io
import warnings
from functools import lru_cache

from PIL import Image, ImageOps

MOST_PIXELS = 40_000_000
MOST_SIDE = 20_000


class BadPicture(ValueError):
    """The message says what is wrong, and what to do."""


def open_picture(data: bytes, side: int | None = None) -> Image.Image:
    """The picture upright, in 8-bit RGBA, and no longer than `side`."""
    too_large = BadPicture(
        f"this picture has over {MOST_PIXELS // 10**6} million pixels, or a side of over "
        f"{MOST_SIDE:,}. Save a smaller copy."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if image.width * image.height > MOST_PIXELS or max(image.size) > MOST_SIDE:
                raise too_large
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # 16-bit grey, which converting would clip
                image = _eight_bit(image)
            image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except BadPicture:
        raise
    except (OSError, ValueError, SyntaxError):
        if b"<svg" in data[:2000].lower():
            raise BadPicture("SVG pictures are not read. Export it as a PNG.") from None
        raise BadPicture("this is not a whole PNG or JPEG picture. Save it again as one.") from None
    if side:
        image.thumbnail((side, side), Image.Resampling.BOX, reducing_gap=None)
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    clear = image.info.pop("transparency", None)
    deep = image.convert("I")
    flat = deep.point(lambda value: value / 257).convert("L")
    if clear is not None:
        flat.putalpha(deep.point([0 if value == clear else 255 for value in range(65536)], "L"))
    return flat


def on_background(image: Image.Image, colour: str) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, colour), image).convert("RGB")


@lru_cache(maxsize=16)
def opaque_icon(data: bytes, background: str, black: bool) -> tuple[bytes, float]:
    """A PNG without transparency, which printers refuse, and its width over its height."""
    image = on_background(open_picture(data, side=600), background)
    output = io.BytesIO()
    (image.convert("L") if black else image).save(output, "PNG")
    return output.getvalue(), image.width / image.height


def cropped_to_fill(data: bytes, width: float, height: float) -> tuple[bytes, float]:
    """A JPEG of the middle of the picture in the shape of this area, and its dots per inch."""
    image = on_background(open_picture(data), "#ffffff")
    density = min(image.width / width, image.height / height)
    image = ImageOps.fit(image, (max(1, round(width * density)), max(1, round(height * density))))
    output = io.BytesIO()
    image.save(output, "JPEG", quality=95, subsampling=0)
    return output.getvalue(), 72 * density
