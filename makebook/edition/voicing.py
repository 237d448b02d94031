"""The fixed text that a book's settings ask for."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace

from layouts.errors import BadSetting
from layouts.text.catalogue import LANGUAGES, catalogue
from layouts.text.voice import Voice, our_voice, voice_from
from makebook.edition.model import Settings
from makebook.files.assets import Assets
from makebook.files.json_data import typed


@dataclass(frozen=True)
class _Stored:
    tag: str
    texts: dict[str, str]


def stored_catalogue(tag: str, texts: Mapping[str, str]) -> bytes:
    """The user's catalogue as an edition keeps it: read and checked, whatever its file was like."""
    return json.dumps({"tag": tag, "texts": dict(texts)}, ensure_ascii=False).encode()


def voice_of(settings: Settings, assets: Assets) -> Voice:
    ours = next((language for language in LANGUAGES if language == settings.language), None)
    voice = our_voice(ours) if ours else _own_voice(settings.language, assets)
    owner = {"name": settings.owner.name, "first": settings.owner.first} if settings.owner else {}
    return replace(voice, texts={**voice.texts, **settings.wording}, owner=owner)


def _own_voice(name: str, assets: Assets) -> Voice:
    if name not in assets.kept:
        raise BadSetting(
            ("language",),
            f"the edition does not hold {name}, and a reissue reads no other file. Write "
            f'"language: {name}" in the spec and build it again: the same seed gives the same '
            "puzzles.",
        )
    own = typed(_Stored, json.loads(assets.kept[name]))
    return voice_from(own.tag, {key: own.texts[key] for key in catalogue("en") if key in own.texts})
