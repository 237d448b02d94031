"""The geometry of a maze in which letters stand as islands."""

from collections import defaultdict
from collections.abc import Iterator

from generator.maze.model import PER_CELL, Letters, Maze, Passage
from layouts.drawing import WHITE, Path, Point, Segment, Shape, moved, rectangle
from layouts.figures.maze.letter_walls import partings
from layouts.figures.maze.plan import MazePlan, Pen
from layouts.figures.strokes import Piece, strokes

TINT, ANSWER_TINT = 0.5, 0.25  # shares of the accent


class NamePlan(MazePlan):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        assert maze.letters
        self._letters: Letters = maze.letters

    def walls(self) -> list[Segment]:
        if self._letters.plaque:
            return super().walls()
        maze = self.maze
        opened = {(min(passage), max(passage)) for passage in maze.passages}
        gates: dict[Passage, set[Point]] = defaultdict(set)
        pieces = []
        for pair, piece in self._sides():
            if pair in opened:
                gates[pair].update(piece)
            else:
                pieces.append(piece)
        for piece, pair in partings(self._letters, maze.cells):
            # A wall that would only narrow a passage is left out. Any other closes a loop.
            if gates[pair].isdisjoint(piece):
                pieces.append(piece)
            else:
                gates[pair].update(piece)
        return strokes(pieces)

    def _sides(self) -> Iterator[tuple[Passage, Piece]]:
        """Those between two cells, and those of the frame but for its doors."""
        maze, (last_row, last_column) = self.maze, self.maze.cells[-1]
        numbers = {cell: number for number, cell in enumerate(maze.cells)}
        doors = set(zip((maze.start, maze.end), maze.doors))
        for cell, number in numbers.items():
            corners = self.tiling.corners(cell)
            for side, (row, column) in enumerate(self.tiling.around(cell)):
                outside = not (0 <= row <= last_row and 0 <= column <= last_column)
                other = numbers.get((row, column), -1)
                if other > number or (outside and (number, side) not in doors):
                    yield (number, other), (corners[side], corners[(side + 1) % 4])

    def painted(self, layers: list[Shape], pen: Pen) -> list[Shape]:
        """The fill hides the inner half of the line, and with it any overlap of two contours."""
        style, outlines = pen.style, pen.place(_outlines(self._letters))
        edge = max(style.hairline, self._letters.edge / PER_CELL * pen.scale)
        fill = WHITE if style.black else style.wash(ANSWER_TINT if pen.answer else TINT)
        if plaque := self._letters.plaque:
            left, top, right, bottom = plaque
            board = pen.place(rectangle(left, top, right - left, bottom - top))
            framed = style.design.border(board, 1.6 * pen.wall_width, style)
            layers = [*layers, Path(board, fill=fill), framed]
            if self._letters.edge / PER_CELL * pen.scale < style.hairline:  # it would clog them
                return [*layers, Path(outlines, fill=style.ink)]
            fill = WHITE
        return [*layers, Path(outlines, style.ink, 2 * edge), Path(outlines, fill=fill)]


def _outlines(letters: Letters) -> list[Segment]:
    segments: list[Segment] = []
    for start, *steps in letters.contours:
        segments += [("M", start), *(("L" if len(n) == 2 else "C", n) for n in steps), ("Z", ())]
    return moved(segments, 1 / PER_CELL, 0, 0)
