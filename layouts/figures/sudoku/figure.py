"""The sudoku drawing, for every size, variant and set of symbols."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from string import ascii_uppercase
from typing import Self

from generator.sudoku.model import Sudoku
from layouts.art.sketch import sketch
from layouts.art.symbols import PICTURES
from layouts.colours import mix
from layouts.drawing import WHITE, Drawing, Path, Segment, Shape, ellipse, line, moved, rectangle
from layouts.figures.examples import SUDOKU, SUDOKU_STEPS
from layouts.figures.figure import Figure, Lesson, Panel, Room
from layouts.figures.strokes import borders
from layouts.figures.sudoku.cages import SUM_SHARE, draw_cages
from layouts.figures.sudoku.hints import hint_text
from layouts.style import Style
from layouts.text.shaping import letters
from layouts.text.typeset import CENTRE

KEY_HEIGHT = 0.95  # cells, for the row of symbols under the grid


@lru_cache(maxsize=8)
def _region_lines(size: int, regions: tuple[int, ...]) -> list[Segment]:
    return borders((size, size), lambda row, column: regions[row * size + column])


@dataclass(frozen=True)
class SudokuFigure(Figure):
    puzzle: Sudoku
    symbols: str = "digits"  # "digits", "letters", "pictures" or a word
    wants_hint: bool = False

    @property
    def signs(self) -> list[str]:
        """The text for each digit."""
        size = self.puzzle.rules.size
        if self.symbols in ("digits", "pictures"):
            return [str(digit + 1) for digit in range(size)]
        return letters(ascii_uppercase[:size] if self.symbols == "letters" else self.symbols)

    def name(self, style: Style) -> str:
        return style.say(f"sudoku.{self.puzzle.rules.variant}")

    def example(self) -> "SudokuFigure":
        symbols = self.symbols if self.symbols in ("digits", "pictures") else "letters"
        return SudokuFigure(SUDOKU[self.puzzle.rules.variant], symbols)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.1 if answer else 1.45 * max(1, 8 / self.puzzle.rules.size)

    def prompt(self, style: Style, answer: bool) -> str:
        if answer or self.symbols != "digits" or not style.playful:
            return ""
        return style.say("sudoku.prompt", size=self.puzzle.rules.size)

    def hint(self, style: Style) -> str | None:
        if not self.wants_hint or self.puzzle.hint is None:
            return None
        signs = self.signs
        if self.symbols == "pictures":
            signs = style.say("hints.pictures").split(", ")
        return hint_text(self.puzzle.hint, self.puzzle.rules, signs, style)

    def _share(self, style: Style, answer: bool) -> float:
        """The size of a sign, as a share of its cell."""
        widest = max(map(style.type("givens", 1).width, self.signs))
        usual = 0.52 if self.puzzle.rules.cages else 0.68 if answer else 0.62
        return min(usual, (0.8 if answer else 0.7) / widest)

    def _rows(self, answer: bool) -> float:
        return self.puzzle.rules.size + (0 if answer or self.symbols == "digits" else KEY_HEIGHT)

    def room(self, style: Style, answer: bool) -> Room:
        cell = style.sizes.smallest / self._share(style, answer)
        if not answer:
            cell = max(cell, style.pencil["square"])
            if self.puzzle.rules.cages:
                cell = max(cell, style.sizes.smallest / SUM_SHARE)
        frame = self._heavy(cell, style)
        return Room(cell * self.puzzle.rules.size, cell * self._rows(answer), frame, frame)

    def _heavy(self, cell: float, style: Style) -> float:
        return max(2.1 * style.hairline, style.line(min(2.4, 0.5 + 0.045 * cell)))

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        shown = range(len(self.puzzle.givens)) if answer else ()
        return self._draw(width, height, style, answer, shown)

    def _draw(
        self,
        width: float,
        height: float,
        style: Style,
        answer: bool,
        filled: Collection[int],
        marked: Collection[int] = (),
    ) -> Drawing:
        """`filled` are the cells whose answers show; `marked` those that a lesson points at."""
        puzzle, size, rows = self.puzzle, self.puzzle.rules.size, self._rows(answer)
        heavy = self._heavy(min(width / size, height / rows), style)
        cell, edge = min((width - heavy) / size, (height - heavy) / rows), heavy / 2
        side = size * cell

        def squares(cells: Collection[int]) -> list[Segment]:
            corners = [(edge + c % size * cell, edge + c // size * cell) for c in cells]
            return [segment for x, y in corners for segment in rectangle(x, y, cell, cell)]

        shapes: list[Shape] = []
        if puzzle.rules.variant == "diagonal":
            crossing = sorted({n * size + m for n in range(size) for m in (n, size - 1 - n)})
            shapes.append(
                Path(squares(crossing), fill=mix(WHITE, style.accent, 0.1 if marked else 0.17))
            )
        shapes.append(Path(squares(marked), fill=mix(WHITE, style.accent, 0.3)))
        thin: list[Segment] = []
        for n in range(1, size):
            thin += line(n, 0, n, size) + line(0, n, size, n)
        shapes.append(
            Path(moved(thin, cell, edge, edge), style.rule, style.line(min(0.7, cell / 50)))
        )
        regions = moved(_region_lines(size, puzzle.rules.region_map()), cell, edge, edge)
        shapes.append(Path(regions, style.ink, heavy, sharp=not style.playful))
        shapes += draw_cages(puzzle.rules, cell, edge, style)

        signs, type_size = self.signs, cell * self._share(style, answer)
        given_type = style.type(
            "givens" if answer or filled or style.playful else "digits", type_size
        )
        found_type = style.type("digits", type_size, style.accent if style.playful else style.ink)

        def sign(digit: int, x: float, y: float, given: bool, scale: float = 1) -> list[Shape]:
            if self.symbols == "pictures":
                picture = PICTURES[digit - 1] if given else PICTURES[digit - 1]._replace(fill=None)
                return sketch([picture], x, y, 0.64 * cell * scale, style)
            kind = given_type if given else found_type
            if scale != 1:
                kind = replace(kind, size=max(style.sizes.smallest, type_size * scale))
            return [kind.at(signs[digit - 1], x, y, CENTRE)]

        drop = 0.07 if puzzle.rules.cages else 0  # clear of the sums
        for index, (given, digit) in enumerate(zip(puzzle.givens, puzzle.solution)):
            if given or index in filled:
                x, y = (
                    edge + (index % size + 0.5) * cell,
                    edge + (index // size + 0.5 + drop) * cell,
                )
                if not given and marked and index == list(filled)[-1]:
                    shapes.append(Path(ellipse(x, y, 0.4 * cell - drop * cell), fill=WHITE))
                shapes += sign(digit, x, y, bool(given))
        if rows > size:
            pitch, top = 0.72 * cell, edge + side + 0.25 * cell
            left = edge + (side - size * pitch) / 2
            key = rectangle(left - pitch / 4, top, (size + 0.5) * pitch, 0.7 * cell, cell / 5)
            shapes.append(Path(key, fill=style.tint))
            for digit in range(size):
                shapes += sign(
                    digit + 1, left + (digit + 0.5) * pitch, top + 0.35 * cell, True, 0.7
                )
        grid = (edge, edge, edge + side, edge + side)
        return Drawing(shapes, side + heavy, rows * cell + heavy, grid)

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        variant, example = self.puzzle.rules.variant, self.example()
        room = example.room(style, answer=not example.puzzle.rules.cages)

        def panel(caption: str, filled: Collection[int], marked: Collection[int] = ()) -> Panel:
            draw = partial(example._draw, style=style, answer=True, filled=filled, marked=marked)
            return Panel(style.say(f"sudoku.{caption}"), room, draw)

        panels = [panel("example", [])]
        filled: list[int] = []
        for unit, cells in SUDOKU_STEPS[variant]:
            empty = [
                cell for cell in cells if not example.puzzle.givens[cell] and cell not in filled
            ]
            filled = filled + empty
            panels.append(panel(f"step_{unit}", filled, cells))
        panels.append(panel("solved", range(16)))

        sizes = sorted({figure.puzzle.rules.size for figure in alike if figure.symbols == "digits"})
        fill = [style.say("sudoku.rule_fill")]
        fill += [style.say("sudoku.rule_digits", size=size) for size in sizes]
        if any(figure.symbols != "digits" for figure in alike):
            fill.append(style.say("sudoku.rule_symbols"))
        rules = [
            " ".join(fill),
            style.say("sudoku.rule_jigsaw" if variant == "jigsaw" else "sudoku.rule_once"),
        ]
        if variant in ("diagonal", "killer"):
            rules.append(style.say(f"sudoku.rule_{variant}"))
        rules.append(style.say("sudoku.rule_logic"))
        whole = {size: size * (size + 1) // 2 for size in sizes}
        tip = style.say("sudoku.tip")
        if variant == "killer":
            tip = style.say("sudoku.tip_killer", size=max(whole), total=whole[max(whole)])
        return Lesson(self.name(style), rules, panels, tip)
