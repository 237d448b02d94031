"""What is recorded of the library's pictures: how far each shrinks, and its pixel versions for
the grids that are smaller still."""

import re
import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files

from generator.nonogram.model import DARK, Sketch
from generator.nonogram.sketching.blocks import Blocks, sketch_of_blocks
from generator.outlines.plane import Plane

SURE = 70  # of a square that is no part of an eye or a window
MARGIN = 4  # a pixel version may fall short of the grid by one square in so many


@cache
def least_sizes() -> dict[str, int]:
    listed = tomllib.loads(_text("least_sizes.toml"))
    return {name: int(size) for size, names in listed.items() for name in names}


@cache
def drawings() -> dict[str, tuple[Blocks, ...]]:
    """Each picture's, the largest first."""
    found = {}
    for entry in _text("miniatures.txt").split("\n\n")[1:]:
        name, *lines = entry.splitlines()
        spans = [slice(*run.span()) for run in re.finditer(r"\S+", lines[0])]
        found[name] = tuple(
            tuple(line[span] for line in lines if line[span].strip()) for span in reversed(spans)
        )
    return found


def miniatures(name: str, size: tuple[int, int]) -> tuple[Sketch, ...]:
    """Those that nearly fill the grid one way, but none much cruder than the finest."""
    spare = {
        rows: short
        for rows in drawings().get(name, ())
        if 0
        <= (short := min(size[0] - len(rows[0]), size[1] - len(rows)))
        <= (min(size) - 1) // MARGIN
    }
    return tuple(
        _with_holes_kept(sketch_of_blocks(rows, size, SURE))
        for rows, short in spare.items()
        if short <= min(spare.values()) + 1
    )


def _with_holes_kept(sketch: Sketch) -> Sketch:
    grid = Plane(sketch.columns, sketch.rows)
    bits = [1 << n + n // sketch.columns for n in range(len(sketch.darkness))]
    dark = sum(bit for bit, shade in zip(bits, sketch.darkness) if shade >= DARK)
    holes = grid.filled(dark) & ~dark
    darkness = (0 if bit & holes else shade for bit, shade in zip(bits, sketch.darkness))
    return replace(sketch, darkness=tuple(darkness))


def _text(name: str) -> str:
    return (files("makebook") / "kinds" / "nonogram" / name).read_text("utf-8")
