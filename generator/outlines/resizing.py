"""Resizing in whole numbers, so that no library's rounding reaches a seed."""

from itertools import accumulate, pairwise

from PIL import Image

from generator.outlines.pixels import on_background

LONGEST = 1250  # pixels; a sixteenth of the longest side that is read


def shrunk(image: Image.Image) -> tuple[Image.Image, Image.Image]:
    """The picture on white, and its opacity, with each square of 1, 2, 4, 8 or 16 pixels a side
    made one. It goes strip by strip, since a whole copy of a photo is large."""
    halvings = ((max(image.size) - 1) // LONGEST).bit_length()
    step = 1 << halvings
    if step == 1 or min(image.size) < step:
        return on_background(image, "#ffffff"), image.convert("RGBA").getchannel("A")
    size = (image.width // step, image.height // step)
    channels = [bytearray() for _ in range(4 if image.mode == "RGBA" else 3)]
    for y in range(size[1]):
        strip = image.crop((0, y * step, size[0] * step, (y + 1) * step))
        bands = [*on_background(strip, "#ffffff").split()]
        bands += [strip.getchannel("A")] if image.mode == "RGBA" else []
        for channel, band in zip(channels, bands):
            channel += _means(band.tobytes(), halvings)
    small = [Image.frombytes("L", size, bytes(channel)) for channel in channels]
    return Image.merge("RGB", small[:3]), small[3] if small[3:] else Image.new("L", size, 255)


def _means(strip: bytes, halvings: int) -> bytes:
    """Of each square. One long number holds a line's sums, in 16 bits each."""
    width = len(strip) >> halvings
    lanes, sums = bytearray(2 * width), 0
    for at in range(0, len(strip), width):
        lanes[::2] = strip[at : at + width]
        sums += int.from_bytes(lanes, "little")
    for n in range(halvings):
        sums += sums >> (16 << n)
    return (sums << 8 - 2 * halvings).to_bytes(2 * width, "little")[1 :: 2 << halvings]


def resized(rows: list[int], width: int, size: tuple[int, int]) -> tuple[list[int], list[int]]:
    """Rows of bits at another size, twice: set where at least half of the pixels under them are,
    and where any is."""
    columns = [(left, (1 << right - left) - 1) for left, right in _spans(width, size[0])]
    most, some = [], []
    for top, bottom in _spans(len(rows), size[1]):
        stack = sum(row << n * width for n, row in enumerate(rows[top:bottom]))
        lines = sum(1 << n * width for n in range(bottom - top))
        half = touched = 0
        for x, (left, span) in enumerate(columns):
            if count := (stack >> left & span * lines).bit_count():
                touched |= 1 << x
                half |= (2 * count >= (bottom - top) * span.bit_length()) << x
        most.append(half)
        some.append(touched)
    return most, some


def _spans(length: int, parts: int) -> list[tuple[int, int]]:
    """The pixels under each part: one at least."""
    starts = [length * part // parts for part in range(parts + 1)]
    return [(starts[part], max(starts[part] + 1, starts[part + 1])) for part in range(parts)]


def resampled(band: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A grey picture at any size, a little softened."""
    for length in reversed(size):
        band = _with_rows(band, length).transpose(Image.Transpose.TRANSPOSE)
    return band


def _with_rows(band: Image.Image, count: int) -> Image.Image:
    """Each new row is a mean of the old ones near it, whose weights fall off evenly and add up to
    256. Places are counted in parts of which an old row has 2 * count."""
    (width, height), data = band.size, band.tobytes()
    lanes, rows, made = bytearray(2 * width), [], []
    for at in range(0, len(data), width):
        lanes[::2] = data[at : at + width]
        rows.append(int.from_bytes(lanes, "little"))
    reach = 5 * max(height, count) // 2
    for y in range(count):
        middle = (2 * y + 1) * height
        near = range(max(0, (middle - reach) // (2 * count)), (middle + reach) // (2 * count) + 1)
        weights = [max(0, reach - abs((2 * n + 1) * count - middle)) for n in near if n < height]
        total = sum(weights)
        marks = pairwise(256 * mark // total for mark in accumulate(weights, initial=0))
        mean = sum((high - low) * rows[n] for n, (low, high) in zip(near, marks))
        made.append(mean.to_bytes(2 * width, "little")[1::2])
    return Image.frombytes("L", (width, count), b"".join(made))
