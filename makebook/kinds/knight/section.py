"""The keys of a knight section."""

import re
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import model_validator

from generator.knight.board import file_name
from generator.knight.generate import LARGEST_SIDE, boards_for
from generator.knight.model import KnightOptions, Square, Style
from generator.knight.shapes import SHAPES
from layouts.errors import BadSetting
from makebook.kinds.kind import blaming_keys
from makebook.spec import values
from makebook.spec.art_names import PictureName
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection
from makebook.spec.values import ONE_OR_MANY, Switch, choice
from makebook.words import pick, shown

FILES = [file_name(column) for column in range(LARGEST_SIDE)]
NAMED_SQUARE = re.compile(f"({'|'.join(FILES)})([1-9][0-9]?)")


def _start(value: object) -> str | Square | None:
    if isinstance(value, list | tuple):
        return values.cell(value)
    name = "".join(str(value).lower().split())
    if name != "random" and not NAMED_SQUARE.fullmatch(name):
        raise ValueError(
            f"{shown(value)} is not a square. Write a1 as in chess, or [row, column] from [0, 0]."
        )
    return None if name == "random" else name


def read_shape(value: object) -> str | tuple[str, ...]:
    """A built-in name, or rows of # and . without blank margins."""
    if isinstance(value, str) and not re.search("[#.]", value):
        return pick(value, SHAPES)
    if not isinstance(value, str | list | tuple) or not all(isinstance(row, str) for row in value):
        raise ValueError(
            'each row must be text in quotes, such as "##.#", for YAML reads # as a comment.'
        )
    lines = re.split(r"[\n/]", value) if isinstance(value, str) else value
    rows = [row for line in lines if (row := "".join(line.split()))]
    if odd := re.search("[^#.]", "".join(rows)):
        raise ValueError(
            f'"{odd[0]}" is not part of a board. Write # for a square and . for a hole.'
        )
    if len({*map(len, rows)}) > 1:
        raise ValueError("the rows differ in length. Fill the short ones with . for holes.")
    if not (used := [number for number, row in enumerate(rows) if "#" in row]):
        raise ValueError("this board has no squares. Write # for a square and . for a hole.")
    left, right = min(rows[n].index("#") for n in used), max(rows[n].rindex("#") for n in used)
    if max(used[-1] - used[0], right - left) >= LARGEST_SIDE:
        raise ValueError(f"this board is past the limit of {LARGEST_SIDE} squares a side.")
    return tuple(row[left : right + 1] for row in rows[used[0] : used[-1] + 1])


class KnightSection(KindSection):
    """Visit every square once, moving as a chess knight does."""

    about = About("Knight's tour", "Logic")

    kind: Literal["knight"]
    size: (
        Annotated[tuple[int, int], *values.size(1, LARGEST_SIDE), Ask("Size", common=True)] | None
    ) = None
    """Columns by rows, such as 5x6. By default the level picks it."""
    style: Annotated[
        Style,
        *choice(get_args(Style)),
        Ask(
            "Sort of tour",
            common=True,
            names={"clues": "Some moves given", "free": "Empty board", "words": "Hidden sentence"},
        ),
    ] = "clues"
    """Some move numbers, an empty board, or a hidden sentence. By default some moves given, or the
    sentence if you give one."""
    closed: Annotated[Switch, Ask("Round trip")] = False
    """The tour ends one jump from its start."""
    start: Annotated[
        str | Square | None,
        *values.reads(_start, {"type": ["string", "array"]}),
        Ask(
            "First square",
            control="line",
            takes="a square's name, or `[row, column]` from `[0, 0]` at the top left",
        ),
    ] = None
    """A square as in chess, such as a1. By default random."""
    shape: (
        Annotated[
            str | tuple[str, ...],
            *values.reads(read_shape, {"type": ["string", "array"], "examples": SHAPES}),
            Ask("Board shape", common=True, pictures="shape"),
        ]
        | None
    ) = None
    """One of ours, or your own rows of # for squares and . for holes, with / between rows. By
    default a rectangle."""
    words: Annotated[
        tuple[Annotated[str, *values.text(600)], ...],
        ONE_OR_MANY,
        Ask("Hidden sentences", common=True),
    ] = ()
    """The sentence to hide, or one for each puzzle."""
    degree_map: Annotated[Switch, Ask("Count the moves from each square")] = False
    """Print on each square, small, how many moves leave it."""
    coordinates: Annotated[Switch, Ask("Chessboard labels")] = False
    """Label the ranks and files, as on a chessboard."""
    icon: Annotated[PictureName, Ask("Piece")] = ""
    """A picture in place of the knight."""
    animate: Annotated[Switch, Ask("Animation")] = False
    """Also make an SVG file in which the knight walks its tour."""

    @model_validator(mode="before")
    @classmethod
    def _words_imply_their_style(cls, data: Any) -> Any:
        return {"style": "words"} | data if isinstance(data, dict) and data.get("words") else data

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.style == "words" and not self.words:
            raise BadSetting(
                ("style",),
                "this style needs a sentence. Add a line such as words: Happy birthday to you.",
            )
        if self.words and self.style != "words":
            raise BadSetting(
                ("words",), f"style: {self.style} hides no sentence. Write style: words."
            )
        with blaming_keys():
            for options in self.each_options():
                for level in self.levels:
                    boards_for(options, level)
        return self

    def each_options(self) -> list[KnightOptions]:
        return [
            KnightOptions(self.size, self.style, self.closed, self.start, self.shape, sentence)
            for sentence in self.words or (None,)
        ]
