from dataclasses import replace

SAMPLES = [
    {"difficulty": "beginner", "picture": "house"},
    {"picture": "fish", "dots": 30, "labels": "fives"},
    {"picture": "star", "labels": "small-letters", "alphabet": "ru"},
]


def broken(puzzle):
    return replace(puzzle, dots=(puzzle.dots[1], puzzle.dots[0], *puzzle.dots[2:]))
