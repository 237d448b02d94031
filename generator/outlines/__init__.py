"""Masks, geometry and our own rasteriser, for every kind that takes a picture."""
