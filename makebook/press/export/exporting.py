"""From a typeset book to the files of one export."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from makebook.edition.file import FILE_NAME
from makebook.press.export.formats import BookFormat
from makebook.press.export.listing import listing_files
from makebook.press.export.pictures import picture_files
from makebook.press.export.placing import File, place
from makebook.press.typeset import Typeset
from makebook.workers import Workers


@dataclass(frozen=True)
class Exported:
    folder: Path
    files: tuple[Path, ...]
    warnings: tuple[str, ...]


def folder_for(edition: Path, name: str, out: Path | None) -> Path:
    """The book's own folder, as a build has it. An earlier edition that is kept there gets its
    own, so that its pages do not replace the book's."""
    if out is not None:
        return out / name
    return edition.parent if edition.name == FILE_NAME else edition.parent / edition.stem


def export(
    book: Typeset, form: BookFormat, dpi: int, folder: Path, workers: Workers, notes: list[str]
) -> Exported:
    def files() -> Iterator[File]:
        if form == "pptx":
            from makebook.press.export.deck import deck_files  # python-pptx is slow to load

            yield from deck_files(book, dpi, workers, notes)
        else:
            yield from (picture_files if form == "png" else listing_files)(
                book, dpi, workers, notes
            )
        workers.stop_if_cancelled()

    written = place(files(), folder, form, notes)
    return Exported(folder, tuple(written), tuple(notes))
