from dataclasses import replace

SAMPLES = [
    {"difficulty": "beginner"},
    {"difficulty": "expert", "topic": "ocean"},
    {"picture": ["cat", "rocket"], "size": "12x8"},
]


def broken(puzzle):
    return replace(puzzle, items=puzzle.items[1:])
