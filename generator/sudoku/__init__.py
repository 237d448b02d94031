"""Sudoku in six sizes and four variants, graded by the techniques that a person needs."""
