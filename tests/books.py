"""Running makebook as a user does, and reading its books back."""

import json
import os
import subprocess
import sys
from functools import cached_property
from pathlib import Path

import pypdfium2

ROOT = Path(__file__).parent.parent
CONFIG = ROOT / "config"
COMMAND = [sys.executable, "-m", "makebook"]
# Workers start as they do on Windows and macOS.
_SPAWN = "from makebook import cli, workers; workers.start_method = lambda: 'spawn'; cli.main()"
SPAWNING = [sys.executable, "-c", _SPAWN]
BARE = "omit: [title, imprint, contents, instructions, progress, certificate, notes]\n"


def environment(**extra):
    return {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", **extra}


def run(*arguments, cwd=None, launcher=COMMAND, **variables):
    done = subprocess.run(
        [*launcher, *map(str, arguments)],
        cwd=cwd,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert "Traceback" not in done.stderr
    return done


def contents(folder):
    """Every file there, hidden ones too."""
    files = (path for path in sorted(Path(folder).rglob("*")) if path.is_file())
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in files}


class Book:
    def __init__(self, result):
        self.result = result
        self.edition = json.loads(result.edition.read_text(encoding="utf-8"))
        self.puzzles = self.edition["puzzles"]
        self.data = [puzzle["data"] for puzzle in self.puzzles]
        self._bytes = result.pdf.read_bytes()

    @cached_property
    def pdf(self):
        return pypdfium2.PdfDocument(self._bytes)

    def text(self, page=None):
        numbers = [page] if page else range(1, len(self.pdf) + 1)
        return " ".join(
            " ".join(self.pdf[n - 1].get_textpage().get_text_range().split()) for n in numbers
        )

    def characters(self, page, box):
        """(character, x, y) inside a box, as shares of it from its top left."""
        text, (left, bottom, right, top) = self.pdf[page - 1].get_textpage(), box
        found = []
        for index in range(text.count_chars()):
            x0, y0, x1, y1 = text.get_charbox(index)
            x, y = ((x0 + x1) / 2 - left) / (right - left), (top - (y0 + y1) / 2) / (top - bottom)
            if 0 < x < 1 and 0 < y < 1 and (sign := text.get_text_range(index, 1).strip()):
                found.append((sign, x, y))
        return found

    def grid(self, page, box, rows, columns):
        """The text printed in each square, by rows."""
        cells = [""] * (rows * columns)
        for sign, x, y in sorted(self.characters(page, box), key=lambda found: found[1]):
            cells[int(y * rows) * columns + int(x * columns)] += sign
        return cells

    def picture(self, page, box=None, scale=2.0):
        image = self.pdf[page - 1].render(scale=scale).to_pil().convert("RGB")
        if box is None:
            return image
        left, bottom, right, top = (side * scale for side in box)
        height = self.pdf[page - 1].get_height() * scale
        return image.crop((round(left), round(height - top), round(right), round(height - bottom)))


def ink_box(pdf, scale=2):
    """(left, top, right, bottom) of all that shows on the first page, in points."""
    shades = pypdfium2.PdfDocument(pdf)[0].render(scale=scale).to_pil().convert("L")
    return [side / scale for side in shades.point(lambda shade: shade < 245).getbbox()]
