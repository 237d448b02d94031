"""The small sudoku of the how-to-play page. The tests verify them like any other."""

from generator.sudoku.model import Cage, Rules, Sudoku


def _digits(text: str) -> tuple[int, ...]:
    return tuple(int(sign) for sign in text.replace(".", "0").replace(" ", ""))


_SOLVED = _digits("1234 3412 4321 2143")
_PAIRS = ((0, 4), (1, 2), (3, 7), (5, 6), (8, 12), (9, 10), (11, 15), (13, 14))
_CAGES = tuple(Cage(pair, sum(_SOLVED[cell] for cell in pair)) for pair in _PAIRS)
SUDOKU = {
    "classic": Sudoku(Rules(4), _digits("12.4 3... ..2. .1.3"), _SOLVED),
    "diagonal": Sudoku(Rules(4, "diagonal"), _digits("1..4 .4.. 43.. 2..3"), _SOLVED),
    "jigsaw": Sudoku(
        Rules(4, "jigsaw", regions=_digits("0001 0111 2333 2223")),
        _digits("123. ..2. 2..3 .4.."),
        _digits("1234 4321 2143 3412"),
    ),
    "killer": Sudoku(Rules(4, "killer", cages=_CAGES), _digits("12.4 .... .3.. ...3"), _SOLVED),
}
# The first two moves of each: a caption, and the cells of which just one is empty.
SUDOKU_STEPS = {
    "classic": (("row", (0, 1, 2, 3)), ("box", (0, 1, 4, 5))),
    "diagonal": (("diagonal", (0, 5, 10, 15)), ("row", (8, 9, 10, 11))),
    "jigsaw": (("box", (0, 1, 2, 4)), ("row", (0, 1, 2, 3))),
    "killer": (("cage", (0, 4)), ("box", (0, 1, 4, 5))),
}
