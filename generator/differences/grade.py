"""What each level asks: more differences among more things, and finer ones."""

from dataclasses import dataclass, replace

from generator.differences.model import LEAST_DETAIL, LEAST_PROP, LEAST_TURN, MOST_SHRUNK, Change
from generator.levels import Level

MOST_DIFFERENCES = 12
_MOST_BOLD = 6


@dataclass(frozen=True)
class Grade:
    """Lengths are in widths of a scene."""

    count: int
    pictures: int
    changes: tuple[Change, ...]  # dealt like cards
    turn: float  # the least that a flip moves
    shrunk: float
    detail: float  # the smallest that goes
    prop: float  # the smallest scenery that changes
    scenery: float  # the share of differences that are sought there
    leans: bool = True  # whether what faces no way may be flipped


_BOLD: tuple[Change, ...] = ("missing", "swapped", "flipped", "resized")
_MIXED: tuple[Change, ...] = (*_BOLD, "detail", "detail", "missing")

GRADES: dict[Level, Grade] = {
    "beginner": Grade(3, 6, _BOLD, 0.33, 0.52, 0.07, 0.085, 0, leans=False),
    "easy": Grade(5, 8, (*_BOLD, "detail"), 0.29, 0.57, 0.05, 0.07, 0.1, leans=False),
    "medium": Grade(7, 10, _MIXED, 0.26, 0.62, 0.043, 0.05, 0.2),
    "hard": Grade(8, 11, (*_MIXED, "detail"), 0.23, 0.67, 0.031, 0.04, 0.3),
    "expert": Grade(
        10,
        12,
        (*_MIXED, "detail", "detail", "flipped"),
        LEAST_TURN,
        MOST_SHRUNK,
        LEAST_DETAIL,
        LEAST_PROP,
        0.35,
    ),
}


def grade_for(level: Level, count: int) -> Grade:
    """A scene has too few bold changes for many more than the level's own count."""
    grade = GRADES[level]
    if count <= max(grade.count, _MOST_BOLD):
        return grade
    return replace(
        grade,
        changes=grade.changes if "detail" in grade.changes else _MIXED,
        detail=min(grade.detail, 0.046),
        prop=min(grade.prop, 0.05),
        scenery=max(grade.scenery, 0.3),
    )


def pictures_for(level: Level, count: int) -> int:
    """How many a scene wants, with those that are swapped in."""
    return max(GRADES[level].pictures, count + 2)
