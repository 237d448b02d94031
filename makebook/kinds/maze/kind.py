"""The maze kind."""

from dataclasses import asdict, dataclass
from math import prod
from typing import Any

from generator.levels import Level
from generator.maze.generate import generate
from generator.maze.model import Maze, MazeOptions
from generator.maze.verify import verify
from generator.rng import digest
from layouts.art.icons import PAIR_FOR_SHAPE, PICTURE_PAIRS
from layouts.drawing import MM, Point
from layouts.errors import BadSetting
from layouts.figures.maze.figure import MazeFigure, frame_room, size_advice
from layouts.style import Style
from makebook import limits
from makebook.files.assets import Assets
from makebook.kinds.kind import Kind, Supply, Variation
from makebook.kinds.maze.code_table import CODES
from makebook.kinds.maze.outline import outlined
from makebook.kinds.maze.section import MazeSection


@dataclass(frozen=True)
class MazeLook:
    turn: int = 0  # picks the icons, where neither the user nor the shape does
    icons: str = ""
    shape: str = ""  # at most one of these three
    text: str = ""
    image: str = ""
    size: tuple[int, int] | None = None  # as the spec gave it
    min_corridor: float | None = None  # millimetres


class MazeKind(Kind[MazeSection, MazeOptions, Maze, MazeLook]):
    name = "maze"
    aliases = ("labyrinth",)
    section = MazeSection
    puzzle = Maze
    look = MazeLook
    codes = CODES
    generate = staticmethod(generate)
    verify = staticmethod(verify)

    def variations(
        self, section: MazeSection, supply: Supply
    ) -> list[Variation[MazeOptions, Maze]]:
        plain = MazeOptions(
            section.size,
            section.grid,
            section.algorithm,
            section.scan,
            section.hunt_rate,
            section.ends,
        )
        return outlined(plain, section, supply)

    def look_of(self, section: MazeSection, options: MazeOptions, turn: int) -> MazeLook:
        lists = (section.icons, section.shape, section.text, section.image)
        icons, shape, text, image = (names[turn % len(names)] if names else "" for names in lists)
        return MazeLook(turn, icons, shape, text, image, section.size, section.min_corridor)

    def to_json(self, puzzle: Maze) -> dict[str, Any]:
        return vars(puzzle) | {"effort": puzzle.effort and asdict(puzzle.effort)}

    def identity(self, puzzle: Maze) -> int:
        count = len(puzzle.cells)
        passages = sorted([a * count + b if a < b else b * count + a for a, b in puzzle.passages])
        return digest(puzzle.grid, puzzle.cells[-1], passages)

    def figure(self, puzzle: Maze, level: Level, look: MazeLook, assets: Assets) -> MazeFigure:
        usual = PAIR_FOR_SHAPE.get(look.shape, PICTURE_PAIRS[look.turn % len(PICTURE_PAIRS)])
        return MazeFigure(
            puzzle,
            look.icons or usual,
            bool(look.icons),
            _pencil(look, level),
            look.min_corridor and look.min_corridor * MM,
            look.size,
            bool(look.shape or look.text or look.image),
        )

    def check_space(self, section: MazeSection, style: Style, space: Point) -> None:
        if section.size is None:
            return
        widest = max(style.pencil[level] for level in section.levels)
        corridor = section.min_corridor * MM if section.min_corridor else widest
        room = frame_room(section.grid, section.size, corridor)
        too_many = prod(section.size) > limits.MAZE_CELLS_IN_A_BOOK
        # An outline may come out smaller than its size, so it is judged once it is cut.
        if (too_many or not section.has_outline) and room.zoom(*space) < 1:
            across, down = {1: (1, 1), 2: (1, 2), 3: (2, 2), 4: (2, 2)}.get(
                section.per_page or 1, (2, 3)
            )
            # A guess at what head, caption and icons take, which errs on the safe side.
            taken = 70 + 8 * style.sizes.small
            slot = (space[0] / across - 75, (space[1] - 130) / down - taken)
            advice = size_advice(section.size, room.zoom(*slot), corridor)
            raise BadSetting(("size",), f"this maze is too fine for the page. {advice}")
        if too_many:
            raise BadSetting(
                ("size",),
                f"a maze in a book has a limit of {limits.MAZE_CELLS_IN_A_BOOK:,} cells. "
                "Write size: 200 or less.",
            )


def _pencil(look: MazeLook, level: Level) -> Level:
    """An outline needs enough cells to be recognised, so its automatic size may be finer."""
    if look.size is None and look.text:
        return "expert"
    if look.size is None and level == "beginner" and (look.shape or look.image):
        return "easy"
    return level


KIND = MazeKind()
