"""Scenes: pictures placed as on a page of a picture book."""
