"""The keys of any section whose puzzles are made of words."""

import re
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from layouts.errors import BadSetting
from makebook.spec.asking import Ask
from makebook.spec.section import KindSection
from makebook.spec.values import (
    ONE_OR_MANY_WORDS,
    SCALAR,
    FileName,
    reads,
    whole,
)
from makebook.spec.yaml_reader import typed_form
from makebook.words import nearest, pick, shown

ALL = "all"
MOST_EACH = 100
_LANGUAGES = {
    "english": "en",
    "spanish": "es",
    "french": "fr",
    "german": "de",
    "portuguese": "pt",
    "russian": "ru",
    "tamil": "ta",
    "polish": "pl",
    "czech": "cs",
    "turkish": "tr",
    "greek": "el",
    "italian": "it",
    "dutch": "nl",
    "swedish": "sv",
}
_WORDS = {"type": [*SCALAR, "array", "object"]}


def _as_typed(value: object) -> Any:
    """Plain data, with the keys of maps as the user spelt them."""
    if isinstance(value, dict):
        return {typed_form(key): _as_typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_typed(item) for item in value]
    return None if value is None else str(value)


def _list_name(value: object) -> str:
    from layouts import word_lists

    try:
        return pick(value, (ALL, *word_lists.names()))
    except ValueError:
        hint = nearest(str(value).strip().lower(), word_lists.names())
        raise ValueError(
            f"{shown(value)} is not a bundled list.{hint} Write all, or some of: "
            f"{', '.join(word_lists.names())}. Your own words go under words or file."
        ) from None


def _language(value: object) -> str:
    tag = str(value).strip().lower()
    if tag and tag not in _LANGUAGES and not re.fullmatch(r"[a-z]{2,3}([-_][a-z0-9]+)*", tag):
        raise ValueError(f"{shown(value)} is not a language. Write its code, such as es or pl.")
    return _LANGUAGES.get(tag) or re.split("[-_]", tag)[0]


ListName = Annotated[str, *reads(_list_name, {"type": "string"})]


class WordsSection(KindSection):
    # Settles what could be either a clue or more words, such as a second column.
    wants_clues: ClassVar[bool] = False
    dealt_ahead: ClassVar[bool] = True
    redealt: ClassVar[bool] = False  # a list's words would go missing from the book

    words: Annotated[
        Any, *reads(_as_typed, _WORDS), Ask("Your words", common=True, first=True, control="words")
    ] = None
    """A list or pasted lines: words alone, each word with its clue, or each title with its list."""
    file: Annotated[FileName, Ask("File of words", common=True, first=True, upload="list")] = ""
    """A text, CSV or XLSX file of your words: one list, or many with titles."""
    lists: Annotated[
        tuple[ListName, ...],
        ONE_OR_MANY_WORDS,
        Ask("Our word lists", common=True, offers="word lists", free=False),
    ] = ()
    """Ready-made English lists, each on a theme."""
    words_each: Annotated[int, *whole(1, MOST_EACH), Ask("Words in each puzzle")] | None = None
    """How many words a puzzle takes. By default a short list whole, else as its level suits."""
    language: Annotated[
        str, *reads(_language, {"type": "string"}), Ask("Language of the words")
    ] = ""
    """Its name or code, such as Spanish or pl. By default the book's."""

    @property
    def has_own_words(self) -> bool:
        return self.words is not None or bool(self.file)

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.words is not None and self.file:
            raise BadSetting(("file",), "the words come from words or from a file. Keep one.")
        return self
