"""Crosswords on paper: the grid, its clues and its lessons."""
