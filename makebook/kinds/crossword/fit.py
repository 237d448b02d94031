"""How many of our own words a page can take.

Puzzles rest on these estimates, so they are frozen, and ask nothing of fonts or of the real layout.
They are tight, since the slot that they are held against errs on the small side.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, islice
from math import ceil, fsum, isqrt

from generator.crossword.generate import crossable, frame_for, loners
from generator.crossword.model import Style as Sort
from generator.rng import Rng
from generator.words.model import Word
from layouts.drawing import Point
from layouts.style import Style
from makebook.kinds.crossword.options import Choice

FEWEST = 3
_SHORTEST = 20  # of a list's words, from which the smallest puzzles are made
_LETTER = 0.52  # ems
_SYLLABLES = {"ௌ": 3.6, "ை": 3.4, "ொ": 3.1, "ோ": 3.1, "ெ": 3, "ா": 2.7}  # by vowel sign


def trimmed(choice: Choice, bank: bool, slot: Point, style: Style) -> Choice:
    """With as many of its words as fit. Long words and clues go first, in a varied order."""
    words = list(choice.dealt.options.words)
    luck = {word: at % 3 for at, word in enumerate(Rng(choice.dealt.title).shuffle(words))}
    clued = choice.style == "clues"
    words.sort(key=lambda word: len(word.letters) + luck[word] + clued * len(word.clue) // 6)

    def fits(some: Sequence[Word]) -> bool:
        if not _fits(some, None, choice.style, bank, slot, style) or loners(some):
            return False
        frame = frame_for(choice.with_words(some).dealt.options, choice.dealt.level)
        return _fits(some, frame, choice.style, bank, slot, style)

    for count in range(len(words), min(len(words) - 1, FEWEST), -1):
        if _fits(words[:count], None, choice.style, bank, slot, style):
            kept = crossable(words, count) if loners(words[:count]) else words[:count]
            if len(kept) >= min(count, FEWEST + 1) and fits(kept):
                return choice.with_words(kept)
    # So few words have only a grid or two, so each puzzle takes another set from the whole list.
    shortest = sorted(choice.dealt.stock, key=lambda word: len(word.letters))
    sets = Rng("fewest words").shuffle(list(combinations(shortest[:_SHORTEST], FEWEST)))
    turn = choice.dealt.turn
    found = list(islice(filter(fits, sets), turn + 1))
    return choice.with_words(found[turn % len(found)] if found else crossable(shortest, FEWEST))


def worst_share(choice: Choice, count: int) -> Choice:
    """A stand-in for any `count` of its words: the longest, with the longest clues."""
    words = sorted(choice.dealt.options.words, key=lambda word: -len(word.letters))
    kept = crossable(words, count)
    if not choice.dealt.stock:
        clues = sorted((word.clue for word in words), key=len, reverse=True)
        kept = tuple(replace(word, clue=clue) for word, clue in zip(kept, clues))
    return choice.with_words(kept)


def _fits(
    words: Sequence[Word],
    frame: tuple[int, int] | None,
    sort: Sort,
    bank: bool,
    slot: Point,
    style: Style,
) -> bool:
    """Without a `frame`, the least that the words could have is taken, which needs no search."""
    area, longest = 2 * sum(len(w.letters) for w in words), max(len(w.letters) for w in words)
    columns, rows = frame or (side := max(isqrt(area), longest), area // side)
    size = max(style.sizes.smallest, 0.75 * style.sizes.body)
    square = _square(words, sort, style)
    width, height = (slot[0] - 3) / size, slot[1] / size - 2.5  # in ems, under the title
    across, down = columns * square / size, rows * square / size
    if across <= width and down + 1.5 + _listed(words, sort, bank, width, size) <= height:
        return True
    return width > height >= down and any(
        across + 1.5 <= (1 - share) * width
        and _listed(words, sort, bank, share * width, size) <= height
        for share in (0.36, 0.46, 0.56)
    )


def _square(words: Sequence[Word], sort: Sort, style: Style) -> float:
    signs = {sign for word in words for letter in word.letters for sign in letter[1:]}
    ems = max((_SYLLABLES.get(sign, 2.4) for sign in signs), default=0)
    numbered = (1.3 * style.sizes.smallest + 6) * (sort != "fill-in")
    return max(style.pencil["square"], numbered, ems * style.sizes.smallest)


def _listed(words: Sequence[Word], sort: Sort, bank: bool, width: float, size: float) -> float:
    """The height of the clues, pictures or words, in ems like `width`."""
    lengths = [_LETTER * len(word.text) + 1.5 for word in words]
    if sort == "fill-in":
        columns = min(6, max(1, int(width / max(7.5, *lengths))))
        return (1.5 * len(words) + 2.4 * len({len(w.letters) for w in words})) / columns + 3.5
    if sort == "pictures":
        in_row = max(1, int(width / (44 / size + 1.4)))
        height = (ceil((len(words) - 1) / in_row) + 1) * (43 / size + 0.3) + 4.2
    else:
        columns = min(2, max(1, int(width / 10.5)))
        measure = max(1, (width + 1.5) / columns - 3.2)
        each = [1.25 * ceil(_LETTER * (len(word.clue) + 5) / measure) + 0.3 for word in words]
        height = (fsum(each) + 4.7) / columns + max(each) / 2 + 1
    return height + bank * (1.4 * ceil(1.15 * fsum(lengths) / width) + 1.4)
