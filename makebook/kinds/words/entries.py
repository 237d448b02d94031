"""Lists as they were written, before their words are judged."""

from dataclasses import dataclass

from makebook.errors import Setting


@dataclass(frozen=True)
class Place:
    line: int | None = None  # of a file
    sheet: str = ""
    setting: Setting = ()  # under the key `words`


@dataclass(frozen=True)
class Entry:
    text: str
    clue: str
    place: Place


@dataclass(frozen=True)
class Written:
    title: str
    entries: tuple[Entry, ...]
    place: Place  # of its title


Notes = list[tuple[Place, str]]  # what a reader guessed or passed over, for warnings


class BadList(ValueError):
    def __init__(self, place: Place, reason: str) -> None:
        super().__init__(reason)
        self.place, self.reason = place, reason
