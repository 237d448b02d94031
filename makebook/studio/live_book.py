"""A book that is built again, in memory, whenever it is asked to."""

import io
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pypdfium2

from makebook import pipeline
from makebook.errors import BuildError, InputError
from makebook.files.json_data import fingerprint
from makebook.press.cover import cover_press
from makebook.press.render import Rendered
from makebook.puzzles.making import Cache, Maker
from makebook.puzzles.plan import Plan, fresh_seed
from makebook.spec import load
from makebook.workers import Workers

MOST_CACHED = 12_000  # puzzles
PIXELS_A_POINT = 1.6


@dataclass(frozen=True)
class _Snapshot:
    description: dict[str, Any]
    pdfs: dict[str, bytes]


_NOTHING = _Snapshot({"version": "", "pages": 0}, {})


class LiveBook:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.inputs = {path.resolve()}
        self._cache: Cache = {}
        self._spare_seed = fresh_seed()  # so that a spec without one keeps its puzzles meanwhile
        self._good = _NOTHING
        self._problems: list[str] = []
        self._building = True
        self._renderer = threading.Lock()  # PDFium serves one thread at a time

    def state(self) -> dict[str, Any]:
        status = {"file": self.path.name, "problems": self._problems, "building": self._building}
        return self._good.description | status

    def rebuild(self, workers: Workers) -> None:
        """After a failure the last good pages stay, with the reason."""
        self._building = True
        try:
            plan = pipeline.make_plan(load.from_file(self.path), self._spare_seed, self.inputs)
            if len(self._cache) > MOST_CACHED:
                self._cache.clear()
            self._good = _snapshot(plan, pipeline.preview(plan, Maker(workers, self._cache)))
            self._problems = []
        except (InputError, BuildError) as error:
            self._problems = str(error).splitlines()
        finally:
            self._building = False

    def pdf(self, name: str) -> bytes | None:
        return self._good.pdfs.get(name)

    def picture(self, name: str, number: int) -> bytes | None:
        """One page as a PNG."""
        output = io.BytesIO()
        with self._renderer:
            if (pdf := self.pdf(name)) is None:
                return None
            with pypdfium2.PdfDocument(pdf) as document:
                if not 1 <= number <= len(document):
                    return None
                bitmap = document[number - 1].render(scale=PIXELS_A_POINT)
                bitmap.to_pil().save(output, "PNG", compress_level=1)
                bitmap.close()
        return output.getvalue()

    def close(self) -> None:
        """Finish the page in hand and draw no more: PDFium aborts if Python exits under it."""
        self._good = _NOTHING
        with self._renderer:
            pass


def _snapshot(plan: Plan, rendered: Rendered) -> _Snapshot:
    press, pdfs = cover_press(rendered.typeset.edition), {"book": rendered.interior}
    if cover := rendered.extras.get("cover.pdf"):
        pdfs["cover"] = cover
    cover_size = press.cover_size(rendered.pages) if press.commercial else press.sheet
    is_apart = cover and not rendered.typeset.manuscript.cover.bound_in
    warnings = [*pipeline.warnings(plan, rendered.typeset.book), *rendered.warnings]
    if plan.seed_is_fresh:
        warnings.append(
            "This spec has no seed, so a build will make other puzzles than these. "
            f"To keep these, add the line `seed: {plan.seed}`."
        )
    margins = rendered.typeset.book.margins
    description = {
        "version": fingerprint(b"".join(pdfs.values())),
        "title": plan.settings.title,
        "seed": str(plan.seed),
        "pages": rendered.pages,
        "puzzles": len(plan.orders),
        "warnings": warnings,
        "trim": press.trim,
        "bleed": press.bleed,
        "spineBleed": press.left_bleed(1),
        **{side: getattr(margins, side) for side in ("top", "bottom", "inner", "outer")},
        "cover": cover_size if is_apart else None,
        "coverBleed": press.wrap if press.commercial else press.bleed,
        "panel": press.panel[0] if press.commercial else None,
        "joint": press.joint,
    }
    return _Snapshot(description, pdfs)
