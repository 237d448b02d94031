"""What each crayon looks like in the book's ink."""

from generator.colouring.model import CRAYONS, Colouring, Patch
from generator.outlines.geometry import bounds
from layouts.colours import lightness, mix
from layouts.drawing import WHITE
from layouts.style import Style

_BLACK = "#000000"
_SPECK, _EYE = 0.0004, 0.0025  # the largest glint or tooth, and white of an eye


def answer_paints(puzzle: Colouring, style: Style) -> dict[str, str]:
    """In black ink the key's colours get evenly spaced greys, since red and green have much the
    same one."""
    if not style.black:
        return {name: style.paint(colour) for name, colour in CRAYONS.items()}
    paints = {name: style.paint(mix(WHITE, colour, 0.7)) for name, colour in CRAYONS.items()}
    used = [entry.colour for entry in puzzle.key if entry.colour != "white"]
    used.sort(key=lambda name: -lightness(CRAYONS[name]))
    palest = max(0.1, style.least_tint) + 0.01
    for rank, name in enumerate(used):
        paints[name] = mix(WHITE, _BLACK, palest + (0.66 - palest) * rank / max(1, len(used) - 1))
    return paints


def given_paint(patch: Patch, puzzle: Colouring, style: Style) -> str:
    """For a patch that comes already coloured. White is shaded, unless it is a speck or an eye's,
    so that it does not look forgotten. In black ink a grey one would look like a misprint."""
    if style.black:
        return WHITE
    if patch.colour == "white":
        left, top, right, bottom = bounds(list(patch.loops[0]))
        inks = (point for loop in puzzle.inked for point in loop)
        has_pupil = any(left < x < right and top < y < bottom for x, y in inks)
        return WHITE if _area(patch) < (_EYE if has_pupil else _SPECK) else style.paint("#e3e8ee")
    return style.paint(CRAYONS[patch.colour])


def _area(patch: Patch) -> float:
    edges = (edge for loop in patch.loops for edge in zip(loop, (*loop[1:], loop[0])))
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges)) / 2
