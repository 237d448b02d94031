"""Finding a tour: Warnsdorff's rule, with backtracking and pruning behind it.

Backtracking cannot undo a mistake made hundreds of moves ago, so each search is short. The longest
path that it found is then bent until it is a tour; if that fails too, a longer search starts with
new tie-breaks.
"""

from generator.errors import Impossible
from generator.knight.board import Board
from generator.knight.theory import why_not_start
from generator.rng import Rng

SMALL_BOARD = 30  # squares
ROUNDS = 40  # of searching and bending: the step budget


def check_start(board: Board, start: int, closed: bool) -> None:
    if why := why_not_start(board, start, closed):
        raise Impossible(
            "start",
            f"no tour starts on {board.name(board.squares[start])}: {why}. "
            "Choose another square, or leave start out.",
        )


def find_tour(
    board: Board, start: int | None, closed: bool, rng: Rng, rounds: int = ROUNDS
) -> list[int]:
    """The indexes of the squares in order. Without `start`, any start that has a tour is used."""
    count = len(board.squares)
    starts = [start] if start is not None else list(range(count))
    attempt = 0
    while starts and attempt < rounds:
        first = rng.choice(starts)
        exhausted = True
        if not why_not_start(board, first, closed):
            path, exhausted = _search(board, first, closed, rng, 2 * count + 30 * attempt * attempt)
            if not exhausted and _bend(board, path, closed, rng):
                return path
        if not exhausted:
            attempt += 1
        elif closed:
            starts.clear()  # a loop passes through every square
        else:
            starts.remove(first)
    tour = "closed tour" if closed else "tour"
    where = "on this board" if start is None else f"from {board.name(board.squares[start])}"
    option = "start" if start is not None else "shape" if board.holes else "size"
    if starts:
        reason = f"no {tour} {where} was found within the step budget, though one may exist"
    else:
        reason = f"there is no {tour} {where}: every route was tried"
    raise Impossible(option, f"{reason}. Change the {option}.")


def _search(board: Board, first: int, closed: bool, rng: Rng, steps: int) -> tuple[list[int], bool]:
    """The longest path found, and whether every route has been ruled out."""
    moves, count, outer = board.moves, len(board.squares), board.outer_lines
    # On a small board the strict rule finds only a few of the tours, so chance may outweigh it.
    sway = rng.choice((1, 3, 9)) if count <= SMALL_BOARD else 1
    tie_break = [sway * rank for rank in rng.shuffle(range(count))]
    exits = [len(ways) for ways in moves]  # to unvisited squares
    visited = bytearray(count)
    home = moves[first] if closed else []
    for square in home:
        exits[square] += 1  # the way back counts as an exit
    path: list[int] = []
    longest: list[int] = []
    choices = [[first]]
    while choices and steps:
        if not choices[-1]:
            choices.pop()
            if len(path) > len(longest):
                longest = path[:]
            if path:
                visited[path[-1]] = False
                for other in moves[path.pop()]:
                    exits[other] += 1
            continue
        steps -= 1
        square = choices[-1].pop()
        path.append(square)
        visited[square] = True
        for other in moves[square]:
            exits[other] -= 1
        if len(path) == count and (not closed or square in home):
            return path, False
        onward = [other for other in moves[square] if not visited[other]]
        if outer and not outer[square]:
            # Outer lines lead only inwards, so the one inner-to-inner move must come half way.
            onward = [other for other in onward if outer[other] != (2 * len(path) == count)]
        onward.sort(key=lambda other: exits[other] * count + tie_break[other], reverse=True)
        stranded = len(path) < count - 1 and not all(map(exits.__getitem__, onward))
        choices.append([] if stranded or (closed and not exits[first]) else onward)
    return max(path, longest, key=len), not choices


def _bend(board: Board, path: list[int], closed: bool, rng: Rng) -> bool:
    """Grow the path into a tour, in place. When its end is stuck, it jumps to an earlier square
    and walks the part after that backwards, which gives it a new end (Posa's rotation)."""
    moves, count = board.moves, len(board.squares)
    unvisited = set(range(count)).difference(path)
    for _ in range(12 * count):
        if not unvisited and (not closed or path[0] in moves[path[-1]]):
            return True
        if onward := [other for other in moves[path[-1]] if other in unvisited]:
            path.append(min(onward, key=lambda other: len(unvisited.intersection(moves[other]))))
            unvisited.remove(path[-1])
        else:
            after = path.index(rng.choice(moves[path[-1]])) + 1
            path[after:] = path[: after - 1 : -1]
    return False
