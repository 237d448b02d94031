"""A short text for each page, which changes whenever the page's look does.

A stamp is a digest of all that `draw_page` is given, so nothing has to be drawn for it and nothing
can be forgotten. Values are spelled out by pickle, which workers already rely on to draw the same
page. Frozen dataclasses are digested once each, which spares the puzzles that a rebuild has kept.
"""

import hashlib
import io
import pickle
from dataclasses import fields, replace
from functools import cache
from typing import Any

from layouts.style import Style
from layouts.text.fonts import Font
from makebook.edition.styling import style_of
from makebook.files.assets import Assets
from makebook.press.cover import cover_press
from makebook.press.typeset import Typeset
from makebook.version import __version__

_Known = dict[int, tuple[object, bytes]]  # by id; holding the object keeps its id its own


class Stamper:
    def __init__(self, earlier: "Stamper | None" = None) -> None:
        self._earlier: _Known = earlier._known if earlier else {}
        self._known: _Known = {}

    def pages(self, typeset: Typeset) -> list[str]:
        press, book = typeset.edition.settings.page.press, typeset.book
        shared = self.of(_plain(typeset.style), book.margins, press.sheet, press.bleed)
        return [
            self.of(shared, press.left_bleed(page.number), replace(page, bookmarks=()))
            for page in book.pages
        ]

    def cover(self, typeset: Typeset) -> str:
        edition, book = typeset.edition, typeset.book
        outside = style_of(edition.settings, Assets(None, edition.assets), for_cover=True)
        styles, press = (_plain(outside), _plain(typeset.style)), cover_press(edition)
        return self.of(typeset.manuscript, styles, press, len(book.pages), book.margins)

    def of(self, *values: object) -> str:
        return self._digest((__version__, values)).hex()

    def _digest(self, value: object) -> bytes:
        _Speller(spelled := io.BytesIO(), self).dump(value)
        return hashlib.sha256(spelled.getvalue()).digest()[:10]

    def frozen(self, value: object, names: tuple[str, ...]) -> bytes:
        if not (found := self._known.get(id(value)) or self._earlier.get(id(value))):
            parts = [type(value).__qualname__, *(getattr(value, name) for name in names)]
            found = value, self._digest(parts)
        self._known[id(value)] = found
        return found[1]


class _Speller(pickle.Pickler):
    def __init__(self, file: io.BytesIO, stamper: Stamper) -> None:
        super().__init__(file, protocol=5)
        self.fast = True  # equal values are spelled alike, whether or not they are one object
        self._stamper = stamper

    def reducer_override(self, value: Any) -> Any:
        sort: type = type(value)
        if sort is Font:  # the name of a user's font is a digest of its file
            return str, (f"{value.name} {value.member} {value.weight}",)
        if (names := _frozen_fields(sort)) is None:
            return NotImplemented
        return bytes, (self._stamper.frozen(value, names),)


@cache
def _frozen_fields(sort: type) -> tuple[str, ...] | None:
    is_frozen = getattr(getattr(sort, "__dataclass_params__", None), "frozen", False)
    return tuple(field.name for field in fields(sort)) if is_frozen else None


def _plain(style: Style) -> object:
    """Without the order of a set, and the count of sections that have no topic of their own."""
    topics = {index: topic for index, topic in enumerate(style.section_topics) if topic}
    return replace(style, hidden=frozenset(), section_topics=()), sorted(style.hidden), topics
