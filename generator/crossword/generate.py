"""A crossword of all the given words: laid out, cropped, numbered and given its starters."""

from collections.abc import Sequence

from generator.crossword.board import Layout, Letters, bounds, size_of
from generator.crossword.exhaust import exhaust
from generator.crossword.frame import Fit, turned
from generator.crossword.joining import MOST_WORDS, crossable, fit_or_refuse, in_order, loners
from generator.crossword.model import Crossword, CrosswordOptions, Entry
from generator.crossword.starters import starters
from generator.crossword.weave import begin, complete, is_whole, tighten, wander
from generator.errors import Impossible
from generator.levels import Level, banded_rating
from generator.rng import Rng
from generator.words.model import Word

__all__ = ["MOST_WORDS", "WORDS_BY_LEVEL", "crossable", "frame_for", "generate", "loners"]

WORDS_BY_LEVEL: dict[Level, int] = {
    "beginner": 6,
    "easy": 10,
    "medium": 14,
    "hard": 20,
    "expert": 28,
}
_ROUNDS_A_WORD = 8
_MOST_ROUNDS = 300
_FEW_WORDS = 6
_TRIES = 5
_GRIDS = 1000  # for the exhaustive search
_TYPICAL_WORK = 100


def frame_for(options: CrosswordOptions, level: Level) -> tuple[int, int]:
    """Columns and rows that hold the grid of every seed."""
    return _checked_fit(options).frame


def generate(options: CrosswordOptions, level: Level, rng: Rng) -> Crossword:
    known = _checked_fit(options)
    words = in_order(options.words)
    spellings = [word.letters for word in words]
    layout = _lay_out(spellings, known, rng)
    columns, rows = size_of(spellings, layout)
    letters, entries = _numbered(words, layout)
    givens, doubt = starters(entries, letters, options.style, level, rng)
    work = sum(map(bool, letters)) - len(givens) + doubt
    rating = banded_rating(level, work, _TYPICAL_WORK)
    return Crossword(
        rows, columns, letters, entries, givens, options.style, rating, options.language
    )


def _checked_fit(options: CrosswordOptions) -> Fit:
    for style, part in (("clues", "clue"), ("pictures", "picture")):
        lacking = [f"'{word.text}'" for word in options.words if not getattr(word, part).strip()]
        if options.style == style and lacking:
            raise Impossible(
                "style",
                f"there is no {part} for {', '.join(lacking)}. "
                f"Give each word a {part}, or write style: fill-in",
            )
    return fit_or_refuse(options.words)


def _lay_out(words: Sequence[Letters], known: Fit, rng: Rng) -> Layout:
    if not known.woven:
        found = exhaust(words, _GRIDS, rng) or known.layout
        for layout in rng.shuffle([found, turned(found)]):
            columns, rows = size_of(words, layout)
            if columns <= known.frame[0] and rows <= known.frame[1]:
                return layout
        return known.layout
    # A short list has few grids, and a long search would bring every seed to the best of them.
    rounds = min(_ROUNDS_A_WORD * max(len(words) - _FEW_WORDS, 0), _MOST_ROUNDS)
    for _ in range(_TRIES):
        board = complete(begin(words, known.frame, rng), 20 + len(words), rng)
        if is_whole(board):
            break
    else:
        board = wander(words, known.frame, known.layout, 100 + rounds, rng)
    return tuple(tighten(board, rounds, rng).places)


def _numbered(words: Sequence[Word], layout: Layout) -> tuple[tuple[str, ...], tuple[Entry, ...]]:
    """The squares, and the entries by number, across before down."""
    left, top, right, bottom = bounds([word.letters for word in words], layout)
    columns = right - left
    letters = [""] * (columns * (bottom - top))
    numbers: dict[int, int] = {}
    entries = []
    for place in sorted(layout, key=lambda place: (place.y, place.x, place.down)):
        word, start = words[place.word], (place.y - top) * columns + place.x - left
        step = columns if place.down else 1
        cells = tuple(range(start, start + step * len(word.letters), step))
        for cell, letter in zip(cells, word.letters, strict=True):
            letters[cell] = letter
        number = numbers.setdefault(start, len(numbers) + 1)
        entries.append(Entry(word.text, word.clue, number, cells, word.picture))
    return tuple(letters), tuple(entries)
