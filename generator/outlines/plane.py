"""Sets of pixels, each held in one whole number, so that a set grows or floods in a few steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

LEAPS = 6  # lengths, each twice the one before


@dataclass(frozen=True)
class Plane:
    """Pixel (x, y) is bit x + y * stride. A spare bit keeps each row from the next."""

    width: int
    height: int

    @property
    def stride(self) -> int:
        return self.width + 1

    @cached_property
    def whole(self) -> int:
        return self.pack([(1 << self.width) - 1] * self.height)

    @cached_property
    def edge(self) -> int:
        return self.whole & ~self._inner(self.whole)

    @property
    def corners(self) -> int:
        top = 1 | 1 << self.width - 1
        return top | top << (self.height - 1) * self.stride

    def pack(self, rows: Sequence[int]) -> int:
        return int("".join(f"{row:0{self.stride}b}" for row in reversed(rows)), 2)

    def rows(self, pixels: int) -> list[int]:
        digits = f"{pixels:0{self.stride * self.height}b}"
        return [int(digits[at - self.stride : at], 2) for at in range(len(digits), 0, -self.stride)]

    def above(self, image: Image.Image, threshold: int) -> int:
        """The pixels of a grey picture that are lighter than the threshold."""
        digits = image.tobytes().translate(b"0" * (threshold + 1) + b"1" * (255 - threshold))
        lines = [digits[at : at + self.width] for at in range(0, len(digits), self.width)]
        return int(b"0".join(lines)[::-1], 2)

    def grown(self, pixels: int, steps: int) -> int:
        """Every other step is also diagonal, which grows a point into a near circle."""
        for step in range(steps):
            wide = (pixels | pixels << 1 | pixels >> 1) & self.whole
            tall = wide if step % 2 else pixels
            pixels = (wide | tall << self.stride | tall >> self.stride) & self.whole
        return pixels

    def shrunk(self, pixels: int, steps: int) -> int:
        return self.whole ^ self.grown(self.whole ^ pixels, steps)

    def filled(self, pixels: int) -> int:
        """With all that they enclose."""
        return self.whole ^ self.flood(self.edge, self.whole ^ pixels)

    def box(self, pixels: int) -> tuple[int, int, int, int]:
        """Left, top, right and bottom; the last two lie just outside."""
        top = ((pixels & -pixels).bit_length() - 1) // self.stride
        bottom = (pixels.bit_length() - 1) // self.stride + 1
        columns, rows = pixels >> top * self.stride, bottom - top
        while rows > 1:  # folded in half until one row is left
            rows = (rows + 1) // 2
            columns = columns >> rows * self.stride | columns & (1 << rows * self.stride) - 1
        return (columns & -columns).bit_length() - 1, top, columns.bit_length(), bottom

    def outline(self, pixels: int) -> int:
        return pixels & ~self._inner(pixels)

    def flood(self, start: int, within: int) -> int:
        """A flood that lasts learns to leap along stretches that are clear all the way."""
        reached, wider = 0, start & within
        leaps = [(step, within & within >> step) for step in (1, self.stride)]
        while wider != reached:
            reached = wider
            wider |= (within + wider ^ within) & within  # the carry runs to the end of each stretch
            for step, clear in leaps:
                wider |= wider >> step & clear
                if step >= self.stride:
                    wider |= (wider & clear) << step
            if len(leaps) < 2 * LEAPS and wider != reached:
                leaps += [(2 * step, clear & clear >> step) for step, clear in leaps[-2:]]
        return reached

    def patches(self, pixels: int) -> Iterator[int]:
        while pixels:
            yield (patch := self.flood(pixels & -pixels, pixels))
            pixels ^= patch

    def _inner(self, pixels: int) -> int:
        return pixels & pixels << 1 & pixels >> 1 & pixels << self.stride & pixels >> self.stride
