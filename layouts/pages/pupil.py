"""Someone whom pages are made for, and whose name stands in their texts."""

import re
from dataclasses import dataclass

_PLACES = re.compile(r"\{ *(name|first)(?:[ _-]?name)? *\}", re.IGNORECASE)


@dataclass(frozen=True)
class Pupil:
    name: str
    first: str  # the given name
    namesakes: int = 0  # earlier pupils of the very same name

    def fill(self, text: str) -> str:
        """With {name} and {first} replaced."""
        return _PLACES.sub(lambda place: getattr(self, place[1].lower()), text)


def asks_for_a_name(text: str) -> bool:
    return bool(_PLACES.search(text))


def for_all(text: str) -> str:
    """The text for a page that is nobody's own."""
    return _PLACES.sub("…", text)
