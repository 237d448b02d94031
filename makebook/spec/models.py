"""The whole spec as a model: the one source for validation and for the JSON Schema."""

import re
from typing import Annotated, get_args

from pydantic import Field

from layouts.pages.manuscript import Omittable
from layouts.style import ThemeName
from layouts.text.catalogue import Language
from makebook import limits
from makebook.spec.colours import Colours
from makebook.spec.cover import Cover
from makebook.spec.fonts import Fonts
from makebook.spec.mixing import AnySection
from makebook.spec.page import Page
from makebook.spec.values import (
    ONE_OR_MANY,
    ONE_OR_MANY_WORDS,
    SCALAR,
    FileName,
    Line,
    Model,
    choice,
    clean_text,
    reads,
    shown,
    text,
)
from makebook.version import VERSIONS

_LANGUAGE_NAMES = {
    "english": "en",
    "spanish": "es",
    "french": "fr",
    "german": "de",
    "russian": "ru",
    "tamil": "ta",
}


def _isbn(value: object) -> str:
    typed = re.sub(r"(?i)^isbn(-1[03])?:?\s*", "", clean_text(value, 40))
    signs = re.sub(r"[-\s‐‑–]", "", typed).upper()
    if re.fullmatch(r"97[89][0-9]{10}", signs):
        check = str(-sum(int(d) * (3 if n % 2 else 1) for n, d in enumerate(signs[:12])) % 10)
    elif re.fullmatch(r"[0-9]{9}[0-9X]", signs):
        check = "0123456789X"[sum(int(d) * n for n, d in enumerate(signs[:9], 1)) % 11]
    else:
        raise ValueError(
            f"{shown(value)} is not an ISBN. Write its 13 digits (978 or 979 first), or its 10."
        )
    if signs[-1] != check:
        raise ValueError(
            f"this ISBN has a mistyped digit: its check digit would be {check}, not "
            f"{signs[-1]}. Copy it again."
        )
    return typed


def seed_of(value: object) -> int | str:
    """A number where writing it back gives the same text; else the text as typed."""
    if not (typed := clean_text(value, 200)):
        raise ValueError("this is empty. Write a whole number or any text.")
    return int(typed) if re.fullmatch(r"0|-?[1-9][0-9]{0,14}", typed) else typed


def version_of(value: object) -> int:
    if (typed := str(value).strip().removesuffix(".0")) not in map(str, VERSIONS):
        raise ValueError(
            f"this makebook knows versions up to {VERSIONS[-1]}, not {shown(value)}. "
            f"Update makebook, or write {VERSIONS[-1]}."
        )
    return int(typed)


class Spec(Model):
    """A makebook puzzle book."""

    title: Line = ""
    """By default "Puzzle Book", in the book's language."""
    subtitle: Annotated[str, *text(300)] = ""
    """Stands under the title."""
    author: Line = ""
    """For the title page, the cover and the PDF's properties."""
    language: Annotated[Language, *choice(get_args(Language), **_LANGUAGE_NAMES)] = "en"
    """The language of the fixed text."""
    seed: Annotated[int | str, *reads(seed_of, {"type": SCALAR})] | None = None
    """A whole number or any text. The same seed gives the same puzzles."""
    version: Annotated[int, *reads(version_of, {"enum": list(VERSIONS)})] = 1
    """The way of making puzzles. Write 2 for a new book; a printed one keeps its own."""
    theme: Annotated[ThemeName, *choice(get_args(ThemeName), largeprint="large-print")] = "classic"
    """The look of the pages."""
    page: Page = Field(default_factory=Page)
    cover: Cover = Field(default_factory=Cover)
    colours: Colours = Field(default_factory=Colours)
    fonts: Fonts = Field(default_factory=Fonts)
    dedication: Annotated[str, *text(600, lines=True)] = ""
    """Gets a page of its own."""
    introduction: Annotated[str, *text(30_000, lines=True)] = ""
    """Comes before the puzzles. Each line is a paragraph."""
    copyright: Annotated[str, *text(2000, lines=True)] = ""
    """For the imprint page, as you want it printed."""
    isbn: Annotated[str, *reads(_isbn, {"type": ["string", "integer"]})] | None = None
    """For the imprint page. Its check digit is verified."""
    omit: Annotated[
        tuple[Annotated[Omittable, *choice(get_args(Omittable))], ...], ONE_OR_MANY_WORDS
    ] = ()
    """Pages to leave out, as for worksheets."""
    avoid: Annotated[tuple[FileName, ...], ONE_OR_MANY] = ()
    """The edition.json files of earlier books, whose puzzles must not appear again."""
    sections: Annotated[tuple[AnySection, ...], Field(min_length=1, max_length=limits.SECTIONS)]
    """The runs of puzzles, in order."""
