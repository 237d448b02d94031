"""Finding each label a place beside its dot.

Lines are marked on a grid of bits, so that a place is tested against all of them in a few steps.
Each label has a ranked list of places that are clear of lines and plainly its own dot's. Labels
take the best that is still free, and one that finds none turns out the fewest others.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt

from generator.dots.model import DOT_RADIUS, LABEL_HEIGHT, LINE_WIDTH, RING_RADIUS, Box, Line
from generator.dots.ring import sides
from generator.outlines.geometry import Point, between, distance, heading
from generator.outlines.polylines import in_steps

_CELLS = 600  # along the frame's longer side
_WAYS = [heading(n / 20) for n in range(20)]
_CLEAR = LINE_WIDTH / 2 + 0.06  # ems, from the middle of a line
_BESIDE = 0.42  # ems between labels in a row, lest they read as one number
_NEARER = 1.5  # how many times farther any other dot is, at least
_NEARER_MIDDLE = 1.22  # the same, from the label's middle
_PATIENCE = 5  # how often a label may be turned out


def marked(lines: Iterable[Sequence[Point]], inked: Iterable[Sequence[Line]]) -> list[int]:
    """For each row of the grid, the cells that these lines pass through or solid ink covers."""
    grid = [0] * (_CELLS + 1)
    for line in lines:
        for x, y in in_steps(line, 2 / _CELLS):
            grid[int(y * _CELLS)] |= 1 << int(x * _CELLS)
    for patch in inked:
        filled: dict[int, int] = defaultdict(int)
        for a, b in (side for loop in patch for side in sides(loop)):
            top, bottom = sorted((int(a[1] * _CELLS), int(b[1] * _CELLS)))
            for row in range(top + 1, bottom + 1):  # each crossing flips all to its left
                x, _ = between(a, b, (row / _CELLS - a[1]) / (b[1] - a[1]))
                filled[row] ^= (1 << max(0, int(x * _CELLS))) - 1
        for row, cells in filled.items():
            grid[row] |= cells
    return grid


class Labeller:
    def __init__(self, dots: Sequence[Point], grid: list[int], frame: Point, em: float) -> None:
        """The dots run clockwise."""
        self.dots, self._grid, self._frame, self._em = dots, grid, frame, em
        self._near = [
            [m for m, (p, q) in enumerate(dots) if abs(p - x) < 7 * em > abs(q - y) and m != n]
            for n, (x, y) in enumerate(dots)
        ]

    def boxes(self, widths: Sequence[float], first: int) -> tuple[dict[int, Box], list[int]]:
        """The labels that found a place, and the dots of those that did not. Widths are in ems."""
        taken: dict[int, Box] = {}
        waiting, lost = list(reversed(range(len(widths)))), []
        turned_out = [0] * len(widths)
        while waiting:
            n, choices = waiting.pop(), list[tuple[int, Box, list[int]]]()
            for box in self._places(n, widths[n], first):
                rivals = [m for m in self._near[n] if m in taken and self._touch(box, taken[m])]
                choices.append((sum(1 + turned_out[m] for m in rivals), box, rivals))
                if not rivals:
                    break
            if not choices or turned_out[n] > _PATIENCE:
                lost.append(n)
                continue
            _, taken[n], rivals = min(choices, key=lambda choice: choice[0])
            for m in rivals:
                del taken[m]
                turned_out[m] += 1
                waiting.append(m)
        return taken, lost

    def _touch(self, a: Box, b: Box) -> bool:
        beside, above = _BESIDE * self._em, 0.08 * self._em
        in_column = a[0] < b[2] + beside and b[0] < a[2] + beside
        return in_column and a[1] < b[3] + above and b[1] < a[3] + above

    def _places(self, n: int, width: float, first: int) -> Iterator[Box]:
        """Outside the picture first, then inside it, and then a little farther off."""
        dots = self.dots
        (x, y), before, after = dots[n], dots[n - 1], dots[(n + 1) % len(dots)]
        back, on = distance(before, (x, y)), distance(after, (x, y))
        out_x = (y - before[1]) / back + (after[1] - y) / on
        out_y = (before[0] - x) / back + (x - after[0]) / on
        ways = sorted(_WAYS, key=lambda way: -way[0] * out_x - way[1] * out_y)
        radius = RING_RADIUS if n == first else DOT_RADIUS
        for extra in (0.1, 0.3, 0.6):
            for box in self._clear_places((x, y), width, radius + extra, ways):
                if self._is_own(box, n, first):
                    yield box

    def has_room(self, point: Point, width: float) -> bool:
        """Whether the lines would leave a place for the label of a dot here."""
        return any(self._clear_places(point, width, DOT_RADIUS + 0.25, _WAYS))

    def _clear_places(
        self, dot: Point, width: float, off: float, ways: Sequence[Point]
    ) -> Iterator[Box]:
        em = self._em
        half_width, half_height = width * em / 2, LABEL_HEIGHT * em / 2
        for across, down in ways:
            # The dot faces the middle of a side, or a corner, or slides between the two.
            x = dot[0] + off * em * across + half_width * max(-1, min(1, 2 * across))
            y = dot[1] + off * em * down + half_height * max(-1, min(1, 2 * down))
            box = x - half_width, y - half_height, x + half_width, y + half_height
            if self._is_clear(box):
                yield box

    def _is_clear(self, box: Box) -> bool:
        if min(box) < 0 or box[2] > self._frame[0] or box[3] > self._frame[1]:
            return False
        pad = _CLEAR * self._em + 1.15 / _CELLS
        left, right = max(0, int((box[0] - pad) * _CELLS)), int((box[2] + pad) * _CELLS)
        top, bottom = max(0, int((box[1] - pad) * _CELLS)), int((box[3] + pad) * _CELLS)
        return not any(map(((2 << right) - (1 << left)).__and__, self._grid[top : bottom + 1]))

    def _is_own(self, box: Box, n: int, first: int) -> bool:
        """Whether measured from the label's middle or from its edge."""
        middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        own_edge, own_middle = _from_box(self.dots[n], box), distance(self.dots[n], middle)
        for m in self._near[n]:
            edge, radius = _from_box(self.dots[m], box), RING_RADIUS if m == first else DOT_RADIUS
            if edge < max(_NEARER * own_edge, (radius + 0.1) * self._em):
                return False
            if distance(self.dots[m], middle) < _NEARER_MIDDLE * own_middle:
                return False
        return own_edge > ((RING_RADIUS if n == first else DOT_RADIUS) + 0.04) * self._em


def _from_box(point: Point, box: Box) -> float:
    across = max(box[0] - point[0], 0, point[0] - box[2])
    down = max(box[1] - point[1], 0, point[1] - box[3])
    return sqrt(across * across + down * down)
