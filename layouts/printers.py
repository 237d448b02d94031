"""One book at one printer: its limits, and the geometry that follows from the printer's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from layouts.drawing import INCH, MM, Box, Point
from layouts.errors import BadSetting
from layouts.printer_rules import PRINTERS as PRINTERS
from layouts.printer_rules import STOCKS, Binding, BindingName, Gutters, Stock
from layouts.printer_rules import Ink as Ink
from layouts.printer_rules import Paper as Paper
from layouts.printer_rules import Printer as Printer
from layouts.printer_rules import PrinterName as PrinterName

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
LENGTH_SETTING = ("page", "printer")  # what a book of the wrong length is blamed on
_INK_NAMES = {"black": "black ink", "colour": "standard colour", "premium-colour": "premium colour"}


@dataclass(frozen=True)
class Press:
    """How one book is to be printed. Lengths are in points."""

    name: PrinterName
    trim: Point
    ink: Ink
    paper: Paper
    bound_as: BindingName = "paperback"
    own_bleed: float | None = None  # None: the printer's usual

    @property
    def printer(self) -> Printer:
        return PRINTERS[self.name]

    @property
    def binding(self) -> Binding:
        return self.printer.bindings[self.bound_as]

    @property
    def stock(self) -> Stock:
        return self.ink, self.paper

    @property
    def commercial(self) -> bool:
        return self.name != "home"

    @property
    def bleed(self) -> float:
        return self.own_bleed or self.printer.bleed * INCH

    @property
    def page_multiple(self) -> int:
        return self.binding.page_multiple

    # Limits

    def _is(self, inches: Point) -> bool:
        return all(abs(ours / INCH - theirs) < 0.02 for ours, theirs in zip(self.trim, inches))

    @property
    def _inches(self) -> str:
        return f"{self.trim[0] / INCH:.4g} x {self.trim[1] / INCH:.4g} inches"

    @property
    def _most_pages(self) -> Mapping[Stock, int]:
        by_trim = self.binding.most_pages_by_trim.items()
        return next((most for trim, most in by_trim if self._is(trim)), self.binding.most_pages)

    @property
    def lengths(self) -> range:
        """The page counts on offer: none, if this ink, paper and size do not go together."""
        if self.stock not in self._most_pages:
            return range(0)
        return range(self.binding.fewest_pages[self.stock], self._most_pages[self.stock] + 1)

    def _other_stocks(self, pages: int | None = None) -> str:
        """The smallest changes of ink and paper that the printer takes, as a spec has them."""
        changes = []
        for ink, paper in STOCKS:
            lengths = replace(self, ink=ink, paper=paper).lengths
            if (ink, paper) in self.binding.unconfirmed_stocks:
                continue
            if pages in lengths if pages else lengths:
                keys = [f"ink: {ink}"] * (ink != self.ink)
                changes.append(keys + [f"paper: {paper}"] * (paper != self.paper))
        fewest = min(map(len, changes), default=0)
        return ", or ".join(" with ".join(keys) for keys in changes if len(keys) == fewest)

    def _not_on_offer(self, pages: int | None = None) -> tuple[str, str]:
        """The key to blame, and why."""
        if self.stock in self.binding.most_pages:
            key, what = "ink", f"{_INK_NAMES[self.ink]} at {self._inches}"
        else:
            key, what = "paper", f"colour on {self.paper} paper"
        others = self._other_stocks(pages) or self._other_stocks()
        return key, f"{self.printer.title} does not print {what}. Write {others}."

    def check_stock(self) -> None:
        title, binding = self.printer.title, self.binding
        if binding.trims and not any(map(self._is, binding.trims)):
            offered = ", ".join(f"{width:g}x{height:g}" for width, height in binding.trims)
            raise BadSetting(
                ("page", "size"), f"{title} does not print {self._inches}. Write one of {offered}."
            )
        if binding.trim_range:
            low, high = binding.trim_range
            if not all(low[n] - 0.01 < self.trim[n] / INCH < high[n] + 0.01 for n in (0, 1)):
                raise BadSetting(
                    ("page", "size"),
                    f"{title} prints pages {low[0]:g} to {high[0]:g} inches wide and "
                    f"{low[1]:g} to {high[1]:g} high, not {self._inches}. Write 6x9 or 8.5x11, "
                    "for example.",
                )
        if not self.lengths:
            key, reason = self._not_on_offer()
            raise BadSetting(("page", key), reason)

    def check_length(self, pages: int) -> None:
        if pages in (lengths := self.lengths):
            return
        if not lengths:  # only a stored edition gets this far
            raise BadSetting(LENGTH_SETTING, self._not_on_offer(pages)[1])
        others, ink = self._other_stocks(pages), _INK_NAMES[self.ink]
        if pages < lengths[0]:
            limit, fix = f"needs at least {lengths[0]}", "Raise a count"
            if lengths[0] > min(self.binding.fewest_pages.values()):
                limit += f" in {ink}"
        else:
            stock = f"on {self.paper} paper" if self.ink == "black" else f"in {ink}"
            limit, fix = f"binds at most {lengths[-1]} of this size {stock}", "Lower a count"
        raise BadSetting(
            LENGTH_SETTING,
            f"this book has {pages} pages, and {self.printer.title} {limit}. "
            + (f"{fix}, or write {others}." if others else f"{fix}."),
        )

    def doubts(self) -> list[BadSetting]:
        """What we allow although the printer is not known to offer it."""
        doubted = []
        if any(map(self._is, self.binding.unconfirmed_trims)):
            doubted.append(("size", self._inches))
        if self.stock in self.binding.unconfirmed_stocks:
            doubted.append(("paper", f"colour on {self.paper} paper"))
        return [
            BadSetting(
                ("page", key),
                f"{self.printer.title} may not print {what}. See that its order form offers this.",
            )
            for key, what in doubted
        ]

    # Geometry

    def gutter(self, pages: int) -> float:
        """The least inside margin that the printer accepts."""
        return _gutter(self.binding.gutters, pages)

    def advised_gutter(self, pages: int) -> float:
        return _gutter(self.binding.advised_gutters or self.binding.gutters, pages)

    def margins(self, pages: int) -> "Margins":
        """The printer's limits are where ink is lost, and a page needs some air inside them.
        What it advises has that air already."""
        comfortable = (0.6 if self.trim[0] > 7 * INCH else 0.45) * INCH
        outer = max(comfortable, (self.printer.margin + 0.06) * INCH)
        inner = max(self.gutter(pages), self.binding.own_gutter * INCH) + comfortable / 2
        inner = max(inner, outer, self.advised_gutter(pages) + 0.025 * INCH)
        return Margins(self.trim, outer, inner if self.commercial else outer)

    def spine(self, pages: int) -> float:
        spine = self.binding.spine
        return INCH * (pages * spine.per_page[self.stock] + spine.extra)

    def spine_room(self, pages: int) -> float:
        """The width across the spine that text may take: 0 if the book is too thin for any."""
        spine = self.binding.spine
        room = self.spine(pages) - 2 * spine.clearance * INCH
        return max(0, room) if pages > spine.text_above else 0

    def cover_size(self, pages: int) -> Point:
        width, height = self.trim
        return 2 * (width + COVER_BLEED) + self.spine(pages), height + 2 * COVER_BLEED

    @property
    def barcode(self) -> Box:
        """From the top left of the trimmed back. On a back too narrow for it, it is centred."""
        barcode = self.binding.barcode
        width, height = (side * INCH for side in barcode.size)
        right = self.trim[0] - min(barcode.from_spine * INCH, (self.trim[0] - width) / 2)
        bottom = self.trim[1] - barcode.from_foot * INCH
        return right - width, bottom - height, right, bottom


def _gutter(gutters: Gutters, pages: int) -> float:
    return INCH * next((width for most, width in gutters if pages <= most), gutters[-1][1])


@dataclass(frozen=True)
class Margins:
    trim: Point
    outer: float
    inner: float
    ends: Point | None = None  # top and bottom, if they are not as the outer

    @property
    def top(self) -> float:
        return self.ends[0] if self.ends else self.outer

    @property
    def bottom(self) -> float:
        return self.ends[1] if self.ends else self.outer

    @property
    def width(self) -> float:
        return self.trim[0] - self.outer - self.inner

    @property
    def height(self) -> float:
        return self.trim[1] - (self.top + self.bottom)

    def origin(self, page: int) -> Point:
        """Odd pages are right-hand pages, with the binding on their left."""
        return self.inner if page % 2 else self.outer, self.top
