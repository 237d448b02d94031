"""The worked example, and a position for each technique."""

from generator.futoshiki.model import Futoshiki
from layouts.figures.latin.positions import LATIN_POSITIONS, Position, pencilled

EXAMPLE = Futoshiki(
    4,
    ((0, 1), (1, 2), (2, 3), (4, 5), (10, 6), (11, 15)),
    (0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    (1, 2, 3, 4, 3, 4, 2, 1, 4, 3, 1, 2, 2, 1, 4, 3),
    1,
)
# Each step's caption, and the squares that it shades and fills.
STEPS = (("step_below", (6, 10)), ("step_chain", (0, 1, 2, 3)))

POSITIONS = {
    "sign-range": Position("futoshiki.show_range", (1, 2), pencilled("23/5 34/1"), less=((0, 1),)),
    "sign-fork": Position(
        "futoshiki.show_fork", (1, 3), pencilled("123 34/2 123", (0, 2)), less=((0, 1), (2, 1))
    ),
    "sign-place": Position(
        "futoshiki.show_place",
        (1, 5),
        pencilled("235 12/4 345 124 145", (0, 2)),
        less=((1, 0), (1, 2)),
    ),
    **LATIN_POSITIONS,
}
