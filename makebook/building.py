"""Building a book from its spec, and reissuing one from its edition."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from generator.levels import LEVELS
from makebook import edition as editions
from makebook.checking import printing_faults
from makebook.edition import Edition, Printing, canonical, fingerprint
from makebook.errors import BuildError
from makebook.making import Maker
from makebook.output import staged
from makebook.project import open_project
from makebook.rendering import render
from makebook.spec.load import Source
from makebook.spec.models import Spec
from makebook.workers import Workers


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


def build(
    spec: str | PathLike[str],
    out: str | PathLike[str] = "output",
    *,
    seed: int | str | None = None,
    jobs: int | None = 1,
) -> Result:
    """Build the book of a spec file, as `makebook SPEC` does.

    `jobs` is the number of processes, or None to choose. With more than one, the calling script
    needs the usual `if __name__ == "__main__":` guard. Raises `InputError` or `BuildError`.
    """
    with Workers(jobs) as workers:
        return build_book(Path(spec), Path(out), seed, workers)[0]


def build_book(
    spec: Path, out: Path, seed: int | str | None, workers: Workers
) -> tuple[Result, bool]:
    """The result, and whether its seed was freshly drawn."""
    project = open_project(spec, seed)
    maker = Maker(project.seed, workers)
    project.rehearse(maker)
    result = _publish(project.make(maker), out, project.source, workers)
    return replace(result, warnings=(*project.warnings, *result.warnings)), project.seed_is_fresh


def reissue(path: Path, out: Path, changes: Mapping[str, str], workers: Workers) -> Result:
    """`changes` may hold size, printer, theme and language."""
    edition, _ = editions.read(path)
    source = Source(str(path))
    data = edition.spec.model_dump(mode="json")
    for key, value in changes.items():
        (data if key in data else data["page"])[key] = value
    if "printer" in changes and changes["printer"].lower() != "home":
        data["page"]["booklet"] = False
    if (spec := Source("").validate(Spec, data)) != edition.spec:
        name = edition.name
        if (
            out / name
        ).resolve() == path.resolve().parent:  # never over the edition that it came from
            name = "-".join(
                [name, *("".join(filter(str.isalnum, value)).lower() for value in changes.values())]
            )
        edition = replace(edition, name=name, spec=spec, refitted=True)
    editions.verify(edition, path, workers)
    return _publish(edition, out, source, workers)


def _publish(edition: Edition, out: Path, source: Source, workers: Workers) -> Result:
    name, press = edition.name, edition.spec.page.press
    pdf, record = f"{name}.pdf", f"{name}/{editions.FILE_NAME}"
    with staged(out, name) as staging, workers:  # workers stop before their folder is removed
        with source.blamed():
            rendered = render(edition, workers, staging.directory(f"{name}/svg"))
        if press.commercial and (
            faults := printing_faults(
                edition, rendered.pages, rendered.interior, rendered.extras["cover.pdf"], workers
            )
        ):
            raise BuildError(
                "\n".join(
                    [
                        f"{press.printer.title} would reject this book, so it was not written:",
                        *faults[:20],
                    ]
                )
            )

        documents = {f"{name}/{extra}": data for extra, data in rendered.extras.items()} | {
            pdf: rendered.interior
        }
        files = {f"{name}/svg/{svg}": mark for svg, mark in rendered.svgs.items()}
        files |= {path: fingerprint(data) for path, data in documents.items()}
        documents[record] = editions.to_bytes(
            edition, Printing(rendered.pages, rendered.places, files)
        )

        earlier_files, kept = _earlier_edition(out / record, edition)
        if kept:
            keepsake = f"{name}/edition-{fingerprint(kept)[:8]}.json"
            documents = {keepsake: kept} | documents
            rendered.warnings.append(
                f"The earlier edition held different puzzles. It is kept as {out / keepsake}"
            )
        for path, data in documents.items():
            staging.write(path, data)
        staging.commit([*(path for path in files if path not in documents), *documents])
        _remove_stale(
            out, name, {path: mark for path, mark in earlier_files.items() if path not in files}
        )

    tally = Counter((record.kind, record.level) for record in edition.records)
    puzzles = {
        kind: {str(level): tally[kind, level] for level in LEVELS if tally[kind, level]}
        for kind, _ in tally
    }
    cover, booklet = (
        out / name / file if file in rendered.extras else None
        for file in ("cover.pdf", "booklet.pdf")
    )
    seed = edition.spec.seed if edition.spec.seed is not None else ""
    return Result(
        out / pdf,
        out / record,
        out / name / "svg",
        cover,
        booklet,
        rendered.pages,
        seed,
        puzzles,
        tuple(rendered.warnings),
    )


def _earlier_edition(path: Path, edition: Edition) -> tuple[dict[str, str], bytes | None]:
    """The files that the edition at `path` lists; and its bytes, unless it has these same
    puzzles."""
    if not path.is_file():
        return {}, None
    data = path.read_bytes()
    try:
        document = json.loads(data)
        theirs = [canonical(entry["data"]) for entry in document["puzzles"]]
        ours = [record.stored for record in edition.records]
        return dict(document["files"]), None if theirs == ours else data
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}, data


def _remove_stale(out: Path, name: str, files: Mapping[str, str]) -> None:
    """Only what an earlier build wrote in the book's folder, and nobody has changed since."""
    for file, mark in files.items():
        with suppress(OSError, ValueError):
            path = out / file
            if (
                path.resolve().is_relative_to((out / name).resolve())
                and fingerprint(path.read_bytes()) == mark
            ):
                path.unlink()
