"""The command line's root, and the options that commands share.

Each command imports what it needs itself, so that --help answers at once.
"""

from pathlib import Path
from typing import Annotated

import typer

from makebook import limits
from makebook.files.paths import typed_path
from makebook.version import __version__

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Spec = Annotated[
    Path, typer.Argument(metavar="SPEC", parser=typed_path, help="The book's YAML file.")
]
Out = Annotated[
    Path, typer.Option(metavar="DIR", parser=typed_path, help="The folder to write in.")
]
Jobs = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=1,
        max=limits.WORKERS,
        help="Processes to use. By default all cores, once a book is large enough to gain.",
    ),
]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print only problems, and a new seed.")]


def _version(wanted: bool) -> None:
    if wanted:
        print(f"makebook {__version__}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Make a print-ready book of mazes, sudoku, word searches and more.

    \b
    makebook studio                make a book in your browser
    makebook init my-book.yaml     write a spec to start from
    makebook SPEC [--out DIR] [--seed S] [--jobs N] [--quiet]
                                   build it (short for: makebook build SPEC)
    """
