"""Measuring, wrapping and placing text."""

from dataclasses import dataclass, replace
from functools import lru_cache

from layouts.drawing import Shape, Text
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
        return Paragraph(self, _lines(self.face, text, round(width / self.size, 4)))

    def fit(self, text: str, width: float, height: float, smallest: float) -> "Paragraph":
        """Shrunk until it fits with its words whole, in even lines. At `smallest` it is cut."""
        longest = max((shape(self.face, word).width for word in text.split()), default=0)
        size = max(smallest, min(self.size, width / (longest + 0.01)))
        while (block := replace(self, size=size).wrap(text, width)).height > height:
            if size == smallest:
                *kept, last = block.lines[: max(1, int(height / block.type.leading))]
                if len(kept) + 1 == len(block.lines):
                    return block
                return Paragraph(block.type, (*kept, "".join(letters(last)[:-3]).rstrip() + "…"))
            size = max(smallest, size * 0.95)
        while len(block.lines) > 1 and (width := 0.96 * width) > longest * size:
            if len((narrower := block.type.wrap(text, width)).lines) > len(block.lines):
                break
            block = narrower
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
        return [
            self.type.at(line, x, top + (number + 0.5) * self.type.leading, align)
            for number, line in enumerate(self.lines)
            if line
        ]


@lru_cache(maxsize=1 << 12)
def _lines(face: Face, text: str, ems: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        lines.append("")
        for word in paragraph.split(" "):
            if shape(face, joined := f"{lines[-1]} {word}".lstrip()).width <= ems:
                lines[-1] = joined
                continue
            lines += [""] * bool(lines[-1])
            for letter in [word] if shape(face, word).width <= ems else letters(word):
                if lines[-1] and shape(face, lines[-1] + letter).width > ems:
                    lines.append("")
                lines[-1] += letter
    return tuple(lines)
