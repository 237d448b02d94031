"""Finding the pictures that a cover names."""

from contextlib import suppress

from layouts.covers.choices import CoverPicture
from layouts.errors import BadSetting
from makebook.errors import Setting
from makebook.files.artwork import art_of
from makebook.files.assets import Assets


def cover_picture(name: str, assets: Assets, setting: Setting) -> CoverPicture | None:
    """A photo keeps all its pixels, which art does not."""
    if not name:
        return None
    if name.lower().endswith(".svg"):
        return CoverPicture(name, art_of(name, assets, setting))
    if "." not in name:
        try:
            return CoverPicture(name, art_of(name, assets, setting))
        except BadSetting:
            with suppress(BadSetting):  # a file need not have an ending
                return CoverPicture(name, assets.keep_picture(name, setting))
            raise
    return CoverPicture(name, assets.keep_picture(name, setting))
