"""Making a knight's-tour puzzle of a given style and level."""

import re
from dataclasses import replace

from generator.errors import Impossible
from generator.knight.board import Board, drawn, file_name
from generator.knight.clues import choose_clues, grade, longest_gap
from generator.knight.deduce import RULES, Deducer
from generator.knight.model import KnightOptions, KnightPuzzle
from generator.knight.shapes import FEWEST_SQUARES, holding, shaped
from generator.knight.theory import check_board
from generator.knight.tour import check_start, find_tour
from generator.knight.words import letters_of
from generator.levels import LEVELS, Level, banded_rating
from generator.rng import Rng

LARGEST_SIDE = 30
LARGEST_PROVED = 12  # side of a board with clues or words
TOURS = 300  # tried for one puzzle
_OPEN_SIZES = {"easy": (5, 5), "medium": (6, 6), "hard": (7, 7), "expert": (8, 8)}
_CLOSED_SIZES = {"easy": (6, 5), "medium": (6, 6), "hard": (6, 7), "expert": (8, 8)}


def boards_for(options: KnightOptions, level: Level) -> list[Board]:
    """The boards that a request allows; or `Impossible`, at once, where theory rules it out."""
    boards = _boards(options, level)
    for board in boards:
        side = max(board.rows, board.columns)
        option = "shape" if isinstance(options.shape, tuple) else "size"
        if side > LARGEST_SIDE:
            raise Impossible(option, f"a board has at most {LARGEST_SIDE} squares a side.")
        check_board(board, options.closed)
        if (start := _start(options, board)) is not None:
            check_start(board, start, options.closed)
        if side > LARGEST_PROVED and options.style != "free":
            raise Impossible(
                option,
                f"puzzles with {options.style} go up to {LARGEST_PROVED}x{LARGEST_PROVED}. "
                "Use a smaller board, or style: free.",
            )
    return boards


def _boards(options: KnightOptions, level: Level) -> list[Board]:
    closed, letters = options.closed, sum(map(len, letters_of(options.words or "")))
    if isinstance(options.shape, tuple):
        board = drawn(options.shape)
        if options.size not in (None, (board.columns, board.rows)):
            raise Impossible("size", "the rows under shape already give the size. Leave size out.")
    elif options.shape:
        board = shaped(options.shape, options.size, level, closed)
    elif options.style == "words":
        return [_board_for_words(letters, options)]
    elif options.size:
        board = Board(options.size[1], options.size[0])
    elif level != "beginner":
        board = Board(*(_CLOSED_SIZES if closed else _OPEN_SIZES)[level][::-1])
    elif options.start is not None:
        board = Board(5, 6) if closed else Board(5, 4)
    else:
        small = [shaped(name, None, level, closed) for name in ("cross", "hut", "badge")]
        return small if closed else [Board(4, 3), Board(5, 4), Board(4, 5), *small]
    if options.style == "words" and letters != len(board.squares):
        raise Impossible(
            "words",
            f"the sentence has {letters} letters but the shape has {len(board.squares)} squares. "
            "Leave shape out, and the board is cut to fit.",
        )
    return [board]


def _board_for_words(letters: int, options: KnightOptions) -> Board:
    if board := holding(letters, options.size, options.closed):
        return board
    if options.closed and letters % 2:
        advice = "A closed tour needs an even number: add a letter, or write closed: false."
    elif options.size and holding(letters, None, options.closed):
        advice = "Leave size out, and the board is cut to fit."
    else:
        advice = f"Write a sentence of {FEWEST_SQUARES} to {LARGEST_PROVED**2} letters."
    raise Impossible("words", f"no board with a tour holds these {letters} letters. {advice}")


def _start(options: KnightOptions, board: Board) -> int | None:
    square = options.start
    if square is None:
        return None
    if isinstance(square, str):
        files = [file_name(column) for column in range(board.columns)]
        file, rank = re.split(r"(?=\d)", square, maxsplit=1)
        square = (board.rows - int(rank), files.index(file) if file in files else -1)
    if square not in board.squares:
        raise Impossible(
            "start",
            f"that is not a square of this {board.columns}x{board.rows} board. Write a square such "
            f"as {board.name(board.squares[0])}, or [row, column] counted from [0, 0] at the "
            "top left.",
        )
    return board.squares.index(square)


def generate(options: KnightOptions, level: Level, rng: Rng) -> KnightPuzzle:
    board = rng.choice(boards_for(options, level))
    start, count = _start(options, board), len(board.squares)
    deducer = Deducer(board, options.closed)
    for _ in range(TOURS):
        tour = find_tour(board, start, options.closed, rng)
        if options.style == "free":
            rating = banded_rating(level, count, typical=64)
            return _puzzle(board, options, tour, {0: tour[0]}, rating)
        clues, rule = choose_clues(deducer, tour, level, rng)
        gap = longest_gap(clues, count)
        # From medium up, a long gap alone does not earn the label.
        if grade(rule, gap) == level and (level == "easy" or rule == LEVELS.index(level)):
            rating = banded_rating(level, count - len(clues) + 2 * gap, typical=40)
            puzzle = _puzzle(board, options, tour, clues, rating)
            return replace(puzzle, unique=True, techniques=RULES[: rule + 1])
    raise Impossible(
        "difficulty",
        f"this board of {count} squares gave no {level} puzzle in {TOURS} tours: it is too small "
        "to need that much reasoning. Use a larger board or a lower difficulty.",
    )


def _puzzle(
    board: Board, options: KnightOptions, tour: list[int], clues: dict[int, int], rating: float
) -> KnightPuzzle:
    return KnightPuzzle(
        board.rows,
        board.columns,
        board.holes,
        options.closed,
        tuple((move + 1, *board.squares[square]) for move, square in sorted(clues.items())),
        tuple(board.squares[square] for square in tour),
        unique=False,
        rating=rating,
        style=options.style,
        sentence=options.words or "",
        words=letters_of(options.words or ""),
    )
