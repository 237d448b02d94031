"""Checks a crossword from its squares alone, and counts the ways to fill it by plain search."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby

from generator.crossword.model import Crossword, Entry
from generator.errors import require

# Letters that a grid may write out, and those that a language never writes without their marks.
_WRITTEN_OUT = {"œ": "oe", "æ": "ae", "ä": "ae", "ö": "oe", "ü": "ue", "ø": "o", "ł": "l", "đ": "d"}
_OWN_LETTERS = {"es": "ñ", "de": "äöü", "pl": "ąćęńóśźż", "ru": "й"}
_NO_SQUARE = "ʹʺʻʼʽʾʿ\u0640\ufe0e\ufe0f"  # apostrophes and the like, which Unicode calls letters


def verify(puzzle: Crossword) -> None:
    letters, words = puzzle.letters, puzzle.words
    require(min(puzzle.rows, puzzle.columns) > 0, "the grid has no squares")
    require(len(letters) == puzzle.rows * puzzle.columns, "the grid is not of its stated size")
    require(len(words) >= 2, "a crossword needs two words")
    require(len({word.text for word in words}) == len(words), "a word is listed twice")
    rows = [range(at, at + puzzle.columns) for at in range(0, len(letters), puzzle.columns)]
    columns = [range(at, len(letters), puzzle.columns) for at in range(puzzle.columns)]
    runs = sorted(run for line in rows + columns for run in _runs(letters, line))
    require(runs == sorted(word.cells for word in words), "the runs of letters are not the words")
    squares = {cell for cell, letter in enumerate(letters) if letter}
    require(_joined(words) == squares, "the grid is not connected")
    edges = rows[0], rows[-1], columns[0], columns[-1]
    require(all(squares.intersection(edge) for edge in edges), "the grid has an empty edge")
    starts = sorted({run[0] for run in runs})
    for word in words:
        written = [_plain(letters[cell]) for cell in word.cells]
        require(
            all(written) and _spells("".join(written), word.text, puzzle.language),
            f"the squares do not spell {word.text}",
        )
        require(word.number == starts.index(word.cells[0]) + 1, f"{word.text} has the wrong number")
        require(puzzle.style != "clues" or word.clue.strip(), f"{word.text} has no clue")
        require(puzzle.style != "pictures" or word.picture, f"{word.text} has no picture")
    require(squares.issuperset(puzzle.givens), "a starter letter is outside the words")
    require(len(set(puzzle.givens)) == len(puzzle.givens), "a starter letter is listed twice")
    require(len(puzzle.givens) < len(squares), "nothing is left to fill in")
    require(count_fillings(puzzle) == 1, "the words fit in more than one way")


def _runs(letters: tuple[str, ...], line: range) -> Iterator[tuple[int, ...]]:
    for filled, cells in groupby(line, key=lambda cell: bool(letters[cell])):
        if filled and len(run := tuple(cells)) > 1:
            yield run


def _joined(words: tuple[Entry, ...]) -> set[int]:
    reached, before = set(words[0].cells), 0
    while len(reached) > before:
        before = len(reached)
        for word in words:
            if not reached.isdisjoint(word.cells):
                reached.update(word.cells)
    return reached


def _plain(text: str) -> str:
    """Letters, their marks and digits, in one case."""
    seen = "".join(char for char in text if unicodedata.category(char)[0] in "LMN")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seen).casefold())
    folded = folded.replace("ı", "i").replace("i\u0307", "i")  # Turkish pairs its cases otherwise
    return "".join(
        char for char in folded if unicodedata.category(char)[0] in "LMN" and char not in _NO_SQUARE
    )


def _spells(written: str, text: str, language: str) -> bool:
    reached = {0}
    for char in _plain(text):
        forms = [char, _WRITTEN_OUT.get(char, char)]
        if char not in _OWN_LETTERS.get(language, ""):
            parts = unicodedata.normalize("NFD", char)
            forms.append("".join(part for part in parts if not "\u0300" <= part <= "\u036f"))
        reached = {
            at + len(form) for at in reached for form in forms if written.startswith(form, at)
        }
    return len(written) in reached


def count_fillings(puzzle: Crossword) -> int:
    """The ways, up to two, to put each word where its length, its clue and the starters allow."""

    def kind(word: Entry) -> tuple[int, str]:
        if puzzle.style == "fill-in":
            return len(word.cells), ""
        return len(word.cells), word.picture if puzzle.style == "pictures" else word.clue.casefold()

    spellings = [tuple(puzzle.letters[cell] for cell in word.cells) for word in puzzle.words]
    kinds = [kind(word) for word in puzzle.words]
    Open = dict[tuple[int, ...], list[int]]  # each empty run, and the words that fit it

    def narrowed(runs: Open, written: dict[int, str], used: int) -> Open:
        result = {}
        for run, words in runs.items():
            fitting = [word for word in words if word != used]
            for at, cell in enumerate(run):
                if cell in written:
                    fitting = [word for word in fitting if spellings[word][at] == written[cell]]
            result[run] = fitting
        return result

    def count(runs: Open) -> int:
        if not runs:
            return 1
        if len(set().union(*runs.values())) < len(runs):
            return 0
        run = min(runs, key=lambda run: len(runs[run]))
        rest = {other: words for other, words in runs.items() if other != run}
        found = 0
        for spelling, word in {spellings[word]: word for word in runs[run]}.items():
            found += count(narrowed(rest, dict(zip(run, spelling, strict=True)), word))
            if found > 1:
                return 2
        return found

    runs = {
        word.cells: [other for other in range(len(kinds)) if kinds[other] == kinds[at]]
        for at, word in enumerate(puzzle.words)
    }
    return count(narrowed(runs, {cell: puzzle.letters[cell] for cell in puzzle.givens}, -1))
