"""What each printer asks for, as data. Lengths are in inches, as printers give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from layouts.drawing import INCH, MM, Point

PrinterName = Literal["home", "kdp", "lulu"]
BindingName = Literal["paperback", "hardcover", "coil", "saddle"]
Ink = Literal["black", "colour", "premium-colour"]
Paper = Literal["white", "cream"]
Stock = tuple[Ink, Paper]
Gutters = tuple[tuple[int, float], ...]  # (up to so many pages, inside margin)

BLEED = 0.125
STOCKS: tuple[Stock, ...] = (
    ("black", "white"),
    ("black", "cream"),
    ("colour", "white"),
    ("premium-colour", "white"),
    ("colour", "cream"),
    ("premium-colour", "cream"),
)


@dataclass(frozen=True)
class Spine:
    per_page: Mapping[Stock, float]
    extra: float
    text_above: int  # pages
    clearance: float  # between its text and each fold


@dataclass(frozen=True)
class Barcode:
    """Its place is the lower right of the back."""

    size: Point
    from_spine: float  # or from the hinge
    from_foot: float


@dataclass(frozen=True)
class Binding:
    fewest_pages: Mapping[Stock, int]
    most_pages: Mapping[Stock, int]  # a stock that is missing is not on offer
    gutters: Gutters
    most_pages_by_trim: Mapping[Point, Mapping[Stock, int]] = field(default_factory=dict)
    trim_range: tuple[Point, Point] | None = None  # the smallest and largest width and height
    trims: tuple[Point, ...] = ()  # the only sizes on offer
    unconfirmed_trims: tuple[Point, ...] = ()
    unconfirmed_stocks: tuple[Stock, ...] = ()
    advised_gutters: Gutters = ()
    page_multiple: int = 2
    own_gutter: float = 0  # ours: the least that we lay out with, where the printer's is less
    spine: Spine = Spine({}, 0, 0, 0)
    barcode: Barcode = Barcode((0, 0), 0, 0)
    punched: float = 0  # what a coil takes from the inner edge of the pages and the cover
    hinge: float = 0  # the groove beside a hard spine
    overhang: Point = (0, 0)  # by which a board is wider and higher than the pages
    wrap: float = BLEED  # around the cover: cut off, or folded over the boards
    unconfirmed_cover: bool = False


@dataclass(frozen=True)
class Printer:
    title: str
    margin: float  # outside, top and bottom
    bindings: Mapping[BindingName, Binding]
    hairline: float = 0.75  # points
    bleed: float = 0  # on every interior, asked for or not
    only_bleed: float | None = None  # None: any will do
    bleeds_at_spine: bool = True
    margin_with_bleed: float = 0
    least_tint: float = 0  # a share of solid ink
    advised_tint: float = 0
    most_ppi: int | None = None
    most_blanks: tuple[int, int] | None = None  # in a row, and at the end

    @property
    def palest(self) -> float:
        """The palest tint that we give it."""
        return max(self.least_tint, self.advised_tint)


def _any_stock(pages: int) -> dict[Stock, int]:
    return dict.fromkeys(STOCKS, pages)


def _kdp_stocks(*pages: int | None) -> dict[Stock, int]:
    """For white, cream, standard colour and premium colour. None is not on offer."""
    return {stock: count for stock, count in zip(STOCKS, pages) if count}


_KDP_PAPERBACK = Binding(
    fewest_pages=_kdp_stocks(24, 24, 72, 24),
    most_pages=_kdp_stocks(828, 776, 600, 828),
    most_pages_by_trim={
        (8.25, 6): _kdp_stocks(800, 750, 600, 800),
        (8.25, 8.25): _kdp_stocks(800, 750, 600, 800),
        (8.5, 8.5): _kdp_stocks(590, 550, 600, 590),
        (8.5, 11): _kdp_stocks(590, 550, 600, 590),
        (8.27, 11.69): _kdp_stocks(780, 730, None, 590),
    },
    gutters=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
    trim_range=((4, 6), (8.5, 11.69)),
    spine=Spine(
        dict(zip(STOCKS, (0.002252, 0.0025, 0.002252, 0.002347))),
        extra=0,
        text_above=79,
        clearance=0.0625,
    ),
    barcode=Barcode((2, 1.2), from_spine=0.25, from_foot=0.25),
)

# KDP publishes no formula for this cover: its figures are measured from KDP's calculator.
_KDP_HARDCOVER = Binding(
    fewest_pages=_kdp_stocks(76, 76, None, 76),
    most_pages=_kdp_stocks(550, 550, None, 550),
    gutters=_KDP_PAPERBACK.gutters,
    trims=((5.5, 8.5), (6, 9), (6.14, 9.21), (7, 10), (8.25, 11)),
    spine=replace(_KDP_PAPERBACK.spine, extra=0.189),
    barcode=Barcode((2, 1.2), from_spine=0.25, from_foot=0.76),
    hinge=10 * MM / INCH,
    overhang=(5 * MM / INCH, 6 * MM / INCH),
    wrap=15 * MM / INCH,
    unconfirmed_cover=True,
)

_LULU_LANDSCAPE: tuple[Point, ...] = ((9, 7), (11, 8.5), (11.69, 8.27))
_LULU_PAPERBACK = Binding(
    fewest_pages=_any_stock(32),
    most_pages=_any_stock(800),
    most_pages_by_trim={trim: _any_stock(250) for trim in _LULU_LANDSCAPE},
    gutters=((800, 0.5),),
    advised_gutters=((60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (800, 1.25)),
    own_gutter=0.7,  # books in print have it, and a narrower one could change their length
    trims=(
        *((4.25, 6.875), (5, 8), (5.5, 8.5), (5.83, 8.27), (6, 9), (6.14, 9.21), (6.63, 10.25)),
        *((7, 10), (7.44, 9.68), (7.5, 7.5), (8.5, 8.5), (8.27, 11.69), (8.5, 11)),
        *_LULU_LANDSCAPE,
    ),
    unconfirmed_trims=_LULU_LANDSCAPE,
    unconfirmed_stocks=(("colour", "cream"), ("premium-colour", "cream")),
    spine=Spine(dict.fromkeys(STOCKS, 1 / 444), extra=0.06, text_above=80, clearance=0.125),
    barcode=Barcode((3.622, 1.26), from_spine=0.5, from_foot=0.5),
)

_LULU_SPINELESS = replace(
    _LULU_PAPERBACK,
    advised_gutters=(),
    own_gutter=0,
    spine=Spine(dict.fromkeys(STOCKS, 0), extra=0, text_above=0, clearance=0),
    unconfirmed_cover=True,
)
_LULU_COIL = replace(
    _LULU_SPINELESS,
    fewest_pages=_any_stock(2),
    most_pages=_any_stock(470),
    advised_gutters=((470, 0.875),),
    punched=0.375,
)
_LULU_SADDLE = replace(
    _LULU_SPINELESS,
    fewest_pages=_any_stock(4),
    most_pages=_any_stock(48),
    most_pages_by_trim={},
    page_multiple=4,
)

_LOOSE_SHEETS = Binding(_any_stock(1), _any_stock(10_000), ((10_000, 0.25),), page_multiple=1)

PRINTERS: dict[PrinterName, Printer] = {
    "home": Printer(
        "A home printer",
        0.25,
        {
            "paperback": _LOOSE_SHEETS,
            "coil": replace(_LOOSE_SHEETS, punched=_LULU_COIL.punched),
            "saddle": replace(_LOOSE_SHEETS, page_multiple=4),
        },
        hairline=0.5,
    ),
    "kdp": Printer(
        "KDP",
        0.25,
        {"paperback": _KDP_PAPERBACK, "hardcover": _KDP_HARDCOVER},
        only_bleed=BLEED,
        bleeds_at_spine=False,
        margin_with_bleed=0.375,
        least_tint=0.1,
        most_blanks=(4, 10),
    ),
    "lulu": Printer(
        "Lulu",
        0.5,
        {"paperback": _LULU_PAPERBACK, "coil": _LULU_COIL, "saddle": _LULU_SADDLE},
        bleed=BLEED,
        only_bleed=BLEED,
        advised_tint=0.2,
        most_ppi=600,
    ),
}
