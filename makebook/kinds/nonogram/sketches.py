"""The sketches of a picture, ours or the user's. A size is (columns, rows)."""

from contextlib import suppress
from functools import lru_cache

from PIL.Image import Image

from generator.nonogram.model import DARK, LARGEST, SMALLEST, Sketch
from generator.nonogram.sketching.blocks import Blocks, blocks_of, sketch_of_blocks, two_tones
from generator.nonogram.sketching.raster import Raster, raster_of
from generator.nonogram.sketching.squares import blur
from generator.nonogram.sketching.stencil import stencil_of
from generator.nonogram.sketching.styles import sketches
from generator.outlines.bad_picture import BadPicture
from generator.outlines.close_up import close_up
from generator.outlines.pixels import decode
from layouts.art.art import Art
from layouts.art.own import OwnArt
from makebook.kinds.nonogram.miniatures import least_sizes, miniatures
from makebook.kinds.pictures.plates import plate_of, untraceable

# For the user's pictures, which nobody has judged:
MOST_BLUR = 0.3
LEAST_FILLED = 0.12  # of the square that it spans
DETAILED = 10  # squares across, for a picture of several areas
_NO_GRID = (1, 1)  # which no picture matches, so that its own blocks are counted


@lru_cache(maxsize=512)
def sketches_of(art: Art, size: tuple[int, int]) -> tuple[Sketch, ...]:
    """The best likeness first. Raises `BadPicture` for one that has none, such as a photo."""
    if isinstance(art, OwnArt):
        if (blocks := _blocks(art, size)) and _fit(blocks, size):
            return (sketch_of_blocks(blocks, size),)
    elif drawn := miniatures(art.name, size):
        return drawn
    if not (raster := _raster(art)):
        raise BadPicture(untraceable(art))
    return sketches(raster, size)


@lru_cache(maxsize=512)
def drawn_size(art: Art) -> tuple[int, int] | None:
    """The grid on which the user drew it, if it is pixel art."""
    with suppress(BadPicture):
        if isinstance(art, OwnArt) and (blocks := _blocks(art, _NO_GRID)):
            return max(SMALLEST, len(blocks[0])), max(SMALLEST, len(blocks))
    return None


def unsuited(art: Art, size: tuple[int, int]) -> str:
    """Why it would not be recognised at that size, or nothing."""
    if _suits(art, size):
        return ""
    if isinstance(art, OwnArt):
        if blocks := _blocks(art, size):
            own = f"{len(blocks[0])}x{len(blocks)}"
            return f"it is pixel art of {own} squares, and needs a grid of that size."
        if not _raster(art):
            return untraceable(art)
    for side in range(min(size) + 1, LARGEST + 1):
        if _suits(art, (side, side)):
            return f"it would not be recognised at {size[0]}x{size[1]}. It works at {side}x{side}."
    return "it is too thin or too fine for a grid of squares. Use a bold, plump picture."


def _suits(art: Art, size: tuple[int, int]) -> bool:
    if not isinstance(art, OwnArt):
        return bool(miniatures(art.name, size)) or _span(art, size) >= least_sizes()[art.name]
    if blocks := _blocks(art, size):
        return _fit(blocks, size)
    if not (raster := _raster(art)) or blur(raster, size) > MOST_BLUR:
        return False
    longer = max(raster.plane.width, raster.plane.height)
    span = min(size[0] * longer // raster.plane.width, size[1] * longer // raster.plane.height)
    filled = sum(shade >= DARK for shade in sketches_of(art, size)[0].darkness)
    is_plain = len(raster.areas) < 3
    return filled >= LEAST_FILLED * span * min(size) and (is_plain or span >= DETAILED)


def _span(art: Art, size: tuple[int, int]) -> int:
    """The squares along its longer side."""
    return round(min(squares / share for squares, share in zip(size, art.extent)))


def _fit(blocks: Blocks, size: tuple[int, int]) -> bool:
    return len(blocks[0]) <= size[0] and len(blocks) <= size[1]


@lru_cache(maxsize=512)
def _blocks(art: OwnArt, size: tuple[int, int]) -> Blocks:
    return blocks_of(mask, size) if (mask := _mask(art)) else ()


@lru_cache(maxsize=2)
def _mask(art: OwnArt) -> Image | None:
    return two_tones(decode(art.data))


@lru_cache(maxsize=256)
def _raster(art: Art) -> Raster | None:
    if isinstance(art, OwnArt) and untraceable(art):
        return stencil_of(close_up(art.data))
    return raster_of(plate_of(art))
