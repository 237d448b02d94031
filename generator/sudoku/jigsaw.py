"""Jigsaw pieces for a grid that is already full.

Two pieces trade cells that hold the same digit, so each keeps one of every digit and the grid
never has to be solved again.
"""

from generator.rng import Rng
from generator.sudoku.model import Rules, touching

PASSES = 16


def cut_pieces(size: int, solution: tuple[int, ...], rng: Rng) -> tuple[int, ...] | None:
    """Each cell's piece, or None if too many pieces of this grid stay plain rectangles."""
    piece_of = list(Rules(size).region_map())
    box_of = piece_of[:]
    pieces = [{cell for cell, p in enumerate(piece_of) if p == piece} for piece in range(size)]
    holder = {(piece, solution[cell]): cell for cell, piece in enumerate(piece_of)}
    around = [touching(cell, size) for cell in range(size * size)]
    rolls = rng.rolls()
    for cell in rng.shuffle(range(size * size)) * PASSES:
        here, there = piece_of[cell], piece_of[around[cell][next(rolls) % len(around[cell])]]
        twin = holder[there, solution[cell]]
        if here == there or here not in [piece_of[other] for other in around[twin]]:
            continue
        if (there == box_of[cell] or here == box_of[twin]) and next(rolls) % 4:
            continue  # seldom undo a trade, or the pieces would drift back to being boxes
        traded = pieces[here] ^ {cell, twin}, pieces[there] ^ {cell, twin}
        if all(_is_joined(piece, around) for piece in traded):
            pieces[here], pieces[there] = traded
            piece_of[cell], piece_of[twin] = there, here
            holder[there, solution[cell]], holder[here, solution[cell]] = cell, twin
    plain = sum(
        len({cell // size for cell in piece}) * len({cell % size for cell in piece}) == size
        for piece in pieces
    )
    return tuple(piece_of) if plain <= size // 4 else None


def _is_joined(piece: set[int], around: list[list[int]]) -> bool:
    reached = [min(piece)]
    for cell in reached:
        reached += [other for other in around[cell] if other in piece and other not in reached]
    return len(reached) == len(piece)
