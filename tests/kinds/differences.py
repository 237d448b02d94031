from dataclasses import replace

SAMPLES = [
    {"topic": "ocean", "difficulty": "hard"},
    {"picture": ["duck", "witch", "rocket"], "differences": 4},
]


def broken(puzzle):
    return replace(puzzle, differences=puzzle.differences[1:])
