"""Version 1's tracing. It resizes with Pillow, whose rounding its seeds therefore depend on."""

from PIL import Image, ImageStat

from generator.outlines.ink import otsu
from generator.outlines.mask import Mask, tidied
from generator.outlines.pixels import on_background


def traced(image: Image.Image, side: int) -> Mask | None:
    """The dark part, or the light part where all the edge is dark. Shrinks `image` in place."""
    if image.mode == "CMYK":
        image = image.convert("RGB")
    image.thumbnail((4 * side, 4 * side), Image.Resampling.BOX, reducing_gap=None)
    image = image.convert("RGBA")
    shade = on_background(image, "#ffffff").convert("L")
    alpha = image.getchannel("A")
    if ImageStat.Stat(alpha).mean[0] < 250 and _frame_mean(alpha) < 200:
        shade = alpha.point(lambda value: 255 - value)  # a cut-out, whatever its colours
    darkest, lightest = ImageStat.Stat(shade).extrema[0]
    if lightest - darkest < 32:
        return None
    threshold = otsu(shade.histogram())
    dark = shade.point(lambda value: 255 * (value <= threshold))
    if _frame_mean(dark) > 250:
        dark = dark.point(lambda value: 255 - value)
    dark = dark.crop(dark.getbbox())
    scale = side / max(dark.size)
    size = (max(1, round(dark.width * scale)), max(1, round(dark.height * scale)))
    bits = dark.resize(size, Image.Resampling.BOX).point(lambda v: 48 + (v > 127)).tobytes()
    return tidied([int(bits[at : at + size[0]][::-1], 2) for at in range(0, len(bits), size[0])])


def _frame_mean(image: Image.Image) -> float:
    width, height = image.size
    strips = [(0, y, width, y + 1) for y in (0, height - 1)]
    strips += [(x, 0, x + 1, height) for x in (0, width - 1)]
    return sum(ImageStat.Stat(image.crop(strip)).mean[0] for strip in strips) / 4
