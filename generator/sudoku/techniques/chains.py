"""Chains of alternating strong links (one of the two is true) and weak links (not both).

If the first candidate is false, the last is true. So whatever conflicts with both is false.
Sets of candidates are masks with bit `digit * area + cell`.
"""

from collections import defaultdict
from collections.abc import Iterator

from generator.bits import mask_of, members
from generator.sudoku.marks import Marks, Step

LONGEST = 8  # strong links; a longer chain is a search rather than something a person follows


def x_chain(marks: Marks) -> Iterator[Step]:
    return _chains(marks, through_units=True, through_cells=False)


def xy_chain(marks: Marks) -> Iterator[Step]:
    return _chains(marks, through_units=False, through_cells=True)


def alternating_chain(marks: Marks) -> Iterator[Step]:
    return _chains(marks, through_units=True, through_cells=True)


def _chains(marks: Marks, through_units: bool, through_cells: bool) -> Iterator[Step]:
    """All chains grow one link at a time, so that the shortest is found first."""
    area = marks.board.area
    strong = _strong_links(marks, through_units, through_cells)
    live = sum(spots << digit * area for digit, spots in enumerate(marks.spots))
    one_cell = mask_of(range(0, area * marks.size, area)) if through_units and through_cells else 0
    weak = {}
    for node in strong:
        digit, cell = divmod(node, area)
        rivals = marks.board.peers[cell] << digit * area | one_cell << cell
        weak[node] = rivals & live & ~(1 << node)
    linked = mask_of(strong)

    # Per first candidate: the newly false ones, and for each true one (its cause, its partner).
    growing = [(first, [(first, first)], 1 << first, {}) for first in strong]  # type: ignore[var-annotated]
    for _ in range(LONGEST):
        survivors = []
        for first, newly_false, false, why in growing:
            next_false = []
            for node, cause in newly_false:
                for true in strong[node]:
                    if true in why:
                        continue
                    why[true] = (cause, node)
                    if doomed := weak[true] & weak[first]:
                        removals = [(n % area, n // area) for n in members(doomed)]
                        yield Step(removals, _route(first, true, why, area))
                    if fresh := weak[true] & linked & ~false:
                        false |= fresh
                        next_false += [(other, true) for other in members(fresh)]
            if next_false:
                survivors.append((first, next_false, false, why))
        growing = survivors


def _strong_links(marks: Marks, through_units: bool, through_cells: bool) -> dict[int, list[int]]:
    area = marks.board.area
    pairs = []
    if through_cells:
        for cell, mask in enumerate(marks.cells):
            if mask.bit_count() == 2:
                pairs.append([digit * area + cell for digit in members(mask)])
    if through_units:
        for digit, conjugates in enumerate(marks.conjugates):
            pairs += [[digit * area + a, digit * area + b] for _, a, b in conjugates]
    strong: dict[int, list[int]] = defaultdict(list)
    for first, second in pairs:
        strong[first].append(second)
        strong[second].append(first)
    return strong


def _route(first: int, last: int, why: dict[int, tuple[int, int]], area: int) -> list[int]:
    """The chain's cells from its first to its last, each once."""
    nodes: list[int] = []
    while not nodes or nodes[-1] != first:
        cause, partner = why[last]
        nodes += [last, partner]
        last = cause
    return list(dict.fromkeys(node % area for node in reversed(nodes)))
