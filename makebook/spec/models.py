"""The spec as models: the one source for validation, the JSON Schema and the list of keys."""

import re
from typing import TYPE_CHECKING, Annotated, Any, Self, Union, get_args

from PIL import ImageColor
from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from layouts.drawing import INCH, MM, Point
from layouts.errors import BadSetting
from layouts.pages.manuscript import Omittable
from layouts.printers import PAPER_SIZES, Ink, Paper, Press, PrinterName
from layouts.style import ThemeName
from layouts.text.catalogue import Language
from makebook import limits
from makebook.kinds import KINDS, kind_name
from makebook.spec.section import KindSection, Section
from makebook.spec.values import (
    ONE_OR_MANY,
    ONE_OR_MANY_WORDS,
    SCALAR,
    TIMES,
    FileName,
    Line,
    Model,
    Switch,
    choice,
    clean_text,
    nearest,
    reads,
    shown,
    text,
)

PAGE_SIDES = (100 * MM, 450 * MM)
_UNIT = r'\s*(mm|cm|inches|inch|in|"|”|″|)'
_LENGTH = r"(\d{1,4}(?:[.,]\d{1,4})?)"


def trim_of(size: str) -> Point:
    if size in PAPER_SIZES:
        return PAPER_SIZES[size]
    width, height = map(float, size[:-2].split("x"))
    unit = INCH if size.endswith("in") else MM
    return width * unit, height * unit


def _page_size(value: object) -> str:
    """A paper's name, or its measures in the one form that `trim_of` reads."""
    typed = str(value).strip().lower()
    if (
        name := re.sub(r"[\s_]+", "-", typed).removeprefix("us-").removeprefix("din-")
    ) in PAPER_SIZES:
        return name
    if not (match := re.fullmatch(f"{_LENGTH}{_UNIT}{TIMES}{_LENGTH}{_UNIT}", typed)):
        raise ValueError(
            f"{shown(value)} is not a page size.{nearest(typed, PAPER_SIZES)} Write "
            f"{', '.join(PAPER_SIZES)}, or width by height such as 6x9in or 170x240mm."
        )
    millimetres = {"mm": 1, "cm": 10}.get(match[4] or match[2])
    if match[2] and millimetres != {"mm": 1, "cm": 10}.get(match[2]):
        raise ValueError(f"{shown(value)} mixes units. Write both sides in one, such as 170x240mm.")
    width, height = (float(match[n].replace(",", ".")) * (millimetres or 1) for n in (1, 3))
    size = f"{width:g}x{height:g}{'mm' if millimetres else 'in'}"
    if not all(PAGE_SIDES[0] <= side <= PAGE_SIDES[1] for side in trim_of(size)):
        raise ValueError(
            f"a page of {size} is past the limits: each side must be 100 to 450 mm (4 to 17.7 "
            "inches). Measures without a unit are inches; write 170x240mm for millimetres."
        )
    return size


def _colour(value: object) -> str:
    typed = str(value).strip().lower().replace(" ", "")
    try:
        return (
            "#"
            + bytes(
                ImageColor.getrgb(f"#{typed}" if re.fullmatch("[0-9a-f]{6}", typed) else typed)[:3]
            ).hex()
        )
    except ValueError:
        raise ValueError(
            f'{shown(value)} is not a colour. Write a name such as teal, or "#0f8b8d" in quotes.'
        ) from None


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
            f"this ISBN has a mistyped digit: its check digit would be {check}, not {signs[-1]}. Copy it again."
        )
    return typed


def seed_of(value: object) -> int | str:
    """A number where writing it back gives the same text; else the text as typed."""
    if not (typed := clean_text(value, 200)):
        raise ValueError("this is empty. Write a whole number or any text.")
    return int(typed) if re.fullmatch(r"0|-?[1-9][0-9]{0,14}", typed) else typed


def _version(value: object) -> int:
    if str(value).strip() != "1":
        raise ValueError(
            f"this makebook knows only version 1, not {shown(value)}. Update makebook, or write 1."
        )
    return 1


Colour = Annotated[str, *reads(_colour, {"type": "string"})] | None
_LANGUAGE_NAMES = {
    "english": "en",
    "spanish": "es",
    "french": "fr",
    "german": "de",
    "russian": "ru",
    "tamil": "ta",
}


