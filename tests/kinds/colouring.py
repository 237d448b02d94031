from dataclasses import replace

SAMPLES = [
    {"difficulty": "beginner", "picture": "snowman"},
    {"style": "numbers", "picture": "fish", "size": "30x24"},
    {"style": "sums", "picture": "house", "difficulty": "hard", "size": "36x40"},
]


def broken(puzzle):
    if not puzzle.key:
        return replace(puzzle, lines=(puzzle.lines[0][:-1], *puzzle.lines[1:]))
    return replace(puzzle, key=puzzle.key[1:])
