"""Which puzzles share a page."""

from collections.abc import Sequence
from itertools import groupby

from generator.levels import LEVELS
from layouts.pages.manuscript import Entry


def sets(entries: Sequence[Entry], answer: bool) -> list[Sequence[Entry]]:
    """The section as each reader has it: whole, or a pupil at a time. A key is the teacher's."""
    if answer:
        return [entries]
    return [list(own) for _, own in groupby(entries, key=lambda entry: entry.pupil)]


def runs(entries: Sequence[Entry], answer: bool) -> list[Sequence[Entry]]:
    """The stretches that each start a page: a pupil's puzzles, and each level of a ramp."""
    if answer:
        return [entries]
    return [run for own in sets(entries, answer) for run in _levels_of_a_ramp(own)]


def batches(entries: Sequence[Entry], per_page: int, answer: bool) -> list[Sequence[Entry]]:
    return [
        run[at : at + per_page]
        for run in runs(entries, answer)
        for at in range(0, len(run), per_page)
    ]


def _levels_of_a_ramp(entries: Sequence[Entry]) -> list[Sequence[Entry]]:
    """A ramp comes to each level once, and only rises or only falls."""
    levels: list[Sequence[Entry]] = [list(run) for _, run in groupby(entries, lambda e: e.level)]
    ranks = [LEVELS.index(run[0].level) for run in levels]
    kinds = {type(entry.figure) for entry in entries}
    is_one_round_of_a_mix = len(levels) == len(entries) and len(kinds) > 1
    is_steady = ranks in (sorted(ranks), sorted(ranks, reverse=True))
    return levels if is_steady and not is_one_round_of_a_mix else [entries]