class Page(Model):
    size: Annotated[
        str, *reads(_page_size, {"type": "string", "examples": [*PAPER_SIZES, "6x9", "170x240mm"]})
    ] = "letter"
    """A paper's name, or width by height: 6x9 (inches), 170x240mm."""
    printer: Annotated[PrinterName, *choice(get_args(PrinterName), amazon="kdp")] = "home"
    """Sets the margins, bleed and page limits. kdp and lulu also get a cover."""
    ink: (
        Annotated[
            Ink,
            *choice(
                get_args(Ink),
                color="colour",
                premium_color="premium-colour",
                black_and_white="black",
            ),
        ]
        | None
    ) = None
    """By default colour at home, and black for kdp and lulu."""
    paper: Annotated[Paper, *choice(get_args(Paper))] = "white"
    """Changes the thickness of the spine."""
    booklet: Switch = False
    """Also write booklet.pdf: two pages a side, to fold and staple."""

    @property
    def press(self) -> Press:
        ink = self.ink or ("colour" if self.printer == "home" else "black")
        return Press(self.printer, trim_of(self.size), ink, self.paper)

    @model_validator(mode="after")
    def _printable(self) -> Self:
        try:
            self.press.check_stock()
        except BadSetting as error:
            raise BadSetting(error.setting[1:], error.reason) from None
        if self.booklet and self.press.commercial:
            raise BadSetting(
                ("booklet",),
                "a booklet is for printing at home. Remove it, or write printer: home.",
            )
        return self


class Cover(Model):
    blurb: Annotated[str, *text(2000, lines=True)] = ""
    """The text on the back."""
    image: FileName = ""
    """A PNG or JPEG to fill the front, in place of the puzzle art."""
    lettering: Switch = True
    """Print the title and author over the image. Turn it off if the image has its own."""


class Colours(Model):
    accent: Colour = None
    """Headings, numbers and tints."""
    ink: Colour = None
    """Text, walls and grids."""
    answer: Colour = None
    """Answer paths."""
    cover: Colour = None
    """The cover's background. By default the accent, if you set one."""
    highlight: Colour = None
    """The cover's band and badge."""


class Fonts(Model):
    body: FileName = ""
    """andika, charis, noto-sans, or a .ttf file."""
    heading: FileName = ""
    """The same, for titles."""
    digits: FileName = ""
    """The same, for what stands in the grids."""
    fallback: FileName = ""
    """A .ttf file for characters that the others lack."""


def _tag(section: Any) -> str | None:
    if isinstance(section, dict):
        return "mixed" if "mix" in section else section.get("kind")
    return getattr(section, "kind", "mixed")


def _with_kind(section: Any) -> Any:
    """The section with its kind spelled our way; `kind: [a, b]` is short for a mix."""
    if isinstance(section, str):
        section = {"kind": section}
    if not isinstance(section, dict):
        raise ValueError(f"{shown(section)} is not a section. Write kind: maze, for example.")
    if "mix" in section:
        return {key: value for key, value in section.items() if (key, value) != ("kind", "mixed")}
    if isinstance(kinds := section.get("kind"), list):
        return {key: value for key, value in section.items() if key != "kind"} | {"mix": kinds}
    if kinds is None:
        typo = next((key for key in section if nearest(str(key), ["kind"]) or key == "type"), None)
        hint = f' Did you mean "kind" for "{typo}"?' if typo else ""
        raise BadSetting(
            (typo or "kind",), f"this section has no kind.{hint} Write kind: {' or '.join(KINDS)}."
        )
    try:
        return section | {"kind": kind_name(kinds)}
    except ValueError as error:
        raise BadSetting(("kind",), str(error)) from None


def _part(section: Any) -> Any:
    if _tag(section := _with_kind(section)) == "mixed":
        raise ValueError("a mix cannot hold another mix. Give each of its parts one kind.")
    return section


_TAGGED = tuple(Annotated[kind.section, Tag(name)] for name, kind in KINDS.items())
if TYPE_CHECKING:
    Part = KindSection
else:
    Part = Annotated[Union[*_TAGGED], Discriminator(_tag), BeforeValidator(_part)]


class MixedSection(Section):
    mix: Annotated[tuple[Part, ...], Field(min_length=1)]
    """Kinds that take turns, each with its own keys."""

    @model_validator(mode="before")
    @classmethod
    def _share_difficulty(cls, data: Any) -> Any:
        """Parts are checked against the levels that they will be made at."""
        if not (
            isinstance(data, dict) and isinstance(data.get("mix"), list) and data.get("difficulty")
        ):
            return data
        parts = [{"kind": part} if isinstance(part, str) else part for part in data["mix"]]
        shared = {"difficulty": data["difficulty"]}
        return data | {"mix": [shared | part if isinstance(part, dict) else part for part in parts]}

    @model_validator(mode="after")
    def _parts_are_bare(self) -> Self:
        for index, part in enumerate(self.mix):
            for key in ("title", "count", "per_page", "answers_per_page"):
                if getattr(part, key):
                    raise BadSetting(
                        ("mix", index, key),
                        "this belongs to the whole section. Move it beside mix.",
                    )
        return self


if TYPE_CHECKING:
    AnySection = KindSection | MixedSection
else:
    AnySection = Annotated[
        Union[*_TAGGED, Annotated[MixedSection, Tag("mixed")]],
        Discriminator(_tag),
        BeforeValidator(_with_kind),
    ]


def parts_of(section: AnySection) -> tuple[KindSection, ...]:
    return section.mix if isinstance(section, MixedSection) else (section,)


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
    version: Annotated[int, *reads(_version, {"const": 1})] = 1
    """Which release's way of making puzzles to use."""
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
