"""Redraw the pictures in docs/ from real books."""

import json
import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont

import makebook
from generator.outlines.shapes import SHAPES
from layouts.art import library
from layouts.drawing import Group
from layouts.printer_rules import PRINTERS
from layouts.style import make_style
from makebook import pipeline
from makebook.press.export import raster
from makebook.workers import Workers
from tests.browsing import chromium, serving

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "docs/images"
GAP = 14
DESK = "#d5d9e0"
BARE = "omit: [title, imprint, contents, instructions, progress, certificate, answers]"
LABEL = ImageFont.truetype(ROOT / "layouts/fonts/NotoSans-Regular.ttf", 17)

# Each picture: its columns, and the keys of each maze in it.
MAZES: dict[str, tuple[int, list[str]]] = {
    "grids": (4, ["grid: square", "grid: hex", "grid: triangle", "grid: circle, ends: centre"]),
    "textures": (
        4,
        [
            *("hunt_rate: 0", "hunt_rate: 0.2", "hunt_rate: 1", "hunt_rate: 1, scan: columns"),
            *(f"algorithm: {name}" for name in ("backtracker", "wilson", "prim", "kruskal")),
        ],
    ),
    "shapes": (4, [f"shape: {name}" for name in SHAPES]),
    "mixes": (
        4,
        [
            "text: Emma",
            "text: 7, lettering: corridors",
            "weave: true",
            "shape: tree, grid: triangle",
        ],
    ),
}

# The keys of the page that shows each kind.
SAMPLES: dict[str, dict[str, str]] = {
    "maze": {"topic": "ocean", "shape": "story", "difficulty": "easy"},
    "sudoku": {"variant": "killer"},
    "kakuro": {},
    "calcudoku": {},
    "futoshiki": {},
    "nonogram": {"picture": "cat"},
    "knight": {"topic": "animals", "difficulty": "easy"},
    "wordsearch": {"topic": "space", "difficulty": "easy"},
    "crossword": {"topic": "vehicles", "difficulty": "beginner"},
    "dots": {"topic": "dinosaurs"},
    "colouring": {"topic": "birthday", "style": "numbers", "difficulty": "easy"},
    "count": {"topic": "halloween", "difficulty": "easy"},
    "differences": {"topic": "animals", "difficulty": "easy"},
}
FAMILIES = {
    "logic": ["sudoku", "kakuro", "calcudoku", "futoshiki", "nonogram", "knight"],
    "words": ["wordsearch", "crossword"],
    "activities": ["dots", "colouring", "count", "differences"],
}
FIRST_SCREEN = ["maze", "differences", "wordsearch", "dots", "crossword", "kakuro"]


def page(pdf: Path, number: int, height: int) -> Image.Image:
    sheet = pypdfium2.PdfDocument(pdf)[number - 1]
    image = sheet.render(scale=2 * height / sheet.get_height()).to_pil().convert("RGB")
    return image.reduce(2)


def save(name: str, tiles: list[Image.Image], columns: int, background: str) -> None:
    rows = [tiles[at : at + columns] for at in range(0, len(tiles), columns)]
    width = max(sum(tile.width + GAP for tile in row) for row in rows) + GAP
    pitch = max(tile.height for tile in tiles) + GAP
    sheet = Image.new("RGB", (width, len(rows) * pitch + GAP), background)
    for number, row in enumerate(rows):
        x = GAP
        for tile in row:
            sheet.paste(tile, (x, GAP + number * pitch))
            x += tile.width + GAP
    (sheet if background != "white" else sheet.quantize(256, Image.Quantize.FASTOCTREE)).save(
        IMAGES / f"{name}.png", optimize=True
    )


def maze_tiles(folder: Path, mazes: list[str]) -> list[Image.Image]:
    bare = [keys if "ends" in keys else f"{keys}, ends: none" for keys in mazes]
    sections = "".join(f"- {{kind: maze, count: 1, difficulty: medium, {k}}}\n" for k in bare)
    spec = folder / "gallery.yaml"
    spec.write_text(f"seed: 1\nversion: 2\ntheme: kids\n{BARE}\nsections:\n{sections}")
    with Workers() as workers:
        files = pipeline.export(
            makebook.build(spec, folder).edition, "png", 90, None, workers
        ).files
    tiles = []
    for keys, file in zip(mazes, sorted(file for file in files if file.parent.name == "puzzles")):
        maze = Image.open(file).convert("RGB")
        maze.thumbnail((280, 280), Image.Resampling.LANCZOS)
        tiles.append(tile := Image.new("RGB", (290, 325), "white"))
        tile.paste(maze, ((290 - maze.width) // 2, (290 - maze.height) // 2))
        ImageDraw.Draw(tile).text((145, 308), keys, "black", LABEL, "mm")
    return tiles


def sample_pages(folder: Path) -> dict[str, Image.Image]:
    pages = {}
    for kind, keys in SAMPLES.items():
        section = {"kind": kind, "count": 1, "difficulty": "medium", **keys}
        spec = {"seed": 3, "version": 2, "topic": keys.get("topic"), "sections": [section]}
        book = makebook.build(spec, folder / kind)
        number = json.loads(book.edition.read_bytes())["puzzles"][0]["page"]
        pages[kind] = page(book.pdf, number, 340)
    return pages


def photograph_studio(folder: Path, file: Path) -> None:
    folder.mkdir()
    shutil.copy(ROOT / "config/kids.yaml", folder)
    with serving(folder, "studio", "kids.yaml") as (_, address), chromium() as browser:
        tab = browser.new_page(viewport={"width": 1440, "height": 760})
        tab.goto(address)
        tab.locator(".card-head", has_text="Picture mazes").click()
        tab.wait_for_timeout(4000)  # for the pages, and for scrolling to end
        tab.screenshot(path=file)


def topic_tiles(name: str) -> list[Image.Image]:
    """Each picture over its name."""
    style, tiles = make_style("kids", "en", False, PRINTERS["home"], {}, {}), []
    for label, art in library.topic(name).pictures.items():
        shapes = Group(art.draw(41, 32, 58, style))
        tiles.append(tile := raster.page_picture(shapes, (82, 78), 130, "RGB"))
        ImageDraw.Draw(tile).text((74, 128), label, "black", LABEL, "mm")
    return tiles


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    for topic in library.topic_names():
        save(f"topic-{topic}", topic_tiles(topic), 8, "white")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pages = sample_pages(folder)
        save("pages", [pages[kind] for kind in FIRST_SCREEN], 6, DESK)
        for family, kinds in FAMILIES.items():
            save(family, [pages[kind] for kind in kinds], len(kinds), DESK)
        christmas = makebook.build(ROOT / "config/christmas.yaml", folder)
        puzzles = json.loads(christmas.edition.read_bytes())["puzzles"]
        shaped = [puzzle["page"] for puzzle in puzzles if puzzle["kind"] == "maze"][4]
        tiles = [page(christmas.cover or christmas.pdf, 1, 480), page(christmas.pdf, shaped, 480)]
        save("christmas", tiles, 2, DESK)
        photograph_studio(folder / "studio", IMAGES / "studio.png")
        kdp = makebook.build(ROOT / "config/kdp.yaml", folder)
        killer = json.loads(kdp.edition.read_bytes())["puzzles"][57]["page"]
        save(
            "paperback",
            [page(kdp.cover or kdp.pdf, 1, 480), page(kdp.pdf, killer, 480)],
            2,
            DESK,
        )
        for title, (columns, mazes) in MAZES.items():
            save(title, maze_tiles(folder, mazes), columns, "white")


if __name__ == "__main__":
    main()
