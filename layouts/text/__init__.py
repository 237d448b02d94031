"""Fonts, shaping, line breaking and translations."""
