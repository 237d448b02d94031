"""The registry of puzzle kinds."""

from makebook.kinds.registry import Registry

# A kind's line here is all that it adds outside its own folders.
_FOLDERS = (
    "maze",
    "sudoku",
    "knight",
    "wordsearch",
    "crossword",
    "dots",
    "colouring",
    "count",
    "differences",
    "kakuro",
    "calcudoku",
    "futoshiki",
    "nonogram",
)

KINDS = Registry(_FOLDERS)
