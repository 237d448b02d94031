"""Taking out of an SVG all that would run, or reach outside it, and saying what will be missed."""

import base64
import io
import re
import warnings
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from generator.outlines.bad_picture import FORMATS, MOST_PIXELS, BadPicture
from generator.outlines.svg_tree import FOREIGN, check_copies, is_svg, tree_of

NAMESPACE = "http://www.w3.org/2000/svg"
_STILL = "has a script or an animation, which is not run. It is drawn as it stands."
_DROPPED = {
    FOREIGN: "",
    "title": "",
    "desc": "",
    "foreignObject": "has a piece of a web page in it, which is left out. Export it as a PNG.",
    "flowRoot": "has flowed text, which is left out. Convert the text to paths (outlines).",
    **dict.fromkeys(
        ("script", "set", "animate", "animateMotion", "animateTransform", "animateColor"), _STILL
    ),
    **dict.fromkeys(
        ("meshgradient", "hatch"), "has a mesh or hatch fill, which is left out. Export a PNG."
    ),
}
_TEXT = (
    "has text, which is drawn in makebook's fonts, without any letter that they lack. To keep "
    "its look, convert the text to paths (outlines)."
)
_OUTSIDE = "refers to a style or font in another file, which is not fetched. Check how it looks."
_COLOUR = "has a colour that cannot be read, and may print wrong. Write colours as #rrggbb."
_OUTSIDE_URL = re.compile(r"""(?i)@import[^;]*;?|url\((?![\s"']*(?:#|data:))[^)]*\)?""")
_NEW_COLOUR = r"\b(?:color|color-mix|light-dark|hwb|(?:ok)?l(?:ab|ch)|var)\("


def cleaned(data: bytes, embedded: bool = False) -> tuple[Element, tuple[str, ...]]:
    """With the warnings, each of which is to follow the file's name."""
    check_copies(root := tree_of(data))
    styles = " ".join(f"{e.get('style', '')};{e.text or ''}" for e in root.iter())
    variables = dict(re.findall(r"(?<![\w-])(--[\w-]+)\s*:\s*([^;{}]{1,100})", styles))
    doubts = dict.fromkeys(filter(None, _clean(root, variables, embedded)))
    return root, tuple(doubts)


def _clean(element: Element, variables: dict[str, str], embedded: bool) -> Iterator[str]:
    for name, value in list(element.attrib.items()):
        if name.startswith("on") or (name == "href" and element.tag == "a"):
            del element.attrib[name]
        elif name == "href":
            yield from _clean_link(element, value.strip(), embedded)
        elif "(" in value:
            element.attrib[name], doubt = _plain_style(value, variables)
            yield doubt
    if element.tag == "style":
        element.text, doubt = _plain_style(element.text or "", variables)
        yield doubt
    if element.tag == "text" and "".join(element.itertext()).strip():
        yield _TEXT
    kept: list[Element] = []
    for child in element:
        if child.tag not in _DROPPED:
            kept.append(child)
            yield from _clean(child, variables, embedded)
            continue
        if element.tag != "switch" and (child.tag != "flowRoot" or "".join(child.itertext())):
            yield _DROPPED[child.tag]
        if kept:  # words may follow it
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = kept


def _plain_style(css: str, variables: dict[str, str]) -> tuple[str, str]:
    """Without what the renderer does not know, and would paint black."""
    css = re.sub(
        r"var\(\s*(--[\w-]+)\s*(?:,\s*([^()]{0,200}(?:\([^()]{0,200}\))?))?\)",
        lambda use: variables.get(use[1]) or use[2] or use[0],
        css,
    )
    css = re.sub(r"(?<![\w-])--[\w-]+\s*:[^;{}]*;?", "", css)
    # Figma gives each colour twice, the second for wide screens.
    css = re.sub(r"(?<![\w-])[\w-]+\s*:\s*color\(display-p3[^)]{0,99}\)\s*;?", "", css)
    css, outside = _OUTSIDE_URL.subn(lambda found: "" if found[0][0] == "@" else "none", css)
    return css, _OUTSIDE if outside else _COLOUR if re.search(_NEW_COLOUR, css) else ""


def _clean_link(element: Element, link: str, embedded: bool) -> Iterator[str]:
    if not link or (link.startswith("#") and element.tag not in ("image", "feImage")):
        return
    if link.startswith("#") and element.tag == "feImage" and not re.search(r"[/\\]", link):
        return
    if not link.lower().startswith("data:") or element.tag not in ("image", "feImage"):
        raise BadPicture(
            f'this SVG links to "{link[:60]}", and other files are never opened. Save it again '
            "with its pictures embedded, or export it as a PNG."
        )
    head, _, body = link.partition(",")
    try:
        data = unquote_to_bytes(body)
        data = base64.b64decode(data + b"==") if "base64" in head.lower() else data
        kind = "svg+xml" if is_svg(data) and not embedded else _raster_kind(data)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise BadPicture(
            "a picture embedded in this SVG is damaged, too large, or not a PNG, JPEG, WebP or "
            "GIF. Export the whole as a PNG."
        ) from None
    if kind == "svg+xml":
        inner, doubts = cleaned(data, embedded=True)
        inner.set("xmlns", NAMESPACE)
        data = tostring(inner, "unicode").encode()
        yield from doubts
    element.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")


def _raster_kind(data: bytes) -> str:
    """The renderer leaves out, without a word, a picture that it cannot read."""
    with warnings.catch_warnings(action="ignore"):
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise ValueError
        image.load()
    return str(image.format).lower().replace("mpo", "jpeg")
