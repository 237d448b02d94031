"""Making users' pictures safe to print."""

import io
from functools import lru_cache

from PIL import Image, ImageOps

from generator.outlines.pixels import decode, on_background

ICON_SIDE = 600  # pixels


@lru_cache(maxsize=16)
def opaque_icon(data: bytes, background: str, black: bool) -> tuple[bytes, float]:
    """A PNG without transparency, which printers refuse, and its width over its height."""
    (image := decode(data)).thumbnail((ICON_SIDE, ICON_SIDE), Image.Resampling.BOX, None)
    image = on_background(image, background)
    output = io.BytesIO()
    (image.convert("L") if black else image).save(output, "PNG")
    return output.getvalue(), image.width / image.height


def cropped_to_fill(data: bytes, width: float, height: float) -> tuple[bytes, float]:
    """A JPEG of the middle of the picture in the shape of this area, and its dots per inch."""
    image = on_background(decode(data), "#ffffff")
    density = min(image.width / width, image.height / height)
    image = ImageOps.fit(image, (max(1, round(width * density)), max(1, round(height * density))))
    output = io.BytesIO()
    image.save(output, "JPEG", quality=95, subsampling=0)
    return output.getvalue(), 72 * density
