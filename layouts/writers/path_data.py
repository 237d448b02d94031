"""A path's numbers as text, which is the greatest part of both formats."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain

from layouts.drawing import Segment
from layouts.transforms import Transform


@lru_cache(maxsize=1 << 13)
def decimal(number: float) -> str:
    """A grid repeats a few numbers, and looking one up is quicker than writing it out."""
    return f"{number + 0.0:.2f}"  # -0.0 and 0.0 are one key, so they must be one text


def matrix_data(transform: Transform) -> str:
    a, b, c, d, e, f = transform
    return f"{a:.5f} {b:.5f} {c:.5f} {d:.5f} {e:.2f} {f:.2f}"


def path_data(segments: Sequence[Segment], notation: Mapping[str, str]) -> str:
    """`notation` has a template for each verb, with a %s for each of its numbers."""
    verbs, numbers = zip(*segments)
    template = "".join(map(notation.__getitem__, verbs))
    return template % tuple(map(decimal, chain.from_iterable(numbers)))
