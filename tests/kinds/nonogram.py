from dataclasses import replace

SAMPLES = [{"difficulty": "beginner"}, {"size": "20x15", "hints": True}]


def broken(puzzle):
    return replace(puzzle, solution=(1 - puzzle.solution[0], *puzzle.solution[1:]))
