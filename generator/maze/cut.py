"""Cutting a silhouette out of a tiling, in one piece."""

from collections.abc import Sequence
from contextlib import suppress

from generator.errors import Impossible
from generator.maze.grids.tiling import Tiling
from generator.maze.model import Cell
from generator.outlines.geometry import Point, bounds
from generator.outlines.mask import Mask

FEWEST_CELLS = 20
SPECK = 2  # cells; a patch this small is dropped
LONGEST_BRIDGE = 0.4  # of the longer side
FEWEST_FORKS = 3  # cells with three ways or more
LEAST_BREADTH = 0.12  # of a picture: one corridor has 0, two side by side 0.5, an open field 1
WIDEST_ADVICE = 44  # corridors; a small page holds no more


def cut(tiling: Tiling, mask: Mask, size: tuple[int, int], option: str) -> list[Cell]:
    """The cells under the mask, fitted into `size`. `option` is what to blame for a refusal."""
    cells = _cells(tiling, mask, size, option)
    if _has_choices(tiling, cells, option):
        return cells
    fault = "this shape is too thin to hold a maze with choices in it"
    plumper = "use a plumper shape."
    if option == "image":
        plumper += " If it is a drawing, close the gaps in its outline or fill it in with black."
    if larger := _size_with_choices(tiling, mask, size, option):
        advice = f"Write size: {larger[0]}x{larger[1]}, or {plumper}"
        raise Impossible(option, f"{fault} at this size. {advice}")
    raise Impossible(option, f"{fault}, so {plumper}")


def _has_choices(tiling: Tiling, cells: list[Cell], option: str) -> bool:
    """A carving can only vary where the cells form loops, so those measure a shape's breadth."""
    if len(cells) < FEWEST_CELLS:
        return False
    ways = [len(beside) for beside in tiling.neighbours(cells)]
    if sum(count > 2 for count in ways) < FEWEST_FORKS:
        return False
    loops = sum(ways) / 2 - len(cells) + 1
    most = sum(len(tiling.around(cell)) for cell in cells) / 2 - len(cells)
    return option != "image" or loops >= LEAST_BREADTH * most


def _size_with_choices(
    tiling: Tiling, mask: Mask, size: tuple[int, int], option: str
) -> tuple[int, int] | None:
    longer = max(mask.width, mask.height)
    width, height = tiling.extent(*size)
    present = longer * min(width / mask.width, height / mask.height) / tiling.corridor
    for across in range(int(present) + 4, WIDEST_ADVICE + 1, 2):
        scale = across * tiling.corridor / longer
        larger = tiling.size_for(mask.width * scale, mask.height * scale)
        with suppress(Impossible):
            if _has_choices(tiling, _cells(tiling, mask, larger, option), option):
                return larger
    return None


def laid_over(tiling: Tiling, mask: Mask, cells: Sequence[Cell]) -> tuple[float, Point]:
    """The width and middle that the mask had when these cells were cut from it. A stored maze does
    not hold its size, so each size that is near enough is tried on the cells along its edge."""
    inside = set(cells)
    beyond = {other for cell in cells for other in tiling.around(cell)} - inside
    shore = {other for cell in beyond for other in tiling.around(cell)} & inside
    edge = [(tiling.centre(cell), cell in inside) for cell in sorted(beyond | shore)]
    left, top, right, bottom = bounds([tiling.centre(cell) for cell in cells])
    columns, rows = tiling.size_for(right - left, bottom - top)
    spare = range(7 + max(columns, rows) // 6)
    widths = {tiling.extent(columns + more, rows)[0] for more in spare}
    widths |= {tiling.extent(columns, rows + more)[1] * mask.width / mask.height for more in spare}

    def tried(width: float) -> tuple[int, float, Point]:
        scale = mask.width / width
        middle = tiling.cover(*tiling.size_for(width, mask.height / scale))[1]
        x0, y0 = middle[0] - width / 2, middle[1] - mask.height / scale / 2
        wrong = sum(mask.covers((x - x0) * scale, (y - y0) * scale) != own for (x, y), own in edge)
        return wrong, width, middle

    return min(map(tried, widths))[1:]


def _cells(tiling: Tiling, mask: Mask, size: tuple[int, int], option: str) -> list[Cell]:
    """In one piece; none if only scraps are covered."""
    width, height = tiling.extent(*size)
    scale = max(mask.width / width, mask.height / height)  # pixels to a unit
    width, height = mask.width / scale, mask.height / scale
    available, (middle_x, middle_y) = tiling.cover(*tiling.size_for(width, height))

    def is_covered(cell: Cell) -> bool:
        x, y = tiling.centre(cell)
        x, y = (x - middle_x + width / 2) * scale, (y - middle_y + height / 2) * scale
        step = scale / 4
        return (
            sum(
                mask.covers(x + dx * step, y + dy * step)
                for dx, dy in ((0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
            )
            >= 3
        )

    patches = _patches(tiling, [cell for cell in available if is_covered(cell)])
    patches = [patch for patch in patches if len(patch) > SPECK]
    if sum(map(len, patches)) < FEWEST_CELLS:
        return []
    joined, *islands = sorted(patches, key=len, reverse=True)
    allowed = set(available)
    longest = LONGEST_BRIDGE * max(width, height) / min(tiling.pitch)
    while islands:
        bridge = _bridge(tiling, joined, {cell for isle in islands for cell in isle}, allowed)
        if len(bridge) > longest:
            if not _has_choices(tiling, [cell for patch in patches for cell in patch], option):
                return []  # scraps of a thin line
            raise Impossible(
                option,
                f"this shape falls into pieces, and one lies {len(bridge)} cells from the rest: "
                "too far to bridge. Move the pieces closer together, or erase that one.",
            )
        island = next(isle for isle in islands if bridge[0] in isle)
        islands.remove(island)
        joined += bridge[1:] + island
    return sorted(joined)


def _patches(tiling: Tiling, cells: list[Cell]) -> list[list[Cell]]:
    left = set(cells)
    patches = []
    for first in cells:
        if first in left:
            left.remove(first)
            patches.append(patch := [first])
            for cell in patch:
                beside = [other for other in tiling.around(cell) if other in left]
                left.difference_update(beside)
                patch += beside
    return patches


def _bridge(tiling: Tiling, land: list[Cell], goal: set[Cell], allowed: set[Cell]) -> list[Cell]:
    """A shortest way from the goal back to the land; the lowest, where letters best join up."""
    queue = sorted(land, reverse=True)
    came_from: dict[Cell, Cell | None] = dict.fromkeys(queue)
    for cell in queue:
        if cell in goal:
            break
        for other in tiling.around(cell):
            if other in allowed and other not in came_from:
                came_from[other] = cell
                queue.append(other)
    way = []
    while (previous := came_from[cell]) is not None:
        way.append(cell)
        cell = previous
    return way
