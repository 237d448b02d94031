"""A topic: pictures that belong together, and how they dress a book."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from generator.scenes.model import Place as Spot
from generator.scenes.model import Setting
from layouts.art.art import Art

Texts = Mapping[str, str]  # by language
Place = Literal["ground", "water", "air"]
Scene = Setting


@dataclass(frozen=True)
class Story:
    """A maze's tale. The three are names of pictures."""

    start: str
    goal: str
    outline: str
    caption: Texts


@dataclass(frozen=True)
class Topic:
    name: str
    pictures: Mapping[str, Art]
    names: Mapping[str, Texts]  # of each picture
    heroes: tuple[str, ...]  # for the title page and cover, the chief first
    border: tuple[str, ...]  # small things to repeat
    symbols: tuple[str, ...]  # for sudoku: the easiest to tell apart first
    piece: str  # stands in for the knight
    token: str  # is coloured in on the progress chart, round a number
    stories: tuple[Story, ...] = ()
    title: Texts = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict)  # where each belongs in a scene
    scene: Scene = "meadow"
    palette: Mapping[str, str | list[str]] = field(default_factory=dict)  # as a theme's colours
    spots: Mapping[str, Spot] = field(default_factory=dict)  # finer than its place, if it has one
    scales: Mapping[str, float] = field(default_factory=dict)  # its size beside others, if not 1

    def name_of(self, picture: str, language: str) -> str:
        return in_language(self.names[picture], language)


def in_language(texts: Texts, language: str) -> str:
    return texts.get(language) or texts.get(language.partition("-")[0]) or texts["en"]
