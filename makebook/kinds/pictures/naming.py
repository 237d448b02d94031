"""What a picture is called in an answer."""

from pathlib import PurePath

from layouts.art import library
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.art.topic import Texts, in_language


def names_of(art: Art) -> Texts:
    """In every language, so that a reissue may change it."""
    if isinstance(art, Illustration):
        return library.topic(art.folder).names[art.name]
    return {"en": PurePath(art.name).stem.replace("-", " ")}


def name_in(art: Art, language: str) -> str:
    return in_language(names_of(art), language)
