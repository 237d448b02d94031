"""What every ordinary page has: a head with its title, and a page number."""

from dataclasses import dataclass
from typing import Literal

from layouts.drawing import Path, Shape, line
from layouts.style import Style
from layouts.text.direction import is_rtl
from layouts.text.typeset import LEFT, RIGHT

Head = Literal["full", "running", "none"]


@dataclass(frozen=True)
class Frame:
    """The area inside the margins."""

    width: float
    height: float
    style: Style
    heading: Head = "full"
    numbered: bool = True  # space is kept for a page number
    page: int = 0  # its number, by which ornaments take turns

    @property
    def title_size(self) -> float:
        sizes = self.style.sizes
        if self.heading == "running":
            return max(sizes.small, 10.5)
        return max(sizes.body * 1.2, sizes.heading * min(0.85, self.width / 520))

    @property
    def band(self) -> float:
        ems = {"full": self.style.design.band, "running": 1.4, "none": 0}
        return self.title_size * ems[self.heading]

    @property
    def folio_size(self) -> float:
        return max(self.style.sizes.small, 9.5)

    @property
    def _name_line(self) -> float:
        return max(2.9 * self.style.sizes.small, 26)

    def top(self, name_line: bool = False) -> float:
        if name_line:
            return self.band + self._name_line + (8 if self.heading == "running" else 14)
        return self.band + {"full": 14, "running": 6, "none": 1}[self.heading]

    def room(self, name_line: bool = False) -> float:
        """The height between the head and the page number."""
        foot = 2 * self.style.sizes.small + 9
        if self.heading == "running":
            foot = 1.6 * self.folio_size + 6
        elif self.style.topic or any(self.style.section_topics):
            foot += self.style.design.border_gap
        return self.height - self.top(name_line) - (foot if self.numbered else 1)

    def head(self, title: str, aside: str = "") -> list[Shape]:
        """A running head has room for a few words `aside`, at its far end."""
        style, flip = self.style, self.style.rtl
        if flip and title and not is_rtl(title):
            title = f"\u200f\u202a{title}\u202c"  # starts at the right, and keeps its own order
        if self.heading != "running":
            return style.design.head(title, self) if self.heading == "full" else []
        small = style.type("body", style.sizes.small, style.muted)
        kind = style.type("heading", self.title_size, style.accent)
        if is_rtl(title) != flip or kind.width(title) + small.width(aside) + 12 > self.width:
            aside = ""
        block = kind.fit(title, self.width, self.band, style.sizes.smallest)
        rule = line(0.5, self.band, self.width - 0.5, self.band)
        shapes = block.at(0, (self.band - block.height) / 2 - 1)
        if aside:
            end = LEFT if flip else RIGHT
            shapes.append(small.at(aside, end * self.width, self.band / 2, end))
        return [*shapes, Path(rule, style.accent, style.line(0.75))]

    def name_line(self, name: str) -> list[Shape]:
        """Lines for a name and a date, with the name written in. Without them, the name alone."""
        style, width, flip = self.style, self.width, self.style.rtl
        y = self.band + self._name_line - 2
        shapes: list[Shape] = []
        start, end = 2.0, width - 2
        if style.shows("name-lines"):
            for key, near, far in (("name", 2, 0.62 * width), ("date", 0.66 * width, width - 2)):
                left, right = (width - far, width - near) if flip else (near, far)
                shapes += self.blank(style.say(f"book.{key}"), left, right, y)
            start, end = self._label(style.say("book.name")) + 8, 0.62 * width
        kind = style.type("bold", max(16, 1.15 * style.sizes.body))
        block = kind.fit(name, end - start, self._name_line - 2, style.sizes.smallest)
        x, align = (width - start, RIGHT) if flip else (start, LEFT)
        leading = block.type.leading
        for index, row in enumerate(reversed(block.lines)):
            shapes.append(block.type.at(row, x, y - (index + 0.48) * leading, align))
        return shapes

    @property
    def _label_size(self) -> float:
        return max(self.style.sizes.smallest, 0.8 * self.style.sizes.body)

    def _label(self, text: str) -> float:
        return self.style.type("body", self._label_size).width(text) + 5

    def blank(self, label: str, left: float, right: float, y: float) -> list[Shape]:
        """A label and a line to write on."""
        style, taken = self.style, self._label(label)
        kind = style.type("body", self._label_size, style.muted)
        if style.rtl:
            x, align, rule = right, RIGHT, line(left, y, right - taken, y)
        else:
            x, align, rule = left, LEFT, line(left + taken, y, right, y)
        text = kind.at(label, x, y - 0.4 * kind.size, align)
        return [text, Path(rule, style.rule, style.line(0.5))]
