"""The commands that start, check, build and show a book."""

from pathlib import Path
from typing import Annotated

import typer

from makebook.cli import report
from makebook.cli.app import Jobs, Out, Quiet, Spec, app
from makebook.files.paths import typed_path
from makebook.starters import PRESETS
from makebook.stopping import until_stopped
from makebook.workers import Workers

Port = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="By default, the same free one each time."),
]


@app.command()
def build(
    spec: Spec,
    out: Out = Path("output"),
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="Use this seed, not the spec's.")
    ] = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
) -> None:
    """Build a book from its spec."""
    from makebook import pipeline
    from makebook.puzzles.making import Maker
    from makebook.spec import load

    plan = pipeline.make_plan(load.overridden(load.from_file(spec), seed))
    with report.progress(quiet) as progress, Workers(jobs, progress) as workers:
        result = pipeline.build(plan, Maker(workers), out)
    report.summarise(result, plan.seed_is_fresh, quiet)


@app.command()
def init(
    file: Annotated[
        Path, typer.Argument(metavar="[FILE]", parser=typed_path, help="The spec to write.")
    ] = Path("book.yaml"),
    preset: Annotated[
        str, typer.Option(metavar="NAME", help=f"One of: {', '.join(PRESETS)}.")
    ] = "ages-7-9",
) -> None:
    """Write a commented spec to start from. It never overwrites."""
    from makebook.starters.write import write_starter

    written = write_starter(file, preset)
    print(f"Wrote {written}. Edit it, then run: makebook {written}")


@app.command()
def check(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", parser=typed_path, help="A spec, or a book's edition.json."),
    ],
    jobs: Jobs = None,
) -> None:
    """Check a spec without building, or a finished book's puzzles and PDF."""
    from makebook import pipeline
    from makebook.puzzles.making import Maker
    from makebook.spec import load

    with Workers(jobs) as workers:
        if file.suffix.lower() == ".json":
            report.checked_edition(*pipeline.check_edition(file, workers))
        else:
            plan = pipeline.make_plan(load.from_file(file))
            book = pipeline.check(plan, Maker(workers))
            report.checked_spec(plan, len(book.pages), pipeline.warnings(plan, book))


@app.command()
def reissue(
    edition: Annotated[
        Path, typer.Argument(metavar="EDITION", parser=typed_path, help="A book's edition.json.")
    ],
    out: Out = Path("output"),
    size: Annotated[str | None, typer.Option(help="Another page size.")] = None,
    theme: Annotated[str | None, typer.Option(help="Another theme.")] = None,
    printer: Annotated[str | None, typer.Option(help="Another printer.")] = None,
    language: Annotated[str | None, typer.Option(help="Another language.")] = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
) -> None:
    """Print a stored book again, as it was or set anew."""
    from makebook import pipeline

    asked = {"size": size, "theme": theme, "printer": printer, "language": language}
    changes = {key: value for key, value in asked.items() if value is not None}
    with report.progress(quiet) as progress, Workers(jobs, progress) as workers:
        result = pipeline.reissue(edition, out, changes, workers)
    report.summarise(result, False, quiet)


@app.command()
def preview(
    spec: Spec,
    port: Port = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Show the book in a browser, and refresh it whenever the spec is saved."""
    from makebook.studio.server import serve

    with until_stopped():
        serve(spec, port, browser)


@app.command()
def studio(
    spec: Annotated[
        Path | None,
        typer.Argument(
            metavar="[SPEC]",
            parser=typed_path,
            help="A book, or a folder to work in. By default, this folder.",
        ),
    ] = None,
    port: Port = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Make a book in your browser, from start to finish."""
    from makebook.studio.server import serve

    with until_stopped():
        serve(spec, port, browser, editable=True)
