"""All that goes into a book, before it is broken into pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from generator.levels import Level
from layouts.covers.choices import CoverChoices
from layouts.figures.figure import Figure, Room
from layouts.pages.pupil import Pupil
from layouts.style import Style

AnswerPlace = Literal["back", "section", "separate"]
InsertKind = Literal["text", "image", "blank", "notes", "divider"]


@dataclass(frozen=True)
class Entry:
    number: int  # in the edition
    level: Level
    code: str
    figure: Figure
    rooms: tuple[Room, Room]  # of the puzzle, and of its answer
    least_rooms: tuple[Room, Room]
    section: int  # in the spec; on a finished page, among the sections of puzzles
    caption: str | None = None  # the user's, in place of the figure's prompt
    pupil: Pupil | None = None  # whose sheet of a class set it is on
    own_number: int = 0  # among that pupil's puzzles

    @property
    def label(self) -> int:
        """The number that is printed."""
        return self.own_number or self.number

    def prompt(self, style: Style, answer: bool) -> str:
        if answer:
            return self.figure.prompt(style, answer)
        if self.caption is not None:
            return self.caption
        if not style.shows("captions"):
            return ""
        untaught = self.pupil and not style.shows("instructions")
        rule = self.figure.rule(style) if untaught else ""
        prompt = self.figure.prompt(style, answer)
        return rule if prompt in rule else f"{prompt} {rule}".strip()


@dataclass(frozen=True)
class Insert:
    """Pages of the user's own, among the puzzles."""

    kind: InsertKind
    text: str = ""  # each line is a paragraph
    image: bytes | None = None
    image_name: str = ""
    fill: bool = False  # the image covers the page, and is cropped to it
    count: int = 1


@dataclass(frozen=True)
class Chapter:
    """One section of the spec: puzzles, or an insert."""

    title: str
    entries: Sequence[Entry]  # in a class set, those of every pupil in turn
    per_page: int | None
    answers_per_page: int | None
    insert: Insert | None = None


@dataclass(frozen=True)
class Manuscript:
    """In a class set its texts still hold {name}, for each pupil to fill."""

    title: str
    subtitle: str
    author: str
    seed: str
    chapters: Sequence[Chapter]
    copyright: str = ""
    isbn: str = ""
    dedication: str = ""
    introduction: str = ""
    blurb: str = ""
    answers: AnswerPlace = "back"
    single_sided: bool = False
    title_image: bytes | None = None
    owner: str = ""  # the name for the certificate and "This book belongs to"
    pupils: Sequence[Pupil] = ()
    volume: str = ""
    owner_line: bool = True  # whether the title page may have "This book belongs to"
    cover: CoverChoices = field(default_factory=CoverChoices)

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]
