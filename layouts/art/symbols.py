"""Simple shapes: the symbols of picture sudoku, and the star."""

from layouts.art.sketch import Part, path
from layouts.drawing import ellipse

STAR = path("M50 4 63 35 97 38 71 60 79 94 50 76 21 94 29 60 3 38 37 35Z")

# The easiest to copy come first. Their outlines differ, so colour is only a help.
PICTURES = (
    Part(ellipse(50, 50, 42), "#ff8787"),
    Part(path("M50 8 95 88 5 88Z"), "#8ce99a"),
    Part(path("M12 12 88 12 88 88 12 88Z"), "#74c0fc"),
    Part(path("M36 6 64 6 64 36 94 36 94 64 64 64 64 94 36 94 36 64 6 64 6 36 36 36Z"), "#ffc078"),
    Part(path("M50 92 C-22 42 18 -12 50 28 C82 -12 122 42 50 92Z"), "#faa2c1"),
    Part(path("M76 9 C-8 -6 -8 106 76 91 C36 78 36 22 76 9Z"), "#b197fc"),
    Part(STAR, "#ffe066"),
    Part(path("M50 4 92 50 66 50 66 94 34 94 34 50 8 50Z"), "#63e6be"),
    Part(path("M8 16 92 84 92 16 8 84Z"), "#d8b48a"),
)
MARK_PITCH = 1.15  # from one level mark to the next, in their own widths
