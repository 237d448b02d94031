"""The fixed text of one book, and what its script asks of the page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

import regex

from layouts.text.catalogue import Language, catalogue, filled, without_placeholders
from layouts.text.direction import is_rtl, turned

_TALL = regex.compile(r"[\p{L}--[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]]", regex.V1)


@dataclass(frozen=True)
class Voice:
    tag: str  # of its language, such as pt-BR
    texts: Mapping[str, str] = field(repr=False)
    rtl: bool
    tall: bool  # its letters need more room between the lines of a heading
    owner: Mapping[str, str] = field(default_factory=dict)  # fills {name} and {first}

    def say(self, key: str, values: Mapping[str, object]) -> str:
        text = filled(self.texts[key], {**self.owner, **values})
        return turned(text) if self.rtl else text


@cache
def our_voice(language: Language) -> Voice:
    return voice_from(language, catalogue(language))


def voice_from(tag: str, texts: Mapping[str, str]) -> Voice:
    """English stands in for what `texts` lacks. Its script is that of most that is translated."""
    english = catalogue("en")
    own = [
        without_placeholders(text) for key, text in texts.items() if text not in ("", english[key])
    ]
    rtl = 2 * sum(map(is_rtl, own)) > len(own)
    tall = 2 * sum(bool(_TALL.search(text)) for text in own) > len(own)
    return Voice(tag, {**english, **texts}, rtl, tall)
