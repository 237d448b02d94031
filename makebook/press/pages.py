"""Drawing one page for the PDF, and its puzzles as SVG files. Workers do this."""

from pathlib import Path
from typing import NamedTuple

from layouts.drawing import Box
from layouts.pages.page import Page, Placed, draw_page
from layouts.pages.photos import least_ppi
from layouts.printers import Margins
from layouts.style import Style
from layouts.writers.pdf_stream import Stream, prepare
from layouts.writers.svg import to_animated_svg, to_svg
from makebook.files.json_data import fingerprint


class Drawn(NamedTuple):
    stream: Stream
    boxes: list[tuple[int, bool, Box]]
    svgs: dict[str, str]
    least_ppi: float  # of the pictures in its puzzles


def _svg_files(stem: str, placed: Placed, style: Style) -> dict[str, bytes]:
    entry, drawing = placed.entry, placed.drawing
    title = f"{entry.number}. {entry.figure.name(style)}"
    if not placed.answer:
        return {f"{stem}.svg": to_svg(drawing, title)}
    title = f"{title}: {style.say('book.answers')}"
    files = {f"{stem}-answer.svg": to_svg(drawing, title)}
    if animation := entry.figure.animation(480, 480, style.for_section(entry.section)):
        files[f"{stem}-animated.svg"] = to_animated_svg(animation, title)
    return files


def draw(
    margins: Margins, style: Style, folder: Path | None, job: tuple[Page, dict[int, str]]
) -> Drawn:
    """`job` is the page, and the start of the file names of each puzzle on it."""
    page, stems = job
    shape, placed = draw_page(page, margins, style)
    svgs = {}
    if folder:
        for each in placed:
            for name, data in _svg_files(stems[each.entry.number], each, style).items():
                (folder / name).write_bytes(data)
                svgs[name] = fingerprint(data)
    boxes = [(each.entry.number, each.answer, each.box) for each in placed]
    ppi = least_ppi(part for each in placed for part in each.drawing.shapes)
    return Drawn(prepare([shape]), boxes, svgs, ppi)
