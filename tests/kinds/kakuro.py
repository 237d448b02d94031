from dataclasses import replace

SAMPLES = [{"difficulty": "beginner", "hints": True}, {"size": "6x8", "difficulty": "easy"}]


def broken(puzzle):
    first, *rest = puzzle.runs
    return replace(puzzle, runs=(replace(first, sum=first.sum + 1), *rest))
