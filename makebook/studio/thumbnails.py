"""Small pictures of what can be chosen. Each is cut from a real book, made for the purpose, so
whatever is added to the registry or the library has one."""

import io
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any, get_args

from PIL import Image, ImageStat

from layouts.art import library
from layouts.covers.choices import DesignName
from layouts.drawing import INCH, Box, Drawing, Shape
from layouts.pages.page import Page, draw_page
from layouts.style import ThemeName
from makebook.kinds import KINDS
from makebook.kinds.maze.picture_keys import STORY
from makebook.press.export import raster
from makebook.spec import load
from makebook.studio.forms.choices import choices_of
from makebook.studio.forms.keys import keys_of
from makebook.studio.rasterising import PDFIUM
from makebook.studio.specimen import Specimen, specimen
from makebook.version import VERSIONS

SIDE = 320  # pixels
FAINT = 251  # a mean grey, where paper is 255


def _book(section: dict[str, Any], **keys: Any) -> Specimen:
    book = {"title": "Puzzle Book", "version": VERSIONS[-1], "seed": 1, "theme": "kids"}
    sections = [{"count": 1, "per_page": 1, "difficulty": "beginner"} | section]
    return specimen(load.from_data(book | keys | {"sections": sections}))


def _square(shapes: Sequence[Shape], box: Box, rim: float = 0.04) -> Image.Image:
    """What is in the box, in the middle of a white square."""
    left, top, right, bottom = box
    side = max(right - left, bottom - top)
    edge = rim * side
    with PDFIUM:
        within = left - edge, top - edge, right + edge, bottom + edge
        drawn = raster.picture(shapes, within, SIDE * INCH / (side + 2 * edge), "RGB")
    image = Image.new("RGB", (SIDE, SIDE), "white")
    image.paste(drawn, ((SIDE - drawn.width) // 2, (SIDE - drawn.height) // 2))
    return image


def _drawing(book: Specimen, page: Page) -> Drawing:
    return draw_page(page, book.dummy.book.margins, book.style)[1][0].drawing


def _whole(drawing: Drawing) -> Image.Image:
    return _square(drawing.shapes, (0, 0, drawing.width, drawing.height), rim=0.02)


def _figure(book: Specimen, page: Page) -> Image.Image:
    """Without any long list of words or clues under its grid."""
    drawing = _drawing(book, page)
    if drawing.grid[3] < 0.8 * drawing.height:
        return _square(drawing.shapes, drawing.grid, rim=0.03)
    return _whole(drawing)


def _kind(name: str) -> Image.Image:
    """A puzzle that is nearly all paper tells more when it is solved."""
    book = _book({"kind": name}, page={"size": "6x9"})
    image = _figure(book, book.puzzle_page)
    if ImageStat.Stat(image.convert("L")).mean[0] < FAINT:
        return image
    return _figure(book, [page for page in book.dummy.book.pages if page.entries][-1])


def _variant(kind: str, key: str, name: str) -> Image.Image:
    """A puzzle of the kind, with that one choice made."""
    section = {"kind": kind, key: name}
    if key == "shape":  # enough squares for the outline to show
        section["difficulty"] = "medium" if kind == "knight" else "easy"
    book = _book(section, **({"topic": "space"} if name == STORY else {}))
    drawing = _drawing(book, book.puzzle_page)
    if kind == "maze":  # its pictures stand outside its grid
        return _whole(drawing)
    return _square(drawing.shapes, drawing.grid, rim=0.02)


@cache
def _plain() -> Specimen:
    return _book({"kind": "maze"})


def _picture(name: str) -> Image.Image:
    return _square(library.pictures()[name].draw(50, 50, 100, _plain().style), (0, 0, 100, 100))


def _topic(name: str) -> Image.Image:
    """Its chief character, above two others."""
    topic, places = library.topic(name), ((50, 31, 62), (21, 80, 38), (79, 80, 38))
    shapes = [
        shape
        for hero, (x, y, size) in zip(topic.heroes, places)
        for shape in topic.pictures[hero].draw(x, y, size, _plain().style)
    ]
    return _square(shapes, (0, 0, 100, 100))


def _cover(name: str) -> Image.Image:
    """Each design is shown on a book that it suits."""
    keys: dict[str, Any] = {"theme": "classic", "cover": {"design": name}}
    if name == "scene":
        keys |= {"theme": "kids", "topic": "ocean"}
    elif name == "picture":
        keys["cover"]["image"] = "lighthouse"
    kind = "maze" if name == "scene" else "sudoku"
    return _book({"kind": kind, "count": 40}, **keys).front(SIDE)


def _theme(name: str) -> Image.Image:
    book = _book({"kind": "wordsearch"}, theme=name, page={"size": "7x9"})
    return book.page(book.puzzle_page, SIDE)


_GROUPS: dict[str, tuple[Callable[[], Collection[str]], Callable[[str], Image.Image]]] = {
    "kind": (lambda: KINDS, _kind),
    "topic": (library.topic_names, _topic),
    "picture": (library.pictures, _picture),
    "cover": (lambda: get_args(DesignName), _cover),
    "theme": (lambda: get_args(ThemeName), _theme),
}


@cache
def _variants(kind: str) -> dict[str, list[str]]:
    keys = (key for key in keys_of(KINDS[kind].section) if "pictures" in key.hints)
    return {key.path[0]: [choice["value"] for choice in choices_of(key)] for key in keys}


def names_in(group: str) -> Collection[str]:
    """A group is one of the book's, or a key of a kind, such as `maze.shape`."""
    kind, _, key = group.partition(".")
    if key and kind in KINDS:
        return _variants(kind).get(key, ())
    return _GROUPS[group][0]() if group in _GROUPS else ()


@cache
def thumbnail(group: str, name: str) -> bytes:
    """A PNG, for a name that `names_in` gives."""
    kind, _, key = group.partition(".")
    return as_png(_variant(kind, key, name) if key else _GROUPS[group][1](name))


def as_png(image: Image.Image) -> bytes:
    image = image if image.mode == "RGBA" else image.convert("RGB")
    image.save(output := io.BytesIO(), "PNG", compress_level=1)
    return output.getvalue()
