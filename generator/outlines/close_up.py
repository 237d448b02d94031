"""What a user's picture shows, without its margins and at one size, and where its edges are."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

from PIL import Image, ImageChops

from generator.outlines.ink import quantile
from generator.outlines.pixels import decode
from generator.outlines.plane import Plane
from generator.outlines.resizing import resampled, shrunk
from generator.outlines.svg_file import rendered, svg_file
from generator.outlines.svg_tree import is_svg

SIDE = 520  # pixels, unless the file has under half as many
FIRST_SIDE = 260  # at which the subject is found
EDGE = 18  # shades across two pixels, in a picture without grain
GRAINS = 5  # times the usual step between pixels, that an edge must be
UNLIKE = 70  # shades from the ground's colour; a shadow on paper is nearer
SPECK = 0.02  # of the largest patch of edges
MOST_PATCHES = 400

Box = tuple[int, int, int, int]


@dataclass(frozen=True, eq=False)
class CloseUp:
    bands: tuple[Image.Image, ...]  # red, green and blue on white, then any opacity
    ground: tuple[int, ...]  # its shade in each band
    has_ground: bool  # most of its rim is of that colour
    zoom: float  # pixels for each of the file's

    @cached_property
    def plane(self) -> Plane:
        return Plane(*self.bands[0].size)

    @cached_property
    def edges(self) -> int:
        """Where any band changes sharply."""
        steps = []
        for band in self.bands:
            for x, y in ((1, 0), (0, 1)):
                before, after = ImageChops.offset(band, x, y), ImageChops.offset(band, -x, -y)
                steps.append(ImageChops.difference(before, after))
        step = reduce(ImageChops.lighter, steps)
        least = min(UNLIKE, max(EDGE, GRAINS * quantile(step.histogram(), 0.3)))
        return self.plane.above(step, least) & ~self.plane.edge

    @cached_property
    def unlike_ground(self) -> int:
        return self.plane.above(_away(self.bands, self.ground), UNLIKE)

    @cached_property
    def box(self) -> Box:
        """Round all but specks."""
        plane, marks = self.plane, self.edges | self.unlike_ground
        if not marks or not self.has_ground:
            return 0, 0, plane.width, plane.height
        patches = []
        for patch in plane.patches(plane.grown(marks, 1)):
            patches.append(patch & marks)
            if len(patches) > MOST_PATCHES:
                return plane.box(marks)
        least = SPECK * max(patch.bit_count() for patch in patches)
        return plane.box(sum(patch for patch in patches if patch.bit_count() >= least))


@lru_cache(maxsize=8)
def close_up(data: bytes) -> CloseUp:
    file = svg_file(data) if is_svg(data) else None
    bands = _bands(rendered(file.markup, file.page, 2 * FIRST_SIDE) if file else decode(data))
    ground, has_ground = _ground(bands)
    width, height = bands[0].size
    first = _fitted(bands, min(FIRST_SIDE, max(width, height)))
    left, top, right, bottom = CloseUp(first, ground, has_ground, 1).box
    spare = 2 + max(right - left, bottom - top) // 50
    across, down = first[0].size
    left, right = max(0, (left - spare) * width // across), (right + spare) * width // across
    top, bottom = max(0, (top - spare) * height // down), (bottom + spare) * height // down
    right, bottom = min(width, right), min(height, bottom)
    if file:
        x, y = file.width / width, file.height / height
        again = rendered(file.markup, (left * x, top * y, right * x, bottom * y), SIDE)
        cut = _bands(again, opacity=len(bands) > 3)
    else:
        cut = tuple(band.crop((left, top, right, bottom)) for band in bands)
    side = min(SIDE, 2 * max(cut[0].size))
    return CloseUp(_fitted(cut, side), ground, has_ground, side / max(cut[0].size))


def _bands(image: Image.Image, opacity: bool | None = None) -> tuple[Image.Image, ...]:
    picture, alpha = shrunk(image)
    if opacity is None:
        opacity = 50 * sum(alpha.histogram()[:128]) > alpha.width * alpha.height
    return (*picture.split(), alpha) if opacity else picture.split()


def _fitted(bands: tuple[Image.Image, ...], side: int) -> tuple[Image.Image, ...]:
    across, down = (max(3, side * each // max(bands[0].size)) for each in bands[0].size)
    return tuple(resampled(band, (across, down)) for band in bands)


def _ground(bands: tuple[Image.Image, ...]) -> tuple[tuple[int, ...], bool]:
    if len(bands) > 3:
        return (255, 255, 255, 0), True
    width, height = bands[0].size
    rim = Image.new("L", (width, height), 255)
    rim.paste(0, (2, 2, max(2, width - 2), max(2, height - 2)))
    middling = tuple(quantile(band.histogram(rim), 0.5) for band in bands)

    def share(ground: tuple[int, ...], within: int) -> float:
        counts = _away(bands, ground).histogram(rim)
        return sum(counts[:within]) / sum(counts)

    if share(white := (255, 255, 255), 8) > 0.3:  # a shape that is cropped tight has the rest
        return white, True
    is_paper = min(middling) > 150 and max(middling) - min(middling) < 40  # perhaps unevenly lit
    return middling, share(middling, UNLIKE if is_paper else 24) > 0.8


def _away(bands: tuple[Image.Image, ...], ground: tuple[int, ...]) -> Image.Image:
    each = (b.point([abs(n - shade) for n in range(256)]) for b, shade in zip(bands, ground))
    return reduce(ImageChops.lighter, each)
