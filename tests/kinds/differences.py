from dataclasses import replace

SAMPLES = [
    {"topic": "ocean", "difficulty": "hard"},
    {"picture": ["duck", "witch", "rocket"], "differences": 4},
    {"topic": "vehicles", "side_by_side": True},
]


def broken(puzzle):
    return replace(puzzle, differences=puzzle.differences[1:])
