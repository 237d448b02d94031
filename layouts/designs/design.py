"""What pages and figures leave to the theme. They reach it as `style.design`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from generator.levels import LEVELS, Level
from layouts.art.symbols import MARK_PITCH
from layouts.colours import deepened, mix, readable_on
from layouts.drawing import WHITE, Clip, Drawing, Group, Path, Segment, Shape, moved, rectangle
from layouts.figures.figure import Figure
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Manuscript
from layouts.style import Style
from layouts.text.typeset import CENTRE, Paragraph, Type


@dataclass(frozen=True)
class Design(ABC):
    """It holds no state: colours, fonts and sizes come from the style that it is given."""

    band: ClassVar[float]  # the height of a page's head, in ems of its title
    name_lines: ClassVar[bool]  # whether puzzle pages have lines for a name and a date
    border_gap: ClassVar[float] = 0  # points, kept clear above a topic's pictures at the foot
    level_mark: ClassVar[Sequence[Segment]]  # on a 100 by 100 square

    # Pages

    @abstractmethod
    def head(self, title: str, frame: Frame) -> list[Shape]:
        """Within the frame's band."""

    @abstractmethod
    def folio(self, number: int, frame: Frame) -> Shape:
        """The page number, at the foot of the frame."""

    def foot(self, frame: Frame) -> list[Shape]:
        """Ornament beside the page number."""
        return []

    @abstractmethod
    def title_page(self, manuscript: Manuscript, frame: Frame) -> list[Shape]: ...

    @abstractmethod
    def divider(
        self, title: str, text: Paragraph, image: bytes | None, frame: Frame
    ) -> list[Shape]:
        """The page that opens a part. `text` takes at most a third of its height."""

    @abstractmethod
    def plate(
        self, x: float, y: float, width: float, height: float, radius: float
    ) -> list[Segment]:
        """The outline of a ground for text or a picture. Its corners may take up `radius`."""

    def badge(self, number: int, size: float, style: Style) -> tuple[list[Shape], float]:
        """A number on a plate whose top left is the origin, and the plate's width."""
        kind = style.type("givens", size, readable_on(style.accent))
        height = 1.55 * size
        width = max(height, kind.width(str(number)) + 0.7 * size)
        plate = Path(self.plate(0, 0, width, height, height / 2), fill=style.accent)
        return [plate, kind.at(str(number), width / 2, height / 2, CENTRE)], width

    def level_marks(
        self, level: Level, x: float, middle: float, size: float, style: Style
    ) -> list[Shape]:
        """Five marks from x rightwards, filled up to the level."""
        reached, top = LEVELS.index(level), middle - size * 0.52
        return [
            Path(
                moved(self.level_mark, size / 100, x + index * size * MARK_PITCH, top),
                style.accent if index <= reached else style.rule,
                max(style.hairline, size / 14),
                style.accent if index <= reached else WHITE,
            )
            for index in range(len(LEVELS))
        ]

    # Puzzles

    @abstractmethod
    def border(self, segments: Sequence[Segment], width: float, style: Style) -> Path:
        """The heavy lines of a square grid: its frame, boxes or walls."""

    @abstractmethod
    def given_type(self, size: float, style: Style) -> Type:
        """For the clues in a puzzle's squares."""

    @abstractmethod
    def found_type(self, size: float, style: Style) -> Type:
        """For what an answer adds to them."""

    @abstractmethod
    def icons(self, pictures: str, signs: str) -> str:
        """Which of these two pairs marks a puzzle's start and goal."""

    @abstractmethod
    def reminder(self, rule: str) -> str:
        """What is printed above a puzzle of a rule that a practised solver knows."""

    # Covers

    def card(self, art: Drawing, pad: float, style: Style, edge: str, shadow: str) -> list[Shape]:
        """A sample puzzle on a card, centred on the origin."""
        width, height = art.width + 2 * pad, art.height + 2 * pad
        left, top, drop = -width / 2, -height / 2, pad / 2.5
        return [
            Path(self.plate(left + drop, top + drop, width, height, pad), fill=shadow),
            Path(self.plate(left, top, width, height, pad), edge, style.line(1), WHITE),
            Group(art.shapes, -art.width / 2, -art.height / 2),
        ]

    def backdrop(self, figure: Figure, width: float, height: float, style: Style) -> Shape:
        """Fills a front cover of this size with a puzzle's lines, huge and tone on tone."""
        art = figure.draw(500, 500, style, answer=False)
        scale = 1.5 * max(width, height) / min(art.width, art.height)
        tone = deepened(mix(style.cover, WHITE, 0.1), style.least_tint)
        lines = [
            Path(
                moved(s.segments, scale, -art.width * scale / 2, -art.height * scale / 2),
                tone,
                min(12, s.width * scale * 1.6),
            )
            for s in art.shapes
            if isinstance(s, Path) and s.stroke and not s.fill and not s.dash
        ]
        tilted = Group(lines, width / 2, height / 2, -12)
        return Group([tilted], clip=Clip(rectangle(0, 0, width, height)))
