"""Building the open book again whenever one of its files is saved."""

import time
from pathlib import Path

import watchfiles

from makebook.files.paths import existing
from makebook.studio.desk import Desk
from makebook.studio.live_book import LiveBook
from makebook.workers import Workers


def follow(desk: Desk) -> None:
    """Until interrupted."""
    while True:
        if (book := desk.book) is None:
            time.sleep(0.05)
            continue
        before = _stamps(book)
        with Workers(jobs=None) as workers:
            book.rebuild(workers)
        before = _stamps(book) | before
        # Folders are watched, not files, since editors save by replacing the file.
        folders = {found for path in book.inputs if (found := existing(path.parent))}
        for _ in watchfiles.watch(
            *folders,
            watch_filter=None,
            debounce=200,
            step=30,
            recursive=False,
            rust_timeout=500,
            yield_on_timeout=True,
        ):
            if desk.book is not book or _stamps(book) != before:
                break


def _stamps(book: LiveBook) -> dict[Path, tuple[int, int] | None]:
    """Comparing these also catches a save that came while the book was being built."""

    def stamp(path: Path) -> tuple[int, int] | None:
        try:
            status = (existing(path) or path).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    return {path: stamp(path) for path in book.inputs}
