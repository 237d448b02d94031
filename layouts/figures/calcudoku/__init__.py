"""Calcudoku on paper."""
