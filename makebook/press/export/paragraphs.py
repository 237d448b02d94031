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
_WIDEST_STEP = 2.6  # ems, from one paragraph to the next in the same box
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

    def align(self, margins: Point) -> float:
        """One line shows no alignment, so its place between the margins decides."""
        if len(aligns := self.aligns) == 1:
            return aligns[0]
        line, (left, right) = self.lines[0], margins
        for align in (CENTRE, LEFT, RIGHT):
            if abs(line.edge(align) - left - align * (right - left)) < 1:
                return align
        if line.angle or len(line.text.text) <= 4:  # such as the number on a badge
            return CENTRE
        return RIGHT if self.rtl else LEFT

    def _breaks(self) -> list[tuple[Line, float, float | None]]:
        """For each line but the first: the space above it, and the width in which its first word
        would move up. If that would have fitted, it starts a paragraph and has no such width."""
        breaks, widest = [], self.width
        for before, line in pairwise(self.lines):
            text = line.text
            space = text.y - before.text.y - self.leading
            reach = before.width + shape(text.face, " " + text.text.split()[0]).width * text.size
            breaks.append((line, space, reach if space < _NEAR and reach >= widest else None))
        return breaks

    def paragraphs(self) -> list[tuple[str, float]]:
        """Each with the space above it."""
        found = [(without_controls(self.lines[0].text.text), 0.0)]
        for line, space, reach in self._breaks():
            text, (start, above) = without_controls(line.text.text), found[-1]
            if reach is None:
                found.append((text, space))
            else:
                found[-1] = (start + text if _RUNS_ON.search(start) else f"{start} {text}"), above
        return found

    @property
    def measure(self) -> float:
        """With room to spare for a wider font, but not so much that a word moves up a line."""
        size, width = self.lines[0].text.size, self.width
        reaches = [reach - 0.3 * size for _, _, reach in self._breaks() if reach]
        return max(width + 0.1 * size, min([1.3 * width + size, *reaches]))

    def takes(self, line: Line) -> bool:
        last, text = self.lines[-1], line.text
        step, alike = text.y - last.text.y, ("face", "size", "colour")
        least, most = (ems * text.size for ems in _LEADINGS)
        if len(self.lines) > 1:
            least, most = self.leading - _NEAR, _WIDEST_STEP * text.size
        return (
            line.angle == last.angle
            and all(getattr(text, name) == getattr(last.text, name) for name in alike)
            and least <= step <= most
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
