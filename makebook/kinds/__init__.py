"""The registry of puzzle kinds."""

from importlib import import_module

from makebook.kinds.kind import AnyKind, by_name

# A kind's line here is all that it adds outside its own folders.
_FOLDERS = (
    "maze",
    "sudoku",
    "knight",
)

KINDS: dict[str, AnyKind] = by_name(
    [import_module(f"makebook.kinds.{folder}.kind").KIND for folder in _FOLDERS]
)
