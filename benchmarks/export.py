"""Exporting a book of 100 pages, through the command line."""

import resource
import sys
import tempfile
from pathlib import Path

import makebook
from benchmarks.measure import report, wall_and_memory

SPEC = """\
seed: 1
version: 2
theme: kids
page: {{size: 8.5x11, printer: kdp, ink: {}}}
sections:
  - {{kind: sudoku, count: 38, per_page: 1, difficulty: [easy, medium, hard]}}
  - {{kind: maze, count: 28, per_page: 1, difficulty: [easy, medium, hard]}}
  - {{kind: knight, count: 12, per_page: 1, difficulty: easy}}
"""


def _cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def run() -> None:
    for ink, forms in (("colour", ("png", "pptx", "listing")), ("black", ("png",))):
        with tempfile.TemporaryDirectory() as folder:
            (spec := Path(folder, "book.yaml")).write_text(SPEC.format(ink))
            book = makebook.build(spec, folder)
            for form in forms:
                command = [sys.executable, "-m", "makebook", "export", str(book.edition), "-q"]
                before = _cpu_seconds()
                seconds, megabytes = wall_and_memory([*command, "--as", form, "--jobs", "2"])
                found = f"{seconds:.1f} s ({_cpu_seconds() - before:.1f} CPU), {megabytes:.0f} MB"
                what = f"{book.pages} pages in {ink} as {form}, two workers"
                if form == "png":
                    met = book.pages >= 100 and seconds < 20 and megabytes < 400
                    report(what, found, "20 s, 400 MB", met)
                else:
                    report(what, found)
