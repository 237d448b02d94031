"""Simple colouring: along a net of two-place units, a digit takes all of one colour or all of the
other. A colour that sees itself is false, and a cell that sees both colours loses the digit."""

from collections import defaultdict
from collections.abc import Iterator

from generator.bits import members
from generator.sudoku.marks import Marks, Step


def simple_colouring(marks: Marks) -> Iterator[Step]:
    for digit, layer in enumerate(marks.layers):
        partners: dict[int, list[int]] = defaultdict(list)
        for _, first, second in layer.conjugates:
            partners[first].append(second)
            partners[second].append(first)
        colour: dict[int, int] = {}
        for root in partners:
            if root in colour:
                continue
            colour[root] = 0
            net, painted, seen = [root], [0, 0], [0, 0]
            for cell in net:
                painted[colour[cell]] |= 1 << cell
                seen[colour[cell]] |= marks.board.peers[cell]
                for other in partners[cell]:
                    if other not in colour:
                        colour[other] = 1 - colour[cell]
                        net.append(other)
            false = seen[0] & seen[1] & layer.spots
            for side in (0, 1):
                if painted[side] & seen[side]:
                    false |= painted[side]
            if false:
                yield Step([(cell, digit) for cell in members(false)], net, [digit])
