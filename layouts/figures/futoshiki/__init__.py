"""Futoshiki on paper."""
