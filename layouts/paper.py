"""Page sizes as a spec or an edition writes them."""

from layouts.drawing import INCH, MM, Point
from layouts.printers import PAPER_SIZES


def trim_of(size: str) -> Point:
    """From a paper's name, or measures such as 6x9in and 170x240mm."""
    if size in PAPER_SIZES:
        return PAPER_SIZES[size]
    width, height = map(float, size[:-2].split("x"))
    unit = INCH if size.endswith("in") else MM
    return width * unit, height * unit
