"""The whole spec as a model: the one source for validation and for the JSON Schema."""

import re
from typing import Annotated, Any, Self, get_args

from pydantic import Field, model_validator

from layouts.errors import BadSetting
from layouts.pages.manuscript import AnswerPlace
from layouts.parts import Part
from layouts.style import ThemeName
from makebook import limits
from makebook.spec.art_names import TopicName
from makebook.spec.asking import Ask
from makebook.spec.colours import Colours
from makebook.spec.cover import Cover
from makebook.spec.fonts import Fonts
from makebook.spec.insert import InsertSection
from makebook.spec.mixing import AnySection
from makebook.spec.page import Page
from makebook.spec.pupils import LONGEST_NAME, Pupils
from makebook.spec.values import (
    ONE_OR_MANY,
    ONE_OR_MANY_WORDS,
    SCALAR,
    FileName,
    Line,
    Model,
    choice,
    reads,
    text,
    whole,
)
from makebook.spec.wording import LanguageName, Wording
from makebook.version import VERSIONS
from makebook.words import clean_text, shown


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


_ANSWER_WORDS = {"end": "back", "after_each_section": "section", "separately": "separate"}
_NO_ANSWERS = ("none", "no", "false", "off")
_ANSWER_PLACES: dict[object, str] = {
    "back": "At the back",
    "section": "After each section",
    "separate": "In a separate PDF",
    "none": "No answers",
}
_PART_NAMES: dict[object, str] = {
    "title": "Title page",
    "imprint": "Imprint page",
    "contents": "Contents page",
    "instructions": "How-to-play pages",
    "progress": "Progress chart",
    "notes": "Notes pages",
    "seed": "Seed on the imprint page",
    "credit": '"Made with makebook"',
    "checked": '"Checked by computer"',
    "codes": "Codes under puzzles",
    "levels": "Level marks",
    "name-lines": "Name and date lines",
    "references": '"Answer on page 40"',
    "headings": "Page headings",
    "captions": "Lines above puzzles",
}
_Parts = Annotated[
    tuple[Annotated[Part, *choice(get_args(Part))], ...], ONE_OR_MANY_WORDS, Ask(names=_PART_NAMES)
]


