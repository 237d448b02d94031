"""A user's picture file as pixels. Seeds draw on these, so no colour profile is applied."""

import io
import re
import struct
import warnings

from PIL import Image, ImageOps

from generator.outlines.bad_picture import FORMATS, MOST_PIXELS, MOST_SIDE
from generator.outlines.bad_picture import BadPicture as BadPicture
from generator.outlines.svg_file import rendered, svg_file
from generator.outlines.svg_tree import is_svg

SVG_SIDE = 1200  # pixels, from which an SVG's outline is traced

_SAVE = "Open it and save or export it as a PNG or JPEG; renaming the file is not enough."
_UNREAD = (  # how a file begins, what it is, and what to do
    (rb".{4}ftyp.{0,24}avi[fs]", "an AVIF picture", _SAVE),
    (
        rb".{4}ftyp(hei|hev|mif1|msf1)",
        "a HEIC photo",
        "Export it as a JPEG from Photos or Preview; renaming the file is not enough. An iPhone "
        "takes JPEGs under Settings > Camera > Formats > Most Compatible.",
    ),
    (rb"II[*+]\0|MM\0[*+]", "a TIFF picture or a camera's raw file", _SAVE),
    (rb"BM.{4}\0{4}", "a BMP picture", _SAVE),
    (rb"8BPS", "a Photoshop file", _SAVE),
    (rb"\xff\x0a|\0\0\0\x0cJXL ", "a JPEG XL picture", _SAVE),
    (rb"%PDF", "a PDF", "Export its page as a PNG."),
    (rb"(?i)\s*<(!doctype )?html", "a web page", "Save the picture itself from the page."),
)


def decode(data: bytes, enough: int | None = None) -> Image.Image:
    """The first frame, upright, in 8-bit L, RGB, RGBA or CMYK, with any profile in its `info`.

    With `enough`, which is for printing alone, a JPEG may come smaller and sooner, but with that
    many pixels each way. An SVG has that many on its longer side."""
    if is_svg(data):
        file = svg_file(data)
        return rendered(file.markup, file.page, enough or SVG_SIDE)
    too_large = BadPicture(
        f"this picture has over {MOST_PIXELS // 10**6} million pixels, or a side of over "
        f"{MOST_SIDE:,}. Save a smaller copy."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MOST_PIXELS or max(image.size) > MOST_SIDE:
                raise too_large
            if enough:
                image.draft(None, (enough, enough))
            ImageOps.exif_transpose(image, in_place=True)
            profile = image.info.get("icc_profile")
            if image.mode.startswith("I"):  # 16-bit grey, which converting would clip
                image = _eight_bit(image)
            if image.has_transparency_data:
                image = image if image.mode == "RGBA" else image.convert("RGBA")
            elif image.mode not in ("L", "RGB", "CMYK"):
                image = image.convert("L" if image.mode == "1" else "RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except BadPicture:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):
        raise BadPicture(_why_unread(data)) from None
    image.info = {"icc_profile": profile} if profile else {}
    return image


def _why_unread(data: bytes) -> str:
    for start, name, advice in _UNREAD:
        if re.match(start, data[:2000], re.DOTALL):
            return f"this is {name}, which is not read. {advice}"
    return "this is not a whole PNG, JPEG, WebP, GIF or SVG picture. Save it again as one."


def _eight_bit(image: Image.Image) -> Image.Image:
    clear = image.info.pop("transparency", None)
    deep = image.convert("I")
    flat = deep.point(lambda value: value / 257).convert("L")
    if clear is not None:
        flat.putalpha(deep.point([0 if value == clear else 255 for value in range(65536)], "L"))
    return flat


def on_background(image: Image.Image, colour: str) -> Image.Image:
    """In RGB."""
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, colour), image)
    return image if image.mode == "RGB" else image.convert("RGB")
