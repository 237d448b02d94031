"""Checking a word search from its letters alone, by reading every line of the grid as text."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import compress, count, pairwise
from operator import itemgetter

from generator.errors import require
from generator.words.rude import rude_words
from generator.wordsearch.model import STEPS, Hidden, Wordsearch

Spelling = tuple[str, ...]
Index = dict[Spelling, list[Spelling]]
_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d"})
_FINALS = str.maketrans("ךםןףץ", "כמנפצ")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def verify(puzzle: Wordsearch) -> None:
    """Raises BrokenPuzzle at the first fault."""
    require(len(puzzle.letters) == puzzle.rows * puzzle.columns, "the grid is not of its size")
    require(puzzle.words, "there are no words")
    texts = sorted(word.text for word in puzzle.words)
    require(not puzzle.listed or texts == sorted(puzzle.listed), "a word is left out or added")
    for word in puzzle.words:
        _check_place(puzzle, word)
    spelt = {tuple(puzzle.letters[cell] for cell in word.cells): word for word in puzzle.words}
    require(len(spelt) == len(puzzle.words), "a word is listed twice")
    places = [frozenset(word.cells) for word in puzzle.words]
    both_ways = {(-x, -y) for x, y in map(STEPS.__getitem__, puzzle.directions)} & {
        STEPS[name] for name in puzzle.directions
    }
    for word, place in zip(puzzle.words, places):
        require(not any(place < other for other in places), f"'{word.text}' lies in another word")
    for spelling, word in spelt.items():
        if both_ways and (reverse := spelt.get(spelling[::-1])):
            require(set(word.cells) == set(reverse.cells), f"'{word.text}' occurs twice")
    for spelling, cells in _readings(puzzle, _indexed(spelt)):
        if cells not in places and not any(cells <= place for place in places):
            word_found = spelt.get(spelling) or spelt.get(spelling[::-1])
            require(word_found, f"a rude word appears at square {min(cells)}")
            require(False, f"'{word_found and word_found.text}' occurs twice")
    _check_message(puzzle, frozenset().union(*places))


def _check_place(puzzle: Wordsearch, word: Hidden) -> None:
    inside = all(0 <= cell < len(puzzle.letters) and puzzle.letters[cell] for cell in word.cells)
    require(inside and len(word.cells) > 1, f"'{word.text}' is not in the grid")
    points = [divmod(cell, puzzle.columns) for cell in word.cells]
    moves = {(x1 - x0, y1 - y0) for (y0, x0), (y1, x1) in pairwise(points)}
    require(len(moves) == 1, f"'{word.text}' is not in a straight line")
    allowed = [STEPS[name] for name in puzzle.directions]
    require(moves.pop() in allowed, f"'{word.text}' runs in a direction that is not allowed")
    require(_spells(puzzle, word.cells, word.text), f"the squares of '{word.text}' misspell it")


def _check_message(puzzle: Wordsearch, used: frozenset[int]) -> None:
    if not puzzle.message:
        require(not puzzle.message_cells and not puzzle.message_fills, "the message is missing")
        return
    across = range(puzzle.columns)[:: -1 if puzzle.right_to_left else 1]
    order = [y * puzzle.columns + x for y in range(puzzle.rows) for x in across]
    unused = tuple(cell for cell in order if puzzle.letters[cell] and cell not in used)
    first = unused[: len(puzzle.message_cells)]
    require(first == puzzle.message_cells, "the message is not in the first unused squares")
    require(_spells(puzzle, first, puzzle.message), "the unused letters misspell the message")
    require(puzzle.message_fills == (first == unused), "the message does not end where it says")


def _spells(puzzle: Wordsearch, cells: Iterable[int], text: str) -> bool:
    found = _bare("".join(puzzle.letters[cell] for cell in cells))
    return found == _bare(text) or found == _bare(
        unicodedata.normalize("NFC", text).lower().translate(_UMLAUTS)
    )


@lru_cache(maxsize=1024)
def _bare(text: str) -> str:
    """Letters, digits and vowel signs, without case, accents, spaces or punctuation."""
    text = unicodedata.normalize("NFKD", text).upper().casefold()
    return "".join(filter(_counts, text)).translate(_PLAIN).translate(_FINALS)


@cache
def _counts(character: str) -> bool:
    category = unicodedata.category(character)
    if category[0] == "M":
        return "\u0900" <= character < "\u1a00"  # the scripts of India and South-East Asia
    return category[0] in "LN" and category != "Lm"


def _indexed(spellings: Iterable[Spelling]) -> Index:
    """Each spelling and its reverse, by its first three letters, or both if it has only two."""
    index: Index = defaultdict(list)
    for spelling in spellings:
        for letters in (spelling, spelling[::-1]):
            index[letters[:3]].append(letters)
    return index


@cache
def _rude() -> tuple[Index, list[Spelling]]:
    """With those that have only two letters."""
    words = sorted(rude_words())
    return dict(_indexed(words)), [word for word in words if len(word) == 2]


def _readings(puzzle: Wordsearch, listed: Index) -> Iterator[tuple[Spelling, frozenset[int]]]:
    """Every listed or rude word in the grid, read either way, with its squares."""
    cells, (rude, pairs) = _lines(puzzle.columns, puzzle.rows), _rude()
    text = itemgetter(*cells)((*puzzle.letters, ""))
    has_pairs = 2 in map(len, listed) or any(map({*puzzle.letters}.issuperset, pairs))
    index = rude | {opening: words + rude.get(opening, []) for opening, words in listed.items()}
    for width in (2, 3) if has_pairs else (3,):
        openings = zip(*(text[n:] for n in range(width)))
        for at in compress(count(), map(index.__contains__, openings)):
            for word in index[text[at : at + width]]:
                if text[at : at + len(word)] == word:
                    yield word, frozenset(cells[at : at + len(word)])


@lru_cache(maxsize=32)
def _lines(columns: int, rows: int) -> list[int]:
    """The squares of each row, column and diagonal, with -1 after each line."""
    lines = defaultdict(list)
    for cell in range(rows * columns):
        y, x = divmod(cell, columns)
        for line in (("row", y), ("column", x), ("falling", x - y), ("rising", x + y)):
            lines[line].append(cell)
    return [cell for line in lines.values() for cell in (*line, -1)]
