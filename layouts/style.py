"""The look of one book: its theme, with the user's overrides, in its language and ink."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Literal

from layouts.art.topic import Topic
from layouts.colours import deepened, grey, mix, strength
from layouts.drawing import MM, WHITE
from layouts.parts import Part
from layouts.printers import Printer
from layouts.text.catalogue import Language
from layouts.text.fonts import Face, Font, face
from layouts.text.typeset import Type
from layouts.text.voice import Voice, our_voice

if TYPE_CHECKING:  # a design draws with a style
    from layouts.designs.design import Design

ThemeName = Literal["kids", "classic", "large-print"]
Role = Literal["body", "bold", "heading", "digits", "givens"]

PALEST_WASH = 0.1  # the least share of the accent that a drawing asks for


@dataclass(frozen=True)
class Sizes:
    smallest: float  # nothing is ever set smaller
    small: float
    body: float
    heading: float
    title: float


@dataclass(frozen=True)
class Style:
    voice: Voice
    design: "Design"
    rewards: bool
    weight: float
    sizes: Sizes
    faces: Mapping[Role, Face]
    pencil: Mapping[str, float]  # points
    hairline: float  # the thinnest line that the printer holds
    least_tint: float  # and the palest tint
    black: bool
    ink: str
    muted: str
    answer: str
    accents: tuple[str, ...]
    cover: str
    highlight: str
    hidden: frozenset[Part] = frozenset()
    topic: Topic | None = None
    section_topics: tuple[Topic | None, ...] = ()  # of each puzzle section that has its own

    def shows(self, part: Part) -> bool:
        return part not in self.hidden

    @property
    def language(self) -> str:
        return self.voice.tag

    @property
    def rtl(self) -> bool:
        """Whether the book's language runs right to left."""
        return self.voice.rtl

    @property
    def accent(self) -> str:
        return self.accents[0]

    @property
    def tint(self) -> str:
        """A background that is light enough to write on."""
        return deepened(mix(WHITE, self.accent, 0.14), self.least_tint)

    def wash(self, share: float) -> str:
        """This share of the accent, on white. If the printer would lose the palest, all are
        deepened by as much, and so stay apart."""
        full = strength(self.accent)
        lift = max(0, self.least_tint - PALEST_WASH * full)
        wanted = share * full + lift if lift else 0
        return deepened(mix(WHITE, self.accent, share), max(self.least_tint, wanted))

    @property
    def rule(self) -> str:
        return deepened(mix(WHITE, self.ink, 0.55), self.least_tint)

    def for_section(self, index: int) -> "Style":
        """`index` counts the sections that have puzzles."""
        own = self.section_topics[index] if index < len(self.section_topics) else None
        accents = self.accents
        if own and not self.black:
            accents = tuple(own.palette.get("accents", accents))
        turn = index % len(accents)
        if not (turn or own):
            return self
        return replace(self, accents=accents[turn:] + accents[:turn], topic=own or self.topic)

    def paint(self, colour: str) -> str:
        """A colour of our art, in this book's ink. Pale ones are deepened, and keep their order."""
        colour = grey(colour) if self.black else colour
        if not self.least_tint:
            return colour
        return deepened(colour, self.least_tint + strength(colour) / 2)

    def line(self, width: float) -> float:
        return max(self.hairline, width * self.weight)

    def type(self, role: Role, size: float, colour: str | None = None) -> Type:
        """Callers that scale type with a grid first make sure, by its `Room`, that it may."""
        spacing = 1.18 if role == "heading" and not self.voice.tall else 1.38
        return Type(self.faces[role], size, colour or self.ink, spacing, rtl=self.rtl)

    def say(self, key: str, **values: object) -> str:
        return self.voice.say(key, values)


@cache
def _theme(name: ThemeName) -> Mapping[str, Any]:
    return tomllib.loads((files("layouts") / "themes" / f"{name}.toml").read_text(encoding="utf-8"))


def make_style(
    theme_name: ThemeName,
    language: Language,
    black: bool,
    printer: Printer,
    colours: Mapping[str, Any],
    fonts: Mapping[str, str | Font],
) -> Style:
    theme = _theme(theme_name)
    palette = {**theme["colours"], **colours}
    if accent := palette.pop("accent", None):
        palette["accents"] = [accent]
        palette["cover"] = colours.get("cover", accent)
    palette["accents"] = tuple(palette["accents"])
    if black:  # chosen greys: converted colours would give washed-out walls and text
        palette |= {"ink": "#000000", "answer": "#808080", "accents": ("#333333",)}
        palette |= {name: grey(palette[name]) for name in ("muted", "highlight")}
    palest = printer.palest
    for name in ("ink", "muted", "cover", "highlight"):
        palette[name] = deepened(palette[name], palest)
    palette["answer"] = deepened(palette["answer"], 1.5 * palest)  # trails are a tint of it
    palette["accents"] = tuple(deepened(accent, palest) for accent in palette["accents"])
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
        our_voice(language),
        import_module(f"layouts.designs.{theme['design']}").DESIGN,
        theme["rewards"],
        theme["weight"],
        Sizes(**theme["sizes"]),
        faces,
        pencil,
        printer.hairline,
        palest,
        black,
        **palette,
    )
