"""Bringing a picture's colours into sRGB, in which everything is printed."""

import io

from PIL import Image, ImageCms

from generator.outlines.pixels import decode

_MODES = {"RGB": "RGB", "GRAY": "L", "CMYK": "CMYK"}  # by a profile's colour space


def in_srgb(image: Image.Image) -> Image.Image:
    """In L, RGB or RGBA. Without a profile that can be used, the colours are taken as they are."""
    if not (transform := _transform(image)):
        return image.convert("RGB") if image.mode == "CMYK" else image
    mode = transform.input_mode
    result = transform.apply(image if image.mode == mode else image.convert(mode))
    if image.mode == "RGBA":
        result.putalpha(image.getchannel("A"))
    return result


def colour_doubt(data: bytes) -> str | None:
    """Why the picture's colours may print wrong, to follow its name."""
    image = decode(data, enough=1)
    if image.info.get("icc_profile") and not _transform(image):
        fault = "has a colour profile that cannot be used"
    elif image.mode == "CMYK" and not image.info.get("icc_profile"):
        fault = "is in CMYK without a colour profile"
    else:
        return None
    return f"{fault}, so its colours may shift. Save it again in sRGB."


def _transform(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    if not (embedded := image.info.get("icc_profile")):
        return None
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(embedded))
        mode = _MODES.get(profile.profile.xcolor_space.strip())
        if not mode or (mode == "CMYK") != (image.mode == "CMYK"):
            return None
        if mode == "L" and image.mode != "L" and not _is_grey(image):
            return None
        return ImageCms.buildTransform(
            profile,
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None


def _is_grey(image: Image.Image) -> bool:
    red, green, blue = (image.getchannel(name).tobytes() for name in "RGB")
    return red == green == blue
