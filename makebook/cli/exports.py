"""The commands that give puzzles and pages for use elsewhere."""

from collections import Counter
from pathlib import Path
from typing import Annotated, TypeVar, get_args

import typer

from makebook.cli import report
from makebook.cli.app import Jobs, Out, Quiet, app
from makebook.errors import refusal
from makebook.files.paths import typed_path
from makebook.press.export.formats import DPI, LEAST_DPI, MOST_DPI, BookFormat, PuzzleFormat
from makebook.workers import Workers

Form = TypeVar("Form", bound=str)


def _format(typed: str, known: tuple[Form, ...]) -> Form:
    for form in known:
        if form == typed.strip(" .").lower():
            return form
    raise refusal("", f"--as: {typed[:40]!r} is not on offer. Write one of {', '.join(known)}.")


@app.command()
def export(
    edition: Annotated[
        Path, typer.Argument(metavar="EDITION", parser=typed_path, help="A book's edition.json.")
    ],
    form: Annotated[
        str,
        typer.Option(
            "--as",
            metavar="png|pptx|listing",
            help="Every page and puzzle as a picture; slides; or pictures for a shop page.",
        ),
    ],
    dpi: Annotated[
        int,
        typer.Option(metavar="N", min=LEAST_DPI, max=MOST_DPI, help="The pictures' dots per inch."),
    ] = DPI,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            parser=typed_path,
            help="Write in a folder of the book's name in here. By default, beside the edition.",
        ),
    ] = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
) -> None:
    """Export a finished book as pictures, as slides, or for a shop page."""
    from makebook import pipeline

    chosen: BookFormat = _format(form, get_args(BookFormat))
    if edition.suffix.lower() in (".yaml", ".yml", ".pdf"):
        raise refusal(
            edition,
            "an export is made from the edition.json that building a book writes. Name that, "
            f"as in: makebook export {Path('output', edition.stem, 'edition.json')} --as {chosen}",
        )
    with report.progress(quiet) as progress, Workers(jobs, progress) as workers:
        result = pipeline.export(edition, chosen, dpi, out, workers)
    report.note(result.warnings)
    if not quiet:
        counts = Counter(file.parent for file in result.files)
        for folder, count in counts.items():
            if count == 1 or folder == result.folder:
                print(*(file for file in result.files if file.parent == folder), sep="\n")
            else:
                print(f"{folder} ({count} files)")


@app.command()
def puzzle(
    what: Annotated[
        list[str],
        typer.Argument(
            metavar="KIND|CODE", help="A kind, such as sudoku, or the code printed under a puzzle."
        ),
    ],
    difficulty: Annotated[
        str | None, typer.Option(metavar="D", help="From beginner to expert. By default, easy.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed gives the same puzzle.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="A key of the kind's section, theme or language."
        ),
    ] = None,
    form: Annotated[
        str | None,
        typer.Option("--as", metavar="svg|png|pdf", help="By default, both PDF and SVG."),
    ] = None,
    out: Out = Path("output"),
    edition: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            parser=typed_path,
            help="The book's edition.json, for a puzzle made from your own words, picture or grid.",
        ),
    ] = None,
) -> None:
    """Write one puzzle and its answer: a new one of some kind, or the one with this code."""
    from makebook.api import files_of
    from makebook.cli.one_puzzle import asked_for
    from makebook.press.publish import publish_loose
    from makebook.puzzles.codes import normal

    chosen: PuzzleFormat | None = None if form is None else _format(form, get_args(PuzzleFormat))
    made, fresh_seed = asked_for(what, difficulty, seed, settings or (), edition)
    files = files_of(made, chosen)
    report.note(publish_loose(files, out, "puzzle"))
    if normal(made.code) != normal("".join(what)):
        print(f"Code: {made.code} ({made.difficulty} {made.kind}, checked)")
    if fresh_seed:
        print(f"Seed: {fresh_seed} (new; add --seed {fresh_seed} to get this puzzle again)")
    print(*(out / name for name in files), sep="\n")
