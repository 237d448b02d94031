"""Finding pictures and topics by name: the user's first, then the library's."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from layouts.art import library
from layouts.art.art import Art
from layouts.art.own import OwnArt
from layouts.art.topic import Topic
from layouts.errors import BadSetting
from makebook.errors import Setting
from makebook.files.assets import IN_FOLDER, Assets
from makebook.files.own_topic import TOPIC_FILE, own_topic, stored_topic
from makebook.limits import MB
from makebook.words import nearest, picture_name

OWN_TOPIC = "own"  # the name of the topic that the spec's `art` folder makes
MOST_PICTURES = 200
FOLDER_BYTES = 100 * MB
MOST_LISTED = 30
ENDINGS = (".svg", ".svgz", ".png", ".webp", ".gif", ".jpg", ".jpeg", ".jfif")  # the best first

_SETTING = ("art",)
_UNSEEN = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")  # a system's own files
_KINDS = "SVG, PNG, JPEG, WebP or GIF"

Warn = Callable[[Setting, str], None]


def keep_art_folder(name: str, assets: Assets, warn: Warn) -> None:
    """Store its pictures, so that `art_of` and `topic_of` find them without the folder."""
    files = assets.listing(name, _SETTING)
    files = [f for f in files if f.name[0] not in ".~" and f.name.lower() not in _UNSEEN]
    topic_file = next((file for file in files if file.name.lower() == TOPIC_FILE), None)
    pictures = [file for file in files if file.suffix.lower() in ENDINGS and file.is_file()]
    if len(pictures) > MOST_PICTURES or sum(f.stat().st_size for f in pictures) > FOLDER_BYTES:
        raise BadSetting(
            _SETTING,
            f"{name} is over the limit of {MOST_PICTURES} pictures or {FOLDER_BYTES // MB} MB. "
            "Give the pictures that the book needs a folder of their own.",
        )
    if others := [file.name for file in files if file not in (*pictures, topic_file)]:
        warn(_SETTING, f"only {_KINDS} files are pictures. Left out: {_listed(others)}.")
    taken: dict[str, Path] = {}
    faults = []
    for file in sorted(pictures, key=lambda file: ENDINGS.index(file.suffix.lower())):
        if (stem := _stem(file)) in taken:
            warn(_SETTING, f'{file.name} is left out: "{stem}" is {taken[stem].name}. Rename one.')
            continue
        try:
            data, doubts = assets.checked_picture(f"{name.rstrip('/')}/{file.name}", _SETTING)
        except BadSetting as fault:
            faults.append(fault.reason)
            continue
        assets.kept[IN_FOLDER + stem], taken[stem] = data, file
        for doubt in doubts:
            warn(_SETTING, doubt)
    if not taken:
        raise BadSetting(_SETTING, faults[0] if faults else f"{name} has no {_KINDS} file in it.")
    for reason in faults:
        warn(_SETTING, f"{reason} It is left out.")
    assets.kept[IN_FOLDER + TOPIC_FILE] = stored_topic(topic_file, sorted(taken))


def _stem(file: Path) -> str:
    try:
        return picture_name(unicodedata.normalize("NFC", file.stem).replace(".", " ")) or "picture"
    except ValueError:  # a name that no spec could hold
        return re.sub("[^a-z0-9]+", "-", file.stem.lower())


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else ""
    return ", ".join(names[:MOST_LISTED]) + more


def _own_pictures(assets: Assets) -> dict[str, Art]:
    stems = sorted(
        name.removeprefix(IN_FOLDER) for name in assets.kept if name.startswith(IN_FOLDER)
    )
    return {s: OwnArt(s, assets.kept[IN_FOLDER + s]) for s in stems if s != TOPIC_FILE}


def art_of(name: str, assets: Assets, setting: Setting = ()) -> Art:
    """`name` is a stem in the `art` folder, a library picture or a file, which is then kept."""
    if "." in name:
        return OwnArt(name, assets.keep_picture(name, setting))
    if data := assets.kept.get(IN_FOLDER + name):
        return OwnArt(name, data)
    if name in library.pictures():
        return library.pictures()[name]
    own = list(_own_pictures(assets))
    if not (hint := nearest(name, [*own, *library.pictures()])):
        whose = "Your art has" if own else "The library has"
        hint = f" {whose}: {_listed(own or sorted(library.pictures()))}."
    raise BadSetting(
        setting, f'there is no picture "{name}".{hint} For a file, give its ending, such as .png.'
    )


def topic_of(name: str, assets: Assets) -> Topic | None:
    if name == OWN_TOPIC:
        return own_topic(name, assets.kept[IN_FOLDER + TOPIC_FILE], _own_pictures(assets))
    return library.topic(name) if name else None
