"""A word as a puzzle takes it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Word:
    text: str  # as it was typed, and as it prints
    letters: tuple[str, ...]  # one for each square
    clue: str = ""
    picture: str = ""  # the name of one that shows it
