"""Finding the frame round a picture, and the dark bands that a scanner leaves at its edges."""

from generator.outlines.mask import ink_span

Box = tuple[int, int, int, int]  # left, top, right, bottom

THICKEST = 0.08  # of the side; a thicker frame is itself a shape
THICKEST_AT_EDGE = 0.14


def within_frame(rows: list[int], width: int) -> Box | None:
    """The box inside four straight lines that lie round all else."""
    used = [y for y, row in enumerate(rows) if row]
    left, across = ink_span(rows)
    inked = [row >> left for row in rows[used[0] : used[-1] + 1]]
    share = THICKEST_AT_EDGE if (across, len(inked)) == (width, len(rows)) else THICKEST
    reach = int(share * min(across, len(inked)))
    depths = [_depth(lines, length, reach, 0.3) for lines, length in _sides(inked, across, reach)]
    if not all(depths):
        return None
    extra = 1 + reach // 10  # for the line's soft edge
    # A round corner reaches further in than the sides.
    diagonal = "".join(str(inked[n] >> n & 1) for n in range(reach))
    corner = diagonal.find("10") + 1
    a, b, c, d = (max(depth, corner) + extra for depth in depths)
    return left + a, used[0] + b, left + across - c, used[-1] + 1 - d


def within_bands(rows: list[int], width: int) -> Box | None:
    """The box clear of bands that run along the picture's edges and touch nothing else."""
    reach = int(THICKEST * min(width, len(rows)))
    a, b, c, d = (
        _depth(lines, length, reach, 0) if lines and 2 * lines[0].bit_count() > length else 0
        for lines, length in _sides(rows, width, reach)
    )
    return (a, b, width - c, len(rows) - d) if a or b or c or d else None


def _sides(rows: list[int], width: int, reach: int) -> list[tuple[list[int], int]]:
    """From the left, top, right and bottom: the first lines going inwards, and their length."""

    def column(x: int) -> int:
        return sum((row >> x & 1) << y for y, row in enumerate(rows))

    return [
        ([column(x) for x in range(reach)], len(rows)),
        (rows[:reach], width),
        ([column(width - 1 - x) for x in range(reach)], len(rows)),
        (rows[::-1][:reach], width),
    ]


def _depth(lines: list[int], length: int, reach: int, touching: float) -> int:
    """The lines taken up by a stroke that runs the whole way, perhaps askew; 0 if none does.
    The shape may meet this share of it."""
    end = max(reach, length // 10)
    span = length - 2 * end
    crossed, counts = 0, []
    for line in lines:
        middle = line >> end & (1 << span) - 1
        counts.append(middle.bit_count() if crossed.bit_count() >= 0.97 * span else span)
        crossed |= middle
    if not counts or min(counts) > touching * span:
        return 0
    return counts.index(min(counts))
