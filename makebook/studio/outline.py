"""The parts of a book, to jump to: its bookmarks without those of single puzzles."""

from typing import Any

from layouts.pages.grid import Grid
from makebook.press.typeset import Typeset


def outline_of(typeset: Typeset) -> list[dict[str, Any]]:
    chapters, found = typeset.manuscript.chapters, []
    inserts = [(n, chapter.title) for n, chapter in enumerate(chapters) if chapter.insert]
    for page in typeset.book.pages:
        has_puzzles = isinstance(page.body, Grid) and not page.body.answer
        singles = {f"{e.label}. {e.figure.name(typeset.style)}" for e in page.entries}
        for level, title in page.bookmarks:
            if title in singles:
                continue
            section = None
            if has_puzzles and title == page.head:
                section = typeset.edition.records[page.entries[0].number - 1].section
            elif own := next((insert for insert in inserts if insert[1] == title), None):
                inserts.remove(own)
                section = own[0]
            found.append({"title": title, "page": page.number, "level": level, "section": section})
    return found
