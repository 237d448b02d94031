"""Makes a grid compact by lifting a few words and laying them again, many times over.

Words laid by `Board` never touch but where they cross, so what stays joined after some are lifted
is still a crossword. A round is kept unless it is worse, and words left over count for most: the
same search therefore fits an awkward list and tightens an easy one.
"""

from collections.abc import Sequence

from generator.bits import members
from generator.crossword.board import Board, Layout, Letters, Place, Size
from generator.rng import Rng

# What a grid is marked on, in squares of area.
_LEFT_OVER = 1000
_CROSSING = 24
_DANGLING = 8  # a word that crosses only one other
_WISH = 8


def begin(words: Sequence[Letters], frame: Size, rng: Rng) -> Board:
    """A first grid, grown from one of the longest words. It may leave words over."""
    first = rng.choice(sorted(range(len(words)), key=lambda word: -len(words[word]))[:3])
    down = len(words[first]) <= frame[1] and rng.chance(0.5)
    return _grow(Board(words, frame, [Place(first, 0, 0, down)]), rng)


def complete(board: Board, rounds: int, rng: Rng) -> Board:
    """The board with every word laid, or as near as so many rounds come."""
    for _ in range(rounds):
        if is_whole(board):
            break
        other = _relay(board, rng)
        # Now and then a step back, or a list with few ways to fit stays in a dead end.
        if len(other.places) + rng.chance(0.1) >= len(board.places):
            board = other
    return board


def tighten(board: Board, rounds: int, rng: Rng) -> Board:
    # A wish of its own for each word's direction, or all seeds would come to the same best grid.
    wishes = [rng.chance(0.5) for _ in board.words]
    cost = _cost(board, wishes)
    for _ in range(rounds):
        other = _relay(board, rng)
        if (other_cost := _cost(other, wishes)) <= cost:
            board, cost = other, other_cost
    return board


def wander(words: Sequence[Letters], frame: Size, layout: Layout, rounds: int, rng: Rng) -> Board:
    """Another grid of all the words, reached from a known one."""
    whole = board = Board(words, frame, layout)
    for _ in range(rounds):
        other = _relay(board, rng)
        # The way from one whole grid to another may lead through some that lack a word or two.
        if len(other.places) + 2 * rng.chance(0.3) >= len(board.places):
            board = other
        if is_whole(board):
            whole = board
        elif len(board.places) < len(words) - 2:
            board = whole
    return whole


def is_whole(board: Board) -> bool:
    return len(board.places) == len(board.words)


def _cost(board: Board, wishes: list[bool]) -> int:
    left, top, right, bottom = board.box
    crossings = board.lying[0] & board.lying[1]
    dangling = sum([(mask & crossings).bit_count() == 1 for mask in board.masks])
    return (
        (right - left) * (bottom - top)
        + _LEFT_OVER * (len(board.words) - len(board.places))
        + _DANGLING * dangling
        + _WISH * sum([place.down != wishes[place.word] for place in board.places])
        - _CROSSING * crossings.bit_count()
    )


def _relay(board: Board, rng: Rng) -> Board:
    """Lifts a few words, mostly ones that dangle, and all that they alone held on."""
    masks, crossings = board.masks, board.lying[0] & board.lying[1]
    dangling = [at for at, mask in enumerate(masks) if (mask & crossings).bit_count() == 1]
    lifted = {rng.below(len(masks)) for _ in range(1 + rng.below(2))}
    lifted.update(rng.choice(dangling) for _ in range(min(3, len(dangling))))
    rest = [at for at in range(len(masks)) if at not in lifted] or [rng.below(len(masks))]
    kept: list[int] = []
    while len(rest) > len(kept):
        piece, rest = _piece(masks, rest)
        kept = max(kept, piece, key=len)
    layout = [board.places[at] for at in kept]
    return _grow(Board(board.words, (board.columns, board.rows), layout), rng)


def _piece(masks: list[int], among: list[int]) -> tuple[list[int], list[int]]:
    """The words joined to the first, and the others."""
    piece, squares, rest = among[:1], masks[among[0]], among[1:]
    while True:
        apart = []
        for at in rest:
            if masks[at] & squares:
                piece.append(at)
                squares |= masks[at]
            else:
                apart.append(at)
        if len(apart) == len(rest):
            return piece, apart
        rest = apart


def _grow(board: Board, rng: Rng) -> Board:
    """Lays the word that crosses most, a long one for choice, until none fits."""
    laid = {place.word for place in board.places}
    waiting = [word for word in range(len(board.words)) if word not in laid]
    waiting.sort(key=lambda word: rng.below(6) - len(board.words[word]))
    while waiting:
        free_across, free_down = board.free(False), board.free(True)
        most, chosen, starts = 0, 0, (0, 0)
        for word in waiting:
            across, down = (
                board.starts(word, False, free_across),
                board.starts(word, True, free_down),
            )
            while most < 3 and (across[most] or down[most]):
                most, chosen, starts = most + 1, word, (across[most], down[most])
            if most > 1:
                break
        if not most:
            break
        board.lay(chosen, *_snuggest(board, chosen, starts, rng))
        waiting.remove(chosen)
    return board


def _snuggest(board: Board, word: int, starts: tuple[int, int], rng: Rng) -> tuple[int, bool]:
    """Of a few places, the one that makes the grid least larger."""
    places = [(start, down) for down in (False, True) for start in members(starts[down])]
    if len(places) == 1:
        return places[0]

    def area(place: tuple[int, bool]) -> int:
        left, top, right, bottom = board.box_with(word, *place)
        return (right - left) * (bottom - top)

    return min([rng.choice(places) for _ in range(3)], key=area)
