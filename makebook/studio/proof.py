"""One typeset book, of which nothing is drawn until it is asked for."""

import threading
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from layouts.pages.page import draw_page
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from makebook.press.cover import cover_pdf, has_cover
from makebook.press.render import render
from makebook.press.typeset import Typeset
from makebook.puzzles.plan import Plan
from makebook.studio.measures import measures_of
from makebook.studio.outline import outline_of
from makebook.studio.stamps import Stamper
from makebook.workers import Workers


@dataclass
class Proof:
    plan: Plan
    typeset: Typeset
    layout: dict[str, Any]
    description: dict[str, Any]
    _pdfs: dict[str, bytes] = field(default_factory=dict)
    _printing: threading.Lock = field(default_factory=threading.Lock)

    def stamp(self, name: str, number: int) -> str | None:
        """None, if there is no such page."""
        stamps: list[str] = self.layout["stamps"] if name == "book" else []
        if name == "cover" and name in self.description["pdfs"]:
            stamps = [self.description["coverStamp"]]
        return stamps[number - 1] if 1 <= number <= len(stamps) else None

    @cached_property
    def cover(self) -> tuple[bytes, list[str]]:
        """Its PDF, and what drawing it warns of."""
        warnings: list[str] = []
        return cover_pdf(self.typeset, warnings), warnings

    def page_pdf(self, number: int) -> bytes:
        """The page alone, where it lies on its sheet of the whole PDF."""
        press, book = self.plan.settings.page.press, self.typeset.book
        shape, _ = draw_page(book.pages[number - 1], book.margins, self.typeset.style)
        writer = PdfWriter(press.trim, press.bleed, None, press.printer.bleeds_at_spine)
        writer.draw(prepare([shape]), press.left_bleed(number) - writer.left_bleed)
        writer.end_page()
        return writer.finish()

    def puzzles(self, number: int) -> list[dict[str, Any]]:
        press, book, found = self.plan.settings.page.press, self.typeset.book, []
        if not (page := book.pages[number - 1]).entries:
            return []
        corner = press.left_bleed(number), press.bleed
        for placed in draw_page(page, book.margins, self.typeset.style)[1]:
            order = self.plan.orders[placed.entry.number - 1]
            shares = ((at + corner[n % 2]) / press.sheet[n % 2] for n, at in enumerate(placed.box))
            found.append(
                {
                    "number": placed.entry.number,
                    "kind": order.kind,
                    "section": order.section,
                    "answer": placed.answer,
                    "box": [round(share, 5) for share in shares],
                    "redoable": bool(order.recipe),
                }
            )
        return found

    def pdf(self, name: str, cancel: threading.Event) -> bytes | None:
        if name not in self.description["pdfs"]:
            return None
        if name == "cover":
            return self.cover[0]
        with self._printing:
            if not self._pdfs:
                with Workers(jobs=None, cancel=cancel) as workers:
                    rendered = render(self.typeset, workers, svg_folder=None)
                self._pdfs = {"book.pdf": rendered.interior, **rendered.extras}
        return self._pdfs[f"{name}.pdf"]


def proof_of(plan: Plan, typeset: Typeset, stamper: Stamper) -> Proof:
    settings, book = plan.settings, typeset.book
    stamps, cover_stamp = stamper.pages(typeset), stamper.cover(typeset)
    outline = outline_of(typeset)
    version = stamper.of(stamps, cover_stamp, outline, settings)
    extras = {"cover": has_cover(settings), "booklet": settings.page.booklet, "answers": book.key}
    description = measures_of(typeset) | {
        "version": version,
        "title": settings.title,
        "seed": str(plan.seed),
        "pages": len(book.pages),
        "puzzles": len(plan.orders),
        "pdfs": ["book", *(name for name, exists in extras.items() if exists)],
        "coverStamp": cover_stamp,
    }
    layout = {"version": version, "stamps": stamps, "outline": outline}
    return Proof(plan, typeset, layout, description)
