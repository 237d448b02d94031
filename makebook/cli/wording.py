"""The command that writes a catalogue of our fixed text."""

from pathlib import Path
from typing import Annotated

import typer

from makebook.cli.app import app
from makebook.files.paths import typed_path


@app.command()
def catalogue(
    file: Annotated[
        Path, typer.Argument(metavar="[FILE]", parser=typed_path, help="The file to write.")
    ] = Path("catalogue.toml"),
    language: Annotated[
        str, typer.Option(metavar="L", help="One of ours to start from, or the tag of yours.")
    ] = "en",
) -> None:
    """Write all the fixed text, to translate or reword. It never overwrites."""
    from makebook.starters.catalogue import write_catalogue

    written = write_catalogue(file, language)
    print(f"Wrote {written}. Edit it, then put this in your spec: language: {written}")
