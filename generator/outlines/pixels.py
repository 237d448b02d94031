"""A user's picture file as pixels. Seeds draw on these, so nothing here resizes or recolours."""

import io
import warnings

from PIL import Image, ImageOps

MOST_PIXELS = 40_000_000
MOST_SIDE = 20_000


class BadPicture(ValueError):
    """The message says what is wrong, and what to do."""


def decode(data: bytes) -> Image.Image:
    """The picture upright, in 8-bit RGBA."""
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
