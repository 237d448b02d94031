"""The letters that are printed, so that there is one way to fit the words and no need to guess.

Each place starts with the words that its length and its clue allow. A word is struck out only when
no filling could have it there, so if one word is left in every place, the filling is unique.
"""

from collections.abc import Hashable, Sequence

from generator.crossword.model import Entry, Style
from generator.levels import Level
from generator.rng import Rng

Candidates = list[list[int]]  # for each place, the words that may still go there
_WORDS_FOR_A_FREE_ONE = 5
_MOST_TO_TRY = 30  # wrong words that a reader can be asked to try in pencil


class Solver:
    def __init__(self, entries: Sequence[Entry], letters: Sequence[str], style: Style) -> None:
        self.letters = letters
        self.words = [tuple(letters[cell] for cell in entry.cells) for entry in entries]
        self.through: dict[int, list[tuple[int, int]]] = {}  # a square's places, and how far in
        for place, entry in enumerate(entries):
            for offset, cell in enumerate(entry.cells):
                self.through.setdefault(cell, []).append((place, offset))
        pairs = [both for both in self.through.values() if len(both) == 2]
        self.crossings = [(*a, *b) for both in pairs for a, b in (both, both[::-1])]
        alike: dict[Hashable, list[int]] = {}
        for place, entry in enumerate(entries):
            hint = {"clues": entry.clue.casefold(), "pictures": entry.picture}.get(style)
            alike.setdefault((len(entry.cells), hint), []).append(place)
        self.rivals = [places for places in alike.values() if len(places) > 1]
        self.blank = [[place] for place in range(len(entries))]
        for places in self.rivals:
            for place in places:
                # Words that are spelt alike fill the squares alike, so each keeps its own place.
                spelling = self.words[place]
                self.blank[place] = [w for w in places if w == place or self.words[w] != spelling]

    def given(self, cells: Sequence[int], candidates: Candidates) -> Candidates:
        left = list(candidates)
        for cell in cells:
            for place, offset in self.through[cell]:
                left[place] = [
                    w for w in left[place] if self.words[w][offset] == self.letters[cell]
                ]
        return left

    def deduce(self, candidates: Candidates) -> Candidates:
        """Crossing words must agree, and each word goes in one place."""
        left, words, before = list(candidates), self.words, -1
        while all(left) and before != (before := _doubt(left)):
            for place, offset, other, other_offset in self.crossings:
                possible = {words[word][other_offset] for word in left[other]}
                left[place] = [word for word in left[place] if words[word][offset] in possible]
            for places in self.rivals:
                for word in places:
                    homes = [place for place in places if word in left[place]]
                    if not homes:
                        return [[] for _ in left]
                    if len(homes) == 1:
                        left[homes[0]] = [word]
                    elif sure := [place for place in homes if len(left[place]) == 1]:
                        for place in homes:
                            if place != sure[0]:
                                left[place] = [w for w in left[place] if w != word]
        return left

    def solve(self, cells: Sequence[int], pencil: bool = False) -> Candidates:
        """With `pencil`, a word is also struck out if trying it leads to a dead end."""
        left, before = self.deduce(self.given(cells, self.blank)), -1
        while pencil and before != (before := _doubt(left)) and before <= _MOST_TO_TRY:
            for place in range(len(left)):
                for word in left[place]:
                    if word == place or word not in left[place]:
                        continue
                    if not all(self.deduce([*left[:place], [word], *left[place + 1 :]])):
                        left[place] = [other for other in left[place] if other != word]
                        left = self.deduce(left)
        return left


def _doubt(candidates: Candidates) -> int:
    return sum(map(len, candidates)) - len(candidates)


def starters(
    entries: Sequence[Entry], letters: Sequence[str], style: Style, level: Level, rng: Rng
) -> tuple[tuple[int, ...], int]:
    """The squares to print, and the number of wrong words that the reader has to rule out."""
    solver = Solver(entries, letters, style)
    foothold = _foothold(entries, style, level)
    needed: list[int] = []
    left = solver.solve(foothold)
    while _doubt(left):
        cell = _most_telling(solver, left, rng)
        needed.append(cell)
        left = solver.deduce(solver.given([cell], left))
    pencil = level not in ("beginner", "easy")
    for cell in list(needed):
        others = [other for other in needed if other != cell]
        if not _doubt(solver.solve(foothold + others, pencil)):
            needed = others
    givens = sorted(foothold + needed)
    return tuple(givens), _doubt(solver.given(givens, solver.blank))


def _most_telling(solver: Solver, left: Candidates, rng: Rng) -> int:
    """Of some squares in doubt, the one whose letter settles most."""
    doubtful = [
        cell
        for cell, ((place, offset), *_) in solver.through.items()
        if any(solver.words[word][offset] != solver.letters[cell] for word in left[place])
    ]
    tried = rng.shuffle(doubtful)[:16]
    return min(tried, key=lambda cell: _doubt(solver.deduce(solver.given([cell], left))))


def _foothold(entries: Sequence[Entry], style: Style, level: Level) -> list[int]:
    cells: list[int] = []
    if level == "beginner":
        for first in sorted({entry.cells[0] for entry in entries}):
            # Every word keeps a square for the reader to fill.
            if not any({*cells, first}.issuperset(entry.cells) for entry in entries):
                cells.append(first)
    elif level == "easy" and style == "fill-in" and len(entries) >= _WORDS_FOR_A_FREE_ONE:
        cells += max(entries, key=lambda entry: len(entry.cells)).cells
    return cells
