"""The open spec, with its history. The file is the one source: it is read at every request."""

import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from makebook import limits
from makebook.errors import InputError, refusal
from makebook.files.json_data import fingerprint
from makebook.files.reading import read_bytes, text_of
from makebook.studio.desk import Desk
from makebook.studio.document.data import Edit, data_of
from makebook.studio.document.redone import Redone
from makebook.studio.document.rewriting import edited, edited_for_all
from makebook.studio.document.saving import Stale, encoded_like, save
from makebook.studio.live_book import LiveBook
from makebook.studio.replies import opened

MOST_UNDOS = 200


class Document:
    def __init__(self, path: Path, folder: Path, spare_seed: int) -> None:
        self._path, self._folder, self._spare_seed = path, folder, spare_seed
        self._name = Path(path.name)
        self._redone = Redone(path, spare_seed)
        self._lock = threading.RLock()
        self._known = b""  # the last that was seen or saved
        self._past: deque[bytes] = deque(maxlen=MOST_UNDOS)
        self._future: list[bytes] = []
        self._typing: object = None  # what the last step may be merged with

    def shown(self) -> dict[str, Any]:
        with self._lock:
            found: dict[str, Any] = {"file": self._path.name, "revision": "", "data": None}
            try:
                found["revision"] = fingerprint(stored := self._stored())
                found["data"] = self._data(stored)
            except InputError as error:
                found["error"] = str(error)
            return found | {"canUndo": bool(self._past), "canRedo": bool(self._future)}

    def edit(self, revision: object, edits: Sequence[Edit], merge: object = None) -> None:
        with self._lock:
            stored = self._current(revision)
            self._data(stored)
            text = before = text_of(stored, self._name)
            for edit in edits:
                text = edited_for_all(text, edit)
            text = self._redone.followed(before, text, edits)
            if not str(data_of(text).get("seed") or "") and not _clears_seed(edits):
                text = edited(text, Edit("set", ("seed",), str(self._spare_seed)))
            self._commit(stored, text, merge)

    def another(self, revision: object, number: int) -> None:
        with self._lock:
            stored = self._current(revision)
            numbers = self._redone.with_another(text_of(stored, self._name), number)
            self.edit(revision, [Edit("set", ("redo",), numbers)])

    def step(self, revision: object, back: bool) -> None:
        """Undo or redo."""
        with self._lock:
            stored = self._current(revision)
            source, other = (self._past, self._future) if back else (self._future, self._past)
            if source:
                save(self._path, self._folder, stored, source[-1])
                other.append(stored)
                self._known, self._typing = source.pop(), None

    def ensure_seed(self) -> None:
        with self._lock:
            if not self._data(stored := self._stored()).get("seed"):
                self.edit(fingerprint(stored), ())

    def _commit(self, stored: bytes, text: str, merge: object) -> None:
        if len(data := encoded_like(stored, text)) > limits.SPEC_BYTES:
            most = limits.SPEC_BYTES // limits.MB
            raise refusal("", f"A book's settings hold {most} MB. Put long lists in files.")
        if self._data(data) != data_of(text):
            raise refusal(self._name, "this cannot be saved as it is stored. Save it as UTF-8.")
        if data != stored:
            save(self._path, self._folder, stored, data)
            if not merge or merge != self._typing:
                self._past.append(stored)
            self._future.clear()
            self._known, self._typing = data, merge

    def _data(self, stored: bytes) -> dict[str, Any]:
        return data_of(text_of(stored, self._name), self._path.name)

    def _current(self, revision: object) -> bytes:
        if fingerprint(stored := self._stored()) != revision:
            raise Stale
        return stored

    def _stored(self) -> bytes:
        """Another program's save becomes a step. An empty file is one that is being written."""
        if not self._path.exists():
            raise refusal(
                self._name,
                "this file has been moved or deleted. Put it back, or open another book.",
            )
        if (stored := read_bytes(self._path, limits.SPEC_BYTES)) and stored != self._known:
            if self._known:
                self._past.append(self._known)
            self._future.clear()
            self._known, self._typing = stored, None
        return stored


def _clears_seed(edits: Sequence[Edit]) -> bool:
    """Whoever empties the seed's field is about to type another."""
    return any(edit.path == ("seed",) for edit in edits)


_OPEN: WeakKeyDictionary[LiveBook, Document] = WeakKeyDictionary()


def document_of(desk: Desk) -> Document:
    book = opened(desk)
    return _OPEN.setdefault(book, Document(book.path, desk.folder, book.spare_seed))


def ensure_seed(desk: Desk) -> None:
    """Saves the seed that the preview uses, if the spec has none, so that a build is that book."""
    document = document_of(desk)
    before = document.shown()["revision"]
    try:
        document.ensure_seed()
    except Stale:
        raise refusal("", "The book's file was being saved just then. Try again.") from None
    if document.shown()["revision"] != before:
        opened(desk).changed()
