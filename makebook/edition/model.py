"""All that it takes to print a book again.

These types say what a value is, never whether a new book may have it. So a spec can become
stricter without locking an old book out. A field may be added with a default; any other change is
a new format.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.levels import Level
from layouts.pages.manuscript import Omittable
from layouts.paper import trim_of
from layouts.printers import Ink, Paper, Press, PrinterName
from layouts.style import ThemeName
from layouts.text.catalogue import Language


@dataclass(frozen=True)
class PageSettings:
    size: str
    printer: PrinterName
    ink: Ink | None  # None: the printer's usual
    paper: Paper
    booklet: bool

    @property
    def press(self) -> Press:
        ink = self.ink or ("colour" if self.printer == "home" else "black")
        return Press(self.printer, trim_of(self.size), ink, self.paper)


@dataclass(frozen=True)
class CoverSettings:
    blurb: str
    image: str  # the name of an asset
    lettering: bool


@dataclass(frozen=True)
class SectionSettings:
    title: str
    per_page: int | None
    answers_per_page: int | None


@dataclass(frozen=True)
class Settings:
    """The book without its puzzles."""

    title: str
    subtitle: str
    author: str
    language: Language
    theme: ThemeName
    page: PageSettings
    cover: CoverSettings
    colours: dict[str, str | None]
    fonts: dict[str, str | tuple[str, ...]]  # a family or an asset; the fallback may be several
    dedication: str
    introduction: str
    copyright: str
    isbn: str | None
    omit: tuple[Omittable, ...]
    sections: tuple[SectionSettings, ...]


@dataclass(frozen=True)
class Record:
    number: int
    kind: str
    level: Level
    code: str
    section: int
    part: int  # within a mixed section
    puzzle: Any
    look: Any  # the kind's own: all else that its figure needs
    stored: str  # the puzzle as canonical JSON


@dataclass(frozen=True)
class Edition:
    name: str
    seed: int | str
    settings: Settings
    records: Sequence[Record]
    spec: Mapping[str, Any]  # what it was made from: kept for people, and never read
    assets: Mapping[str, bytes] = field(default_factory=dict)
    date: int | None = None  # from SOURCE_DATE_EPOCH
    refitted: bool = False  # set anew by a reissue


@dataclass(frozen=True)
class Printing:
    """What came of printing an edition."""

    pages: int
    places: Mapping[int, Mapping[str, Any]]  # by puzzle number: page, box, answer_page, answer_box
    files: Mapping[str, str]  # path from the output folder: fingerprint
