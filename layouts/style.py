"""The look of one book: its theme, with the user's overrides, in its language and ink."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING, Literal

from layouts.colours import grey, mix
from layouts.drawing import MM, WHITE
from layouts.printers import Printer
from layouts.text.catalogue import Language, catalogue
from layouts.text.fonts import Face, Font, face
from layouts.text.typeset import Type

if TYPE_CHECKING:  # a design draws with a style
    from layouts.designs.design import Design

ThemeName = Literal["kids", "classic", "large-print"]
Role = Literal["body", "bold", "heading", "digits", "givens"]


@dataclass(frozen=True)
class Sizes:
    smallest: float  # nothing is ever set smaller
    small: float
    body: float
    heading: float
    title: float


@dataclass(frozen=True)
class Style:
    language: Language
    design: "Design"
    rewards: bool
    weight: float
    sizes: Sizes
    faces: Mapping[Role, Face]
    pencil: Mapping[str, float]  # points
    hairline: float  # the thinnest line that the printer holds
    black: bool
    ink: str
    muted: str
    answer: str
    accents: tuple[str, ...]
    cover: str
    highlight: str

    @property
    def accent(self) -> str:
        return self.accents[0]

    @property
    def tint(self) -> str:
        """A background that is light enough to write on."""
        return self.wash(0.14)

    def wash(self, share: float) -> str:
        """This share of the accent, on white."""
        return mix(WHITE, self.accent, share)

    @property
    def rule(self) -> str:
        return mix(WHITE, self.ink, 0.55)

    def for_section(self, index: int) -> "Style":
        turn = index % len(self.accents)
        return replace(self, accents=self.accents[turn:] + self.accents[:turn]) if turn else self

    def paint(self, colour: str) -> str:
        """A colour of our art, in this book's ink."""
        return grey(colour) if self.black else colour

    def line(self, width: float) -> float:
        return max(self.hairline, width * self.weight)

    def type(self, role: Role, size: float, colour: str | None = None) -> Type:
        """Callers that scale type with a grid first make sure, by its `Room`, that it may."""
        spacing = 1.18 if role == "heading" and self.language != "ta" else 1.38
        return Type(self.faces[role], size, colour or self.ink, spacing)

    def say(self, key: str, **values: object) -> str:
        return catalogue(self.language)[key].format(**values)


def make_style(
    theme_name: ThemeName,
    language: Language,
    black: bool,
    printer: Printer,
    colours: Mapping[str, str],
    fonts: Mapping[str, str | Font],
) -> Style:
    source = (files("layouts") / "themes" / f"{theme_name}.toml").read_text(encoding="utf-8")
    theme = tomllib.loads(source)
    palette = {**theme["colours"], **colours}
    if accent := palette.pop("accent", None):
        palette["accents"] = [accent]
        palette["cover"] = colours.get("cover", accent)
    palette["accents"] = tuple(palette["accents"])
    if black:  # chosen greys: converted colours would give washed-out walls and text
        palette |= {"ink": "#000000", "answer": "#808080", "accents": ("#333333",)}
        palette |= {name: grey(palette[name]) for name in ("muted", "highlight")}
    chosen = {**theme["fonts"], **fonts}
    own = tuple(font for font in fonts.values() if isinstance(font, Font))
    faces: dict[Role, Face] = {
        "body": face(chosen["body"], False, own),
        "bold": face(chosen["body"], True, own),
        "heading": face(chosen["heading"], True, own),
        "digits": face(chosen["digits"], False, own),
        "givens": face(chosen["digits"], True, own),
    }
    pencil = {name: millimetres * MM for name, millimetres in theme["pencil"].items()}
    return Style(
        language,
        import_module(f"layouts.designs.{theme['design']}").DESIGN,
        theme["rewards"],
        theme["weight"],
        Sizes(**theme["sizes"]),
        faces,
        pencil,
        printer.hairline,
        black,
        **palette,
    )
