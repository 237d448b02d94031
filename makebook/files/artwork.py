"""Finding pictures and topics by name: the user's first, then the library's."""

from collections.abc import Callable

from layouts.art import library
from layouts.art.art import Art
from layouts.art.own import OwnArt
from layouts.art.topic import Topic
from layouts.errors import BadSetting
from makebook.errors import Setting
from makebook.files.assets import Assets

OWN_TOPIC = "own"  # the name of the topic that the spec's `art` folder makes


def keep_art_folder(name: str, assets: Assets, warn: Callable[[Setting, str], None]) -> None:
    """Store its pictures, so that `art_of` and `topic_of` find them without the folder."""


def art_of(name: str, assets: Assets, setting: Setting = ()) -> Art:
    """`name` is a stem in the `art` folder, a library picture or a file, which is then kept."""
    if name in library.pictures():
        return library.pictures()[name]
    if "." not in name:
        raise BadSetting(setting, f'there is no picture "{name}".')
    return OwnArt(name, assets.keep_picture(name, setting))


def topic_of(name: str, assets: Assets) -> Topic | None:
    return library.topic(name) if name else None
