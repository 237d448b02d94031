"""What every ordinary page has: a head with its title, and a page number."""

from dataclasses import dataclass

from layouts.colours import readable_on
from layouts.drawing import Group, Path, Shape, line, rectangle
from layouts.style import Style
from layouts.text.typeset import CENTRE, RIGHT


@dataclass(frozen=True)
class Frame:
    """The area inside the margins."""

    width: float
    height: float
    style: Style

    @property
    def _title_size(self) -> float:
        sizes = self.style.sizes
        return max(sizes.body * 1.2, sizes.heading * min(0.85, self.width / 520))

    @property
    def _band(self) -> float:
        return self._title_size * (1.9 if self.style.playful else 1.6)

    @property
    def _name_line(self) -> float:
        return 2.9 * self.style.sizes.small

    def top(self, name_line: bool = False) -> float:
        return self._band + (self._name_line + 14 if name_line else 14)

    def room(self, name_line: bool = False) -> float:
        """The height between the head and the page number."""
        return self.height - self.top(name_line) - 2 * self.style.sizes.small - 9

    def head(self, title: str, name_line: bool) -> list[Shape]:
        style, band = self.style, self._band
        pad = band / 2.5 if style.playful else 0
        colour = readable_on(style.accent) if style.playful and not style.black else style.accent
        kind = style.type("heading", self._title_size, colour)
        block = kind.fit(title, self.width - 2 * pad, band - 4, style.sizes.smallest)
        shapes = block.at(pad, (band - block.height) / 2 - (0 if style.playful else 2))
        if style.playful:
            fill = style.tint if style.black else style.accent
            shapes.insert(0, Path(rectangle(0, 0, self.width, band, band / 3), fill=fill))
        else:
            shapes.append(Path(rectangle(0, band - 2, self.width, 1.8), fill=style.accent))
            under = line(0.5, band + 2, self.width - 0.5, band + 2)
            shapes.append(Path(under, style.accent, style.hairline, sharp=True))
        if name_line:
            y = band + self._name_line - 2
            shapes += self.blank(style.say("book.name"), 2, 0.62 * self.width, y)
            shapes += self.blank(style.say("book.date"), 0.66 * self.width, self.width - 2, y)
        return shapes

    def blank(self, label: str, left: float, right: float, y: float) -> list[Shape]:
        """A label and a line to write on."""
        style = self.style
        kind = style.type("body", max(style.sizes.smallest, 0.8 * style.sizes.body), style.muted)
        rule = line(left + kind.width(label) + 5, y, right, y)
        return [kind.at(label, left, y - 0.4 * kind.size), Path(rule, style.rule, style.line(0.5))]

    def folio(self, number: int) -> Shape:
        style = self.style
        kind = style.type("bold" if style.playful else "body", max(style.sizes.small, 9.5))
        height = 1.6 * kind.size
        middle = self.height - height / 2
        if not style.playful:
            outer = RIGHT * (number % 2)
            return kind.at(str(number), outer * self.width, middle, outer)
        width = max(height, kind.width(str(number)) + kind.size)
        pill = Path(rectangle(-width / 2, -height / 2, width, height, height / 2), fill=style.tint)
        return Group([pill, kind.at(str(number), 0, 0, CENTRE)], self.width / 2, middle)
