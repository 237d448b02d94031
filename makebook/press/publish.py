"""Putting a rendered book's files in place, with the edition that lists them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.levels import LEVELS
from makebook.edition.file import FILE_NAME, to_bytes
from makebook.edition.model import Edition, Printing
from makebook.files.json_data import fingerprint
from makebook.press.earlier import earlier_edition, keep_others, remove_stale
from makebook.press.render import Rendered
from makebook.press.staging import Staging, staged


@dataclass(frozen=True)
class Result:
    """What a build wrote."""

    pdf: Path
    edition: Path
    svg: Path  # the folder
    cover: Path | None
    booklet: Path | None
    pages: int
    seed: int | str
    puzzles: Mapping[str, Mapping[str, int]]  # kind: {level: how many}
    warnings: tuple[str, ...]
    answers: Path | None = None  # where they are printed apart


def publish(rendered: Rendered, staging: Staging, warnings: Sequence[str]) -> Result:
    """Its SVGs are already in `staging`."""
    edition, out = rendered.typeset.edition, staging.folder
    name, record = edition.name, f"{edition.name}/{FILE_NAME}"
    documents = {f"{name}/{extra}": data for extra, data in rendered.extras.items()}
    documents[f"{name}.pdf"] = rendered.interior
    svgs = {f"{name}/svg/{svg}": mark for svg, mark in rendered.svgs.items()}
    files = svgs | {path: fingerprint(data) for path, data in documents.items()}
    documents[record] = to_bytes(edition, Printing(rendered.pages, rendered.places, files))

    earlier = earlier_edition(out / record)
    notes = [*warnings, *rendered.warnings]
    notes += keep_others(staging, files, earlier.files, f"{name}/kept")
    if earlier.data and earlier.puzzles != [each.stored for each in edition.records]:
        keepsake = f"{name}/edition-{fingerprint(earlier.data)[:8]}.json"
        staging.write(keepsake, earlier.data)
        why = "held different puzzles" if earlier.puzzles else "was not as makebook wrote it"
        notes.append(f"The earlier edition {why}. It is kept as {out / keepsake}")
    for path, data in documents.items():
        staging.write(path, data)
    staging.commit(list(svgs))
    remove_stale(out, name, {path: earlier.files[path] for path in earlier.files.keys() - files})
    return _result(rendered, out, notes)


def publish_loose(files: Mapping[str, bytes], out: Path, name: str) -> list[str]:
    """Write files that no edition lists. Returns what to tell the user."""
    with staged(out, name) as staging:
        notes = keep_others(staging, {path: fingerprint(data) for path, data in files.items()}, {})
        for path, data in files.items():
            staging.write(path, data)
        staging.commit()
    return notes


def _result(rendered: Rendered, out: Path, warnings: Sequence[str]) -> Result:
    edition = rendered.typeset.edition
    folder = out / edition.name
    extras = {file: folder / file for file in rendered.extras}
    return Result(
        out / f"{edition.name}.pdf",
        folder / FILE_NAME,
        folder / "svg",
        extras.get("cover.pdf"),
        extras.get("booklet.pdf"),
        rendered.pages,
        edition.seed,
        _tally(edition),
        tuple(warnings),
        extras.get("answers.pdf"),
    )


def _tally(edition: Edition) -> dict[str, dict[str, int]]:
    counts = Counter((record.kind, record.level) for record in edition.records)
    return {
        kind: {str(level): counts[kind, level] for level in LEVELS if counts[kind, level]}
        for kind, _ in counts
    }
