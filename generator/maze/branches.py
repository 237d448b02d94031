"""The cells off a solution, as branches that grow from it."""

from dataclasses import dataclass

from generator.maze.grids.tiling import Neighbours


@dataclass(frozen=True)
class Branches:
    order: list[int]  # the cells off the solution, each after its parent
    parent: list[int]  # one step nearer to the solution; -1 on it
    place: list[int]  # where along the solution each cell's branch starts

    def way_back(self, cell: int) -> list[int]:
        """From a cell to the solution, both included."""
        way = [cell]
        while (cell := self.parent[cell]) >= 0:
            way.append(cell)
        return way


def branches_of(path: list[int], links: Neighbours) -> Branches:
    parent, place = [-1] * len(links), [-1] * len(links)
    for at, cell in enumerate(path):
        place[cell] = at
    order = path[:]
    for cell in order:
        for other in links[cell]:
            if place[other] < 0:
                parent[other], place[other] = cell, place[cell]
                order.append(other)
    return Branches(order[len(path) :], parent, place)
