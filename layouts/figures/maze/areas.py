"""Joining, cutting and growing flat areas. For drawing alone: no puzzle rests on this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

import pathops  # type: ignore[import-untyped, unused-ignore]

from layouts.drawing import Point, along

Loop = Sequence[Point]
AreaError = pathops.PathOpsError
_FINE = 40  # Skia's tolerances suit pixels, and our unit is a whole cell


@dataclass(frozen=True)
class Area:
    path: Any

    def __or__(self, other: "Area") -> "Area":
        return Area(pathops.op(self.path, other.path, pathops.PathOp.UNION))

    def __and__(self, other: "Area") -> "Area":
        return Area(pathops.op(self.path, other.path, pathops.PathOp.INTERSECTION))

    def __sub__(self, other: "Area") -> "Area":
        return Area(pathops.op(self.path, other.path, pathops.PathOp.DIFFERENCE))

    def holds(self, point: Point) -> bool:
        return bool(self.path.contains((point[0] * _FINE, point[1] * _FINE)))

    def grown(self, by: float, pointed: bool = False) -> "Area":
        return self | _stroked(pathops.Path(self.path), by, pointed)

    def loops(self) -> list[list[Point]]:
        loops: list[list[Point]] = []
        for verb, controls in self.path:
            points = [(x / _FINE, y / _FINE) for x, y in controls]
            if verb == pathops.PathVerb.MOVE:
                loops.append(points)
            elif len(points) > 1:
                loops[-1] += [along([loops[-1][-1], *points], step / 4) for step in range(1, 5)]
            else:
                loops[-1] += points
        return [loop for loop in loops if len(loop) > 2]


def inside(*loops: Loop) -> Area:
    """By the even-odd rule."""
    path = _path(loops, closed=True)
    path.fillType = pathops.FillType.EVEN_ODD
    return Area(path)


def beside(lines: Iterable[Loop], reach: float) -> Area:
    return _stroked(_path(lines, closed=False), reach, pointed=False)


def union(areas: Iterable[Area]) -> Area:
    return reduce(Area.__or__, areas, inside())


def _path(lines: Iterable[Loop], closed: bool) -> Any:
    path = pathops.Path()
    for line in lines:
        for number, (x, y) in enumerate(line):
            (path.lineTo if number else path.moveTo)(x * _FINE, y * _FINE)
        if closed:
            path.close()
    return path


def _stroked(path: Any, reach: float, pointed: bool) -> Area:
    join = pathops.LineJoin.MITER_JOIN if pointed else pathops.LineJoin.ROUND_JOIN
    path.stroke(2 * reach * _FINE, pathops.LineCap.ROUND_CAP, join, 3)
    path.convertConicsToQuads()
    path.fillType = pathops.FillType.WINDING
    return Area(path)
