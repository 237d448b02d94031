"""The spec's keys about paper and printer."""

import re
from typing import Annotated, Self, get_args

from pydantic import model_validator

from layouts.drawing import MM
from layouts.errors import BadSetting
from layouts.margins import OwnMargins
from layouts.paper import trim_of
from layouts.printer_rules import BindingName
from layouts.printers import PAPER_SIZES, Ink, Paper, Press, PrinterName
from makebook.edition.page import PageSettings
from makebook.spec.asking import Ask
from makebook.spec.lengths import MARGINS_SCHEMA, read_bleed, read_margins
from makebook.spec.values import SCALAR, TIMES, Model, Switch, choice, reads
from makebook.words import nearest, shown

PAGE_SIDES = (100 * MM, 450 * MM)
_SIZE_NAMES: dict[object, str] = {
    "letter": "US Letter (8.5 × 11 in)",
    "half-letter": "Half Letter (5.5 × 8.5 in)",
    "legal": "US Legal (8.5 × 14 in)",
    "a3": "A3 (297 × 420 mm)",
    "a4": "A4 (210 × 297 mm)",
    "a5": "A5 (148 × 210 mm)",
    "5x8": "5 × 8 in",
    "6x9": "6 × 9 in",
    "7x10": "7 × 10 in",
    "8x10": "8 × 10 in",
    "8.5x8.5": "Square (8.5 × 8.5 in)",
    "170x240mm": "170 × 240 mm",
}
_UNIT = r'\s*(mm|cm|inches|inch|in|"|”|″|)'
_LENGTH = r"(\d{1,4}(?:[.,]\d{1,4})?)"


def _page_size(value: object) -> str:
    """A paper's name, or its measures in the one form that `trim_of` reads."""
    typed = str(value).strip().lower()
    if (
        name := re.sub(r"[\s_]+", "-", typed).removeprefix("us-").removeprefix("din-")
    ) in PAPER_SIZES:
        return name
    if not (match := re.fullmatch(f"{_LENGTH}{_UNIT}{TIMES}{_LENGTH}{_UNIT}", typed)):
        raise ValueError(
            f"{shown(value)} is not a page size.{nearest(typed, PAPER_SIZES)} Write "
            f"{', '.join(PAPER_SIZES)}, or width by height such as 6x9in or 170x240mm."
        )
    millimetres = {"mm": 1, "cm": 10}.get(match[4] or match[2])
    if match[2] and millimetres != {"mm": 1, "cm": 10}.get(match[2]):
        raise ValueError(f"{shown(value)} mixes units. Write both sides in one, such as 170x240mm.")
    width, height = (float(match[n].replace(",", ".")) * (millimetres or 1) for n in (1, 3))
    size = f"{width:g}x{height:g}{'mm' if millimetres else 'in'}"
    if not all(PAGE_SIDES[0] <= side <= PAGE_SIDES[1] for side in trim_of(size)):
        raise ValueError(
            f"a page of {size} is past the limits: each side must be 100 to 450 mm (4 to 17.7 "
            "inches). Measures without a unit are inches; write 170x240mm for millimetres."
        )
    return size


class Page(Model):
    size: Annotated[
        str,
        *reads(_page_size, {"type": "string", "examples": [*PAPER_SIZES, "6x9", "170x240mm"]}),
        Ask("Page size", common=True, names=_SIZE_NAMES),
    ] = "letter"
    """A paper's name, or any width by height, such as 6x9 (inches) or 170x240mm."""
    printer: Annotated[
        PrinterName,
        *choice(get_args(PrinterName), amazon="kdp"),
        Ask(
            "Printed by", common=True, names={"home": "Home or school printer", "kdp": "Amazon KDP"}
        ),
    ] = "home"
    """Sets the margins, bleed and page limits. Amazon KDP and Lulu also get a cover to wrap round
    the book."""
    ink: (
        Annotated[
            Ink,
            *choice(
                get_args(Ink),
                color="colour",
                premium_color="premium-colour",
                black_and_white="black",
            ),
            Ask("Ink", common=True, names={"black": "Black and white"}),
        ]
        | None
    ) = None
    """For the inside pages. By default colour at home, else black."""
    paper: Annotated[Paper, *choice(get_args(Paper)), Ask("Paper")] = "white"
    """Changes the thickness of the spine."""
    booklet: Annotated[Switch, Ask("Folded booklet", common=True)] = False
    """Also make a PDF with two pages a side, to fold and staple at home."""

    single_sided: Annotated[Switch, Ask("One side only")] = False
    """Keep the back of each puzzle free, for felt pens."""
    binding: Annotated[
        BindingName,
        *choice(
            get_args(BindingName),
            perfect="paperback",
            perfect_bound="paperback",
            softcover="paperback",
            hardback="hardcover",
            hard_cover="hardcover",
            spiral="coil",
            coil_bound="coil",
            saddle_stitch="saddle",
            stapled="saddle",
        ),
        Ask("Binding", names={"coil": "Coil (spiral)", "saddle": "Saddle stitch (stapled)"}),
    ] = "paperback"
    """Hardcover is for Amazon KDP; coil and saddle stitch are for Lulu, or at home."""
    margins: (
        Annotated[
            OwnMargins,
            *reads(read_margins, MARGINS_SCHEMA),
            Ask("Margins", control="raw", takes="a length, or a group of four"),
        ]
        | None
    ) = None
    """One length, such as 0.5in or 12mm, or one for each side: {"top": "1in", "bottom": "1in",
    "inner": "1in", "outer": "0.5in"}. By default the printer's usual."""
    bleed: (
        Annotated[
            bool | float,
            *reads(read_bleed, {"type": SCALAR}),
            Ask("Bleed", names={True: "Yes (0.125 in)", False: "No"}),
        ]
        | None
    ) = None
    """Room for pictures that run off the page: yes, no, or a length such as 3mm. By default the
    printer's usual."""

    @property
    def press(self) -> Press:
        return PageSettings(**dict(self)).press

    @model_validator(mode="after")
    def _printable(self) -> Self:
        try:
            self.press.check_stock()
        except BadSetting as error:
            raise BadSetting(error.setting[1:], error.reason) from None
        if self.booklet and self.press.commercial:
            raise BadSetting(
                ("booklet",),
                "a booklet is for printing at home. Remove it, or write printer: home.",
            )
        if self.booklet and self.binding == "coil":
            raise BadSetting(
                ("booklet",), "a booklet is stapled, and has no coil. Remove booklet or binding."
            )
        if not (self.booklet or (self.binding == "saddle" and not self.press.commercial)):
            return self
        if self.bleed:
            raise BadSetting(
                ("bleed",), "a booklet is folded and not trimmed, so it has no bleed. Remove it."
            )
        return self.model_copy(update={"booklet": True})
