"""Directions as people name them."""

import re

from generator.wordsearch.model import STEPS, Direction
from makebook.spec.values import listed_words
from makebook.words import nearest, shown

_BACKWARDS = ("backwards", "backward", "back", "reverse", "reversed")
_COMPASS: dict[Direction, tuple[str, str]] = {
    "right": ("e", "east"),
    "down": ("s", "south"),
    "down-right": ("se", "southeast"),
    "up-right": ("ne", "northeast"),
    "left": ("w", "west"),
    "up": ("n", "north"),
    "up-left": ("nw", "northwest"),
    "down-left": ("sw", "southwest"),
}
_GROUPS: dict[str, tuple[Direction, ...]] = {
    "across horizontal horizontally lefttoright": ("right",),
    "vertical vertically downwards toptobottom": ("down",),
    "upwards bottomtotop": ("up",),
    "righttoleft": ("left",),
    "diagonal diagonals diagonally": ("down-right", "up-right"),
    "forwards forward": ("right", "down", "down-right", "up-right"),
    "all any 8": tuple(STEPS),
}
_MEANINGS = {name: ways for names, ways in _GROUPS.items() for name in names.split()} | {
    name: (way,)
    for way, compass in _COMPASS.items()
    for name in (*compass, "".join(way.split("-")), "".join(way.split("-")[::-1]))
}
NAMES = ("across", "down", "diagonal", "backwards", "forwards", "all")


def read_directions(value: object) -> tuple[Direction, ...]:
    """`backwards` adds the reverse of the others, and alone it means left and up."""
    ways: set[Direction] = set()
    backwards = False
    for item in listed_words(value):
        for typed in filter(str.strip, re.split(r",|\band\b|[&+/]", str(item).lower())):
            whole = re.sub(r"[-_\s]", "", typed)
            for name in [whole] if whole in _MEANINGS else typed.split():
                if name not in _MEANINGS and name not in _BACKWARDS:
                    raise ValueError(
                        f"{shown(item)} is not a direction.{nearest(name, [*NAMES, *STEPS])} "
                        f"Write some of: {', '.join(NAMES)}; or of: {', '.join(STEPS)}."
                    )
                backwards |= name in _BACKWARDS
                ways.update(_MEANINGS.get(name, ()))
    if backwards:
        steps = [STEPS[way] for way in ways or ("right", "down")]
        ways |= {way for way, (across, down) in STEPS.items() if (-across, -down) in steps}
    return tuple(way for way in STEPS if way in ways)
