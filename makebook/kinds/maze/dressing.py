"""From a maze section's keys to the look of one maze, and from that to its figure."""

from generator.levels import Level
from generator.maze.model import Maze, MazeOptions
from layouts.art.icons import PAIR_FOR_SHAPE, PICTURE_PAIRS
from layouts.drawing import MM
from layouts.figures.maze.figure import MazeFigure
from layouts.figures.maze.plan import MazePlan
from layouts.figures.maze.woven_plan import WovenPlan, is_woven
from makebook.files.assets import Assets
from makebook.kinds.maze.look import MazeLook
from makebook.kinds.maze.names import has_islands, name_plan_maker
from makebook.kinds.maze.section import MazeSection, pencil_for


def look_of(section: MazeSection, options: MazeOptions, turn: int) -> MazeLook:
    lists = (section.icons, section.shape, section.text, section.image)
    icons, shape, text, image = (names[turn % len(names)] if names else "" for names in lists)
    fitted, fixed = section.size == "fit", section.ends not in ("suggested", "centre")
    corridor = section.min_corridor
    return MazeLook(
        turn,
        icons,
        shape,
        text,
        image,
        options.size,
        corridor,
        fitted,
        fixed,
        section.topic,
        has_islands(options),
    )


def figure_of(puzzle: Maze, level: Level, look: MazeLook, assets: Assets) -> MazeFigure:
    usual = PAIR_FOR_SHAPE.get(look.shape, PICTURE_PAIRS[look.turn % len(PICTURE_PAIRS)])
    outline = bool(look.shape or look.text or look.image)
    return MazeFigure(
        puzzle,
        look.icons or usual,
        bool(look.icons),
        pencil_for(level, bool(look.size) and not look.fitted, bool(look.text), outline),
        look.min_corridor and look.min_corridor * MM,
        look.size is not None,
        outline,
        look.fixed_ends,
        plan_maker=name_plan_maker(look)
        if look.islands
        else WovenPlan
        if is_woven(puzzle)
        else MazePlan,
    )
