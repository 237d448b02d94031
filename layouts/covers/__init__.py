"""Covers: a file for each design of the front, and the back and spine that they share."""
