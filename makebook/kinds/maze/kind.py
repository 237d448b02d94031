"""The maze kind."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from math import prod
from typing import Any

from generator.levels import Level
from generator.maze.generate import generate
from generator.maze.grid import size_of
from generator.maze.model import Maze, MazeOptions
from generator.maze.verify import verify
from generator.rng import digest
from layouts.drawing import MM, Point
from layouts.errors import BadSetting
from layouts.style import Style
from makebook import limits
from makebook.kinds.kind import Keys, Kind, Supply, Variation, blaming_keys
from makebook.kinds.maze.code_table import CODES
from makebook.kinds.maze.dressing import figure_of, look_of
from makebook.kinds.maze.fit import FEWEST_ACROSS, fitted_size
from makebook.kinds.maze.glyphs import lacking
from makebook.kinds.maze.island_letters import lettering_face, set_in_grid
from makebook.kinds.maze.look import MazeLook
from makebook.kinds.maze.names import named
from makebook.kinds.maze.outline import keep_end_pictures, outlined
from makebook.kinds.maze.section import MazeSection, written_size
from makebook.kinds.maze.stand_in import stand_in


class MazeKind(Kind[MazeSection, MazeOptions, Maze, MazeLook]):
    name = "maze"
    aliases = ("labyrinth",)
    section = MazeSection
    puzzle = Maze
    look = MazeLook
    codes = CODES
    named_keys = ("text",)
    generate = staticmethod(generate)
    verify = staticmethod(verify)
    stand_in = staticmethod(stand_in)
    look_of = staticmethod(look_of)
    figure = staticmethod(figure_of)

    def variations(
        self, section: MazeSection, supply: Supply
    ) -> list[Variation[MazeOptions, Maze]]:
        plain = MazeOptions(
            None,  # `sized` sets it
            section.grid,
            section.algorithm,
            section.scan,
            section.hunt_rate,
            section.ends,
            weave=section.weave,
        )
        keep_end_pictures(section, supply)
        return (named if section.text else outlined)(plain, section, supply)

    def sized(
        self, section: MazeSection, options: MazeOptions, level: Level, slot: Point, style: Style
    ) -> MazeOptions:
        size = section.size
        if size == "fit" or (options.name and not size):
            size = self._fitted(section, replace(options, letters=None), level, slot, style)
        if options.name and size:
            letters = set_in_grid(options.name, lettering_face(style), size)
            return replace(options, size=size, letters=letters)
        return replace(options, size=size)

    def _fitted(
        self, section: MazeSection, options: MazeOptions, level: Level, slot: Point, style: Style
    ) -> tuple[int, int]:
        own = section.min_corridor
        pencil = level if options.name else section.pencil(level)
        narrowest = own * MM if own else style.pencil[pencil]
        pictures = bool(section.icons) or style.design.icons(pictures="bee", signs="flag") == "bee"
        with blaming_keys():
            return fitted_size(options, level, slot, narrowest, bool(own), pictures)

    def printed_texts(self, section: MazeSection) -> Iterator[tuple[str, str]]:
        """A letter that our fonts lack is for the lettering to judge, as each has its remedy."""
        return (("text", text) for text in section.text if not lacking(text))

    def check_for_book(self, section: MazeSection) -> None:
        if isinstance(section.size, tuple) and prod(section.size) > limits.MAZE_CELLS_IN_A_BOOK:
            raise BadSetting(
                ("size",),
                f"a maze in a book has a limit of {limits.MAZE_CELLS_IN_A_BOOK:,} cells. "
                "Write size: fit, which fills the page.",
            )

    def flaw(self, puzzle: Maze, options: MazeOptions) -> BadSetting | None:
        if puzzle.effort is None or puzzle.effort.decisions:
            return None
        fault = "this maze has no choices in it: one corridor leads from the start to the goal."
        if options.image:
            return BadSetting(
                ("image",),
                f"{fault} Use a picture of a solid shape, not of thin lines"
                f"{', and leave size out' if options.size else ''}.",
            )
        if options.size:
            return BadSetting(("size",), f"{fault} It needs a larger size.")
        return BadSetting(("ends",), f"{fault} Write ends: suggested.")

    def keeps_flaws_v1(self, options: MazeOptions) -> bool:
        return options.image is None

    def to_json(self, puzzle: Maze) -> dict[str, Any]:
        data = vars(puzzle) | {"effort": puzzle.effort and asdict(puzzle.effort)}
        del data["letters"]
        return data | {"letters": vars(puzzle.letters)} if puzzle.letters else data

    def identity(self, puzzle: Maze) -> int:
        count = len(puzzle.cells)
        passages = sorted([a * count + b if a < b else b * count + a for a, b in puzzle.passages])
        return digest(puzzle.grid, puzzle.cells[-1], passages)

    def remedies(
        self, section: MazeSection, options: MazeOptions, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        columns, rows = size_of(options, level)
        # Icons shrink with their maze, so a little more than the zoom may fit.
        shares = [min(zoom + 0.03, 0.99) * 0.95**step for step in range(12)]
        sizes = dict.fromkeys((int(columns * share), int(rows * share)) for share in shares)
        fewest = min(FEWEST_ACROSS, columns, rows)
        smaller = [written_size(size) for size in sizes if min(size) >= fewest]
        # One size for a whole ramp would flatten it.
        in_order = [*smaller, "fit"] if section.size else ["fit", *smaller]
        yield ({"size": size} for size in in_order if size != section.size)
        if (own := section.min_corridor) and zoom > 0 and section.size != "fit":
            tenths = range(int(10 * own * min(1, zoom + 0.03)), 14, -1)[:6]
            yield ({"min_corridor": tenth / 10} for tenth in tenths)


KIND = MazeKind()
