"""The front or back of a cover, and what a design has to fill it with."""

from dataclasses import dataclass, field, replace
from itertools import product

from generator.outlines.pixels import decode
from layouts.colours import mix
from layouts.covers.choices import CoverChoices, CoverPicture
from layouts.drawing import INCH, Box, Drawing, Group, Path, Picture, Shape, rectangle
from layouts.pages.manuscript import Entry, Manuscript
from layouts.pages.samples import fan, legible, sample_arts, showcase
from layouts.pictures import printed
from layouts.style import Role, Style
from layouts.text.catalogue import plural
from layouts.text.typeset import Paragraph, Type

SHARP_DPI = 300
MOST_CROPPED = 0.25  # of a picture, without a warning


@dataclass(frozen=True)
class Panel:
    """Its origin is the top left of the finished board, without its hinge or coil."""

    manuscript: Manuscript
    style: Style
    width: float
    height: float
    safe: float  # from each edge, for all that must be read
    bleed: Box  # what the front's ground must fill
    least_type: float  # in a sample on the front, where the book's own smallest will not fit
    inside: Style | None = None  # of the pages, where their ink is not the cover's
    shown: list[int] = field(default_factory=list)  # the puzzles that are on the cover so far
    warnings: list[str] = field(default_factory=list)

    @property
    def choices(self) -> CoverChoices:
        return self.manuscript.cover

    @property
    def measure(self) -> float:
        """What type is sized by."""
        return min(self.width, self.height)

    @property
    def inner(self) -> float:
        return self.width - 2 * self.safe

    @property
    def smallest(self) -> float:
        return self.style.sizes.smallest

    @property
    def shade(self) -> str:
        return mix(self.style.cover, "#000000", 0.3)

    @property
    def noun(self) -> str:
        """What follows the number of puzzles."""
        count = len(self.manuscript.entries)
        return self.style.say(f"cover.puzzles_{plural(self.style.language, count)}")

    def type(self, role: Role, parts: float, colour: str) -> Type:
        """Of a size that goes `parts` times into the measure."""
        return self.style.type(role, max(self.smallest, self.measure / parts), colour)

    def fitted(self, kind: Type, text: str, height: float, share: float = 1) -> Paragraph:
        """Across this share of the panel. It takes up to twice its height before it is cut."""
        width = share * self.inner
        needed = replace(kind, size=self.smallest).wrap(text, width).height
        block = kind.fit(text, width, max(height, min(needed, 2 * height)), self.smallest)
        if block.height < needed:
            self.warnings.append(f'"{text[:30]}…" is cut short on the cover. Shorten it.')
        return block

    def band(self, colour: str, top: float | None = None, bottom: float | None = None) -> Shape:
        """Right across the front. An end that is not given runs off the paper."""
        left, head, right, foot = self.bleed
        top, bottom = head if top is None else top, foot if bottom is None else bottom
        return Path(rectangle(left, top, right - left, bottom - top), fill=colour)

    @property
    def samples(self) -> list[Entry]:
        """Those that are not yet shown come first."""
        if self.choices.samples is None:
            return sorted(showcase(self.manuscript), key=lambda e: e.number in self.shown)
        entries = {e.number: e for e in self.manuscript.entries if e.number not in self.shown}
        return [entries[number] for number in self.choices.samples if number in entries]

    def sample(self, width: float, height: float, least_type: float = 0) -> Drawing | None:
        """The next that is legible at this size. Only our own choice may give way to an example."""
        samples, style = self.samples, self.inside or self.style
        sizes = dict.fromkeys(
            (style.sizes, replace(style.sizes, smallest=least_type or self.smallest))
        )
        for entry, size in product(samples, sizes):
            coloured = replace(style.for_section(len(self.shown)), sizes=size)
            if art := legible(entry.figure, width, height, coloured):
                self.shown.append(entry.number)
                return art
        if self.choices.samples is not None or self.shown:
            return None
        return next(sample_arts(samples, width, height, style), None)

    def card(self, art: Drawing, edge: str = "") -> list[Shape]:
        edge = edge or self.shade
        return self.style.design.card(art, self.measure / 50, self.style, edge, edge)

    def feature(self, width: float, height: float, edge: str = "") -> list[Shape]:
        """The user's picture or one puzzle, on a card that is centred on the origin."""
        width, height = width - self.measure / 20, height - self.measure / 20
        if min(width, height) < INCH / 2:
            return []
        if image := self.choices.image:
            return self.card(self.picture(image, width, height), edge)
        art = self.sample(width, height, self.least_type)
        return self.card(art, edge) if art else []

    def spread(self, width: float, height: float) -> list[Shape]:
        """A fan of three puzzles where the choice is ours, or else the feature."""
        if self.choices.image or self.choices.samples is not None or height < 2 * INCH:
            return self.feature(0.85 * width, height)
        samples = self.samples
        self.shown.extend(entry.number for entry in samples[:3])
        return fan(samples, width, height, self.inside or self.style, self.shade, self.shade)

    def picture(
        self, image: CoverPicture, width: float, height: float, fill: bool = False
    ) -> Drawing:
        """Whole and as large as fits, or with `fill` covering the box."""
        if not isinstance(source := image.source, bytes):
            across, down = source.extent
            size = (max if fill else min)(width / across, height / down)
            if not fill:
                width, height = size * across, size * down
            shapes = source.draw(width / 2, height / 2, size, self.style)
            return Drawing([Group(shapes)], width, height)
        photo = printed(source, width, height, fill=fill, black=self.style.black)
        width, height = photo.width, photo.height
        if round(photo.ppi) < SHARP_DPI:
            self.warnings.append(
                f"{image.name} prints at {photo.ppi:.0f} dpi on the cover and will look soft. "
                f"For {SHARP_DPI} dpi, use a picture of {width * SHARP_DPI / INCH:.0f} x "
                f"{height * SHARP_DPI / INCH:.0f} pixels."
            )
        return Drawing([Picture(0, 0, width, height, photo.data)], width, height)

    def filled_with(self, image: CoverPicture) -> Shape:
        left, top, right, bottom = self.bleed
        source = image.source
        across, down = (
            decode(source, enough=400).size if isinstance(source, bytes) else source.extent
        )
        ratio = across * (bottom - top) / (down * (right - left))
        if (lost := 1 - min(ratio, 1 / ratio)) > MOST_CROPPED:
            self.warnings.append(
                f"{lost:.0%} of {image.name} is cut off, to fill a front of "
                f"{(right - left) / INCH:.3g} x {(bottom - top) / INCH:.3g} inches. To show it "
                "whole, remove cover.lettering and cover.design."
            )
        return Group(self.picture(image, right - left, bottom - top, fill=True).shapes, left, top)
