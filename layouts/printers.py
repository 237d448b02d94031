"""One book at one printer: its limits, and the geometry that follows from the printer's rules."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from layouts.drawing import INCH, MM, Box, Point
from layouts.errors import BadSetting
from layouts.margins import Margins as Margins
from layouts.margins import OwnMargins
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
AIR = 0.02 * INCH  # inside a printer's limit, for half a line's width and a letter's overhang
LEAST_ROOM = (2.5, 3.0)  # inches across and down, between the user's margins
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
    own_margins: OwnMargins = field(default_factory=OwnMargins)
    margins_give_way: bool = False  # to the printer's limits, and are not refused
    own_spine: float | None = None  # from the printer's calculator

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

    def left_bleed(self, page: int) -> float:
        """From the left edge of this page of the PDF to its trim."""
        return 0 if page % 2 and not self.printer.bleeds_at_spine else self.bleed

    @property
    def sheet(self) -> Point:
        """The size of the interior's PDF."""
        return self.trim[0] + self.bleed + self.left_bleed(1), self.trim[1] + 2 * self.bleed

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
    def _as_bound(self) -> str:
        return "" if self.bound_as == "paperback" else f" with binding: {self.bound_as}"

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
        elif (self.ink, "white") not in self.binding.most_pages:
            key, what = "ink", _INK_NAMES[self.ink] + self._as_bound
        else:
            key, what = "paper", f"colour on {self.paper} paper"
        others = self._other_stocks(pages) or self._other_stocks()
        return key, f"{self.printer.title} does not print {what}. Write {others}."

    def check_stock(self) -> None:
        """All that can be judged without the page count."""
        self._check_binding()
        self._check_paper()
        if (
            (only := self.printer.only_bleed)
            and self.bleed
            and abs(self.bleed / INCH - only) > 1e-3
        ):
            raise BadSetting(
                ("page", "bleed"),
                f"{self.printer.title} takes a bleed of {only:g} inches and no other. "
                "Write bleed: true.",
            )
        self._check_margins(None)
        self.check_room()

    def _check_binding(self) -> None:
        if self.bound_as in self.printer.bindings:
            return
        fix = f"Write {', or '.join(f'binding: {name}' for name in self.printer.bindings)}"
        for name, printer in PRINTERS.items():
            if name != "home" and self.bound_as in printer.bindings:
                with suppress(BadSetting):
                    ink = self.ink if self.commercial else "black"  # as it would be by default
                    replace(self, name=name, ink=ink).check_stock()
                    fix += f", or printer: {name}"
        raise BadSetting(
            ("page", "binding"), f"{self.printer.title} has no {self.bound_as} binding. {fix}."
        )

    def _check_margins(self, pages: int | None) -> None:
        """Without a page count, an inner margin whose limit depends on it is left for later."""
        least = dict.fromkeys(("top", "bottom", "outer"), self.least_margin / INCH)
        by_length = len(self.binding.gutters) > 1
        if pages or not by_length:
            least["inner"] = self.gutter(pages or 1) / INCH
        own = self.own_margins.given
        narrow = [side for side in own if own[side] < least.get(side, 0) - 1e-3]
        if not narrow or self.margins_give_way:
            return
        reason = ""
        if by_length and "inner" in narrow:
            reason = f" in a book of {pages} pages"
        elif self.least_margin > self.printer.margin * INCH:
            reason = " in a book with bleed"
        mended = own | {side: least[side] for side in narrow}
        if "inner" in own:
            mended["inner"] = max(mended["inner"], self.gutter(pages or 1) / INCH)
        fix = "{" + ", ".join(f"{side}: {inches:g}in" for side, inches in mended.items()) + "}"
        if len(mended) == 4 and len(set(mended.values())) == 1:
            fix = f"{mended['top']:g}in"
        raise BadSetting(
            ("page", "margins"),
            f"the {narrow[0]} margin is {own[narrow[0]]:.3g} inches, which is too narrow. "
            f"{self.printer.title} needs at least {least[narrow[0]]:g}{reason}. "
            f"Write margins: {fix}.",
        )

    def check_room(self) -> None:
        margins, (across, down) = self.margins(1), LEAST_ROOM
        width, height = max(0, margins.width / INCH), max(0, margins.height / INCH)
        if self.own_margins.given and (width < across or height < down):
            raise BadSetting(
                ("page", "margins"),
                f"these margins leave {width:.3g} x {height:.3g} of a page of {self._inches}, and "
                f"a book needs {across:g} x {down:g}. Make them narrower, or remove them. A number "
                "without a unit is inches.",
            )

    def _check_paper(self) -> None:
        title, binding = self.printer.title, self.binding
        if binding.trims and not any(map(self._is, binding.trims)):
            offered = ", ".join(f"{width:g}x{height:g}" for width, height in binding.trims)
            raise BadSetting(
                ("page", "size"),
                f"{title} does not print {self._inches}{self._as_bound}. Write one of {offered}.",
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
            self._check_margins(pages)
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
        if self._as_bound:
            takers = (
                n for n in self.printer.bindings if pages in replace(self, bound_as=n).lengths
            )
            others = ", or ".join(filter(None, [others, *(f"binding: {n}" for n in takers)]))
        raise BadSetting(
            LENGTH_SETTING,
            f"this book has {pages} pages, and {self.printer.title} {limit}{self._as_bound}. "
            + (f"{fix}, or write {others}." if others else f"{fix}."),
        )

    def doubts(self) -> list[BadSetting]:
        """What we allow although the printer is not known to offer it."""
        doubted = []
        if any(map(self._is, self.binding.unconfirmed_trims)):
            doubted.append(("size", self._inches))
        if self.stock in self.binding.unconfirmed_stocks:
            doubted.append(("paper", f"colour on {self.paper} paper"))
        title = self.printer.title
        said = {
            key: f"{title} may not print {what}. See that its order form offers this."
            for key, what in doubted
        }
        if self.binding.unconfirmed_cover:
            said["binding"] = (
                f"{title} has not confirmed the measures of this cover. Compare cover.pdf with "
                "the template that it gives for your book."
            )
        if self.own_bleed == 0 and self.bleed:
            said["bleed"] = f"{title} asks for bleed on every page, so this book has it."
        return [BadSetting(("page", key), reason) for key, reason in said.items()]

    # Geometry

    @property
    def least_margin(self) -> float:
        """Outside, top and bottom."""
        return INCH * max(self.printer.margin, self.printer.margin_with_bleed * bool(self.bleed))

    def gutter(self, pages: int) -> float:
        """The least inside margin that the printer accepts."""
        return _gutter(self.binding.gutters, pages)

    def advised_gutter(self, pages: int) -> float:
        return _gutter(self.binding.advised_gutters or self.binding.gutters, pages)

    def margins(self, pages: int) -> Margins:
        """The printer's limits are where ink is lost, and a page needs some air inside them.
        What it advises has that air already."""
        comfortable = (0.6 if self.trim[0] > 7 * INCH else 0.45) * INCH
        outer = max(comfortable, (self.printer.margin + 0.06) * INCH)
        inner = max(self.gutter(pages), self.binding.own_gutter * INCH) + comfortable / 2
        inner = max(inner, outer, self.advised_gutter(pages) + 0.025 * INCH)
        if self.binding.punched or not self.commercial:
            inner = outer + self.binding.punched * INCH
        own = self.own_margins

        def side(asked: float | None, ours: float, least: float = self.least_margin) -> float:
            return ours if asked is None else max(asked * INCH, least + AIR)

        inner = side(own.inner, inner, self.gutter(pages))
        ends = side(own.top, outer), side(own.bottom, outer)
        return Margins(self.trim, side(own.outer, outer), inner, ends if own.given else None)

    def spine(self, pages: int) -> float:
        if self.own_spine is not None:
            return self.own_spine
        spine = self.binding.spine
        return INCH * (pages * spine.per_page[self.stock] + spine.extra)

    def spine_room(self, pages: int) -> float:
        """The width across the spine that text may take: 0 if the book is too thin for any."""
        spine = self.binding.spine
        room = self.spine(pages) - 2 * spine.clearance * INCH
        return max(0, room) if pages > spine.text_above else 0

    @property
    def panel(self) -> Point:
        """The finished front or back, from the spine's fold."""
        wider, higher = self.binding.overhang
        return self.trim[0] + wider * INCH, self.trim[1] + higher * INCH

    @property
    def wrap(self) -> float:
        """The cover's bleed, or what folds over its boards."""
        return self.binding.wrap * INCH

    @property
    def joint(self) -> float:
        """The strip of each panel, beside the spine, that a hinge or a coil takes."""
        return (self.binding.hinge + self.binding.punched) * INCH

    def cover_size(self, pages: int) -> Point:
        width, height = self.panel
        return 2 * (width + self.wrap) + self.spine(pages), height + 2 * self.wrap

    @property
    def barcode(self) -> Box:
        """From the top left of the finished back. On a back too narrow for it, it is centred."""
        barcode = self.binding.barcode
        width, height = (side * INCH for side in barcode.size)
        flat = self.panel[0] - self.joint
        right = flat - min(barcode.from_spine * INCH, (flat - width) / 2)
        bottom = self.panel[1] - barcode.from_foot * INCH
        return right - width, bottom - height, right, bottom


def _gutter(gutters: Gutters, pages: int) -> float:
    return INCH * next((width for most, width in gutters if pages <= most), gutters[-1][1])
