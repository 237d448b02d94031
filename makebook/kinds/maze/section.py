"""The keys of a maze section."""

from typing import Annotated, Literal, Self, get_args

from pydantic import PlainSerializer, model_validator

from generator.levels import Level
from generator.maze.model import AlgorithmName, Cell, EndsName, GridName, Scan
from layouts.errors import BadSetting
from makebook import limits
from makebook.kinds.maze.picture_keys import STORY, Icons, Shapes
from makebook.spec import values
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection
from makebook.spec.values import ONE_OR_MANY, FileName, Switch, choice
from makebook.words import clean_text, pick

Lettering = Literal["islands", "corridors"]


def _ends(value: object) -> object:
    if not isinstance(value, list | tuple):
        return pick(value, get_args(EndsName), {"center": "centre"})
    if len(value) != 2 or not all(isinstance(end, list | tuple) for end in value):
        raise ValueError(
            "two cells are needed. Write them as [[0, 0], [9, 9]]: row and column, from 0."
        )
    return tuple(map(values.cell, value))


def _size(value: object) -> object:
    if str(value).strip().lower() == "fit":
        return "fit"
    try:
        return values.dimensions(value, 2, limits.MAZE_SIDE)
    except ValueError as error:
        raise ValueError(f"{error} To fill the page, write fit.") from None


def written_size(size: tuple[int, int] | str) -> str:
    return size if isinstance(size, str) else f"{size[0]}x{size[1]}"


_SIZE_SCHEMA = {"type": ["integer", "string", "array"], "examples": [8, "8x10", "fit"]}


def _lettering(value: object) -> str:
    text = clean_text(value, 24)
    if not any(sign.isalnum() for sign in text):
        raise ValueError("there is no letter or digit here. Write a name or a number.")
    return text


def pencil_for(level: Level, users_size: bool, text: bool, outline: bool) -> Level:
    """The level whose advised corridor applies. An outline needs enough cells to be recognised, so
    a size that we chose may be finer."""
    if users_size or not outline:
        return level
    return "expert" if text else "easy" if level == "beginner" else level


class MazeSection(KindSection):
    """Find the one way from the start to the goal."""

    about = About("Maze", "Mazes")

    kind: Literal["maze"]
    size: (
        Annotated[
            tuple[int, int] | Literal["fit"],
            *values.reads(_size, _SIZE_SCHEMA),
            PlainSerializer(written_size),
            Ask("Size", control="line", takes=f"a size, 2 to {limits.MAZE_SIDE} a side, or `fit`"),
        ]
        | None
    ) = None
    """Columns by rows, such as 8x10 (for a circle, the cells across), or "fit" to fill the space on
    the page. By default the level picks it."""
    grid: Annotated[
        GridName,
        *choice(
            get_args(GridName),
            hexagon="hex",
            hexagonal="hex",
            triangular="triangle",
            circular="circle",
        ),
        Ask(
            "Grid",
            common=True,
            pictures="grid",
            names={
                "square": "Squares",
                "hex": "Hexagons",
                "triangle": "Triangles",
                "circle": "Rings",
            },
        ),
    ] = "square"
    """The shape of the cells."""
    algorithm: Annotated[
        AlgorithmName,
        *choice(get_args(AlgorithmName)),
        Ask(
            "Passages",
            names={
                "hunt-and-kill": "Winding (hunt-and-kill)",
                "backtracker": "Long (backtracker)",
                "wilson": "Varied (Wilson)",
                "prim": "Many short dead ends (Prim)",
                "kruskal": "Branching (Kruskal)",
            },
        ),
    ] = "hunt-and-kill"
    """The way of carving, which sets their texture."""
    scan: Annotated[Scan, *choice(get_args(Scan)), Ask("Hunting order")] = "rows"
    """The order in which hunt-and-kill looks for a place to start a new passage."""
    hunt_rate: Annotated[float, *values.measure(0, 1), Ask("Branching")] = 0.0
    """For hunt-and-kill, from 0 for long winding passages to 1 for short branching ones."""
    ends: Annotated[
        EndsName | tuple[Cell, Cell],
        *values.reads(_ends, {"anyOf": [{"enum": list(get_args(EndsName))}, {"type": "array"}]}),
        Ask(
            "Start and goal",
            free=False,
            names={"centre": "Goal in the centre", "none": "Not marked"},
        ),
    ] = "suggested"
    """Where it starts and ends. This may also be two cells (row and column,
    from 0), such as [[0, 0], [9, 9]]."""
    shape: Annotated[
        Shapes,
        Ask(
            "Shape",
            common=True,
            pictures="shape",
            names={STORY: "The topic's stories"},
        ),
    ] = ()
    """The maze's outline. Several take turns."""
    text: Annotated[
        tuple[Annotated[str, *values.reads(_lettering, {"type": values.SCALAR})], ...],
        ONE_OR_MANY,
        Ask("Name in the maze", common=True),
    ] = ()
    """A name or number to set in the maze. Several take turns."""
    lettering: (
        Annotated[Lettering, *choice(get_args(Lettering)), Ask("How the name is set")] | None
    ) = None
    """As islands in a maze that fills the page, or as the corridors themselves, which suits an age
    or an initial. By default islands (corridors in version 1)."""
    image: Annotated[
        tuple[FileName, ...], ONE_OR_MANY, Ask("Shape from your picture", upload="picture")
    ] = ()
    """A picture whose outline the maze takes. Several take turns."""
    icons: Annotated[Icons, Ask("Pictures at the ends")] = ()
    """One of our pairs, or several that take turns; or the names of two pictures, for the start and
    the goal. By default to suit the book."""
    weave: Annotated[Switch, Ask("Bridges")] = False
    """Passages cross over and under one another."""
    min_corridor: (
        Annotated[float, *values.measure(1, 30, "mm"), Ask("Narrowest passage (mm)")] | None
    ) = None
    """The narrowest passage to allow, from 1 to 30 millimetres. By default what suits the style and
    level."""

    @property
    def has_outline(self) -> bool:
        return bool(self.shape or self.text or self.image or self.picture)

    def pencil(self, level: Level) -> Level:
        return pencil_for(level, isinstance(self.size, tuple), bool(self.text), self.has_outline)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        outlines = [key for key in ("shape", "text", "image", "picture") if getattr(self, key)]
        if len(outlines) > 1:
            raise BadSetting(
                (outlines[1],),
                f"this section already has {outlines[0]}. Keep one, or make two sections.",
            )
        if self.lettering and not self.text:
            raise BadSetting(("lettering",), "there is no text to set. Add text: with a name.")
        if self.weave and self.grid != "square":
            raise BadSetting(("weave",), "only a square grid weaves. Remove this line, or grid.")
        if self.algorithm != "hunt-and-kill" and (self.scan != "rows" or self.hunt_rate):
            key = "hunt_rate" if self.hunt_rate else "scan"
            raise BadSetting(
                (key,), f"only hunt-and-kill hunts, not {self.algorithm}. Remove this line."
            )
        return self
