"""The outlines that a maze section asks for."""

from dataclasses import replace
from functools import partial

from generator.maze.model import Maze, MazeOptions
from generator.outlines.silhouette import from_picture
from makebook.kinds.kind import Supply, Variation
from makebook.kinds.maze.lettering import from_text
from makebook.kinds.maze.section import MazeSection


def outlined(
    plain: MazeOptions, section: MazeSection, supply: Supply
) -> list[Variation[MazeOptions, Maze]]:
    """`plain` in each of them."""
    if section.text:
        masks = [from_text(text) for text in section.text]
        return [Variation(replace(plain, text=mask), personal=True) for mask in masks]
    if section.image:
        trace = partial(from_picture, version=supply.version)
        masks = [
            supply.assets.picture(name, ("image", n), trace) for n, name in enumerate(section.image)
        ]
        return [Variation(replace(plain, image=mask), personal=True) for mask in masks]
    return [Variation(replace(plain, shape=shape)) for shape in section.shape or (None,)]
