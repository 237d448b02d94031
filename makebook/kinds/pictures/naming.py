"""What a picture is called in an answer."""

from pathlib import PurePath

from layouts.art import library
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.art.topic import Texts
from makebook.files.artwork import OWN_TOPIC, topic_of
from makebook.files.assets import IN_FOLDER, Assets


def names_of(art: Art, assets: Assets | None = None) -> Texts:
    """In every language, so that a reissue may change it. `assets` bring the names that the `art`
    folder's topic.toml gives."""
    if isinstance(art, Illustration):
        return library.topic(art.folder).names[art.name]
    if assets and IN_FOLDER + art.name in assets.kept and (own := topic_of(OWN_TOPIC, assets)):
        return own.names[art.name]
    return {"en": PurePath(art.name).stem.replace("-", " ")}
