"""The portrait of a picture, ours or the user's."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from PIL import Image

from generator.outlines.close_up import close_up
from generator.outlines.pixels import on_background
from generator.outlines.portrait import ALIKE, MARGIN, SIDE, Portrait, unlikeness
from generator.outlines.resizing import resampled
from generator.outlines.svg_file import rendered
from layouts.art.art import Art, Finish
from layouts.art.illustration import Illustration
from layouts.art.own import OwnArt
from layouts.art.sketch import INK
from layouts.colours import grey
from layouts.drawing import WHITE

_LINE = 0.018  # of the longer side, as in a picture an inch or two across
_BLACK = "#000000"
_AS_SHADES = bytes.maketrans(b"01", b"\0\xff")


@lru_cache(maxsize=1 << 11)
def portrait_of(art: Art, finish: Finish = "grey", without: tuple[int, ...] = ()) -> Portrait:
    """As it prints in grey or, with "lines", as line art; the user's is grey either way. `without`
    holds indexes into a library picture's `layers`, and what is left stays where it was."""
    if isinstance(art, OwnArt):
        return _of_file(art.data)
    assert isinstance(art, Illustration)
    left, top, right, bottom = art.box
    side = max(right - left, bottom - top)
    paths = []
    for number, layer in enumerate(art.layers):
        if number not in without and not (finish == "lines" and layer.is_shading):
            steps = "".join(verb + " ".join(map(str, at)) for verb, at in layer.segments)
            stroke = _BLACK if layer.outlined else "none"
            paths.append(
                f'<path d="{steps}" fill="{_fill(layer.fill, finish)}" stroke="{stroke}"/>'
            )
    markup = (
        f'<g stroke-width="{_LINE * side}" stroke-linejoin="round" stroke-linecap="round" '
        f'fill-rule="evenodd">{"".join(paths)}</g>'
    )
    x, y, reach = (left + right) / 2, (top + bottom) / 2, side * SIDE / (SIDE - 2 * MARGIN) / 2
    image = rendered(markup, (x - reach, y - reach, x + reach, y + reach), SIDE)
    greys = on_background(image, WHITE).getchannel("G")
    return Portrait(greys.tobytes(), image.getchannel("A").tobytes())


def look_alikes(arts: Sequence[Art], finish: Finish = "grey") -> list[tuple[Art, Art]]:
    """The pairs that a child could take for each other."""
    pairs = combinations(arts, 2)
    return [p for p in pairs if unlikeness(*(portrait_of(art, finish) for art in p)) < ALIKE]


def _of_file(data: bytes) -> Portrait:
    view = close_up(data)
    plane, (left, top, right, bottom) = view.plane, view.box
    covered = plane.filled(view.unlike_ground | view.edges)
    covered = plane.shrunk(covered, 1) if view.has_ground else plane.whole
    digits = "".join(f"{row:0{plane.width}b}"[::-1] for row in plane.rows(covered))
    shape = Image.frombytes("L", view.bands[0].size, digits.encode().translate(_AS_SHADES))
    scale = (SIDE - 2 * MARGIN) / max(right - left, bottom - top)
    # Even sides, so that it stands exactly in the middle and can be mirrored.
    across, down = (2 * max(1, round(side * scale / 2)) for side in (right - left, bottom - top))
    squares = []
    for band, paper in ((Image.merge("RGB", view.bands[:3]).convert("L"), 255), (shape, 0)):
        square = Image.new("L", (SIDE, SIDE), paper)
        small = resampled(band.crop(view.box), (across, down))
        square.paste(small, ((SIDE - across) // 2, (SIDE - down) // 2))
        squares.append(square.tobytes())
    return Portrait(*squares)


def _fill(fill: str | None, finish: Finish) -> str:
    if fill is None or fill == INK:
        return _BLACK if fill else "none"
    return WHITE if finish == "lines" else grey(fill)
