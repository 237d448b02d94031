"""The mask of the shape in a user's picture."""

from PIL import Image, ImageStat

from generator.outlines import resizing_v1
from generator.outlines.mask import Mask, cropped, without_specks
from generator.outlines.pixels import BadPicture, decode, on_background
from generator.outlines.resizing import resized

SIDE = 300  # pixels
SPECK = 0.01  # of the largest patch


def from_picture(data: bytes, version: int) -> Mask:
    image = decode(data)
    if version == 1:
        image = resizing_v1.shrunk(image, 4 * SIDE)
    shade = on_background(image, "#ffffff").convert("L")
    alpha = image.getchannel("A")
    if ImageStat.Stat(alpha).mean[0] < 250 and _frame_mean(alpha) < 200:
        shade = alpha.point(lambda value: 255 - value)  # a cut-out, whatever its colours
    darkest, lightest = ImageStat.Stat(shade).extrema[0]
    if lightest - darkest < 32:
        raise BadPicture("this picture is blank. Use a dark shape on a light background.")
    threshold = _otsu(shade.histogram())
    dark = shade.point(lambda value: 255 * (value <= threshold))
    if _frame_mean(dark) > 250:
        dark = dark.point(lambda value: 255 - value)  # light on dark
    dark = dark.crop(dark.getbbox())
    scale = SIDE / max(dark.size)
    size = (max(1, round(dark.width * scale)), max(1, round(dark.height * scale)))
    resize = resizing_v1.resized if version == 1 else resized
    rows = without_specks(resize(dark, size), SPECK)
    if not any(rows):
        raise BadPicture("this picture has only specks. Use a solid dark shape.")
    # Pinholes are specks of the background.
    mask = cropped(rows)
    full = (1 << mask.width + 2) - 1
    ground = without_specks([full, *(full ^ row << 1 for row in mask.rows), full], SPECK / 5)
    return cropped([full ^ row for row in ground])


def _frame_mean(image: Image.Image) -> float:
    width, height = image.size
    strips = [(0, y, width, y + 1) for y in (0, height - 1)]
    strips += [(x, 0, x + 1, height) for x in (0, width - 1)]
    return sum(ImageStat.Stat(image.crop(strip)).mean[0] for strip in strips) / 4


def _otsu(histogram: list[int]) -> int:
    """The shade that best parts dark from light."""
    count, total = sum(histogram), sum(shade * n for shade, n in enumerate(histogram))
    below = below_total = 0
    scores = []
    for shade, n in enumerate(histogram):
        below, below_total = below + n, below_total + shade * n
        if 0 < below < count:
            scores.append(
                ((total * below - count * below_total) ** 2 / (below * (count - below)), shade)
            )
    best = [shade for score, shade in scores if score == max(scores)[0]]
    return best[len(best) // 2]
