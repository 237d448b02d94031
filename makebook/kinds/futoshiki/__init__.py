"""Futoshiki in a book."""
