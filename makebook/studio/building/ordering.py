"""What to choose on the printer's form or in the print window, and what preflight looks at."""

from collections.abc import Collection

from layouts.drawing import INCH, MM, Point
from layouts.pages.booklet import sheet_for
from layouts.printers import PAPER_SIZES, Press
from makebook.edition.model import Edition
from makebook.press.cover import cover_press

Step = tuple[str, str]  # what is asked, and the answer

_INKS = {"black": "Black & white", "colour": "Standard color", "premium-colour": "Premium color"}
_BINDINGS = {"hardcover": "Hardcover", "coil": "Coil Bound", "saddle": "Saddle Stitch"}


def printing_steps(edition: Edition, pages: int, files: Collection[str]) -> list[Step]:
    press = cover_press(edition)
    if not press.commercial:
        return _at_home(press, edition.settings.page.single_sided, files)
    paperback = "Perfect Bound" if press.name == "lulu" else "Paperback"
    bleed = "Bleed" if press.bleed else "No bleed"
    steps = [
        ("Trim size", _size(press.trim)),
        ("Ink and paper", f"{_INKS[press.ink]} interior, {press.paper} paper"),
        ("Bleed", "Nothing to choose: the pages have it" if press.printer.bleed else bleed),
        ("Binding", _BINDINGS.get(press.bound_as, paperback)),
        ("Page count", str(pages)),
        ("Cover size", _size(press.cover_size(pages))),
    ]
    if spine := press.spine(pages):
        steps.append(("Spine", f"{spine / INCH:.3f} in ({spine / MM:.1f} mm)"))
    if edition.settings.isbn:
        steps.append(("ISBN", edition.settings.isbn))
    return [*steps, ("Barcode", "The cover has none, and keeps a place clear for it")]


def _at_home(press: Press, single_sided: bool, files: Collection[str]) -> list[Step]:
    steps = [("Paper", _paper(press.sheet)), ("Scale", "Actual size (100%), not “Fit to page”")]
    if press.bleed:
        steps.append(("Trim to", _size(press.trim)))
    if single_sided:
        steps.append(("Sides", "One side of each sheet"))
    if "booklet" in files:
        width, height = sheet_for(press.trim)[0]
        how = "on both sides, flipping on the short edge. Fold the stack and staple it"
        steps.append(("Booklet", f"Print it on {_paper((height, width))} paper, {how}"))
    if "cover" in files:
        steps.append(("Cover", "Print it on card, if you have some"))
    return steps


def _size(size: Point) -> str:
    inches = " × ".join(f"{round(side / INCH, 3):g}" for side in size)
    return f"{inches} in ({size[0] / MM:.0f} × {size[1] / MM:.0f} mm)"


def _paper(size: Point) -> str:
    for name, known in PAPER_SIZES.items():
        if all(abs(ours - theirs) < 1 for ours, theirs in zip(size, known)):
            return name.capitalize()
    return _size(size)


def checks_made(press: Press) -> list[str]:
    checks = [
        "Every puzzle and its answer",
        "Page count, page size and margins",
        "Fonts embedded, type large enough, lines thick enough",
        "No transparency" + (", and no colour in black ink" if press.ink == "black" else ""),
    ]
    if press.commercial:
        checks.append(f"{press.printer.title}’s page limits and rules for the file")
        checks.append("The cover’s size, edges, spine and barcode area")
    return checks
