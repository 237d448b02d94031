"""Chains of alternating strong links (one of the two is true) and weak links (not both).

If the first candidate is false, the last is true. So whatever conflicts with both is false.
Sets of candidates are masks with bit `digit * area + cell`.
"""

from collections import defaultdict, deque
from collections.abc import Iterator

from generator.bits import mask_of, members
from generator.sudoku.marks import Marks, Step

LONGEST = 8  # strong links; a longer chain is a search rather than something a person follows

Links = dict[int, list[int]]


def x_chain(marks: Marks) -> Iterator[Step]:
    return _chains(marks, through_units=True, through_cells=False)


def xy_chain(marks: Marks) -> Iterator[Step]:
    return _chains(marks, through_units=False, through_cells=True)


def alternating_chain(marks: Marks) -> Iterator[Step]:
    return _chains(marks, through_units=True, through_cells=True)


def _chains(marks: Marks, through_units: bool, through_cells: bool) -> Iterator[Step]:
    """The shortest chain from each candidate that starts one, shortest first."""
    area, peers = marks.board.area, marks.board.peers
    strong = _strong_links(marks, through_units, through_cells)
    live = sum(layer.spots << digit * area for digit, layer in enumerate(marks.layers))
    one_cell = mask_of(range(0, area * marks.size, area)) if through_units and through_cells else 0
    weak = {}
    for node in strong:
        digit, cell = divmod(node, area)
        rivals = peers[cell] << digit * area | one_cell << cell
        weak[node] = rivals & (live ^ 1 << node)
    for first in _starts(strong, weak):
        yield _follow(first, strong, weak, area)


def _starts(strong: Links, weak: dict[int, int]) -> Iterator[int]:
    """The candidates that start a chain. All chains grow together, one link at a time."""
    linked = mask_of(strong)
    # What else is false if a candidate is, by the chains so far.
    falls = dict.fromkeys(strong, 0)
    for first, partners in strong.items():
        for true in partners:
            falls[first] |= weak[true]
    onward = {first: members(false & linked) for first, false in falls.items()}
    waiting = list(strong)
    for _ in range(LONGEST):
        yield from (first for first in waiting if falls[first] & weak[first])
        waiting = [first for first in waiting if not falls[first] & weak[first]]
        longer = {}
        for first, false in falls.items():
            for node in onward[first]:
                false |= falls[node]
            longer[first] = false
        if longer == falls:
            return
        falls = longer


def _follow(first: int, strong: Links, weak: dict[int, int], area: int) -> Step:
    """The shortest chain from a candidate that is known to start one."""
    unreached = mask_of(strong) ^ 1 << first
    why: dict[int, tuple[int, int]] = {}  # for each true candidate: its cause, and its partner
    false = deque([(first, first)])
    while True:
        node, cause = false.popleft()
        for true in strong[node]:
            if true in why:
                continue
            why[true] = (cause, node)
            if doomed := weak[true] & weak[first]:
                removals = [(n % area, n // area) for n in members(doomed)]
                return Step(removals, _route(first, true, why, area))
            fresh = weak[true] & unreached
            unreached ^= fresh
            false += [(other, true) for other in members(fresh)]


def _strong_links(marks: Marks, through_units: bool, through_cells: bool) -> Links:
    area = marks.board.area
    pairs = []
    if through_cells:
        for cell in marks.two_digit_cells:
            pairs.append([digit * area + cell for digit in members(marks.cells[cell])])
    if through_units:
        for digit, layer in enumerate(marks.layers):
            pairs += [[digit * area + a, digit * area + b] for _, a, b in layer.conjugates]
    strong: Links = defaultdict(list)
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
