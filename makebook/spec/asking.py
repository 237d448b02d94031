"""What a form must know of a key, or of a sort of section, that its type cannot tell."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypedDict, Unpack

Control = Literal[
    "line",
    "text",
    "number",
    "switch",
    "choice",
    "choices",
    "list",
    "words",
    "names",
    "levels",
    "colour",
    "file",
    "files",
    "map",
    "raw",
]
Group = Literal["Book", "Look", "Paper and printing", "Cover", "Front pages", "Class", "More"]
Family = Literal["Mazes", "Logic", "Words", "Pictures", "More"]


class Hints(TypedDict, total=False):
    label: str
    common: bool  # shown first, and without asking for more
    first: bool  # what a section of its sort is mostly about
    last: bool  # makebook sets it, and people seldom do
    group: Group  # for a key of the book
    control: Control
    default: str  # in words, where the help has no sentence that starts with "By default"
    takes: str  # its values in words, for the reference, where the schema says too little
    upload: Literal["picture", "art", "font", "list", "catalogue", "edition"]
    names: Mapping[object, str]  # choices' labels; a value that the schema lacks is offered too
    free: bool  # whether a value may be typed that is none of the choices
    pictures: str  # the group of thumbnails for its choices; a kind's are its own puzzles
    offers: Literal["topics", "pictures", "word lists", "wording", "kinds"]  # read when asked for


class Ask:
    """Goes in a key's `Annotated`, and is nothing to validation. A value type may have one too,
    to which the key's own adds. The key's help is its docstring."""

    def __init__(self, name: str = "", /, **hints: Unpack[Hints]) -> None:
        self.hints = hints
        if name:
            hints["label"] = name


class About(NamedTuple):
    """A sort of section. Its help is its model's docstring."""

    label: str = ""
    family: Family = "More"
    common: tuple[str, ...] = ()  # of the keys that it inherits, those that matter more here
