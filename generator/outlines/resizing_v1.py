"""Version 1 resizes with Pillow, whose rounding its seeds therefore depend on."""

from PIL import Image


def shrunk(image: Image.Image, side: int) -> Image.Image:
    image.thumbnail((side, side), Image.Resampling.BOX, reducing_gap=None)
    return image


def resized(dark: Image.Image, size: tuple[int, int]) -> list[int]:
    bits = dark.resize(size, Image.Resampling.BOX).point(lambda v: 48 + (v > 127)).tobytes()
    return [int(bits[at : at + size[0]][::-1], 2) for at in range(0, len(bits), size[0])]
