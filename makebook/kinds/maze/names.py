"""Mazes with a name in them: as islands among the corridors, or as the corridors themselves."""

from collections.abc import Callable
from dataclasses import replace

from generator.maze.model import Maze, MazeOptions
from layouts.errors import BadSetting
from layouts.figures.maze.name_plan import NamePlan
from layouts.figures.maze.plan import MazePlan
from makebook.kinds.kind import Supply, Variation
from makebook.kinds.maze.glyphs import lacking
from makebook.kinds.maze.lettering import from_text
from makebook.kinds.maze.look import MazeLook
from makebook.kinds.maze.section import MazeSection


def named(
    plain: MazeOptions, section: MazeSection, supply: Supply
) -> list[Variation[MazeOptions, Maze]]:
    usual = "corridors" if supply.version == 1 else "islands"
    if (section.lettering or usual) == "corridors":
        _check_corridor_letters(section)
        masks = [from_text(text) for text in section.text]
        return [Variation(replace(plain, text=mask), personal=True) for mask in masks]
    if section.weave:
        raise BadSetting(
            ("weave",),
            "a maze round the letters of a name cannot weave. Remove this line, or write "
            "lettering: corridors.",
        )
    if section.grid != "square":
        supply.warn(
            ("grid",),
            "letters stand as islands only in a square grid, so this maze has one. Remove this "
            f"line, or write lettering: corridors to keep the {section.grid} grid.",
        )
    square = replace(plain, grid="square")
    return [Variation(replace(square, name=text), personal=True) for text in section.text]


def _check_corridor_letters(section: MazeSection) -> None:
    for text in section.text:
        if sign := lacking(text.upper()):
            raise BadSetting(
                ("text",),
                f'for {text}, the maze lettering has no "{sign}" (U+{ord(sign[0]):04X}). '
                "Write lettering: islands, and add a font that has it to fonts.fallback.",
            )


def has_islands(options: MazeOptions) -> bool:
    return bool(options.name)


def name_plan_maker(look: MazeLook) -> Callable[[Maze], MazePlan]:
    return NamePlan
