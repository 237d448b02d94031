"""The pages of a section's puzzles, and of its answers."""

from collections.abc import Sequence
from math import ceil

from layouts.pages.fitting import Spread, fewer_than, settle_count, spread
from layouts.pages.frame import Frame
from layouts.pages.grid import Grid
from layouts.pages.manuscript import Chapter


def puzzle_pages(chapter: Chapter, frame: Frame, relax: bool = False) -> Spread:
    size = (frame.width, frame.room(name_line=frame.style.shows("name-lines")))
    return settle_count(chapter.entries, chapter.per_page, False, size, frame.style, relax)


def answer_pages(chapter: Chapter, frame: Frame, relax: bool = False) -> Spread | None:
    entries = [entry for entry in chapter.entries if entry.figure.has_answer]
    if not (entries and frame.style.shows("answers")):
        return None
    size = (frame.width, frame.room())
    return settle_count(entries, chapter.answers_per_page, True, size, frame.style, relax)


def run_on(answers: Sequence[Spread], frame: Frame) -> list[Grid]:
    """Sections with the same number to a page share pages, so that these are full."""
    size = (frame.width, frame.room())
    pages: list[Grid] = []
    for parts in _sharing(answers):
        count = parts[0].per_page
        own = [grid for part in parts for grid in part.pages]
        together = [fit.entry for part in parts for fit in part.fits]
        # A section of one or two answers was never tried at its full number to a page.
        counts = (count, *fewer_than(count)) if len(parts) > 1 else ()
        worth_trying = (n for n in counts if n == count or ceil(len(together) / n) < len(own))
        tries = (spread(together, n, True, size, frame.style) for n in worth_trying)
        pages += next((shared.pages for shared in tries if not shared.misfit), own)
    return pages


def _sharing(answers: Sequence[Spread]) -> list[list[Spread]]:
    """A few small answers also join the larger ones before them, rather than start a page."""
    groups: list[list[Spread]] = []
    for part in answers:
        count = groups[-1][0].per_page if groups else 0
        if count == part.per_page or len(part.fits) < count < part.per_page:
            groups[-1].append(part)
        else:
            groups.append([part])
    return groups
