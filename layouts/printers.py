"""What each printer asks for, as data, and the page geometry that follows from it."""

from dataclasses import dataclass, field
from typing import Literal

from layouts.drawing import INCH, MM, Point
from layouts.errors import BadSetting

PrinterName = Literal["home", "kdp", "lulu"]
Ink = Literal["black", "colour", "premium-colour"]
Paper = Literal["white", "cream"]

PAPER_SIZES: dict[str, Point] = {
    "letter": (8.5 * INCH, 11 * INCH),
    "half-letter": (5.5 * INCH, 8.5 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "a3": (297 * MM, 420 * MM),
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
}
SMALLEST_TYPE = 7.0
COVER_BLEED = 0.125 * INCH
SPINE_TEXT_ABOVE = 79  # pages
SPINE_CLEARANCE = 0.0625 * INCH
BARCODE = (2 * INCH, 1.2 * INCH)
BARCODE_INSET = 0.25 * INCH


@dataclass(frozen=True)
class Printer:
    """Lengths are in inches, as printers give them."""

    title: str
    pages: tuple[int, int]
    margin: float  # outside, top and bottom
    gutters: tuple[tuple[int, float], ...]  # (up to so many pages, inside margin)
    hairline: float = 0.75  # points
    bleed: float = 0
    trim_range: tuple[Point, Point] | None = None  # the smallest and largest width and height
    trims: tuple[Point, ...] = ()  # the only sizes on offer
    spine_per_page: dict[str, float] = field(default_factory=dict)  # by ink or paper
    spine_extra: float = 0
    fewest_pages: dict[Ink, int] = field(default_factory=dict)
    most_pages: dict[Point, int] = field(default_factory=dict)  # by trim
    colour_papers: tuple[Paper, ...] = ("white", "cream")

    def gutter(self, pages: int) -> float:
        return INCH * next((g for most, g in self.gutters if pages <= most), self.gutters[-1][1])


PRINTERS: dict[PrinterName, Printer] = {
    "home": Printer("A home printer", (1, 10_000), 0.25, ((10_000, 0.3),), hairline=0.5),
    "kdp": Printer(
        "KDP",
        (24, 828),
        0.25,
        ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
        trim_range=((4, 6), (8.5, 11.69)),
        spine_per_page={"white": 0.002252, "cream": 0.0025, "premium-colour": 0.002347},
        fewest_pages={"colour": 72},
        most_pages={(8.5, 11): 590},
        colour_papers=("white",),
    ),
    "lulu": Printer(
        "Lulu",
        (32, 800),
        0.5,
        ((150, 0.7), (800, 0.8)),
        bleed=0.125,
        trims=(
            *((4.25, 6.875), (5.5, 8.5), (5.83, 8.27), (6, 9), (6.14, 9.21), (7, 10)),
            *((7.44, 9.68), (7.5, 7.5), (8.5, 8.5), (8.27, 11.69), (8.5, 11)),
        ),
        spine_per_page={"white": 1 / 444, "cream": 1 / 444},
        spine_extra=0.06,
    ),
}


@dataclass(frozen=True)
class Press:
    """How one book is to be printed."""

    name: PrinterName
    trim: Point
    ink: Ink
    paper: Paper

    @property
    def printer(self) -> Printer:
        return PRINTERS[self.name]

    @property
    def commercial(self) -> bool:
        return self.name != "home"

    @property
    def bleed(self) -> float:
        return self.printer.bleed * INCH

    def _is(self, inches: Point) -> bool:
        return all(abs(ours / INCH - theirs) < 0.02 for ours, theirs in zip(self.trim, inches))

    def check_stock(self) -> None:
        printer = self.printer
        ours = f"{self.trim[0] / INCH:.4g} x {self.trim[1] / INCH:.4g} inches"
        if printer.trims and not any(map(self._is, printer.trims)):
            offered = ", ".join(f"{width:g}x{height:g}" for width, height in printer.trims)
            raise BadSetting(
                ("page", "size"), f"{printer.title} does not print {ours}. Write one of {offered}."
            )
        if printer.trim_range:
            low, high = printer.trim_range
            if not all(low[n] - 0.01 < self.trim[n] / INCH < high[n] + 0.01 for n in (0, 1)):
                raise BadSetting(
                    ("page", "size"),
                    f"{printer.title} prints pages {low[0]:g} to {high[0]:g} inches wide and "
                    f"{low[1]:g} to {high[1]:g} high, not {ours}. Write 6x9 or 8.5x11, for "
                    "example.",
                )
        if self.ink != "black" and self.paper not in printer.colour_papers:
            raise BadSetting(
                ("page", "paper"),
                f"{printer.title} does not print colour on {self.paper} paper. "
                "Write paper: white, or ink: black.",
            )

    def check_length(self, pages: int) -> None:
        printer = self.printer
        fewest, most = printer.pages
        most = next((n for trim, n in printer.most_pages.items() if self._is(trim)), most)
        if pages < fewest:
            limit = f"needs at least {fewest}. Raise a count, or lower per_page"
        elif pages < printer.fewest_pages.get(self.ink, 0):
            limit = (
                f"needs at least {printer.fewest_pages[self.ink]} in standard colour. "
                "Raise a count, or write ink: premium-colour or ink: black"
            )
        elif pages > most:
            limit = f"binds at most {most} of this size. Lower a count, or raise per_page"
        else:
            return
        raise BadSetting(
            ("page", "printer"), f"this book has {pages} pages, and {printer.title} {limit}."
        )

    def spine(self, pages: int) -> float:
        per_page = self.printer.spine_per_page
        return INCH * (
            pages * per_page.get(self.ink, per_page[self.paper]) + self.printer.spine_extra
        )

    def cover_size(self, pages: int) -> Point:
        width, height = self.trim
        return 2 * (width + COVER_BLEED) + self.spine(pages), height + 2 * COVER_BLEED

    def margins(self, pages: int) -> "Margins":
        """The printer's limits are where ink is lost; a page needs some air inside them."""
        comfortable = (0.6 if self.trim[0] > 7 * INCH else 0.45) * INCH
        outer = max(comfortable, (self.printer.margin + 0.06) * INCH)
        inner = self.printer.gutter(pages) + comfortable / 2
        return Margins(self.trim, outer, max(inner, outer) if self.commercial else outer)


@dataclass(frozen=True)
class Margins:
    trim: Point
    outer: float  # also top and bottom
    inner: float

    @property
    def width(self) -> float:
        return self.trim[0] - self.outer - self.inner

    @property
    def height(self) -> float:
        return self.trim[1] - 2 * self.outer

    def origin(self, page: int) -> Point:
        """Odd pages are right-hand pages, with the binding on their left."""
        return self.inner if page % 2 else self.outer, self.outer
