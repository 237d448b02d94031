"""Limits on input, set well above real use. A file format's own stand beside its reader."""

MB = 1_000_000

SPEC_BYTES = 1 * MB
SPEC_DEPTH = 20
SPEC_VALUES = 50_000  # with aliases expanded
SECTIONS = 500
PUZZLES = LONGEST_LIST = 5_000
CELLS = 12_000_000  # of all the puzzles in a book
MAZE_SIDE = 1_000
MAZE_CELLS_IN_A_BOOK = 40_000  # of one maze
SUDOKU_FILE_BYTES = 5 * MB
PICTURE_BYTES = FONT_BYTES = 40 * MB
EDITION_BYTES = 400 * MB
WORKERS = 60
