"""What each printer asks for, as data. Lengths are in inches, as printers give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from layouts.drawing import Point

PrinterName = Literal["home", "kdp", "lulu"]
BindingName = Literal["paperback"]
Ink = Literal["black", "colour", "premium-colour"]
Paper = Literal["white", "cream"]
Stock = tuple[Ink, Paper]
Gutters = tuple[tuple[int, float], ...]  # (up to so many pages, inside margin)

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
    from_spine: float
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


@dataclass(frozen=True)
class Printer:
    title: str
    margin: float  # outside, top and bottom
    bindings: Mapping[BindingName, Binding]
    hairline: float = 0.75  # points
    bleed: float = 0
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

_LOOSE_SHEETS = Binding(_any_stock(1), _any_stock(10_000), ((10_000, 0.3),), page_multiple=1)

PRINTERS: dict[PrinterName, Printer] = {
    "home": Printer("A home printer", 0.25, {"paperback": _LOOSE_SHEETS}, hairline=0.5),
    "kdp": Printer("KDP", 0.25, {"paperback": _KDP_PAPERBACK}, least_tint=0.1, most_blanks=(4, 10)),
    "lulu": Printer(
        "Lulu", 0.5, {"paperback": _LULU_PAPERBACK}, bleed=0.125, advised_tint=0.2, most_ppi=600
    ),
}
