"""Version 1's turns. The whole book is one circle, so on a small board any section can change
any other."""

from collections.abc import Hashable, Sequence

from makebook.puzzles.order import Order


def sequence(orders: Sequence[Order]) -> list[int]:
    """The user's own puzzles; then the first of every recipe, the second, and so on."""
    turns = [(bool(order.recipe), order.index, order.recipe) for order in orders]
    return sorted(range(len(orders)), key=turns.__getitem__)


def circles(order: Order) -> tuple[Hashable, ...]:
    return ("book",)
