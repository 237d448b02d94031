"""A user's SVG file, made safe, and its pixels as resvg draws them."""

import io
import re
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from math import isfinite
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from generator.outlines.bad_picture import BadPicture
from generator.outlines.svg_cleaning import NAMESPACE, cleaned

SIDE = 1000  # the longer side of every file's page, in the units used here
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
UNITS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_SERIF = re.compile(r"(?i)(?<!sans-)serif\b|Times|Georgia|Garamond")

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class SvgFile:
    markup: str  # one <svg> element, of this width and height
    width: float
    height: float
    doubts: tuple[str, ...]  # warnings, to follow the file's name

    @property
    def page(self) -> Box:
        return 0, 0, self.width, self.height


@lru_cache(maxsize=256)
def svg_file(data: bytes) -> SvgFile:
    root, doubts = cleaned(data)
    size = [_pixels(root.get(side, "")) for side in ("width", "height")]
    view = [float(number) for number in re.findall(NUMBER, root.get("viewBox", ""))]
    if len(view) != 4:
        view = [0, 0, *size]
    if not all(map(isfinite, view)) or min(view[2:]) <= 0:
        raise BadPicture(
            "this SVG does not say how large it is. Save it again from a drawing program, or give "
            'its <svg> a size such as viewBox="0 0 100 100".'
        )
    width, height = size if min(size) > 0 else view[2:]
    width, height = (max(1, SIDE * side / max(width, height)) for side in (width, height))
    root.attrib |= {"x": "0", "y": "0", "width": str(width), "height": str(height)}
    root.set("viewBox", " ".join(map(str, view)))
    root.set("overflow", "visible")  # only its page is ever drawn, and a clip doubles the work
    if ground := re.search(r"(?<![\w-])background(?:-color)?\s*:([^;]+)", root.get("style", "")):
        area = dict(zip(("x", "y", "width", "height"), map(str, view)))
        colour = ground[1].strip()
        if re.fullmatch(r"#\w+|[a-zA-Z]+|(rgb|hsl)a?\([^()]*\)", colour):
            root.insert(0, Element("rect", area, style=f"fill:{colour};stroke:none"))
    return SvgFile(tostring(root, "unicode"), width, height, doubts)


def _pixels(length: str) -> float:
    """0 if it has no size of its own, as a percentage has not."""
    found = re.fullmatch(rf"\s*({NUMBER})\s*([a-z]*)\s*", length.lower())
    pixels = float(found[1]) * (UNITS | {"em": 16}).get(found[2], 0) if found else 0
    return pixels if isfinite(pixels) else 0


def rendered(markup: str, box: Box, side: int) -> Image.Image:
    """What shows of these elements within `box`, in RGBA, with this many pixels on the longer
    side. The machine's own fonts are not used, so that every machine gives the same picture."""
    from resvg_py import svg_to_bytes  # few books need it

    left, top, right, bottom = box
    width, height = right - left, bottom - top
    across, down = (max(1, round(side * each / max(width, height))) for each in (width, height))
    whole = (
        f'<svg xmlns="{NAMESPACE}" xmlns:xlink="http://www.w3.org/1999/xlink" width="{across}" '
        f'height="{down}" viewBox="{left} {top} {width} {height}" preserveAspectRatio="none">'
        f"{markup}</svg>"
    )
    try:
        png = svg_to_bytes(
            whole,
            dpi=96,
            skip_system_fonts=True,
            font_dirs=[str(files("layouts") / "fonts")] if "<text" in markup else None,
            font_family="Noto Sans",
            serif_family="Charis SIL" if _SERIF.search(markup) else "Noto Sans",  # and any unknown
            sans_serif_family="Noto Sans",
            monospace_family="Noto Sans",
            cursive_family="Andika",
            fantasy_family="Andika",
        )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # the renderer's panics are not Exceptions
        raise BadPicture("this SVG cannot be drawn. Export it as a PNG.") from None
    return Image.open(io.BytesIO(png)).convert("RGBA")
