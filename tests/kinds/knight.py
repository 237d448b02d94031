from dataclasses import replace

SAMPLES = [
    {"difficulty": "beginner"},
    {"shape": "ring", "closed": True, "coordinates": True, "degree_map": True},
    {"size": 8, "style": "free", "start": "b1"},
    {"size": "5x6", "start": [0, 0]},
    {"words": "Follow the knight"},
]


def broken(puzzle):
    return replace(puzzle, tour=(puzzle.tour[1], puzzle.tour[0], *puzzle.tour[2:]))