class Spec(Model):
    """A makebook puzzle book."""

    title: Annotated[Line, Ask("Title", group="Book", common=True)] = ""
    """For the cover and the title page. By default "Puzzle Book", in the book's language."""
    subtitle: Annotated[str, *text(300), Ask("Subtitle", group="Book", common=True)] = ""
    """Stands under the title."""
    author: Annotated[Line, Ask("Author", group="Book", common=True)] = ""
    """For the title page, the cover and the PDF's properties."""
    language: Annotated[LanguageName, Ask("Language", group="Book", common=True)] = "en"
    """The language of the instructions and headings. For another, use a translation file of your
    own."""
    wording: Annotated[Wording, Ask("Your own wording")] = Field(default_factory=dict)
    """Your own words in place of any of ours, such as "Solutions" for "Answers"."""
    seed: (
        Annotated[int | str, *reads(seed_of, {"type": SCALAR}), Ask("Seed", group="Book")] | None
    ) = None
    """A whole number or any text. The same seed gives the same puzzles, and another gives new ones.
    By default a fresh one each time."""
    version: Annotated[
        int,
        *reads(version_of, {"enum": list(VERSIONS)}),
        Ask("Puzzle version", names={1: "1 (the first)", 2: "2 (for new books)"}),
    ] = 1
    """The way of making puzzles. Take 2 for a new book; a printed one keeps its own."""
    theme: Annotated[
        ThemeName,
        *choice(get_args(ThemeName), largeprint="large-print"),
        Ask("Style", group="Look", common=True, pictures="theme"),
    ] = "classic"
    """The look of the pages. Kids has picture icons, a progress chart and a certificate; large
    print has nothing inside under 16 pt. By default classic, or kids with a topic."""
    topic: Annotated[TopicName, Ask("Topic", group="Look", common=True, default="none")] = ""
    """Pictures that dress the whole book."""
    art: Annotated[FileName, Ask("Your own pictures", group="Look", upload="art")] = ""
    """A folder of your own pictures, to use as a topic. Each is known by its file's name."""
    volume: Annotated[str, *text(30), Ask("Volume", group="Book")] = ""
    """Its number in a series, for the title page, the front and the spine."""
    page: Annotated[Page, Ask(group="Paper and printing")] = Field(default_factory=Page)
    cover: Annotated[Cover, Ask(group="Cover")] = Field(default_factory=Cover)
    colours: Annotated[Colours, Ask(group="Look")] = Field(default_factory=Colours)
    fonts: Annotated[Fonts, Ask(group="Look")] = Field(default_factory=Fonts)
    dedication: Annotated[
        str, *text(600, lines=True), Ask("Dedication", group="Front pages", common=True)
    ] = ""
    """Gets a page of its own."""
    introduction: Annotated[
        str, *text(30_000, lines=True), Ask("Introduction", group="Front pages", common=True)
    ] = ""
    """Comes before the puzzles. Each line is a paragraph."""
    copyright: Annotated[
        str, *text(2000, lines=True), Ask("Copyright notice", group="Front pages")
    ] = ""
    """For the imprint page, as you want it printed."""
    isbn: (
        Annotated[
            str,
            *reads(_isbn, {"type": ["string", "integer"]}),
            Ask("ISBN", takes="13 or 10 digits", group="Front pages"),
        ]
        | None
    ) = None
    """Its 13 or 10 digits, for the imprint page. The check digit is verified."""
    title_image: Annotated[
        FileName, Ask("Title page picture", group="Front pages", common=True, upload="picture")
    ] = ""
    """A photo or picture for the title page. Without one, a book printed at home takes the
    cover's."""
    name: Annotated[str, *text(LONGEST_NAME), Ask("Made for", group="Book")] = ""
    """The name of the person whom the book is for. It fills the certificate, and {name} in your
    texts."""
    pupils: Annotated[Pupils, Ask("Class list", group="Class", common=True)] = ()
    """Names, or a CSV or XLSX file of them: each gets a set of sheets of their own. A level after
    a name (beginner, easy, medium, hard or expert) replaces the sections' own, usually easy."""
    answers: (
        Annotated[
            AnswerPlace,
            *choice(get_args(AnswerPlace), **_ANSWER_WORDS),
            Ask("Answers", group="Book", common=True, names=_ANSWER_PLACES),
        ]
        | None
    ) = None
    """Where the answers are printed. By default at the back; separate for a class."""
    omit: Annotated[_Parts, Ask("Leave out", group="Book")] = ()
    """Pages and pieces to leave out."""
    show: Annotated[_Parts, Ask("Put back", group="Book")] = ()
    """Pages and pieces to print although this sort of book would leave them out."""
    avoid: Annotated[
        tuple[FileName, ...], ONE_OR_MANY, Ask("Earlier books in the series", upload="edition")
    ] = ()
    """The edition.json files of earlier books, whose puzzles must not appear again."""
    redo: Annotated[
        tuple[Annotated[int, *whole(1, limits.PUZZLES)], ...],
        ONE_OR_MANY_WORDS,
        Ask("Puzzles drawn again"),
    ] = ()
    """The numbers of puzzles to swap for others. Repeat a number for yet another."""
    sections: Annotated[tuple[AnySection, ...], Field(min_length=1, max_length=limits.SECTIONS)]
    """The runs of puzzles and your own pages, in order."""

    @model_validator(mode="before")
    @classmethod
    def _no_answers_is_an_omission(cls, data: Any) -> Any:
        if not isinstance(data, dict) or str(data.get("answers")).lower() not in _NO_ANSWERS:
            return data
        omit = data.get("omit") or []
        omit = omit.split(",") if isinstance(omit, str) else omit
        return (
            data | {"answers": None, "omit": [*omit, "answers"]}
            if data.get("answers") is not None
            else data
        )

    @model_validator(mode="before")
    @classmethod
    def _pictures_suit_children(cls, data: Any) -> Any:
        if isinstance(data, dict) and (data.get("topic") or data.get("art")):
            return data | {"theme": data.get("theme") or "kids"}
        return data

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if both := next((part for part in self.show if part in self.omit), None):
            raise BadSetting(("show",), f"{both} is also under omit. Keep one.")
        if self.name and self.pupils:
            raise BadSetting(("name",), "each of the pupils has a name. Remove this line.")
        if all(isinstance(section, InsertSection) for section in self.sections):
            raise BadSetting(
                ("sections",), 'there are no puzzles. Add one, such as "- kind: maze".'
            )
        return self
