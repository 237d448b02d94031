"""One puzzle outside any book: for the Python API, and for `makebook puzzle`."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from generator.levels import Level
from generator.rng import Rng
from layouts.figures.figure import Figure
from layouts.pages.manuscript import Entry
from layouts.pages.sheet import SHEET, draw_sheet
from layouts.style import Style
from layouts.writers.pdf import Metadata, PdfWriter
from layouts.writers.pdf_stream import prepare
from layouts.writers.svg import to_svg
from makebook import edition as editions
from makebook.assets import Assets
from makebook.codes import decode, normal
from makebook.edition import Edition
from makebook.errors import refusal
from makebook.kinds import KINDS
from makebook.kinds.kind import blaming_keys
from makebook.making import prove
from makebook.plan import Order, plan
from makebook.project import fresh_seed
from makebook.spec.load import Source
from makebook.spec.models import Spec, seed_of
from makebook.typesetting import figures_of, style_of, unprintable_texts

SVG_SIDE = 500.0  # points


@dataclass(frozen=True)
class Puzzle:
    """A verified puzzle. Get one from `make_puzzle` or `puzzle_from_code`."""

    kind: str
    difficulty: Level
    code: str
    _content: Any = field(repr=False)
    _figure: Figure = field(repr=False, compare=False)
    _style: Style = field(repr=False, compare=False)

    @property
    def data(self) -> dict[str, Any]:
        """A fresh copy of the puzzle and its answer, as in edition.json."""
        return dict(json.loads(json.dumps(KINDS[self.kind].to_json(self._content))))

    def verify(self) -> None:
        """Run the independent verifier again. Raises `BuildError` if it finds a fault."""
        prove(self.kind, self._content)

    def svg(self, *, answer: bool = False) -> str:
        """A drawing about 7 inches across, or larger if the puzzle needs it."""
        room = self._figure.room(self._style, answer)
        width, height = (
            max(SVG_SIDE, room.width + room.extra_width),
            max(SVG_SIDE, room.height + room.extra_height),
        )
        return to_svg(self._figure.draw(width, height, self._style, answer), self.code).decode()


def make_puzzle(
    kind: str, difficulty: str = "easy", *, seed: int | str | None = None, **options: Any
) -> Puzzle:
    """The first puzzle that a section with these keys would get from this seed.

    `options` are the kind's spec keys, such as `size=6`; paths start from the working folder.
    Raises `InputError`.
    """
    try:
        book_seed = fresh_seed() if seed is None else seed_of(seed)
    except ValueError as error:
        raise refusal("seed", str(error)) from None
    section = {"kind": kind, "difficulty": difficulty, **options}
    return _generated(section, lambda order: order.seed(book_seed, 0))


def _generated(section: dict[str, Any], choose_seed: Callable[[Order], int]) -> Puzzle:
    source, assets = Source(), Assets(Path())
    spec = source.validate(Spec, {"sections": [section | {"count": 1}]})
    with source.blamed(), blaming_keys():
        style = style_of(spec, assets)
        for fault in unprintable_texts(spec, style):
            raise fault
        (order,) = plan(spec, assets, source)
        kind, variation, seed = KINDS[order.keys.kind], order.variation, choose_seed(order)
        puzzle = variation.ready or kind.generate(variation.options, order.level, Rng(seed))
    prove(kind.name, puzzle)
    figure = kind.figure(order.keys, puzzle, order.level, 0, assets)
    return Puzzle(kind.name, order.level, order.code(seed), puzzle, figure, style)


def puzzle_from_code(code: str, edition: str | PathLike[str] | None = None) -> Puzzle:
    """The puzzle that has this code printed under it.

    One built on the user's own words, picture or grid needs its book's `edition` file too. Raises
    `InputError`.
    """
    decoded = decode(code)
    if edition is not None:
        stored, _ = editions.read(Path(edition))
        for index, record in enumerate(stored.records):
            if normal(record.code) == normal(code):
                (puzzle := _stored(stored, index)).verify()
                return puzzle
        raise refusal(
            edition, f"no puzzle of this edition has the code {code}. Name its own book's edition."
        )
    if decoded.settings is None:
        raise refusal(
            "",
            "this puzzle is built on its author's own words, picture or grid. "
            "Add --edition with the book's edition.json.",
        )
    section = {"kind": decoded.kind, "difficulty": decoded.level, **decoded.settings}
    return _generated(section, lambda order: decoded.seed)


def _stored(edition: Edition, index: int) -> Puzzle:
    record, assets = edition.records[index], Assets(None, edition.assets)
    figure, style = figures_of(edition, assets)[index], style_of(edition.spec, assets)
    return Puzzle(record.kind, record.level, record.code, record.puzzle, figure, style)


def files_of(puzzle: Puzzle) -> dict[str, bytes]:
    """The puzzle and its answer as SVGs, and as a PDF that fits both letter and A4 paper."""
    figure, style = puzzle._figure, puzzle._style
    rooms = (figure.room(style, answer=False), figure.room(style, answer=True))
    entry = Entry(1, puzzle.difficulty, puzzle.code, figure, rooms, 0)
    writer = PdfWriter(SHEET, 0, Metadata(puzzle.code, "", "", style.language, "makebook", None))
    files = {}
    for answer in (False, True)[: 1 + figure.has_answer]:
        writer.draw(prepare([draw_sheet(entry, style, answer)]))
        writer.end_page()
        files[f"{puzzle.code}{'-answer' * answer}.svg"] = puzzle.svg(answer=answer).encode()
    return {f"{puzzle.code}.pdf": writer.finish()} | files
