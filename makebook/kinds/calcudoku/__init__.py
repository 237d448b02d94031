"""Calcudoku in a book."""
