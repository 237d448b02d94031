"""The portrait of a picture, ours or the user's."""

from functools import lru_cache

from generator.outlines.pixels import on_background
from generator.outlines.portrait import MARGIN, SIDE, Portrait
from generator.outlines.svg_file import rendered
from layouts.art.art import Art, Finish
from layouts.art.illustration import Illustration
from layouts.art.sketch import INK
from layouts.colours import grey
from layouts.drawing import WHITE

_LINE = 0.018  # of the longer side, as in a picture an inch or two across
_BLACK = "#000000"


@lru_cache(maxsize=1 << 11)
def portrait_of(art: Art, finish: Finish = "grey", without: tuple[int, ...] = ()) -> Portrait:
    """As it prints in grey or, with "lines", as line art; the user's is grey either way. `without`
    holds indexes into a library picture's `layers`, and what is left stays where it was."""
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


def _fill(fill: str | None, finish: Finish) -> str:
    if fill is None or fill == INK:
        return _BLACK if fill else "none"
    return WHITE if finish == "lines" else grey(fill)
