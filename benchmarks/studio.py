"""From saving a spec to having two of its pages, through the preview's own server."""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.books import KIDS, MIXED
from benchmarks.measure import ROOT, report
from makebook.files.json_data import fingerprint

WIDTH = 1000  # pixels: a page of a spread, on a 2x screen
LOOKING = 1.0  # seconds between edits
FIRST_LOOK = 8.0  # before the first edit, in which the other topics are made


@dataclass
class Preview:
    spec: Path
    server: HTTPConnection

    def get(self, path: str) -> bytes:
        self.server.request("GET", path)
        if (reply := self.server.getresponse()).status != 200:
            raise SystemExit(f"{path} failed")
        return reply.read()

    def settled(self) -> Any:
        """The state, once it is about the spec as saved."""
        revision = fingerprint(self.spec.read_bytes())
        while (state := json.loads(self.get("/state")))["building"] or state[
            "revision"
        ] != revision:
            time.sleep(0.02)
        if state["problems"]:
            raise SystemExit(state["problems"][0])
        return state

    def edit(self, text: str, pages: tuple[int, int]) -> float:
        time.sleep(LOOKING)
        began = time.monotonic()
        self.spec.write_text(text, "utf-8")
        self.settled()
        stamps = json.loads(self.get("/layout"))["stamps"]
        for page in pages:
            self.get(f"/book/{page}.png?width={WIDTH}&v={stamps[page - 1]}")
        return time.monotonic() - began


@contextmanager
def previewed(text: str) -> Iterator[Preview]:
    with tempfile.TemporaryDirectory() as folder:
        (spec := Path(folder, "book.yaml")).write_text(text, "utf-8")
        command = [sys.executable, "-m", "makebook", "preview", str(spec), "--no-browser"]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                (port,) = re.findall(r"127\.0\.0\.1:(\d+)", process.stdout.readline())
                preview = Preview(spec, HTTPConnection("127.0.0.1", int(port)))
                preview.settled()
                preview.get("/book/1.png")
                preview.server.close()  # the server would drop it in a long pause
                yield preview
            finally:
                process.terminate()


def _report(what: str, times: list[float], target: float) -> None:
    found = f"{median(times):.2f} s, at worst {max(times):.2f} s"
    report(what, found, f"{target:g} s", median(times) < target)


def small_book() -> None:
    text = KIDS.read_text("utf-8")
    edits = {  # with two pages that it changes
        "title": ("Big Puzzle", ("Huge Puzzle", "Great Puzzle", "Best Puzzle"), (1, 2)),
        "topic": ("topic: animals", ("topic: ocean", "topic: space", "topic: christmas"), (10, 11)),
        "count": ("count: 4", ("count: 5", "count: 6", "count: 7"), (10, 11)),
    }
    with previewed(text) as preview:
        time.sleep(FIRST_LOOK)
        for key, (old, new, pages) in edits.items():
            times = [preview.edit(text.replace(old, each, 1), pages) for each in new]
            _report(f"kids.yaml, after a new {key}", times, 0.5)
        preview.spec.write_text(
            text + "  - {kind: sudoku, difficulty: expert, count: 300}\n", "utf-8"
        )
        _report("  undoing 300 expert sudoku, after 1 s", [preview.edit(text, (1, 2))], 0.5)


def large_book() -> None:
    text = MIXED.format(500, 400, 100)
    with previewed(text) as preview:
        times = [preview.edit(f"title: Book {n}\n{text}", (1, 2)) for n in range(3)]
        _report("1,000 puzzles, after a new title", times, 2)


def run() -> None:
    small_book()
    large_book()
