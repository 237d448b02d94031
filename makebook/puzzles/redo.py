"""The puzzles that the spec asks to have drawn again.

They are dealt and chosen after all the others, in the order of their list. So they change no other
puzzle, and a number added to the list changes only its own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf

from makebook.puzzles.clerk import Clerk
from makebook.puzzles.making import Made
from makebook.puzzles.order import Order
from makebook.spec.source import Problems

MOST_DEALS = 4  # in search of pictures or words that this place has not had
NO_OTHER = (
    "no other puzzle like number {} could be found, so it stays. "
    "Give its section another picture, other words or a larger size."
)


@dataclass(frozen=True)
class Redraw:
    entry: int  # in the list
    place: int  # in the book, from 0
    times: int  # that this place has now been drawn again
    order: Order


def why_not(number: int, orders: Sequence[Order]) -> str:
    """Empty if this puzzle can be drawn again."""
    if number > len(orders):
        return f"there is no puzzle {number} to draw again: the last is {len(orders)}."
    if not orders[number - 1].recipe:
        return f"puzzle {number} is one of your own, so makebook cannot draw another."
    return ""


def redraws_of(
    numbers: Sequence[int],
    orders: Sequence[Order],
    clerks: Mapping[int | None, Clerk],
    warnings: Problems,
) -> Iterator[Redraw]:
    times, recipes = Counter[int](), defaultdict[int, set[str]](set)
    for entry, number in enumerate(numbers):
        if reason := why_not(number, orders):
            warnings.add(("redo", entry), f"{reason} Remove this number.")
            continue
        first = orders[number - 1]
        for _ in range(MOST_DEALS):
            order = clerks[first.pupil].again(first)
            if order.recipe not in (first.recipe, *recipes[number]):
                break
        times[number] += 1
        recipes[number].add(order.recipe)
        yield Redraw(entry, number - 1, times[number], order)


def ratings_around(
    place: int, orders: Sequence[Order], made: Sequence[Made]
) -> tuple[float, float]:
    """Of the like puzzles before and after it in its ramp."""

    def nearest(places: range, otherwise: float) -> float:
        like = (n for n in places if orders[n].in_ramp and ramp(n) == ramp(place))
        return next((made[n].puzzle.rating for n in like), otherwise)

    def ramp(n: int) -> object:
        return orders[n].pupil, orders[n].setting, orders[n].recipe

    return nearest(range(place - 1, -1, -1), -inf), nearest(range(place + 1, len(orders)), inf)
