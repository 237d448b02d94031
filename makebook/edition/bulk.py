"""Keeping an edition small enough to be read again."""

from collections.abc import Iterable, Mapping

from layouts.errors import BadSetting
from makebook import limits

_AROUND_A_PUZZLE = 2_000  # bytes, at most, for its other keys and its files' names


def check_bulk(puzzles: Iterable[tuple[int, object, str]], assets: Mapping[str, bytes]) -> None:
    """`puzzles` has the section, the puzzle and its stored form."""
    cells, size = 0, sum(4 * len(data) // 3 for data in assets.values())
    too_large = f"past the limit of {limits.EDITION_BYTES // limits.MB} MB for its edition.json"
    room = 0.95 * limits.EDITION_BYTES - 10 * limits.SPEC_BYTES  # samples differ a little in size
    if size > room:
        raise BadSetting(
            (), f"this book's pictures and fonts take it {too_large}. Use fewer, or smaller ones."
        )
    for section, puzzle, stored in puzzles:
        cells += len(getattr(puzzle, "cells", ()))  # only a maze has enough to matter
        size += len(stored) + _AROUND_A_PUZZLE
        if cells > limits.CELLS or size > room:
            limit = f"past the limit of {limits.CELLS:,} cells" if size <= room else too_large
            raise BadSetting(
                ("sections", section, "count"),
                f"this takes the book {limit}. Split it into volumes, or use a smaller size.",
            )
