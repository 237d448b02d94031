"""What each level means for a word search. Seeds rest on every figure here."""

import unicodedata
from dataclasses import dataclass

from generator.levels import Level
from generator.wordsearch.model import STEPS, Direction, WordsearchOptions


@dataclass(frozen=True)
class Grade:
    words: int  # taken from a long list
    directions: int  # the first so many of STEPS
    side: int  # at least, when no size is given
    density: float  # letters of the words for each square, at most, when no size is given
    crossing: float  # the chance that a word seeks to cross another
    decoys: float  # for each word


GRADES: dict[Level, Grade] = {
    "beginner": Grade(8, 2, 8, 0.55, 0, 0),
    "easy": Grade(12, 3, 10, 0.6, 0.2, 0),
    "medium": Grade(16, 4, 12, 0.62, 0.4, 0.2),
    "hard": Grade(20, 6, 14, 0.64, 0.6, 0.4),
    "expert": Grade(24, 8, 16, 0.66, 0.8, 0.7),
}
_NAMES = {step: name for name, step in STEPS.items()}


def reads_leftwards(options: WordsearchOptions) -> bool:
    firsts = [unicodedata.bidirectional(word.letters[0][0]) for word in options.words]
    return 2 * sum(kind in ("R", "AL") for kind in firsts) > len(firsts)


def directions_for(options: WordsearchOptions, level: Level) -> tuple[Direction, ...]:
    """The user's own, or the level's, mirrored for a script that is read from the right."""
    if options.directions:
        return tuple(name for name in STEPS if name in options.directions)
    forwards = -1 if reads_leftwards(options) else 1
    steps = list(STEPS.values())[: GRADES[level].directions]
    return tuple(_NAMES[across * forwards, down] for across, down in steps)


def two_way(directions: tuple[Direction, ...]) -> tuple[Direction, ...]:
    """Those whose opposite is among them too."""
    return tuple(d for d in directions if _NAMES[-STEPS[d][0], -STEPS[d][1]] in directions)
