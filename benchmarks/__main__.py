"""Runs the benchmarks that are named, or all of them."""

import platform
import sys
from importlib import import_module

from makebook.workers import cores

NAMES = (
    "books",
    "sudoku",
    "mazes",
    "knights",
    "words",
    "kakuro",
    "calcudoku",
    "futoshiki",
    "nonogram",
    "export",
    "studio",
)

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(NAMES):
        sys.exit(f"python3 run.py bench {' '.join(f'[{name}]' for name in NAMES)}")
    print(f"Python {platform.python_version()} on {platform.machine()}, {cores()} cores")
    for name in sys.argv[1:] or NAMES:
        print(name, flush=True)
        import_module(f"benchmarks.{name}").run()
