"""What can be said about tours without searching."""

from functools import lru_cache

from generator.errors import Impossible
from generator.knight.board import Board


def check_board(board: Board, closed: bool) -> None:
    """Refuse a board that theory says has no tour."""
    if board.holes:
        _check_shape(board, closed)
        return
    short, long = sorted((board.rows, board.columns))
    name = f"a {board.columns}x{board.rows} board"
    if short < 3 or (short, long) in ((3, 3), (3, 5), (3, 6), (4, 4)):
        why = "the knight cannot reach every square" if short < 3 or long == 3 else "none exists"
        raise Impossible(
            "size",
            f"there is no {'closed ' * closed}knight's tour on {name}: {why}. "
            + ("Try 5x6 or 6x6." if closed else "Try 3x4, 4x5 or 5x5."),
        )
    if not closed:
        return
    if short * long % 2:
        why = "a knight changes colour at each move, so a loop needs an even number of squares"
    elif short == 4:
        why = "no board with a side of 4 has one (Schwenk's theorem)"
    elif short == 3 and long < 10:
        why = "a board with a side of 3 must be at least 10 long (Schwenk's theorem)"
    else:
        return
    raise Impossible(
        "closed", f"there is no closed tour on {name}: {why}. Try 5x6 or 6x6, or closed: false."
    )


def _check_shape(board: Board, closed: bool) -> None:
    def refuse(why: str) -> Impossible:
        tour = "closed tour" if closed else "tour"
        return Impossible("shape", f"this shape has no {tour}: {why}. Add or remove a square.")

    if len(board.squares) < 4:
        raise refuse("it has fewer than four squares")
    reached = [0]
    for square in reached:
        reached += [other for other in board.moves[square] if other not in reached]
    if len(reached) < len(board.squares):
        lost = next(s for index, s in enumerate(board.squares) if index not in reached)
        first = board.name(board.squares[0])
        raise refuse(f"it falls apart, for no knight's moves join {first} to {board.name(lost)}")
    light, dark = _colour_counts(board)
    if abs(light - dark) > (0 if closed else 1):
        raise refuse(
            f"a knight changes colour at each move, and its colours do not balance "
            f"({light} light squares, {dark} dark)"
        )
    if len(tips := _tips(board)) > (0 if closed else 2):
        names = ", ".join(board.name(board.squares[tip]) for tip in tips)
        raise refuse(
            f"there is only one move to or from {names}, so a tour would have to end there"
        )


def why_not_start(board: Board, start: int, closed: bool) -> str | None:
    """The reason that no tour starts on this square, if theory knows one."""
    if closed:
        return None
    counts, colour = _colour_counts(board), sum(board.squares[start]) % 2
    if counts[colour] < counts[1 - colour]:
        return (
            "a knight changes colour at each move, so on an odd number of squares it must start on "
            "the colour that has more, and this square is of the minority colour"
        )
    if board.outer_lines and not board.outer_lines[start]:
        return "on a board four wide, a tour starts on one of the two outer lines, not an inner one"
    if len(tips := _tips(board)) == 2 and start not in tips:
        return "two other squares have only one move each, so a tour starts and ends on those"
    return None


@lru_cache(maxsize=8)
def _colour_counts(board: Board) -> tuple[int, int]:
    dark = sum((row + column) % 2 for row, column in board.squares)
    return len(board.squares) - dark, dark


@lru_cache(maxsize=8)
def _tips(board: Board) -> list[int]:
    return [square for square, moves in enumerate(board.moves) if len(moves) == 1]
