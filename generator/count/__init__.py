"""Counting puzzles: a scatter of pictures, and how many there are of each."""
