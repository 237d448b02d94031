"""A printed maze as ink and white, in which the white can be flooded."""

INK, WHITE, REACHED = 0, 1, 2


class Paper:
    """Places are (row, column) of a square grid, where whole numbers are the cells' middles."""

    def __init__(self, book, puzzle, scale=3):
        (x0, y0, x1, y1), cells = puzzle["box"], puzzle["data"]["cells"]
        picture = book.picture(puzzle["page"], (x0 - 4, y0 - 4, x1 + 4, y1 + 4), scale=scale)
        self.pixels = bytearray(picture.convert("L").point(lambda shade: shade > 140).tobytes())
        self._width, self._margin = picture.width, 4 * scale
        self._step = scale * (x1 - x0) / (max(column for _, column in cells) + 1)

    def at(self, row, column):
        y, x = (int(self._margin + (n + 0.5) * self._step) for n in (row, column))
        return y * self._width + x

    def shut(self, cell, down, across):
        """Inks the grid line on one side of a cell, as far as the ink on either hand."""
        middle = self.at(cell[0] + down / 2, cell[1] + across / 2)
        stride = 1 if down else self._width
        for at, step in ((middle, stride), (middle - stride, -stride)):
            while self.pixels[at]:
                self.pixels[at] = INK
                at += step

    def shut_doors(self, data):
        for end, side in zip((data["start"], data["end"]), data["doors"]):
            if side is not None:
                self.shut(data["cells"][end], *[(-1, 0), (0, 1), (1, 0), (0, -1)][side])

    def flood(self, first):
        pixels, waiting = self.pixels, [first]
        while waiting:
            if pixels[at := waiting.pop()] != WHITE:
                continue
            row = at - at % self._width
            start = max(row, pixels.rfind(INK, row, at) + 1)
            end = max(pixels.find(INK, at, row + self._width), 0) or row + self._width
            pixels[start:end] = bytes([REACHED]) * (end - start)
            for shift in (-self._width, self._width):
                at, last = max(0, start + shift), max(0, end + shift)
                while (at := pixels.find(WHITE, at, last)) >= 0:
                    waiting.append(at)
                    at = max(pixels.find(INK, at, last), 0) or last
