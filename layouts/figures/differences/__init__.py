"""The drawing and lesson of spot the difference."""
