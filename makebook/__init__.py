"""makebook's Python API. These names are public and stable; every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from makebook.errors import BuildError, Cancelled, InputError
from makebook.installation import check_packages
from makebook.version import __version__

if TYPE_CHECKING:
    from makebook.api import Puzzle, Result, build, make_puzzle, puzzle_from_code

__all__ = [
    "BuildError",
    "Cancelled",
    "InputError",
    "Puzzle",
    "Result",
    "__version__",
    "build",
    "make_puzzle",
    "puzzle_from_code",
]


def __getattr__(name: str) -> object:
    """Imports on first use, so that `makebook --help` answers at once."""
    if name not in __all__:
        raise AttributeError(f"module 'makebook' has no attribute {name!r}")
    check_packages()
    return getattr(import_module("makebook.api"), name)
