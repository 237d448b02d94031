from dataclasses import replace

SAMPLES = [
    {"difficulty": "medium", "size": "11x9", "directions": "across, down, backwards"},
    {"topic": "ocean", "language": "ta", "pictures": True, "words_each": 5},
    {"lists": "baking", "shape": "heart"},
    {"words": ["ice cream", "cream", "Crème brûlée", "jelly"], "message": "Well done"},
]


def broken(puzzle):
    first = puzzle.words[0]
    return replace(puzzle, words=(replace(first, cells=first.cells[::-1]), *puzzle.words[1:]))
