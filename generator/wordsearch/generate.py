"""Making a word search, and choosing its size.

A size is chosen or suggested only once a puzzle of that size has been built from a fixed seed. A
seed whose own search runs out of steps gets that puzzle, so at such a size no seed can fail."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations

from generator.errors import Impossible
from generator.levels import Level
from generator.rng import Rng
from generator.wordsearch.build import build, letters_to_lay
from generator.wordsearch.levels import GRADES, directions_for, two_way
from generator.wordsearch.model import MOST_SIDE, Wordsearch, WordsearchOptions
from generator.wordsearch.shapes import least_side, outline_of, size_around, squares

Size = tuple[int, int]  # columns and rows
WORDS_BY_LEVEL: dict[Level, int] = {level: grade.words for level, grade in GRADES.items()}
MOST_OBLONG = 1.6  # of a grid that is sized for its message
EASY_TRIES, EXACT_TRIES = 4, 3
FRESH_STARTS = 2
RESERVE = "wordsearch reserve"  # the seed that stands in for any other that fails
QUICK = 300  # rounds
MOST_TRIES = 8  # sizes with room enough, before the list itself is blamed


def generate(options: WordsearchOptions, level: Level, rng: Rng) -> Wordsearch:
    _check(options)
    size = options.size or size_for(options, level)
    free = replace(options, size=None)
    tries = (build(free, level, size, rng) for _ in range(FRESH_STARTS))
    if puzzle := next(filter(None, tries), None) or _reserve(free, level, size):
        return puzzle
    raise _too_small(free, level, size)


def size_for(options: WordsearchOptions, level: Level) -> Size:
    """The size used when none is given. It is the same for every seed, and none fails at it."""
    _check(options)
    return _chosen(replace(options, size=None), level)


def reversed_pairs(options: WordsearchOptions) -> list[tuple[str, str]]:
    """Words that are each other's reverse, such as `was` and `saw`."""
    pairs = combinations(options.words, 2)
    return [(a.text, b.text) for a, b in pairs if a.letters == b.letters[::-1]]


def reverses_share_squares(options: WordsearchOptions, level: Level) -> bool:
    """Whether such a pair lies on the same squares, read from either end. Where no word may run
    backwards, each has its own place, and can also be read backwards on the other's."""
    return bool(two_way(directions_for(options, level)))


def _check(options: WordsearchOptions) -> None:
    if not options.words:
        raise Impossible("words", "there are no words to hide. List some.")
    seen: dict[tuple[str, ...], str] = {}
    for word in options.words:
        if not 2 <= len(word.letters) <= MOST_SIDE:
            raise Impossible(
                "words",
                f"a hidden word needs 2 to {MOST_SIDE} letters, and '{word.text}' has "
                f"{len(word.letters)}. Change it or leave it out.",
            )
        if word.letters in seen:
            raise Impossible(
                "words",
                f"'{seen[word.letters]}' and '{word.text}' are the same in the grid. "
                "Leave one out.",
            )
        seen[word.letters] = word.text
    if options.message and not options.message.letters:
        raise Impossible("message", "the message has no letters. Write some, or leave it out.")
    if options.size and not 2 <= min(options.size) <= max(options.size) <= MOST_SIDE:
        raise Impossible("size", f"a grid has 2 to {MOST_SIDE} squares a side.")


@lru_cache(maxsize=256)
def _reserve(options: WordsearchOptions, level: Level, size: Size) -> Wordsearch | None:
    return build(options, level, size, Rng(RESERVE))


@lru_cache(maxsize=1024)
def _chosen(options: WordsearchOptions, level: Level) -> Size:
    grade, mask = GRADES[level], outline_of(options)
    total = letters_to_lay(options, level)
    spare = len(options.message.letters) if options.message else 0
    if spare and not mask:
        sizes = _exact_sizes(options, total + spare)
        # First a size that another seed fills quickly, for there most seeds will.
        easy = (s for s in sizes[:EASY_TRIES] if build(options, level, s, Rng("trial"), QUICK))
        for size in chain(easy, sizes[:EXACT_TRIES]):
            if _reserve(options, level, size):
                return size
    least = max(grade.side, least_side(mask) if mask else 0)
    needed = max(total / grade.density, (total + spare) / 0.85)
    return _first_to_build(options, level, _growing(options, least, needed))


def _exact_sizes(options: WordsearchOptions, letters: int) -> list[Size]:
    """Sizes that the words and the message fill with some crossings, the likeliest first."""
    lengths = [len(word.letters) for word in options.words]

    def awkwardness(size: Size) -> int:
        columns, rows = size
        crossings, upright = letters - columns * rows, sum(n > columns for n in lengths)
        return abs(crossings - len(lengths) // 3) + rows - columns + 2 * upright

    sizes = (
        (columns, rows)
        for columns in range(3, MOST_SIDE + 1)
        for rows in range(max(columns, *lengths), min(int(MOST_OBLONG * columns), MOST_SIDE) + 1)
        if 0 <= letters - columns * rows <= len(lengths) // 2 + 2
    )
    return sorted(sizes, key=awkwardness)


def _growing(options: WordsearchOptions, least: int, needed: float) -> Iterator[Size]:
    """Ever larger sizes with at least so many squares; the largest in any case."""
    mask, longest = outline_of(options), max(len(word.letters) for word in options.words)
    for side in range(min(max(least, longest), MOST_SIDE), MOST_SIDE + 1):
        size = size_around(mask, side) if mask else (side, side)
        if side == MOST_SIDE or sum(row.bit_count() for row in squares(mask, *size)) >= needed:
            yield size


def _first_to_build(options: WordsearchOptions, level: Level, sizes: Iterator[Size]) -> Size:
    listed = list(sizes)
    for size in listed[:MOST_TRIES] + listed[MOST_TRIES:][::-4][::-1]:
        if _reserve(options, level, size):
            return size
    if outline_of(options):
        _chosen(replace(options, shape="", outline=None), level)
        raise Impossible(
            "shape",
            "the words do not fit this shape at any size. Choose a plumper one, or leave it out.",
        )
    if options.message:
        _chosen(replace(options, message=None), level)
        raise Impossible(
            "message",
            "the message cannot be laid among these words: it is too long, or it always spells "
            "one of them or a rude word. Reword it, or leave it out.",
        )
    raise Impossible(
        "words",
        f"these {len(options.words)} words cannot each be hidden just once, even in "
        f"{MOST_SIDE}x{MOST_SIDE} squares. Use fewer words, or longer and more varied ones.",
    )


def _too_small(options: WordsearchOptions, level: Level, size: Size) -> Impossible:
    spare = len(options.message.letters) if options.message else 0
    needed = (letters_to_lay(options, level) + spare) / 0.95
    larger = (other for other in _growing(options, min(size), needed) if other != size)
    columns, rows = _first_to_build(options, level, larger)
    longest = max(options.words, key=lambda word: len(word.letters))
    count = len(options.words)
    what = f"{count} words" if count > 1 else "word"
    cause = f"the {what}{' and the message' * bool(spare)} cannot all be fitted into"
    if len(longest.letters) > max(size):
        cause = f"'{longest.text}' has {len(longest.letters)} letters, too many for"
    advice = columns if columns == rows else f"{columns}x{rows}"
    return Impossible("size", f"{cause} {size[0]}x{size[1]} squares. Write size: {advice}.")
