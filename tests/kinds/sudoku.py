from dataclasses import replace

SAMPLES = [
    {"difficulty": "hard", "symmetry": "mirror"},
    {"size": 4, "symbols": "pictures"},
    {"size": 6, "variant": "killer", "difficulty": "medium"},
    {"size": 12, "variant": "jigsaw", "symbols": "letters"},
    {"size": 6, "symbols": "NUMBER"},
    {"puzzles": "12.43.....2..1.3"},
]


def broken(sudoku):
    return replace(sudoku, solution=sudoku.solution[1:] + sudoku.solution[:1])
