"""Building books and single puzzles from a program."""

import json
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, TextIO

from generator.levels import Level
from layouts.figures.figure import Figure
from layouts.style import Style
from makebook import limits, pipeline
from makebook.edition import file as edition_file
from makebook.edition.styling import style_of
from makebook.errors import refusal
from makebook.files.assets import Assets
from makebook.files.paths import typed_path
from makebook.kinds import KINDS
from makebook.kinds.kind import blaming_keys
from makebook.press.export.formats import PuzzleFormat
from makebook.press.publish import Result as Result
from makebook.press.sheet import puzzle_files, puzzle_svg
from makebook.press.typeset import entry_of, figure_of
from makebook.puzzles.codes import decode, normal
from makebook.puzzles.making import Maker, generated, job_for, prove
from makebook.spec import load
from makebook.workers import Progress, Workers


def build(
    spec: str | PathLike[str] | TextIO | Mapping[str, Any],
    out: str | PathLike[str] = "output",
    *,
    seed: int | str | None = None,
    jobs: int | None = 1,
    version: int | None = None,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
) -> Result:
    """Build a book, as `makebook SPEC` does, from a spec's path, an open text or its data.

    `jobs` is the number of processes, or None to choose. With more than one, the calling script
    needs the usual `if __name__ == "__main__":` guard. `progress` is called with a step's name, how
    much of it is done and of how much. Raises `InputError` or `BuildError`; once `cancel` is set,
    `Cancelled`.
    """
    if isinstance(spec, Mapping):
        loaded = load.from_data(spec)
    elif isinstance(spec, str | PathLike):
        loaded = load.from_file(typed_path(spec))
    else:
        loaded = load.from_text(spec.read(limits.SPEC_BYTES + 1))
    plan = pipeline.make_plan(load.overridden(loaded, seed, version))
    with Workers(jobs, progress, cancel) as workers:
        return pipeline.build(plan, Maker(workers), typed_path(out))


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
        return puzzle_svg(self._figure, self._style, self.code, answer).decode()


def files_of(puzzle: Puzzle, form: PuzzleFormat | None = None) -> dict[str, bytes]:
    entry = entry_of(1, puzzle.difficulty, puzzle.code, puzzle._figure, 0, puzzle._style)
    return puzzle_files(entry, puzzle._style, form)


def make_puzzle(
    kind: str,
    difficulty: str = "easy",
    *,
    seed: int | str | None = None,
    version: int = 1,
    **options: Any,
) -> Puzzle:
    """The first puzzle that a section with these keys would get from this seed.

    `options` are the kind's spec keys, such as `size=6`; paths start from the working folder.
    Raises `InputError`.
    """
    return single({"kind": kind, "difficulty": difficulty, **options}, version, seed)


def puzzle_from_code(code: str, edition: str | PathLike[str] | None = None) -> Puzzle:
    """The puzzle that has this code printed under it.

    One built on the user's own words, picture or grid needs its book's `edition` file too. Raises
    `InputError`.
    """
    return recreated(code, None if edition is None else typed_path(edition), {})


def recreated(code: str, edition: Path | None, look: Mapping[str, Any]) -> Puzzle:
    """`look` holds top-level keys of a spec, such as its theme. An edition has its own."""
    decoded = decode(code)
    if edition is not None:
        return _stored(code, edition)
    if decoded.settings is None:
        raise refusal(
            "",
            "this puzzle is built on its author's own words, picture or grid. "
            "Add --edition with the book's edition.json.",
        )
    section = {"kind": decoded.kind, "difficulty": decoded.level, **decoded.settings}
    return single(section, decoded.version, None, decoded.seed, look)


def single(
    section: dict[str, Any],
    version: object,
    book_seed: object,
    own_seed: int | None = None,
    look: Mapping[str, Any] | None = None,
) -> Puzzle:
    loaded = load.from_data({**(look or {}), "sections": [section | {"count": 1}]})
    plan = pipeline.make_plan(load.overridden(loaded, book_seed, version), on_pages=False)
    (order,) = plan.orders
    seed = order.seed(0) if own_seed is None else own_seed
    if content := order.variation.ready:
        prove(order.kind, content)
    else:
        with plan.source.blamed(), blaming_keys():
            content = generated(job_for(order, seed))
    figure = KINDS[order.kind].figure(content, order.level, order.look, Assets(None, plan.assets))
    return Puzzle(order.kind, order.level, order.code(seed), content, figure, plan.style)


def _stored(code: str, path: Path) -> Puzzle:
    edition, _ = edition_file.read(path)
    for record in edition.records:
        if normal(record.code) == normal(code):
            prove(record.kind, record.puzzle)
            assets = Assets(None, edition.assets)
            figure, style = figure_of(record, assets), style_of(edition.settings, assets)
            return Puzzle(record.kind, record.level, record.code, record.puzzle, figure, style)
    raise refusal(
        path, f"no puzzle of this edition has the code {code}. Name its own book's edition."
    )
