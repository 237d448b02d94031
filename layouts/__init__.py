"""Puzzle data to drawings, drawings to pages, pages to PDF and SVG. Internal to makebook."""
