"""The specs that `makebook init` starts from."""

PRESETS = (
    "ages-4-6",
    "ages-7-9",
    "ages-10-12",
    "sudoku",
    "mazes",
    "word-search",
    "worksheets",
    "class",
    "spelling-list",
    "birthday",
    "kdp",
    "1000-sudoku",
    "variety",
)
