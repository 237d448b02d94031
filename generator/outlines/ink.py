"""Parting a picture's shape from its ground: by light and dark, unless that plainly fails."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate

from PIL import Image, ImageChops

from generator.outlines.mask import cropped
from generator.outlines.plane import Plane
from generator.outlines.shadows import evenly_lit

LEAST_CONTRAST = 32  # shades between dark and light
LEAST_TINT = 12  # shades between a pale colour and its ground, in red, green or blue
STRONG_TINT = 64  # all colours this far from the ground count alike
DETAILS = 0.12  # of a pale shape: dark parts no larger are its eyes and mouth
GRAIN = 0.16  # of the contrast, by which a plain ground's shades may stray
MOST_GRAINY = 0.12  # of a plain ground, that may stray further


@dataclass(frozen=True)
class Ink:
    plane: Plane
    pixels: int
    clear: bool  # the ground is plain
    plain: bool = True  # it is simply the dark part, or the light part within a dark edge

    @property
    def area(self) -> int:
        return self.pixels.bit_count()

    @property
    def on_edge(self) -> float:
        """The share of the picture's edge that it covers."""
        return (self.pixels & self.plane.edge).bit_count() / self.plane.edge.bit_count()


def parted(shade: Image.Image, contrast: int = LEAST_CONTRAST, light: bool = False) -> Ink | None:
    """The dark part of a grey picture, or its light part; None if it is blank."""
    plane, histogram = Plane(*shade.size), shade.histogram()
    used = [value for value, count in enumerate(histogram) if count]
    if used[-1] - used[0] < contrast:
        return None
    threshold = otsu(histogram)
    pixels = plane.above(shade, threshold) ^ (0 if light else plane.whole)
    dark = quantile(histogram[: threshold + 1], 0.5)
    pale = threshold + 1 + quantile(histogram[threshold + 1 :], 0.5)
    near = plane.grown(pixels, 2 + max(shade.size) // 100)  # a soft edge is no grain
    far, ground = plane.whole ^ near, dark if light else pale
    grain = max(3, int(GRAIN * (pale - dark)))
    even = plane.above(shade, max(-1, ground - grain - 1))
    even &= ~plane.above(shade, min(255, ground + grain))
    roomy = 4 * far.bit_count() >= (plane.whole ^ pixels).bit_count()
    return Ink(plane, pixels, roomy and (far & ~even).bit_count() <= MOST_GRAINY * far.bit_count())


def shape_in(picture: Image.Image, dark: Ink | None) -> Ink | None:
    """The shape in an opaque picture, whose dark part is `dark`."""
    shade = picture.convert("L")
    ink = dark
    if dark and dark.on_edge > 0.6 and (light := parted(shade, light=True)):
        if _is_ground(dark):
            ink = replace(light, plain=dark.on_edge > 250 / 255)
        elif not light.clear and dark.on_edge > 0.8:  # a lawn or a carpet
            ink = replace(light, plain=False)
    if ink and ink is dark and (ink.on_edge > 0.05 or not ink.clear):
        even = evenly_lit(shade)
        lit = even and parted(even)
        if lit and lit.clear and lit.on_edge < min(0.2, ink.on_edge / 2 if ink.clear else 1):
            return replace(lit, plain=False)
    coloured, tinted = _unlike_ground(picture)
    if coloured and (not ink or _is_better(coloured, tinted, ink)):
        return replace(coloured, plain=False)
    return ink


def _is_ground(dark: Ink) -> bool:
    """Whether the shape is light on dark. A dark shape that is cropped tight also has much of the
    edge, but seldom so much, and every corner."""
    plane = dark.plane
    roomy = 10 * dark.area < 9 * plane.width * plane.height
    cornered = dark.pixels & plane.corners == plane.corners
    return dark.on_edge > 250 / 255 or (dark.on_edge > 0.92 and cornered and roomy)


def _unlike_ground(picture: Image.Image) -> tuple[Ink | None, int]:
    """All that differs from the colour near the edge, and the pixels that differ in hue."""
    rim = Image.new("L", picture.size, 255)
    inset = 1 + min(picture.size) // 25
    rim.paste(0, (inset, inset, picture.width - inset, picture.height - inset))
    counts = [band.histogram(rim) for band in picture.split()]
    ground = [quantile(histogram, 0.5) for histogram in counts]
    if min(lightest := [quantile(histogram, 0.85) for histogram in counts]) >= 250:
        ground = lightest  # white, though a shape that is cropped tight has most of the edge
    away = ImageChops.difference(picture, Image.new("RGB", picture.size, tuple(ground))).split()
    most, least = reduce(ImageChops.lighter, away), reduce(ImageChops.darker, away)
    tinted = Plane(*picture.size).above(ImageChops.difference(most, least), 2 * LEAST_TINT)
    return parted(most.point(lambda value: min(value, STRONG_TINT)), LEAST_TINT, True), tinted


def _is_better(coloured: Ink, tinted: int, ink: Ink) -> bool:
    """Not for a shadow, a watermark, or a pale disc behind a silhouette."""
    if not coloured.clear or coloured.on_edge > 0.3:
        return False
    plane = ink.plane
    if ink.on_edge > 0.5 or 2 * (ink.pixels & coloured.pixels).bit_count() < ink.area:
        return True  # the dark part is the ground, or noise
    if ink.area < DETAILS * coloured.area:
        return not is_card(plane, coloured.pixels)
    outline = plane.outline(ink.pixels)
    exposed = outline & plane.grown(plane.whole ^ coloured.pixels, 4)
    missed = tinted & coloured.pixels & ~plane.grown(ink.pixels, 4)
    return 5 * missed.bit_count() > ink.area and 5 * exposed.bit_count() > outline.bit_count()


def is_card(plane: Plane, pixels: int) -> bool:
    """Whether they fill a rectangle, perhaps with round corners."""
    box = cropped(plane.rows(pixels))
    return box.area >= 0.94 * box.width * box.height


def quantile(histogram: list[int], share: float) -> int:
    wanted = share * sum(histogram)
    return next(value for value, count in enumerate(accumulate(histogram)) if count >= wanted)


def otsu(histogram: list[int]) -> int:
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
