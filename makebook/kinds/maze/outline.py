"""The outlines that a maze section asks for."""

from dataclasses import replace
from functools import partial

from generator.maze.model import Maze, MazeOptions
from generator.outlines.mask import Mask
from generator.outlines.silhouette import trace
from makebook.kinds.kind import Supply, Variation
from makebook.kinds.maze.section import MazeSection


def outlined(
    plain: MazeOptions, section: MazeSection, supply: Supply
) -> list[Variation[MazeOptions, Maze]]:
    """`plain` in each of them."""
    if section.image:
        masks = [_traced(name, n, supply) for n, name in enumerate(section.image)]
        return [Variation(replace(plain, image=mask), personal=True) for mask in masks]
    return [Variation(replace(plain, shape=shape)) for shape in section.shape or (None,)]


def _traced(name: str, number: int, supply: Supply) -> Mask:
    found = supply.assets.picture(name, ("image", number), partial(trace, version=supply.version))
    if not found.clear:
        supply.warn(
            ("image", number),
            f"{name} is no clear silhouette, so the maze may not look like it. Remove its "
            "background and save it as a PNG, or use a dark shape on plain white.",
        )
    return found.mask
