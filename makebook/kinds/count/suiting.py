"""Which pictures can be counted."""

from functools import lru_cache

from generator.outlines.pixels import decode, on_background
from generator.outlines.svg_file import rendered, svg_file
from generator.outlines.svg_tree import is_svg
from layouts.art.art import Art
from layouts.art.own import OwnArt
from layouts.drawing import WHITE

_THINNEST = 0.1  # of its length
_PALEST = 230  # a tint of 10%, which a press may lose
_GLANCE = 160  # pixels


@lru_cache(maxsize=256)
def unsuited(art: Art) -> str:
    """Why it cannot, or nothing if it can."""
    if isinstance(art, OwnArt) and _is_faint(art.data):
        return "it is too pale to be seen on white paper in black ink. Give it a dark outline."
    return "it is too long and thin to make out when small." * (min(art.extent) < _THINNEST)


def _is_faint(data: bytes) -> bool:
    file = svg_file(data) if is_svg(data) else None
    image = rendered(file.markup, file.page, _GLANCE) if file else decode(data, enough=_GLANCE)
    return not any(on_background(image.convert("RGBA"), WHITE).convert("L").histogram()[:_PALEST])
