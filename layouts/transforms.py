"""Affine transforms, with y pointing down."""

from math import cos, hypot, radians, sin, tan
from typing import NamedTuple


class Transform(NamedTuple):
    """Takes (x, y) to (ax + cy + e, bx + dy + f), as the six numbers of SVG and PDF do."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def apply(self, x: float, y: float) -> tuple[float, float]:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    def then(self, after: "Transform") -> "Transform":
        a, b, c, d, e, f = self
        p, q, r, s, _, _ = after
        return Transform(
            p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, *after.apply(e, f)
        )

    @property
    def area(self) -> float:
        """What a unit square comes to cover."""
        return abs(self.a * self.d - self.b * self.c)

    @property
    def stretch(self) -> float:
        """The most that it lengthens any line."""
        a, b, c, d, _, _ = self
        return (hypot(a + d, b - c) + hypot(a - d, b + c)) / 2

    @property
    def type_scale(self) -> float:
        """How much taller it makes letters, measured square to their baseline."""
        return self.area and self.area / hypot(self.a, self.b)


IDENTITY = Transform()


def scaling(across: float, down: float | None = None) -> Transform:
    """A negative factor flips."""
    return Transform(a=across, d=across if down is None else down)


def turning(degrees: float) -> Transform:
    """Clockwise."""
    cosine, sine = cos(radians(degrees)), sin(radians(degrees))
    return Transform(cosine, sine, -sine, cosine)


def skewing(across: float, down: float = 0) -> Transform:
    """In degrees: `across` moves lower points to the right, `down` moves the right ones down."""
    return Transform(b=tan(radians(down)), c=tan(radians(across)))


def moving(x: float, y: float) -> Transform:
    return Transform(1, 0, 0, 1, x, y)
