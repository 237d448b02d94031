"""What the first screen offers, and making the new book that was chosen there."""

import os
import re
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from PIL import Image, ImageFilter

from layouts.art import library
from makebook.spec import load
from makebook.starters import PRESETS
from makebook.starters.adapting import adapted, title_for
from makebook.starters.papers import PAPERS, own_paper, papers_for
from makebook.starters.starter import Starter, starter
from makebook.starters.write import headed, write_spec
from makebook.studio.specimen import specimen
from makebook.studio.thumbnails import as_png

PICTURE = (520, 360)  # pixels
PAGE_HEIGHT = 316


def topics_for(chosen: Starter) -> list[str]:
    return [*([] if chosen.needs_topic else [""]), *library.topic_names()]


def offers() -> dict[str, Any]:
    starters = sorted(map(starter, PRESETS), key=lambda each: each.place)
    return {
        "starters": [_offer(each) for each in starters],
        "topics": {name: library.topic(name).title["en"] for name in library.topic_names()},
        "papers": {name: vars(paper) for name, paper in PAPERS.items()},
    }


def _offer(chosen: Starter) -> dict[str, Any]:
    said = {key: getattr(chosen, key) for key in ("name", "label", "about", "shelf", "note")}
    return said | {
        "topic": chosen.keys.get("topic", ""),
        "topics": topics_for(chosen),
        "paper": own_paper(chosen),
        "papers": papers_for(chosen),
    }


def start_book(folder: Path, chosen: Starter, topic: str, paper: str) -> Path:
    """Named after its title. The name is also that of its PDF, so it is free in output/ too."""
    stem = "-".join(
        re.findall(r"[a-z0-9]+", re.sub(r"\{.*?\}|’", "", title_for(chosen, topic)).lower())
    )
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    places = "{}.yaml", "{}.yml", "output/{}", "output/{}.pdf"
    name = next(n for n in names if not any(os.path.lexists(folder / p.format(n)) for p in places))
    write_spec(path := folder / f"{name}.yaml", adapted(chosen, topic, paper))
    return path


@lru_cache(maxsize=200)
def starter_picture(name: str, topic: str, paper: str) -> bytes:
    """Its front beside a page of puzzles. Loose sheets have no front, and show two pages."""
    book = specimen(load.from_text(headed(adapted(starter(name), topic, paper), name, seed=1)))
    pages = book.dummy.book.pages
    inside = next(page for page in pages[1:] if page.entries)
    sheets = book.front(PAGE_HEIGHT), book.page(inside, PAGE_HEIGHT)
    image = Image.new("RGBA", PICTURE)
    middle, top = PICTURE[0] // 2, (PICTURE[1] - PAGE_HEIGHT) // 2 - 3
    lefts = middle - 4 - sheets[0].width, middle + 4
    for sheet, left in zip(sheets, lefts):
        image.paste((29, 37, 51, 90), (left, top + 4, left + sheet.width, top + 4 + sheet.height))
    image = image.filter(ImageFilter.BoxBlur(3)).filter(ImageFilter.BoxBlur(3))
    for sheet, left in zip(sheets, lefts):
        image.paste(sheet.convert("RGB"), (left, top))
    return as_png(image)
