"""What an export may be asked for. The command line reads this before it loads anything heavy."""

from typing import Literal

BookFormat = Literal["png", "pptx", "listing"]
PuzzleFormat = Literal["svg", "png", "pdf"]

DPI = 300
LEAST_DPI, MOST_DPI = 30, 600
