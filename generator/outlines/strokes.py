"""Where a colouring book would draw a user's picture, in pixels.

A stroke lies on every sharp change of colour. What is too thin to colour, such as a pen's line,
joins the strokes on its two sides into one. Small dark spots are ink."""

from functools import reduce
from itertools import islice

from PIL import ImageChops

from generator.outlines.bad_picture import BadPicture
from generator.outlines.close_up import CloseUp
from generator.outlines.ink import is_card
from generator.outlines.plane import Plane

MARGIN = 16  # pixels round the close-up, so that nothing grows to the edge
BLACK = 105  # the most of red, green and blue in a spot of ink
DARK = 125  # and in a pen's line
PALE = 200  # the least of them in paper
MOST_PATCHES = 500
LEAST_FRAMED = 0.12  # of the area in a frame; less is a detail of a square thing
# As shares of the longer side:
THIN = 0.006  # half the width of what is left of an area between its edges
PEN = 0.02  # half the width of the thickest dark line
SPOT = 0.13  # the widest spot of ink
SPECK = 0.014  # the widest speck of dust

TOO_FINE = (
    "it has too much fine detail or shading to draw in lines, as a photo has. Use clip art in flat "
    "colours, or a line drawing."
)


def strokes_and_spots(view: CloseUp) -> tuple[Plane, int, int]:
    """On a plane with a margin."""
    inner, side = view.plane, max(view.plane.width, view.plane.height)
    plane = Plane(inner.width + 2 * MARGIN, inner.height + 2 * MARGIN)

    def placed(pixels: int) -> int:
        return plane.pack([0] * MARGIN + [row << MARGIN for row in inner.rows(pixels)])

    cut_off = inner.grown(inner.edge & view.unlike_ground, 1)
    brightest = reduce(ImageChops.lighter, view.bands[:3])
    black, dark = (placed(view.unlike_ground & ~inner.above(brightest, n)) for n in (BLACK, DARK))
    spots = _spots(plane, black, side)
    dark &= ~plane.grown(spots, 2)
    edges = _clear_of_spots(plane, placed(view.edges | cut_off), spots, dark)
    strokes = plane.shrunk(plane.grown(edges | _pen_lines(plane, dark, side), 1), 1)
    gaps = plane.whole ^ strokes
    roomy = plane.flood(plane.shrunk(gaps, max(1, round(THIN * side))), gaps)
    pale = placed(inner.above(reduce(ImageChops.darker, view.bands[:3]), PALE))
    return plane, _unframed(plane, plane.whole ^ roomy, pale), spots


def _clear_of_spots(plane: Plane, edges: int, spots: int, dark: int) -> int:
    """A spot needs no line round it, unless the border of a colour runs into it."""
    halos = plane.grown(plane.filled(spots), 4)
    others = edges & ~halos & ~plane.grown(dark, 4)
    borders = plane.flood(others & ~plane.grown(halos, 8), others)  # the rest is a JPEG's ripple
    edges &= ~others | borders
    return edges & (~halos | plane.flood(plane.grown(borders, 1), halos) & ~spots)


def _unframed(plane: Plane, strokes: int, pale: int) -> int:
    """Without a frame or a white card, if a large thing stands free within it."""
    whole = plane.filled(strokes)
    frame = plane.flood(plane.outline(whole), strokes)
    within = plane.filled(strokes ^ frame)
    largest = max((patch.bit_count() for patch in plane.patches(within)), default=0)
    if largest <= LEAST_FRAMED * whole.bit_count() or not is_card(plane, whole):
        return strokes
    mount = whole & ~frame & ~within
    return strokes ^ frame if 10 * (mount & ~pale).bit_count() < mount.bit_count() else strokes


def _pen_lines(plane: Plane, dark: int, side: int) -> int:
    """A silhouette has none: its thin parts are its points. Where lines cross they are thicker,
    but not twice as thick."""
    reach = round(PEN * side)
    cores = plane.shrunk(dark, reach)
    lines = dark & ~plane.grown(plane.flood(plane.shrunk(cores, reach), cores), reach + 2)
    return lines if 6 * lines.bit_count() > dark.bit_count() else 0


def _spots(plane: Plane, dark: int, side: int) -> int:
    """Dark patches that are small and plump, with any glint in them left clear."""
    patches = list(islice(plane.patches(plane.grown(dark, 1)), MOST_PATCHES))
    if len(patches) == MOST_PATCHES:
        raise BadPicture(TOO_FINE)
    spots = 0
    for patch in patches:
        if (area := (patch := patch & dark).bit_count()) > SPOT * side * SPOT * side:
            continue
        left, top, right, bottom = plane.box(patch)
        shorter, longer = sorted((right - left, bottom - top))
        plump = 2 * area > shorter * longer and 3 * shorter > longer
        if plump and SPECK * side < longer < SPOT * side:
            spots |= patch
    return spots
