"""Pictures for a shop page: the front, and a few open spreads on a plain ground."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from PIL import Image, ImageFilter

from layouts.colours import mix
from layouts.drawing import INCH, WHITE, Point
from layouts.pages.grid import Grid
from layouts.pages.page import Page, draw_page
from layouts.printers import Margins
from layouts.style import Style
from makebook.edition.styling import style_of
from makebook.files.assets import Assets
from makebook.press.cover import cover_pdf, has_cover
from makebook.press.export import raster
from makebook.press.export.placing import File
from makebook.press.export.png_file import png
from makebook.press.typeset import Typeset
from makebook.workers import Workers

CANVAS = (10, 7.5)  # inches: 3000 x 2250 pixels at 300 dpi
PUZZLE_SPREADS = 4
_FILLED = 0.9  # of the canvas, by the paper
_SHADOW_STEP = 8  # a shadow is blurred this many times smaller, which is quicker and looks alike

Spread = Sequence[Page]  # a left-hand page and the next, or one page that faces none


def listing_files(typeset: Typeset, dpi: int, workers: Workers, notes: list[str]) -> Iterator[File]:
    edition, book, style = typeset.edition, typeset.book, typeset.style
    press = edition.settings.page.press
    if edition.settings.pupils:
        notes.append("These pictures show your pupils' names. Do not put them in a shop.")
    colour = style_of(edition.settings, Assets(None, edition.assets), for_cover=True).cover
    if has_cover(edition.settings):
        front = raster.trimmed(cover_pdf(typeset, notes), dpi, "RGB", last=press.panel[0])
    else:
        shape, _ = draw_page(book.pages[0], book.margins, style)
        front = raster.page_picture(shape, press.trim, dpi, raster.mode_for(style.black))
    yield "listing/01-cover.png", png(front, dpi)

    spreads = sample_spreads(typeset)
    work = partial(_spread_png, book.margins, style, press.trim, dpi, mix(WHITE, colour, 0.22))
    pictures = workers.map(work, list(spreads.values()), "Drawing spreads")
    for number, (data, name) in enumerate(zip(pictures, spreads), 2):
        yield f"listing/{number:02d}-{name}.png", data


def sample_spreads(typeset: Typeset) -> dict[str, Spread]:
    """By name, in the book's order: a lesson, puzzles as varied as the book has, and answers."""
    book, style = typeset.book, typeset.style
    numbered = list(enumerate(book.pages, 1))
    pairs = {(n, n + 1): book.pages[n - 1 : n + 1] for n in range(2, len(numbered), 2)}
    if not any(page.entries for pair in pairs.values() for page in pair):
        pairs = {(n, n): [page] for n, page in numbered}
    kinds = {record.number: record.kind for record in typeset.edition.records}
    seen: set[tuple[int, str]] = set()

    def traits(at: tuple[int, int], answer: bool) -> set[tuple[int, str]]:
        """What a shopper would notice, each with its worth."""
        return {
            trait
            for page in _with_grids(pairs[at], answer)
            for entry in page.entries
            for trait in (
                (100, kinds[entry.number]),
                (10, entry.figure.name(style)),
                (3, f"{kinds[entry.number]} {entry.level}"),
                (1, f"section {entry.section}"),
            )
        }

    def appeal(answer: bool, at: tuple[int, int]) -> float:
        fresh = sum(worth for worth, _ in traits(at, answer) - (set() if answer else seen))
        return fresh * len(_with_grids(pairs[at], answer)) ** 2

    chosen: dict[tuple[int, int], str] = {}

    def choose(name: str, answer: bool) -> None:
        left = [at for at in pairs if at not in chosen]
        if left and appeal(answer, best := max(left, key=partial(appeal, answer))):
            chosen[best] = name
            seen.update(() if answer else traits(best, answer))

    heads = {style.say("book.how_to_play", name=title) for title in _lesson_titles(typeset)}
    lessons = [at for at, pair in pairs.items() if any(page.head in heads for page in pair)]
    if lessons:
        chosen[max(lessons, key=lambda at: len(_with_grids(pairs[at], False)))] = "lesson"
    for _ in range(PUZZLE_SPREADS):
        choose("puzzles", answer=False)
    choose("answers", answer=True)
    spreads = {
        f"{chosen[at]}-p{'-'.join(map(str, dict.fromkeys(at)))}": pairs[at] for at in sorted(chosen)
    }
    if key := [page for page in book.key if page.entries]:
        spreads["answers-key"] = key[:1]
    return spreads


def _with_grids(spread: Spread, answer: bool) -> list[Page]:
    return [page for page in spread if isinstance(page.body, Grid) and page.body.answer == answer]


def _lesson_titles(typeset: Typeset) -> set[str]:
    style, alike = typeset.style, defaultdict(list)
    for entry in typeset.manuscript.entries:
        alike[entry.figure.name(style)].append(entry.figure)
    return {figures[0].lesson(figures, style).title for figures in alike.values()}


def _spread_png(
    margins: Margins, style: Style, trim: Point, dpi: int, ground: str, spread: Spread
) -> bytes:
    canvas = Image.new("RGB", (round(CANVAS[0] * dpi), round(CANVAS[1] * dpi)), ground)
    scale = _FILLED * min(canvas.width / (len(spread) * trim[0]), canvas.height / trim[1])
    pages = [
        raster.page_picture(draw_page(page, margins, style)[0], trim, scale * INCH, "RGB")
        for page in spread
    ]
    width, height = pages[0].size
    left, top = (canvas.width - len(pages) * width) // 2, (canvas.height - height) // 2
    _cast_shadow(canvas, (left, top, left + len(pages) * width, top + height))
    for index, page in enumerate(pages):
        canvas.paste(page, (left + index * width, top))
    if len(pages) == 2:
        _shade_fold(canvas, left + width, top, width // 14, height)
    return png(canvas, dpi)


def _cast_shadow(canvas: Image.Image, paper: tuple[int, int, int, int]) -> None:
    mask = Image.new("L", (canvas.width // _SHADOW_STEP, canvas.height // _SHADOW_STEP))
    left, top, right, bottom = (side // _SHADOW_STEP for side in paper)
    drop = mask.width // 150
    mask.paste(110, (left, top + drop, right, bottom + drop))
    mask = mask.filter(ImageFilter.GaussianBlur(mask.width / 110))
    canvas.paste("black", mask=mask.resize(canvas.size, Image.Resampling.BILINEAR))


def _shade_fold(canvas: Image.Image, middle: int, top: int, reach: int, height: int) -> None:
    shades = bytes(round(60 * (1 - abs(x) / (reach + 1)) ** 4) for x in range(-reach, reach + 1))
    mask = Image.frombytes("L", (len(shades), height), shades * height)
    canvas.paste("black", (middle - reach, top), mask)
