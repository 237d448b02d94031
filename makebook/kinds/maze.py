"""Mazes: their spec keys, and how those reach the generator and the drawing."""

from dataclasses import asdict, replace
from math import prod
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import model_validator

from generator.levels import Level
from generator.maze.generate import generate
from generator.maze.model import AlgorithmName, Cell, EndsName, GridName, Maze, MazeOptions, Scan
from generator.maze.verify import verify
from generator.outlines.shapes import SHAPES
from generator.rng import digest
from layouts.art.icons import PAIR_FOR_SHAPE, PAIRS, PLAYFUL_PAIRS
from layouts.drawing import MM, Point
from layouts.errors import BadSetting
from layouts.figures.maze.figure import MazeFigure, frame_room, size_advice
from layouts.style import Style
from layouts.text.fonts import face
from layouts.text.shaping import missing_character
from makebook import limits, silhouettes
from makebook.assets import Assets
from makebook.kinds.kind import CodeField, Kind, Variation, choice_field, pair_field, typed
from makebook.spec import values
from makebook.spec.section import KindSection
from makebook.spec.values import ONE_OR_MANY, ONE_OR_MANY_WORDS, FileName, choice

_LETTERING = face("noto-sans", bold=True)  # whatever the theme, for the theme changes no puzzle


def _ends(value: object) -> object:
    if not isinstance(value, list | tuple):
        return values.pick(value, get_args(EndsName), {"center": "centre"})
    if len(value) != 2 or not all(isinstance(end, list | tuple) for end in value):
        raise ValueError(
            "two cells are needed. Write them as [[0, 0], [9, 9]]: row and column, from 0."
        )
    return tuple(map(values.cell, value))


def _lettering(value: object) -> str:
    text = values.clean_text(value, 24)
    if not any(sign.isalnum() for sign in text):
        raise ValueError("there is no letter or digit here. Write a name or a number.")
    if sign := missing_character(_LETTERING, text.upper()):
        raise ValueError(
            f'the maze lettering has no "{sign}" (U+{ord(sign):04X}). '
            "Use image, with a picture of the text."
        )
    return text


class MazeSection(KindSection):
    kind: Literal["maze"]
    size: Annotated[tuple[int, int], *values.size(2, limits.MAZE_SIDE)] | None = None
    """Columns by rows; for a circle, the cells across. By default the level picks it."""
    grid: Annotated[
        GridName,
        *choice(
            get_args(GridName),
            hexagon="hex",
            hexagonal="hex",
            triangular="triangle",
            circular="circle",
        ),
    ] = "square"
    """The shape of the cells."""
    algorithm: Annotated[AlgorithmName, *choice(get_args(AlgorithmName))] = "hunt-and-kill"
    """Sets the texture of the passages."""
    scan: Annotated[Scan, *choice(get_args(Scan))] = "rows"
    """The order in which hunt-and-kill hunts."""
    hunt_rate: Annotated[float, *values.measure(0, 1)] = 0.0
    """0 gives long winding passages, 1 short branching ones."""
    ends: Annotated[
        EndsName | tuple[Cell, Cell],
        *values.reads(_ends, {"anyOf": [{"enum": list(get_args(EndsName))}, {"type": "array"}]}),
    ] = "suggested"
    """Where it starts and ends: a choice, or two cells such as [[0, 0], [9, 9]]."""
    shape: Annotated[tuple[Annotated[str, *choice(SHAPES)], ...], ONE_OR_MANY_WORDS] = ()
    """A built-in outline, or a list to cycle through."""
    text: Annotated[
        tuple[Annotated[str, *values.reads(_lettering, {"type": values.SCALAR})], ...], ONE_OR_MANY
    ] = ()
    """A name or number to shape the maze as, or a list of them."""
    image: Annotated[tuple[FileName, ...], ONE_OR_MANY] = ()
    """A PNG or JPEG silhouette to shape the maze as, or a list of them."""
    icons: Annotated[tuple[Annotated[str, *choice(list(PAIRS))], ...], ONE_OR_MANY_WORDS] = ()
    """The pair of pictures at the two ends, or a list to cycle through."""
    min_corridor: Annotated[float, *values.measure(1, 30, "mm")] | None = None
    """The narrowest passage to allow, in millimetres, in place of the theme's."""

    @property
    def has_outline(self) -> bool:
        return bool(self.shape or self.text or self.image)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        outlines = [key for key in ("shape", "text", "image") if getattr(self, key)]
        if len(outlines) > 1:
            raise BadSetting(
                (outlines[1],),
                f"this section already has {outlines[0]}. Keep one, or make two sections.",
            )
        if self.algorithm != "hunt-and-kill" and (self.scan != "rows" or self.hunt_rate):
            key = "hunt_rate" if self.hunt_rate else "scan"
            raise BadSetting(
                (key,), f"only hunt-and-kill hunts, not {self.algorithm}. Remove this line."
            )
        return self


