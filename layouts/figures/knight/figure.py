"""The drawing of a knight's-tour puzzle and of its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from generator.knight.board import Board
from generator.knight.model import KnightPuzzle, Square
from layouts.art.art import Art
from layouts.colours import deepened, mix, readable_on, strength
from layouts.drawing import (
    WHITE,
    Animation,
    Drawing,
    Path,
    Point,
    Shape,
    ellipse,
    line,
    polyline,
    rectangle,
)
from layouts.figures.figure import Figure, Lesson, Room
from layouts.figures.knight.chessboard import Chessboard, coordinate_margin, frame_width
from layouts.figures.knight.examples import KNIGHT
from layouts.figures.knight.jumps import clearest_ways, jump_arrow
from layouts.figures.knight.lesson import knight_lesson
from layouts.figures.readers import all_easy, is_for_children
from layouts.style import Role, Style
from layouts.text.typeset import CENTRE, RIGHT, Paragraph

NUMBER_SHARE, SMALL_SHARE = 0.42, 0.28  # type sizes, as shares of a square
BLANK_WIDTH, BLANK_HEIGHT = 0.4, 0.52  # squares, for a letter of the hidden sentence
SECONDS_A_STEP = 0.5


def _trail_colour(style: Style) -> str:
    """Pale, so that the numbers read first, yet darker than the dark squares."""
    pale = mix(style.answer, WHITE, 0.3 if style.black else 0.5)
    return deepened(pale, strength(style.tint) + 0.18)


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == len(letter) else letter  # one square for ß


@dataclass(frozen=True)
class KnightFigure(Figure):
    puzzle: KnightPuzzle
    first_jumps: bool = False
    degree_map: bool = False
    coordinates: bool = False
    animate: bool = False
    icon: Art | None = None
    frame: tuple[int, int] | None = None  # the columns and rows to keep room for, if not its own

    @cached_property
    def board(self) -> Board:
        return Board(self.puzzle.rows, self.puzzle.columns, self.puzzle.holes)

    @cached_property
    def _given_moves(self) -> set[int]:
        return {move for move, _, _ in self.puzzle.clues}

    @property
    def letters(self) -> list[str]:
        return [_capital(letter) for word in self.puzzle.words for letter in word]

    def name(self, style: Style) -> str:
        return style.say("knight.name")

    def example(self) -> "KnightFigure":
        return KnightFigure(KNIGHT, first_jumps=True, icon=self.icon)

    def comfortable_zoom(self, answer: bool) -> float:
        side = max(self.frame or (self.puzzle.rows, self.puzzle.columns))
        return 1.15 if answer else 1.6 * max(1, 8 / side)

    def prompt(self, style: Style, answer: bool) -> str:
        puzzle = self.puzzle
        if answer:
            return style.say("knight.one_of_many") if puzzle.style == "free" else ""
        text = style.say(f"knight.prompt_{puzzle.style}", last=len(puzzle.tour))
        return f"{text} {style.say('knight.prompt_closed')}" if puzzle.closed else text

    def _blanks(self) -> list[tuple[float, int]]:
        """(left, line) of the blank for each letter, in squares, with words kept whole."""
        lines: list[list[float]] = []
        capacity, used = self.puzzle.columns / BLANK_WIDTH, float("inf")
        for word in self.puzzle.words:
            for at in range(len(word)):
                if used + (1 if at else len(word)) > capacity:
                    lines.append([])
                    used = 0
                lines[-1].append(used)
                used += 1
            used += 0.7
        return [
            ((x + (capacity - blanks[-1] - 1) / 2) * BLANK_WIDTH, number)
            for number, blanks in enumerate(lines)
            for x in blanks
        ]

    def _message(self, style: Style, cell: float) -> Paragraph:
        """The hidden sentence, under its answer. It breaks alike at every size."""
        kind = style.type("bold", NUMBER_SHARE * cell)
        return kind.wrap(self.puzzle.sentence, self.puzzle.columns * cell)

    def _span(self, style: Style, answer: bool) -> Room:
        """The room for squares one point wide."""
        blanks = [] if answer else self._blanks()
        rows = self.puzzle.rows + ((blanks[-1][1] + 1) * BLANK_HEIGHT + 0.15 if blanks else 0)
        if answer and self.puzzle.words:
            rows += self._message(style, 1).height + 0.15
        extra = frame_width(style) + self.coordinates * coordinate_margin(style)
        return Room(self.puzzle.columns, rows, extra, extra)

    def _letter_share(self, style: Style) -> float:
        return min(0.5, 0.85 / max(map(style.type("givens", 1).width, self.letters), default=1))

    def room(self, style: Style, answer: bool) -> Room:
        has_small_type = not answer and (self.degree_map or self.puzzle.words)
        share = min(SMALL_SHARE, self._letter_share(style)) if has_small_type else NUMBER_SHARE
        cell = max(style.sizes.smallest / share, 0 if answer else style.pencil["square"])
        span = self._span(style, answer)
        columns, rows = self.frame or (span.width, span.height)
        return replace(span, width=columns * cell, height=rows * cell)

    def _place(
        self, width: float, height: float, style: Style, answer: bool
    ) -> tuple[Chessboard, Drawing]:
        span = self._span(style, answer)
        cell = span.zoom(width, height)
        board = Chessboard(self.board, cell, style, self.coordinates)
        size = span.width * cell + span.extra_width, span.height * cell + span.extra_height
        return board, Drawing(board.squares(ruled=not answer), *size, board.box)

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        board, empty = self._place(width, height, style, answer)
        shapes = list(empty.shapes)
        if answer:
            shapes.append(self._trail(board))
            for move in range(len(self.puzzle.tour)):
                shapes += self._stop(board, move)
            if self.puzzle.words:
                message = self._message(style, board.cell)
                shapes += message.at(
                    board.at((0, 0), self.puzzle.columns / 2)[0],
                    empty.height - message.height,
                    CENTRE,
                )
        else:
            shapes += self._words(board) if self.puzzle.words else self._clues(board)
            shapes += self._degrees(board)
        return replace(empty, shapes=shapes)

    def _clues(self, board: Chessboard) -> list[Shape]:
        style, cell, tour = board.style, board.cell, self.puzzle.tour
        shapes: list[Shape] = []
        if self.first_jumps and self.puzzle.style == "clues":
            numbered = [(row, column) for _, row, column in self.puzzle.clues]
            for way in clearest_ways(tour[:3], self.puzzle.holes, numbered):
                shapes += jump_arrow(board, way, 1 / 32, style.wash(0.7))
        number = style.type("givens", cell * NUMBER_SHARE)
        for move, row, column in self.puzzle.clues[1:]:
            x, y = board.at((row, column))
            if self.first_jumps:  # an arrow may pass behind it
                shapes.append(Path(ellipse(x, y, 0.25 * cell), fill=board.colour((row, column))))
            shapes.append(number.at(str(move), x, y, CENTRE))
        one = style.type("givens", max(style.sizes.smallest, cell * 0.3))
        shapes += board.knight(board.at(tour[0], 0.6, 0.53), 0.68 * cell, self.icon)
        return [*shapes, one.at("1", *board.at(tour[0], 0.06, 0.05 + 0.5 * one.size / cell))]

    def _words(self, board: Chessboard) -> list[Shape]:
        tour = self.puzzle.tour
        shapes = board.knight(board.at(tour[0], 0.82, 0.18), 0.3 * board.cell, self.icon)
        return shapes + self._lettered(board)

    def _lettered(self, board: Chessboard) -> list[Shape]:
        """The letters, the given numbers and the blanks."""
        style, cell = board.style, board.cell
        shapes = [self._letter(board, move) for move in range(len(self.letters))]
        shapes += [self._corner_number(board, move - 1) for move, _, _ in self.puzzle.clues]
        for x, y in self._blank_places(board):
            blank = line(x + 0.04 * cell, y, x + (BLANK_WIDTH - 0.04) * cell, y)
            shapes.append(Path(blank, style.ink, style.line(0.7)))
        return shapes

    def _letter(self, board: Chessboard, move: int) -> Shape:
        kind = board.style.type("givens", board.cell * self._letter_share(board.style))
        return kind.at(self.letters[move], *board.at(self.puzzle.tour[move], 0.5, 0.58), CENTRE)

    def _corner_number(self, board: Chessboard, move: int) -> Shape:
        style = board.style
        kind = style.type("givens", max(style.sizes.smallest, 0.22 * board.cell), style.accent)
        return kind.at(str(move + 1), *board.at(self.puzzle.tour[move], 0.06, 0.17))

    def _blank_places(self, board: Chessboard) -> list[Point]:
        """The left end of each."""
        below = self.coordinates * coordinate_margin(board.style) / board.cell
        return [
            board.at((self.puzzle.rows, 0), left, below + 0.1 + (row + 1) * BLANK_HEIGHT)
            for left, row in self._blanks()
        ]

    def _degrees(self, board: Chessboard) -> list[Shape]:
        """Small, light and in a corner, where clues are large, bold and central."""
        if not self.degree_map:
            return []
        style, start = board.style, self.puzzle.tour[0]
        kind = style.type("digits", max(style.sizes.smallest, 0.17 * board.cell), style.muted)
        down = 0.95 - 0.45 * kind.size / board.cell
        return [
            kind.at(
                str(len(moves)),
                *board.at(square, 0.06 if square == start else 0.94, down),
                RIGHT * (square != start),
            )
            for square, moves in zip(self.board.squares, self.board.moves)
        ]

    def _stops(self) -> list[Square]:
        return [*self.puzzle.tour, *self.puzzle.tour[: self.puzzle.closed]]

    def _trail(self, board: Chessboard) -> Path:
        width = max(board.style.hairline, min(1.6, board.cell / 32))
        return Path(polyline(map(board.at, self._stops())), _trail_colour(board.style), width)

    def _stop(self, board: Chessboard, move: int) -> list[Shape]:
        """A move's number, on a plate that keeps the path clear of it. The first plate is solid,
        and the last is ringed."""
        style, cell, square = board.style, board.cell, self.puzzle.tour[move]
        (x, y), text, last = board.at(square), str(move + 1), len(self.puzzle.tour) - 1
        size = max(style.sizes.smallest, cell * (0.46 if last < 99 else 0.4))
        role: Role = "givens" if move + 1 in self._given_moves else "digits"
        kind = style.type(role, size, None if move else readable_on(style.accent))
        height = 0.8 * cell if move in (0, last) else 1.25 * size
        width = min(0.94 * cell, max(height, kind.width(text) + 0.25 * size))
        radius = height / 2 if len(text) < 3 or move != last else height / 4
        plate = rectangle(x - width / 2, y - height / 2, width, height, radius)
        if move == last:
            ground = Path(plate, style.accent, min(2.4, max(1.4, cell / 16)), WHITE)
        else:
            ground = Path(plate, fill=board.colour(square) if move else style.accent)
        return [ground, kind.at(text, x, y, CENTRE)]

    def _spelt(self, board: Chessboard, move: int) -> list[Shape]:
        """A move's letter, on a plate that hides the path behind it, and again in its blank."""
        style, cell, square = board.style, board.cell, self.puzzle.tour[move]
        shapes = [] if move + 1 in self._given_moves else [self._corner_number(board, move)]
        if move >= len(self.letters):
            return shapes
        x, y = self._blank_places(board)[move]
        kind = style.type("givens", cell * BLANK_WIDTH * 1.8 * self._letter_share(style))
        return [
            Path(ellipse(*board.at(square, 0.5, 0.58), 0.3 * cell), fill=board.colour(square)),
            self._letter(board, move),
            kind.at(self.letters[move], x + cell * BLANK_WIDTH / 2, y - 0.22 * cell, CENTRE),
            *shapes,
        ]

    def animation(self, width: float, height: float, style: Style) -> Animation | None:
        if not self.animate:
            return None
        board, still = self._place(width, height, style, answer=not self.puzzle.words)
        if self.puzzle.words:
            still = replace(still, shapes=[*still.shapes, *self._lettered(board)])
        mark = self._spelt if self.puzzle.words else self._stop
        count = len(self.puzzle.tour)
        stops = [
            (board.at(square), mark(board, move) if move < count else [])
            for move, square in enumerate(self._stops())
        ]
        knight = board.knight((0, 0), 0.85 * board.cell, self.icon)
        return Animation(still, knight, stops, self._trail(board), SECONDS_A_STEP)

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        styles = {figure.puzzle.style for figure in alike}
        rules = ["move", "tour", *(name for name in ("clues", "free", "words") if name in styles)]
        rules += ["closed"] * any(figure.puzzle.closed for figure in alike)
        rules += ["degrees"] * any(figure.degree_map for figure in alike)
        easy = all_easy(figure.puzzle.rating for figure in alike)
        young = is_for_children(style) and (easy or "degrees" not in rules)
        # Counting jumps helps on an empty board, and where clues are few.
        counting = "degrees" in rules or (not young and ("free" in styles or not easy))
        return knight_lesson(rules, self.example(), self.icon, young, counting, style)
