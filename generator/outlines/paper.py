"""Lifting a picture off the white paper that it was drawn on."""

from PIL import Image

from generator.outlines.plane import Plane

PAPER = 236  # lighter than this is paper, with a JPEG's noise
CLEAR_EDGE = 0.9  # the share of the rim that must be paper; a photo's is not
RIM = 0.015  # of the drawing's longer side
_AS_ALPHA = bytes.maketrans(b"01", b"\xff\x00")


def without_paper(image: Image.Image) -> Image.Image:
    """Transparent where white reaches in from the rim. White that it encloses stays."""
    if image.mode == "RGBA" and image.getchannel("A").histogram()[0]:
        return image
    plane = Plane(*image.size)
    white = plane.above(image.convert("L"), PAPER)
    paper = plane.flood(plane.edge, white)
    if (paper & plane.edge).bit_count() < CLEAR_EDGE * plane.edge.bit_count():
        return image
    rows = (f"{row:0{plane.width}b}"[::-1] for row in plane.rows(paper))
    lifted = image.convert("RGBA")
    lifted.putalpha(Image.frombytes("L", image.size, "".join(rows).encode().translate(_AS_ALPHA)))
    return lifted if paper != plane.whole else image


def drawn_part(image: Image.Image) -> tuple[int, int, int, int] | None:
    """The box of all that is not paper, with a rim by which `without_paper` still knows it."""
    if not (box := image.convert("L").point(lambda shade: 255 * (shade <= PAPER)).getbbox()):
        return None
    left, top, right, bottom = box
    rim = 1 + int(RIM * max(right - left, bottom - top))
    return (
        max(0, left - rim),
        max(0, top - rim),
        min(image.width, right + rim),
        min(image.height, bottom + rim),
    )
