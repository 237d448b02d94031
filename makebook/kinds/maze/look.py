"""All that a maze's figure needs, beside the maze."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MazeLook:
    turn: int = 0  # picks the icons, where neither the user nor the shape does
    icons: str = ""
    shape: str = ""  # at most one of these three
    text: str = ""
    image: str = ""
    size: tuple[int, int] | None = None  # as the spec gave it, or as it was fitted
    min_corridor: float | None = None  # millimetres
    fitted: bool = False
    fixed_ends: bool = False
    topic: str = ""
    islands: bool = False  # its text stands in the maze, and is not its outline
    picture: str = ""  # of the library, that is its outline
    start: str = ""  # with `goal`, the user's choice of two pictures in place of `icons`
    goal: str = ""
