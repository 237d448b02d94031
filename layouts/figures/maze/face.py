"""The nose and mouth of a maze in an animal's shape.

Only its eyes are holes. The rest of the face lies under the corridors, where a line of ink would
be taken for a wall, so it is shown in deeper tints.
"""

from generator.outlines.areas import beside
from generator.outlines.geometry import bounds
from layouts.art.flattening import flattened
from layouts.art.illustration import FILE_INK, Illustration
from layouts.art.sketch import INK, Part
from layouts.drawing import points_of, polyline

_ASIDE, _BELOW = 4, 26  # how far the face reaches from the eyes, on the picture's square
_LIP = 0.9  # half the width of a line


def face_tints(picture: Illustration) -> list[Part]:
    eyes = [layer for layer in picture.layers if layer.feature and layer.fill == INK]
    if len(eyes) != 2:
        return []
    left, top, right, bottom = bounds([p for eye in eyes for p in points_of(eye.segments)])
    parts = []
    for layer in picture.layers:
        x0, y0, x1, y1 = bounds(points_of(layer.segments))
        within = left - _ASIDE < x0 and x1 < right + _ASIDE and top < y0 and y1 < bottom + _BELOW
        if layer.feature or layer.is_shading or not within:
            continue
        if layer.fill is None:
            loops = beside(flattened(layer.segments), _LIP).loops()
            parts.append(Part([s for loop in loops for s in polyline(loop, True)], FILE_INK))
        else:
            parts.append(
                Part(layer.segments, FILE_INK if layer.fill == INK else _deeper(layer.fill))
            )
    return parts


def _deeper(colour: str) -> str:
    """As if printed four times over."""
    return "#" + "".join(f"{round(255 * (n / 255) ** 4):02x}" for n in bytes.fromhex(colour[1:]))
