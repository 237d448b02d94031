"""The options in a maze's printed code. Only ever add at the ends."""

from collections.abc import Sequence
from zlib import crc32

from generator.outlines.plump import PictureMask
from layouts.art import library
from makebook.kinds.code_table import CodeField, CodeTable, choice_field, pair_field

LIBRARY = "library:"  # before an image's name: ours, whatever files the user has


def picture_number(name: str) -> int:
    """Short, and the same however the library grows. A test keeps the numbers apart."""
    return crc32(name.encode()) % (1 << 20)


def _packed_picture(mask: object) -> list[int] | None:
    return [picture_number(mask.name)] if isinstance(mask, PictureMask) else None


def _unpacked_picture(numbers: Sequence[int]) -> str:
    return LIBRARY + {picture_number(name): name for name in library.pictures()}[numbers[0]]


CODES = CodeTable(
    "M",
    (
        pair_field("size"),
        choice_field("grid", "square", "hex", "triangle", "circle"),
        choice_field("algorithm", "hunt-and-kill", "backtracker", "wilson", "prim", "kruskal"),
        choice_field("scan", "rows", "columns"),
        CodeField("hunt_rate", 1, lambda rate: [round(1000 * rate)], lambda n: n[0] / 1000),
        choice_field("ends", "suggested", "corners", "centre", "none"),
        CodeField("ends", 4, lambda ends: [*ends[0], *ends[1]], lambda n: [n[:2], n[2:]]),
        choice_field(
            "shape",
            *("heart", "star", "fish", "rocket", "house", "tree", "cat", "butterfly"),
            *("flower", "moon", "apple", "car", "boat", "crown", "mushroom", "duck"),
        ),
        choice_field("weave", False, True),
        CodeField("image", 1, _packed_picture, _unpacked_picture),
    ),
)