class MazeKind(Kind[MazeSection, MazeOptions, Maze]):
    name = "maze"
    aliases = ("labyrinth",)
    letter = "M"
    section = MazeSection
    code_fields = (
        pair_field("size"),
        choice_field("grid", get_args(GridName)),
        choice_field("algorithm", get_args(AlgorithmName)),
        choice_field("scan", get_args(Scan)),
        CodeField("hunt_rate", 1, lambda rate: [round(1000 * rate)], lambda n: n[0] / 1000),
        choice_field("ends", get_args(EndsName)),
        CodeField("ends", 4, lambda ends: [*ends[0], *ends[1]], lambda n: [n[:2], n[2:]]),
        choice_field("shape", SHAPES),
    )
    generate = staticmethod(generate)
    verify = staticmethod(verify)

    def variations(
        self, section: MazeSection, assets: Assets
    ) -> list[Variation[MazeOptions, Maze]]:
        plain = MazeOptions(
            section.size,
            section.grid,
            section.algorithm,
            section.scan,
            section.hunt_rate,
            section.ends,
        )
        if section.text:
            masks = [silhouettes.from_text(text, _LETTERING) for text in section.text]
            return [Variation(replace(plain, text=mask), personal=True) for mask in masks]
        if section.image:
            masks = [
                assets.picture(name, ("image", n), silhouettes.from_picture)
                for n, name in enumerate(section.image)
            ]
            return [Variation(replace(plain, image=mask), personal=True) for mask in masks]
        return [Variation(replace(plain, shape=shape)) for shape in section.shape or (None,)]

    def to_json(self, puzzle: Maze) -> dict[str, Any]:
        return vars(puzzle) | {"effort": puzzle.effort and asdict(puzzle.effort)}

    def from_json(self, data: dict[str, Any]) -> Maze:
        return typed(Maze, data)

    def identity(self, puzzle: Maze) -> int:
        count = len(puzzle.cells)
        passages = sorted([a * count + b if a < b else b * count + a for a, b in puzzle.passages])
        return digest(puzzle.grid, puzzle.cells[-1], passages)

    def figure(
        self, section: MazeSection, puzzle: Maze, level: Level, position: int, assets: Assets
    ) -> MazeFigure:
        pairs = section.icons or PLAYFUL_PAIRS
        icons = pairs[position % len(pairs)]
        if section.shape and not section.icons:
            icons = PAIR_FOR_SHAPE.get(section.shape[position % len(section.shape)], icons)
        corridor = section.min_corridor and section.min_corridor * MM
        return MazeFigure(
            puzzle,
            icons,
            bool(section.icons),
            _pencil(section, level),
            corridor,
            section.size,
            section.has_outline,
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


def _pencil(section: MazeSection, level: Level) -> Level:
    """An outline needs enough cells to be recognised, so its automatic size may be finer."""
    if section.size is None and section.text:
        return "expert"
    if section.size is None and level == "beginner" and (section.shape or section.image):
        return "easy"
    return level
