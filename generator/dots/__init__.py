"""Dot-to-dot puzzles: numbered dots round a picture whose details are already drawn."""
