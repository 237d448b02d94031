"""Measuring, wrapping and placing text."""

from dataclasses import dataclass, replace

from layouts.drawing import Shape, Text
from layouts.text.breaking import lines, words
from layouts.text.direction import CONTROLS, is_rtl, turned
from layouts.text.fonts import Face, figure_height
from layouts.text.shaping import letters, shape

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


@dataclass(frozen=True)
class Type:
    """A face at a size and in a colour."""

    face: Face
    size: float
    colour: str
    spacing: float = 1.38  # from line to line, in ems
    measure: float = 0  # the width in which its lines are set, where that is known
    rtl: bool = False  # whether the book runs right to left

    @property
    def leading(self) -> float:
        return self.size * self.spacing

    def width(self, text: str) -> float:
        return shape(self.face, text).width * self.size

    def at(self, text: str, x: float, middle: float, align: float = LEFT) -> Text:
        """One line, with its digits and capitals centred on the height `middle`."""
        baseline = middle + figure_height(self.face[0]) * self.size / 2
        return Text(x - align * self.width(text), baseline, text, self.face, self.size, self.colour)

    def wrap(self, text: str, width: float) -> "Paragraph":
        kind = Type(self.face, self.size, self.colour, self.spacing, width, self.rtl)
        text = turned(text) if self.rtl else text
        return Paragraph(kind, lines(self.face, text, round(width / self.size, 4)))

    def fit(self, text: str, width: float, height: float, smallest: float) -> "Paragraph":
        """Shrunk until it fits with its words whole, in even lines. At `smallest` it is cut."""
        longest = max((shape(self.face, word).width for word in words(text)), default=0)
        size = max(smallest, min(self.size, width / (longest + 0.01)))
        while (block := replace(self, size=size).wrap(text, width)).height > height:
            if size == smallest:
                *kept, last = block.lines[: max(1, int(height / block.type.leading))]
                if len(kept) + 1 == len(block.lines):
                    return block
                return Paragraph(block.type, (*kept, _cut_short(last)))
            size = max(smallest, size * 0.95)
        while len(block.lines) > 1 and (width := 0.96 * width) > longest * size:
            if len((narrower := block.type.wrap(text, width)).lines) > len(block.lines):
                break
            block = replace(block, lines=narrower.lines)
        return block


@dataclass(frozen=True)
class Paragraph:
    type: Type
    lines: tuple[str, ...]

    @property
    def height(self) -> float:
        return len(self.lines) * self.type.leading

    @property
    def width(self) -> float:
        return max(map(self.type.width, self.lines), default=0)

    def at(self, x: float, top: float, align: float = LEFT) -> list[Shape]:
        """Set LEFT, a line that runs right to left is flush with the right of the measure."""
        return [
            self.type.at(
                line,
                x + self._indent(line) if align == LEFT else x,
                top + (number + 0.5) * self.type.leading,
                align,
            )
            for number, line in enumerate(self.lines)
            if line
        ]

    def _indent(self, line: str) -> float:
        return max(0, self.type.measure - self.type.width(line)) if is_rtl(line) else 0


def _cut_short(line: str) -> str:
    """The ellipsis takes the place of three letters."""
    for _ in range(3):
        line = "".join(letters(line.rstrip(CONTROLS))[:-1])
    return line.rstrip() + "…"
