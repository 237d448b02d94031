"""The small scatter of the how-to-play page."""

from collections.abc import Sequence

from generator.count.model import CountPuzzle, Item, Sort
from layouts.art import library
from layouts.art.art import Art

# Each sort has a square to itself, so that any two pictures can stand for them.
_PLACES = (
    ("a", 0.16, 0.2),
    ("b", 0.47, 0.17),
    ("a", 0.83, 0.21),
    ("a", 0.6, 0.49),
    ("b", 0.25, 0.51),
)
EXAMPLE = CountPuzzle(
    width=80,
    height=55,
    sorts=(Sort("a", 1, 1), Sort("b", 1, 1)),
    items=tuple(Item(name, x, y, 0.22, 0) for name, x, y in _PLACES),
    answers={"a": 3, "b": 2},
    rating=1,
)


def example_arts(arts: Sequence[Art]) -> tuple[Art, ...]:
    """Two of the book's own, where it has two."""
    ours = library.pictures()
    return tuple(arts[:2]) if len(arts) > 1 else (ours["apple"], ours["fish"])
