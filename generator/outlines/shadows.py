"""Evening out the light on a photographed or scanned page.

Light changes gently and ink abruptly, so the paper is whatever can be reached by gentle steps from
the brightest place on the edge."""

from PIL import Image

BLOCKS = 80  # along the longer side
GENTLE = 14  # shades from one block of paper to the next, at most
SMOOTH = 3  # and on average; fur and grass are rougher
LEAST_SHADOW = 24  # shades


def evenly_lit(shade: Image.Image) -> Image.Image | None:
    """The grey picture with its paper white all over, or None if it has no shadow."""
    (width, height), pixels = shade.size, shade.tobytes()
    step = -(-max(width, height) // BLOCKS)
    lines = [pixels[at : at + width] for at in range(0, len(pixels), width)]
    blocks = {}
    for y in range(0, height, step):
        for x in range(0, width, step):
            shades = sorted(b"".join(line[x : x + step] for line in lines[y : y + step : 2]))
            blocks[x, y] = shades[3 * len(shades) // 4]  # the paper's, if a line crosses it

    def beside(x: int, y: int) -> list[tuple[int, int]]:
        around = ((x - step, y), (x + step, y), (x, y - step), (x, y + step))
        return [block for block in around if block in blocks]

    queue = [max((block for block in blocks if len(beside(*block)) < 4), key=blocks.__getitem__)]
    paper = {queue[0]: blocks[queue[0]]}
    steps = []
    for gentle_only in (True, False):  # then under the ink, from the nearest paper
        for block in queue:
            for other in beside(*block):
                gentle = abs(blocks[other] - paper[block]) <= GENTLE
                if other not in paper and (gentle or not gentle_only):
                    paper[other] = blocks[other] if gentle_only else paper[block]
                    queue.append(other)
                    steps += [abs(paper[other] - paper[block])] * gentle_only
    levels = set(paper.values())
    if max(levels) - min(levels) < LEAST_SHADOW or sum(steps) > SMOOTH * len(steps):
        return None
    tables = {n: bytes(min(255, 255 * v // max(n, 1)) for v in range(256)) for n in levels}
    even = b"".join(
        line[x : x + step].translate(tables[paper[x, y - y % step]])
        for y, line in enumerate(lines)
        for x in range(0, width, step)
    )
    return Image.frombytes("L", shade.size, even)
