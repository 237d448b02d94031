"""What the command line prints while it works, and when it is done."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from makebook.edition.model import Edition, Printing
    from makebook.press.publish import Result
    from makebook.puzzles.plan import Plan
    from makebook.workers import Progress


@contextmanager
def progress(quiet: bool) -> Iterator["Progress | None"]:
    """A bar on a terminal; elsewhere a plain line at each quarter of a long step."""
    if quiet:
        yield None
    elif sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress

        columns = ("{task.description:<18}", BarColumn(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Reading", total=None)
            yield lambda label, done, total: bar.update(
                task, description=label, completed=done, total=total
            )
    else:
        quarters: dict[tuple[str, int], int] = {}

        def line(label: str, done: int, total: int) -> None:
            quarter = 4 * done // total if total >= 200 else 4 * (done == total)
            if quarter > quarters.get((label, total), 0):
                quarters[label, total] = quarter
                print(f"{label}: {done}/{total}", file=sys.stderr, flush=True)

        yield line


def note(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Note: {warning}", file=sys.stderr)


def summarise(result: "Result", fresh_seed: bool, quiet: bool) -> None:
    note(result.warnings)
    if not quiet:
        total = sum(sum(levels.values()) for levels in result.puzzles.values())
        print(f"{result.pages} pages, {total} puzzle{'s' * (total != 1)}, every one checked")
        for kind, levels in result.puzzles.items():
            print(f"  {kind:<8} {', '.join(f'{count} {level}' for level, count in levels.items())}")
    if fresh_seed:
        print(
            f"Seed: {result.seed} (new; add the line `seed: {result.seed}` to get this book again)"
        )
    elif not quiet:
        print(f"Seed: {result.seed}")
    files = {
        "Book": result.pdf,
        "Answers": result.answers,
        "Cover": result.cover,
        "Booklet": result.booklet,
        "Edition": result.edition,
        "SVG": result.svg,
    }
    for label, path in files.items():
        if path and not quiet:
            print(f"{label + ':':<9}{path}")


def checked_spec(plan: "Plan", pages: int, warnings: list[str]) -> None:
    verdict = f"{plan.source.file} is fine: {len(plan.orders)} puzzles on about {pages} pages."
    print(*warnings, verdict, sep="\n")


def checked_edition(edition: "Edition", printing: "Printing", warnings: list[str]) -> None:
    note(warnings)
    cover = " and the cover" if edition.settings.page.press.commercial else ""
    print(f"All {len(edition.records)} puzzles and their answers are right.")
    print(f"All {printing.pages} pages{cover} pass: size, margins, fonts, lines and type.")
