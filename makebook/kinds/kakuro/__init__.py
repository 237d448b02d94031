"""Kakuro in a spec and in a book."""
