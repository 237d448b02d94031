"""The spec's keys about our fixed text."""

from typing import Annotated, get_args

from layouts.text.catalogue import Language
from makebook.spec.values import choice

_LANGUAGE_NAMES = {
    "english": "en",
    "spanish": "es",
    "portuguese": "pt",
    "português": "pt",
    "portugues": "pt",
    "pt_br": "pt",
    "pt_pt": "pt",
    "french": "fr",
    "german": "de",
    "russian": "ru",
    "tamil": "ta",
}


LanguageName = Annotated[str, *choice(get_args(Language), **_LANGUAGE_NAMES)]
Wording = dict[str, str]
