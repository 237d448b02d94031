"""A path's numbers as text, which is the greatest part of both formats."""

from collections.abc import Mapping, Sequence
from itertools import chain

from layouts.drawing import Segment
from layouts.transforms import Transform


class _Decimals(dict[float, str]):
    """A grid repeats a few numbers, and looking one up is quicker than writing it out."""

    def __missing__(self, number: float) -> str:
        if len(self) > 1 << 13:
            self.clear()
        self[number] = text = f"{number + 0.0:.2f}"  # -0.0 and 0.0 are one key, so one text
        return text


decimal = _Decimals().__getitem__


def matrix_data(transform: Transform) -> str:
    a, b, c, d, e, f = transform
    return f"{a:.5f} {b:.5f} {c:.5f} {d:.5f} {e:.2f} {f:.2f}"


def path_data(segments: Sequence[Segment], notation: Mapping[str, str]) -> str:
    """`notation` has a template for each verb, with a %s for each of its numbers."""
    verbs, numbers = zip(*segments)
    template = "".join(map(notation.__getitem__, verbs))
    return template % tuple(map(decimal, chain.from_iterable(numbers)))
