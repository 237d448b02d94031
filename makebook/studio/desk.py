"""What one running studio has open."""

import secrets
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from makebook.studio.live_book import LiveBook


@dataclass
class Desk:
    folder: Path  # resolved; nothing outside it is written or served
    editable: bool  # the studio, and not only the preview
    book: LiveBook | None = None  # until one is chosen, the gallery shows
    token: str = field(default_factory=lambda: secrets.token_urlsafe(32))
    closing: ExitStack = field(default_factory=ExitStack)  # what to end when the server stops

    def open(self, spec: Path) -> None:
        self.book = LiveBook(spec)
