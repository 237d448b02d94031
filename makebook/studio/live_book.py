"""A book that is typeset again in memory when asked to, and drawn only where it is looked at.

One thread rebuilds and any may read: what they share is replaced whole, and never changed.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from makebook import limits, pipeline
from makebook.errors import BuildError, Cancelled, InputError, Problem
from makebook.files.json_data import fingerprint
from makebook.files.reading import read_bytes, text_of
from makebook.puzzles.making import Cache, Maker
from makebook.puzzles.plan import Plan, fresh_seed
from makebook.spec import load
from makebook.studio.findings import at_field, doubts_of, problems_of
from makebook.studio.page_pictures import PagePictures
from makebook.studio.proof import Proof, proof_of
from makebook.studio.stamps import Stamper
from makebook.workers import Workers

MOST_CACHED = 12_000  # puzzles
_NO_BOOK = {"version": "", "pages": 0, "pdfs": [], "coverGuides": [], "coverStamp": ""}


@dataclass(frozen=True)
class _Shown:
    proof: Proof | None = None  # the last good one
    loaded: load.LoadedSpec | None = None  # that it was made from
    revision: str = ""
    problems: Sequence[Problem] = ()
    cover_warnings: Sequence[str] = ()  # the earlier cover's, until this one has been drawn


class LiveBook:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.inputs = {path.resolve()}
        self.cache: Cache = {}
        self.outdated = threading.Event()  # a rebuild is wanted, and one under way is not
        self.outdated.set()
        self.spare_seed = fresh_seed()  # so that a spec without one keeps its puzzles meanwhile
        self._shown = _Shown()
        self._building = False
        self._progress: dict[str, Any] | None = None
        self._undrawn: tuple[Proof | None, Sequence[Problem]] = None, ()
        self._stamper = Stamper()
        self._pictures = PagePictures()
        self._closed = threading.Event()

    @property
    def proof(self) -> Proof | None:
        """Of the last good build, as are the two below."""
        return self._shown.proof

    @property
    def loaded(self) -> load.LoadedSpec | None:
        return self._shown.loaded

    @property
    def plan(self) -> Plan | None:
        return proof.plan if (proof := self.proof) else None

    def state(self) -> dict[str, Any]:
        building = self.outdated.is_set() or self._building  # first, for it is the last to be set
        shown, (spoilt, undrawn) = self._shown, self._undrawn
        problems = shown.problems or (undrawn if spoilt is shown.proof else ())
        doubts = doubts_of(shown.proof, shown.cover_warnings) if shown.proof else []
        return (shown.proof.description if shown.proof else _NO_BOOK) | {
            "file": self.path.name,
            "building": building,
            "progress": self._progress if building else None,
            "revision": shown.revision,
            "problems": [line for problem in problems for line in str(problem).splitlines()],
            "faults": [*map(at_field, problems)],
            "warnings": [*map(str, doubts)],
            "doubts": [*map(at_field, doubts)],
        }

    def changed(self) -> None:
        """One of its files has been saved."""
        self.outdated.set()

    def note_progress(self, label: str, done: int, total: int) -> None:
        self._progress = {"label": label, "done": done, "total": total}

    def rebuild(self, workers: Workers) -> None:
        self.compose(workers)
        self.check_cover()

    def compose(self, workers: Workers) -> None:
        """After a failure the last good pages stay, with the reason."""
        self._building, self._progress, revision = True, None, ""
        self.outdated.clear()
        try:
            revision = fingerprint(data := read_bytes(self.path, limits.SPEC_BYTES))
            loaded = load.from_text(text_of(data, self.path), self.path)
            proof = self._proof_of(loaded, workers)
            kept = self._shown.cover_warnings if "cover" in proof.description["pdfs"] else ()
            self._shown = _Shown(proof, loaded, revision, (), kept)
        except Cancelled:
            pass
        except Exception as error:
            self._shown = replace(self._shown, revision=revision, problems=problems_of(error))
        finally:
            self._building = False

    def _proof_of(self, loaded: load.LoadedSpec, workers: Workers) -> Proof:
        plan = pipeline.make_plan(loaded, self.spare_seed, self.inputs)
        if len(self.cache) > MOST_CACHED:
            self.cache.clear()
        composed = pipeline.recompose(plan, Maker(workers, self.cache))
        workers.stop_if_cancelled()
        proof = proof_of(plan, composed, stamper := Stamper(self._stamper))
        self._stamper = stamper
        return proof

    def check_cover(self) -> None:
        """Add what only drawing it can warn of."""
        if (proof := self.proof) and "cover" in proof.description["pdfs"]:
            with suppress(InputError), self._drawing(proof):
                self._shown = replace(self._shown, cover_warnings=proof.cover[1])

    def pdf(self, name: str) -> bytes | None:
        if (proof := self.proof) is None:
            return None
        with self._drawing(proof):
            return proof.pdf(name, self._closed)

    def picture(self, name: str, number: int, width: int | None = None) -> bytes | None:
        """One page as a PNG."""
        return self.stamped_picture(name, number, width)[1]

    def stamped_picture(
        self, name: str, number: int, width: int | None
    ) -> tuple[str | None, bytes | None]:
        if (proof := self.proof) is None or (stamp := proof.stamp(name, number)) is None:
            return None, None
        with self._drawing(proof):
            return stamp, self._pictures.get(
                stamp, width, lambda: proof.page_pdf(number) if name == "book" else proof.cover[0]
            )

    def puzzles(self, number: int) -> list[dict[str, Any]] | None:
        """Those on a page, and their places."""
        if (proof := self.proof) is None or proof.stamp("book", number) is None:
            return None
        with self._drawing(proof):
            return proof.puzzles(number)

    def close(self) -> None:
        self._closed.set()
        self._pictures.close()

    @contextmanager
    def _drawing(self, proof: Proof) -> Iterator[None]:
        """What cannot be drawn is a problem of the book, for it could not be printed either."""
        try:
            with proof.plan.source.blamed():
                yield
        except Exception as error:
            if not isinstance(error, BuildError):
                self._undrawn = proof, problems_of(error)
            raise InputError(*problems_of(error)) from error
