"""Reading sudoku as people, programs and sites write them: a source to lines, then to grids."""
