"""A drawn page has only lines of text. This finds the paragraphs that they came from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex

from layouts.drawing import Path, Picture, Point
from layouts.text.direction import is_rtl, without_controls
from layouts.text.shaping import shape
from layouts.text.typeset import CENTRE, LEFT, RIGHT
from makebook.press.export.pieces import Art, Line, Piece

_NEAR = 0.05  # points
_LEADINGS = (1.0, 1.6)  # ems, between the lines of one paragraph
_RUNS_ON = regex.compile(r"(\S[-–—/]|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}、。，])$")


@dataclass(frozen=True)
class Block:
    """Lines that stand one under another, in one type."""

    lines: Sequence[Line]

    @property
    def leading(self) -> float:
        first, *rest = (line.text for line in self.lines)
        return rest[0].y - first.y if rest else 1.2 * first.size

    @property
    def width(self) -> float:
        return max(line.width for line in self.lines)

    @property
    def rtl(self) -> bool:
        return is_rtl(self.lines[0].text.text)

    @property
    def aligns(self) -> list[float]:
        first = self.lines[0]
        return [
            align
            for align in (LEFT, CENTRE, RIGHT)
            if all(abs(line.edge(align) - first.edge(align)) < _NEAR for line in self.lines)
        ]

    def align(self, measure: Point) -> float:
        """One line shows no alignment, so its place between the margins decides."""
        if len(aligns := self.aligns) == 1:
            return aligns[0]
        line, (left, right) = self.lines[0], measure
        for align in (CENTRE, LEFT, RIGHT):
            if abs(line.edge(align) - left - align * (right - left)) < 1:
                return align
        if line.angle or len(line.text.text) <= 4:  # such as the number on a badge
            return CENTRE
        return RIGHT if self.rtl else LEFT

    def paragraphs(self) -> list[str]:
        """A line ends its paragraph if the next word would have fitted on it."""
        texts = [without_controls(self.lines[0].text.text)]
        for before, line in pairwise(self.lines):
            text, own = without_controls(line.text.text), line.text
            word = shape(own.face, " " + own.text.split()[0]).width * own.size
            if before.width + word < self.width:
                texts.append(text)
            else:
                texts[-1] += text if _RUNS_ON.search(texts[-1]) else f" {text}"
        return texts

    def takes(self, line: Line) -> bool:
        last, text = self.lines[-1], line.text
        step, alike = text.y - last.text.y, ("face", "size", "colour")
        return (
            line.angle == last.angle
            and all(getattr(text, name) == getattr(last.text, name) for name in alike)
            and _LEADINGS[0] <= step / text.size <= _LEADINGS[1]
            and (len(self.lines) == 1 or abs(step - self.leading) < _NEAR)
            and bool(Block([*self.lines, line]).aligns)
        )


def in_blocks(pieces: Iterable[Piece]) -> Iterator[Block | Art | Path | Picture]:
    block = None
    for piece in pieces:
        if block and isinstance(piece, Line) and block.takes(piece):
            block = Block([*block.lines, piece])
            continue
        if block:
            yield block
        block = Block([piece]) if isinstance(piece, Line) else None
        if not isinstance(piece, Line):
            yield piece
    if block:
        yield block
