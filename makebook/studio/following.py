"""Building the open book again whenever one of its files is saved.

The files are asked for their dates, which works on every kind of drive and however an editor saves.
A thread of its own does that, so that a save can cancel the build that is under way.
"""

import itertools
import sys
import threading
import time
from collections.abc import Iterable
from pathlib import Path

from makebook.files.paths import existing
from makebook.studio.desk import Desk
from makebook.studio.live_book import LiveBook
from makebook.studio.warming import Warmer
from makebook.workers import Workers

GLANCE = 0.02  # seconds between looks at the spec
GLANCES_A_ROUND = 10  # of its other files, which may be hundreds
PAGES_FIRST = 0.4  # seconds left to the pages in view, before any work that can wait
TURN = 0.001  # seconds for which a build may keep the server's threads waiting

_Stamps = dict[Path, tuple[int, int] | None]


def follow(desk: Desk) -> None:
    """Until interrupted."""
    sys.setswitchinterval(TURN)
    while True:
        if (book := desk.book) is None:
            time.sleep(GLANCE)
        else:
            _Follower(desk, book).run()


class _Follower:
    """Of one book, for as long as it is the open one."""

    def __init__(self, desk: Desk, book: LiveBook) -> None:
        self._desk, self._book = desk, book
        self._seen = _stamps(book)
        self._spec = book.path.resolve()
        self._over = threading.Event()

    def run(self) -> None:
        book, warmer = self._book, Warmer(self._book)
        threading.Thread(target=self._watch, daemon=True).start()
        try:
            while self._desk.book is book:
                self._seen = _stamps(book)
                with Workers(None, book.note_progress, book.outdated) as workers:
                    book.compose(workers)
                if not book.outdated.wait(PAGES_FIRST):
                    book.check_cover()
                    warmer.warm()
                # Windows lets no signal into an endless wait.
                while self._desk.book is book and not book.outdated.wait(0.2):
                    pass
        finally:
            self._over.set()

    def _watch(self) -> None:
        book = self._book
        for glance in itertools.count():
            if self._over.wait(GLANCE):
                return
            seen, paths = self._seen, [self._spec]
            if glance % GLANCES_A_ROUND == 0 or len(book.inputs) > len(seen):
                paths += book.inputs
            saved = [seen.setdefault(path, now) != now for path, now in _stamped(paths).items()]
            if (any(saved) and seen is self._seen) or self._desk.book is not book:
                book.changed()


def _stamps(book: LiveBook) -> _Stamps:
    return _stamped([*book.inputs])


def _stamped(paths: Iterable[Path]) -> _Stamps:
    def stamp(path: Path) -> tuple[int, int] | None:
        try:
            status = (existing(path) or path).stat()
        except (OSError, ValueError):
            return None
        return status.st_mtime_ns, status.st_size

    return {path: stamp(path) for path in paths}
