"""From a maze section's keys to the look of one maze, and from that to its figure."""

from collections.abc import Callable
from functools import partial

from generator.levels import Level
from generator.maze.model import Maze, MazeOptions
from generator.outlines.plump import PictureMask
from generator.outlines.shapes import SHAPES
from layouts.art import library
from layouts.art.icons import PAIR_FOR_SHAPE, PICTURE_PAIRS
from layouts.drawing import MM
from layouts.figures.maze.figure import MazeFigure
from layouts.figures.maze.plan import MazePlan
from layouts.figures.maze.shaped_plan import pictured_plan, shaped_plan
from layouts.figures.maze.woven_plan import WovenPlan, is_woven
from makebook.files.assets import Assets
from makebook.kinds.maze.look import MazeLook
from makebook.kinds.maze.names import has_islands, name_plan_maker
from makebook.kinds.maze.section import MazeSection, pencil_for
from makebook.kinds.maze.stories import cast_of


def look_of(section: MazeSection, options: MazeOptions, turn: int) -> MazeLook:
    icons = section.icons[turn % len(section.icons)] if section.icons else ""
    start, goal = ("", "") if isinstance(icons, str) else (icons.start, icons.goal)
    text = section.text[turn % len(section.text)] if section.text else ""
    picture = options.image.name if isinstance(options.image, PictureMask) else ""
    files = section.image or section.picture or section.shape
    image = files[turn % len(files)] if options.image and not picture else ""
    fitted, fixed = section.size == "fit", section.ends not in ("suggested", "centre")
    corridor = section.min_corridor
    return MazeLook(
        turn,
        icons if isinstance(icons, str) else "",
        options.shape or "",
        text,
        image,
        options.size,
        corridor,
        fitted,
        fixed,
        section.topic,
        has_islands(options),
        picture=picture,
        start=start,
        goal=goal,
    )


def figure_of(puzzle: Maze, level: Level, look: MazeLook, assets: Assets) -> MazeFigure:
    by_turn = list(PICTURE_PAIRS)[look.turn % len(PICTURE_PAIRS)]
    usual = PAIR_FOR_SHAPE.get(look.shape or look.picture, by_turn)
    outline = bool(look.shape or look.text or look.image or look.picture)
    pencil = pencil_for(level, bool(look.size) and not look.fitted, bool(look.text), outline)
    # Round islands, the maze is a plain one: the letters take the tint.
    return MazeFigure(
        puzzle,
        look.icons or usual,
        bool(look.icons or look.start),
        level if look.islands else pencil,
        look.min_corridor and look.min_corridor * MM,
        look.size is not None,
        outline and not look.islands,
        look.fixed_ends,
        _plan_maker(puzzle, look),
        cast_of(look, assets),
        look.fitted or look.islands,
    )


def _plan_maker(puzzle: Maze, look: MazeLook) -> Callable[[Maze], MazePlan]:
    if look.islands:
        return name_plan_maker(look)
    if is_woven(puzzle):
        return WovenPlan
    if look.shape in SHAPES:
        return partial(pictured_plan, picture=look.shape)
    if picture := library.pictures().get(look.picture):
        return partial(pictured_plan, picture=picture)
    return shaped_plan if look.image or look.picture else MazePlan
