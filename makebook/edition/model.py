"""All that it takes to print a book again.

These types say what a value is, never whether a new book may have it. So a spec can become
stricter without locking an old book out. A field may be added with a default; any other change is
a new format.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.levels import Level
from layouts.pages.manuscript import AnswerPlace, InsertKind
from layouts.pages.pupil import Pupil
from layouts.parts import Part
from layouts.style import ThemeName
from makebook.edition.cover import CoverSettings
from makebook.edition.page import PageSettings


@dataclass(frozen=True)
class InsertSettings:
    page: InsertKind
    text: str
    image: str  # the name of an asset
    fill: bool
    count: int


@dataclass(frozen=True)
class SectionSettings:
    title: str
    per_page: int | None = None
    answers_per_page: int | None = None
    insert: InsertSettings | None = None  # in place of puzzles
    topic: str = ""


@dataclass(frozen=True)
class Settings:
    """The book without its puzzles."""

    title: str
    subtitle: str
    author: str
    language: str  # one of ours, or the name of an asset
    theme: ThemeName
    page: PageSettings
    cover: CoverSettings
    colours: dict[str, str | None]
    fonts: dict[str, str | tuple[str, ...]]  # a family or an asset; the fallback may be several
    dedication: str
    introduction: str
    copyright: str
    isbn: str | None
    omit: tuple[Part, ...]
    sections: tuple[SectionSettings, ...]
    show: tuple[Part, ...] = ()
    answers: AnswerPlace | None = None  # None: at the back, or apart for a class set
    wording: dict[str, str] = field(default_factory=dict)
    title_image: str = ""  # the name of an asset
    owner: Pupil | None = None
    pupils: tuple[Pupil, ...] = ()
    topic: str = ""
    volume: str = ""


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
    caption: str | None = None
    pupil: int | None = None  # an index into the settings' pupils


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
