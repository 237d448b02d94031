from dataclasses import replace

SAMPLES = [{"difficulty": "medium", "hints": True}, {"size": 4, "operations": ["plus", "×"]}]


def broken(calcudoku):
    first, *rest = calcudoku.cages
    return replace(calcudoku, cages=(replace(first, target=first.target + 1), *rest))
