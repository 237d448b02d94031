"""A picture file that cannot be used, and how large one may be."""

MOST_PIXELS = 65_000_000  # a phone's "64 megapixels" are a little over that
MOST_SIDE = 20_000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


class BadPicture(ValueError):
    """The message says what is wrong, and what to do."""
