"""Making a small book in the other topics while nothing else is wanted.

A topic brings other pictures, and puzzles that are made of them. With those at hand, trying one
topic after another is as quick as changing the title.
"""

from contextlib import suppress
from dataclasses import replace

from layouts.art import library
from makebook import pipeline
from makebook.puzzles.making import Maker
from makebook.studio.live_book import LiveBook
from makebook.studio.rasterising import PDFIUM
from makebook.workers import Workers

MOST_PUZZLES = 100
_SHAPING = {"sections", "seed", "version", "page", "theme", "language"}  # keys that puzzles follow


class _Idler(Workers):
    def stop_if_cancelled(self) -> None:
        with PDFIUM:  # a page that is being drawn goes first
            super().stop_if_cancelled()


class Warmer:
    def __init__(self, book: LiveBook) -> None:
        self._book = book
        self._shaping: object = None
        self._warm: set[str] = set()

    def warm(self) -> None:
        """Until the book is outdated; the next call goes on from there."""
        book = self._book
        loaded, plan = book.loaded, book.plan
        if not (loaded and plan and plan.settings.topic) or len(plan.orders) > MOST_PUZZLES:
            return
        if (shaping := loaded.spec.model_dump(include=_SHAPING)) != self._shaping:
            self._shaping, self._warm = shaping, {plan.settings.topic}
        maker = Maker(_Idler(cancel=book.outdated), book.cache)
        for topic in (topic for topic in library.topic_names() if topic not in self._warm):
            if book.outdated.is_set():
                return
            spec = loaded.spec.model_copy(update={"topic": topic, "seed": plan.seed})
            with suppress(Exception):  # if this topic is chosen, its fault is shown then
                pipeline.recompose(pipeline.make_plan(replace(loaded, spec=spec)), maker)
            if not book.outdated.is_set():
                self._warm.add(topic)
