"""The sketches of a picture, ours or the user's. A size is (columns, rows)."""

from functools import lru_cache

from generator.nonogram.model import Sketch
from generator.nonogram.sketching.raster import raster_of
from generator.nonogram.sketching.styles import sketches
from layouts.art.art import Art
from makebook.kinds.pictures.plates import plate_of, untraceable


@lru_cache(maxsize=512)
def sketches_of(art: Art, size: tuple[int, int]) -> tuple[Sketch, ...]:
    """The best likeness first."""
    return sketches(raster_of(plate_of(art)), size)


def unsuited(art: Art, size: tuple[int, int]) -> str:
    """Why it would not be recognised at that size, or nothing."""
    return untraceable(art)
