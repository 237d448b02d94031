"""What each style of crossword lists. No order in a list of words tells where one goes."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.crossword.model import Crossword, Entry
from layouts.art.art import Art
from layouts.figures.crossword.columns import Columns
from layouts.figures.crossword.gallery import Gallery
from layouts.figures.crossword.listing import Heading, Listing
from layouts.figures.crossword.sheet import Matter
from layouts.style import Style
from layouts.text.catalogue import plural


def matter_of(
    puzzle: Crossword,
    title: str,
    word_bank: bool,
    arts: Sequence[Art],
    lengths: Sequence[str],
    style: Style,
) -> Matter:
    listing: Listing
    if puzzle.style == "fill-in":
        return Matter(title, _by_length(puzzle, style), ())
    ways = list(_ways(puzzle, style))
    if puzzle.style == "pictures":
        art = dict(zip(puzzle.words, arts, strict=True))
        pictures = ((head, tuple((w.number, art[w]) for w in words)) for head, words in ways)
        listing = Gallery(tuple(pictures), len(puzzle.words))
    else:
        length = dict(zip(puzzle.words, lengths, strict=True))
        clues = ((h, tuple((w.number, _clue(w, length[w])) for w in ws)) for h, ws in ways)
        listing = Columns(tuple(clues), numbered=True)
    bank = sorted(puzzle.words, key=lambda word: _spelling(word, puzzle)) if word_bank else []
    return Matter(title, listing, tuple(word.text for word in bank))


def is_across(word: Entry) -> bool:
    return word.cells[1] == word.cells[0] + 1


def letter_count(count: int, style: Style) -> str:
    return style.say(f"crossword.letters_{plural(style.language, count)}", count=count)


def _clue(word: Entry, length: str) -> str:
    if word.clue.replace(" ", "").endswith(f"({length.replace(' ', '')})"):
        return word.clue
    # The length is never parted, nor left alone on a line.
    return word.clue + f" ({length})".replace(" ", "\N{NO-BREAK SPACE}")


def _ways(puzzle: Crossword, style: Style) -> Iterator[tuple[Heading, list[Entry]]]:
    words = sorted(puzzle.words, key=lambda word: word.number)
    yield Heading(style.say("crossword.across"), "across"), [w for w in words if is_across(w)]
    yield Heading(style.say("crossword.down"), "down"), [w for w in words if not is_across(w)]


def _spelling(word: Entry, puzzle: Crossword) -> list[str]:
    """For the alphabet's order, in which these two do not come where Unicode has them."""
    places = {"Ñ": "N~", "Ё": "Е~"}
    return [places.get(letter := puzzle.letters[cell], letter) for cell in word.cells]


def _by_length(puzzle: Crossword, style: Style) -> Columns:
    words = sorted(puzzle.words, key=lambda word: (len(word.cells), _spelling(word, puzzle)))
    groups = (
        (Heading(letter_count(length, style)), tuple((0, word.text) for word in alike))
        for length, alike in groupby(words, key=lambda word: len(word.cells))
    )
    return Columns(tuple(groups), numbered=False)
