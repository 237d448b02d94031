"""A whole cover: a printer's wrap-around, or the one front page of a home book."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from layouts.colours import deepened, grey
from layouts.covers import calm, classic, numerals, picture, scene
from layouts.covers.back import back
from layouts.covers.choices import DesignName
from layouts.covers.panel import Panel
from layouts.covers.recolouring import recoloured
from layouts.covers.spine import spine
from layouts.drawing import INCH, Clip, Drawing, Group, Path, Shape, rectangle
from layouts.pages.manuscript import Manuscript
from layouts.pages.pupil import for_all
from layouts.printers import Press
from layouts.style import Style

SAFE = 0.55 * INCH  # from the trim, and from a hinge or coil, for all that must be read
SAMPLE_TYPE = 9  # points: a large-print book's sample is a picture of a page
FRONTS: dict[DesignName, Callable[[Panel], list[Shape]]] = {
    "scene": scene.front,
    "numerals": numerals.front,
    "calm": calm.front,
    "picture": picture.front,
    "classic": classic.front,
}


def design_for(manuscript: Manuscript, style: Style) -> DesignName:
    choices, count = manuscript.cover, len(manuscript.entries)
    if choices.design and (count or choices.design != "numerals"):
        return choices.design
    if choices.image:
        return "picture"
    if style.sizes.smallest >= calm.LARGE_PRINT:
        return "calm"
    if style.topic or style.rewards:
        return "scene"
    return (
        "numerals" if count >= 200 or numerals.title_number(manuscript.title, count) else "classic"
    )


def draw_cover(
    manuscript: Manuscript, style: Style, press: Press, pages: int, inside: Style | None = None
) -> tuple[Drawing, list[str]]:
    """Back, spine and front on one page, with its bleed or wrap; and what to warn of.
    Samples are in the style of the pages `inside`, so as to promise no colour that they lack."""
    (width, height), thickness = press.cover_size(pages), press.spine(pages)
    (across, down), wrap, joint = press.panel, press.wrap, press.joint
    bleed = (-joint, -wrap, across - joint + wrap, down + wrap)
    least, fold = min(SAMPLE_TYPE, style.sizes.smallest), wrap + across
    panel = Panel(_for_all(manuscript), style, across - joint, down, SAFE, bleed, least, inside)
    shapes: list[Shape] = [
        Path(rectangle(0, 0, width + 1, height + 1), fill=style.cover),
        Group([_front(panel, 0)], fold + thickness + joint, wrap),
        Group(back(panel, press.barcode), wrap, wrap),
        Group(spine(panel, thickness, press.spine_room(pages)), fold + thickness / 2, wrap, 90),
    ]
    return Drawing(_inked(shapes, style), width, height), _warnings(panel)


def draw_front(
    manuscript: Manuscript, style: Style, width: float, height: float
) -> tuple[list[Shape], list[str]]:
    """The front alone, between a page's margins; and what to warn of."""
    safe, whole = min(width, height) / 17, (0, 0, width, height)
    panel = Panel(_for_all(manuscript), style, width, height, safe, whole, style.sizes.smallest)
    return _inked([_front(panel, safe / 2)], style), _warnings(panel)


def _for_all(manuscript: Manuscript) -> Manuscript:
    texts = manuscript.title, manuscript.subtitle, manuscript.author, manuscript.blurb
    title, subtitle, author, blurb = map(for_all, texts)
    choices = replace(manuscript.cover, badge=for_all(manuscript.cover.badge))
    return replace(
        manuscript, title=title, subtitle=subtitle, author=author, blurb=blurb, cover=choices
    )


def _front(panel: Panel, radius: float) -> Shape:
    design, (left, top, right, bottom) = design_for(panel.manuscript, panel.style), panel.bleed
    if panel.choices.image and not panel.choices.lettering:
        design = "picture"
    edge = panel.style.design.plate(left, top, right - left, bottom - top, radius)
    if not radius:
        edge = rectangle(left, top, right - left, bottom - top)
    return Group(FRONTS[design](panel), clip=Clip(edge))


def _warnings(panel: Panel) -> list[str]:
    return list(dict.fromkeys(panel.warnings)) + [
        f"Puzzle {number} of cover.samples is not on the cover, which has no room for it at a "
        "legible size. Choose fewer, or a smaller puzzle."
        for number in panel.choices.samples or ()
        if number not in panel.shown
    ]


def _inked(shapes: Iterable[Shape], style: Style) -> list[Shape]:
    """In the book's ink, with no tint paler than the printer holds."""

    def ink(colour: str) -> str:
        return deepened(grey(colour) if style.black else colour, style.least_tint)

    return recoloured(shapes, ink)
