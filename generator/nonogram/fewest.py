"""The search that shows that no fewer changes would mend a picture.

Undecided squares that share lines form a spot. A change in none of a spot's rows and columns
leaves their clues as they were, and so leaves the spot. Every mend therefore has a square in the
lines of each spot, and only those of one spot need trying at each depth. A square lies in two
lines, so it can settle two spots at most.
"""

from collections.abc import Callable, Iterator

from generator.nonogram.draft import Draft, Easel


def _spots(draft: Draft, lines: Callable[[int], int]) -> list[int]:
    """Each as the set of its lines, the smallest first."""
    spots: list[int] = []
    for own in map(lines, draft.undecided):
        joined = own | sum(spot for spot in spots if spot & own)
        spots = [*(spot for spot in spots if not spot & own), joined]
    return sorted(spots, key=int.bit_count)


def mends(easel: Easel, squares: list[int], most: int, budget: int) -> Iterator[Draft]:
    """Those of up to `most` of these squares, the smallest first, while the budget lasts."""
    rows, columns = easel.sketch.rows, easel.sketch.columns

    def lines(square: int) -> int:
        return 1 << square // columns | 1 << rows + square % columns

    def trials(draft: Draft, spots: list[int], seen: set[frozenset[int]]) -> Iterator[Draft]:
        """With one more change, which touches all of these spots."""
        stuck = set(draft.undecided)
        for square in sorted(squares, key=lambda square: square not in stuck):
            if easel.effort > budget:
                return
            is_useful = all(lines(square) & spot for spot in spots)
            if is_useful and (changes := draft.changes | {square}) not in seen:
                seen.add(changes)
                yield easel.draft(changes)

    def search(draft: Draft, left: int, seen: set[frozenset[int]]) -> Iterator[Draft]:
        if not (spots := _spots(draft, lines)):
            yield draft
        elif left == 1:
            yield from (trial for trial in trials(draft, spots, seen) if not trial.undecided)
        elif len(spots) <= 2 * left:
            for trial in sorted(trials(draft, spots[:1], seen), key=lambda t: len(t.undecided)):
                yield from search(trial, left - 1, seen)

    for depth in range(1, most + 1):
        yield from search(easel.draft(), depth, set())
