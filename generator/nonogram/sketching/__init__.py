"""A picture as the squares of a grid: `raster`, then `ruling`, `squares`, `tones` and `styles`."""
