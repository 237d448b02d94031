"""The library's pictures that have another in them. A child who is asked for the ghosts would
fairly count the one that peeps from each haunted house."""

from layouts.art.art import Art
from makebook.kinds.pictures.choosing import is_own

HOLDS = {
    "baby-dinosaur": ("egg",),
    "cake": ("candle",),
    "christmas-tree": ("bauble", "star"),
    "clown": ("party-hat",),
    "flag": ("planet",),
    "garage": ("car",),
    "gift": ("present",),
    "haunted-house": ("ghost",),
    "nest": ("egg",),
    "rover": ("astronaut",),
    "seaweed": ("fish",),
    "sleigh": ("present",),
    "ufo": ("alien",),
    "witch": ("witch-hat",),
}


def holds(outer: Art, inner: Art) -> bool:
    return inner.name in HOLDS.get(outer.name, ()) and not (is_own(outer) or is_own(inner))


def are_nested(one: Art, other: Art) -> bool:
    return holds(one, other) or holds(other, one)
