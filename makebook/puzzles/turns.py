"""Who chooses first when two orders draw the same puzzle, and whose puzzles must be unlike.

Disguised copies are avoided only within a section and within a recipe, so an unlike section changes
no other. The very same puzzle cannot come twice anywhere, and there the later one gives way.
"""

from collections.abc import Hashable, Sequence

from makebook.puzzles.order import Order


def sequence(orders: Sequence[Order]) -> list[int]:
    """The user's own puzzles, which cannot give way; then the book's order."""
    return sorted(range(len(orders)), key=lambda place: bool(orders[place].recipe))


def circles(order: Order) -> tuple[Hashable, ...]:
    return order.section, order.recipe
