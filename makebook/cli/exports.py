"""The commands that give puzzles and pages for use elsewhere."""

from pathlib import Path
from typing import Annotated

import typer

from makebook.cli import report
from makebook.cli.app import Out, app
from makebook.files.paths import typed_path


@app.command()
def puzzle(
    code: Annotated[list[str], typer.Argument(metavar="CODE", help="The code printed under it.")],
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
    """Redraw one puzzle and its answer from its code."""
    from makebook.api import files_of, puzzle_from_code
    from makebook.press.publish import publish_loose

    files = files_of(puzzle_from_code("-".join(code), edition))
    report.note(publish_loose(files, out, "puzzle"))
    print(*(out / name for name in files), sep="\n")
