"""What every ordinary page has: a head with its title, and a page number."""

from dataclasses import dataclass

from layouts.drawing import Path, Shape, line
from layouts.style import Style


@dataclass(frozen=True)
class Frame:
    """The area inside the margins."""

    width: float
    height: float
    style: Style

    @property
    def title_size(self) -> float:
        sizes = self.style.sizes
        return max(sizes.body * 1.2, sizes.heading * min(0.85, self.width / 520))

    @property
    def band(self) -> float:
        return self.title_size * self.style.design.band

    @property
    def folio_size(self) -> float:
        return max(self.style.sizes.small, 9.5)

    @property
    def _name_line(self) -> float:
        return 2.9 * self.style.sizes.small

    def top(self, name_line: bool = False) -> float:
        return self.band + (self._name_line + 14 if name_line else 14)

    def room(self, name_line: bool = False) -> float:
        """The height between the head and the page number."""
        return self.height - self.top(name_line) - 2 * self.style.sizes.small - 9

    def head(self, title: str, name_line: bool) -> list[Shape]:
        style = self.style
        shapes = style.design.head(title, self)
        if name_line:
            y = self.band + self._name_line - 2
            shapes += self.blank(style.say("book.name"), 2, 0.62 * self.width, y)
            shapes += self.blank(style.say("book.date"), 0.66 * self.width, self.width - 2, y)
        return shapes

    def blank(self, label: str, left: float, right: float, y: float) -> list[Shape]:
        """A label and a line to write on."""
        style = self.style
        kind = style.type("body", max(style.sizes.smallest, 0.8 * style.sizes.body), style.muted)
        rule = line(left + kind.width(label) + 5, y, right, y)
        return [kind.at(label, left, y - 0.4 * kind.size), Path(rule, style.rule, style.line(0.5))]
