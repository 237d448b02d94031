"""One build or export, as a process of its own, run in the book's folder.

It takes the spec's name, or an edition's path and a format, and tells its news as a JSON object a
line. Being a process, it takes no time from the page, and a signal stops it at once, just as
Ctrl-C stops the command line: the earlier files stay whole.
"""

import json
import re
import signal
import sys
import time
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import cast

from makebook import limits, pipeline
from makebook.edition import file as edition_file
from makebook.errors import BuildError, InputError, Problem, unexpected
from makebook.files.json_data import fingerprint
from makebook.files.reading import read_bytes
from makebook.press import preflight
from makebook.press.export.formats import DPI, BookFormat
from makebook.puzzles.making import Maker
from makebook.spec import load
from makebook.stopping import Stopped, stoppable
from makebook.studio.building.offers import OUT, check_links, check_ours, offer, stamp
from makebook.studio.building.ordering import checks_made, printing_steps
from makebook.studio.findings import at_field, problems_of, traced
from makebook.worker import collect_garbage_seldom
from makebook.workers import Progress, Workers

REPORT_EVERY = 0.05  # seconds


def _tell(**news: object) -> None:
    try:
        print(json.dumps(news), flush=True)
    except OSError:
        raise Stopped from None  # the studio has gone


def _progress() -> Progress:
    last = 0.0

    def report(label: str, done: int, total: int) -> None:
        nonlocal last
        if done == total or time.monotonic() - last > REPORT_EVERY:
            last = time.monotonic()
            _tell(progress={"label": label, "done": done, "total": total})

    return report


def _build(spec: Path, workers: Workers) -> None:
    inputs: set[Path] = set()
    revision = fingerprint(read_bytes(spec, limits.SPEC_BYTES))
    plan = pipeline.make_plan(load.from_file(spec), opened=inputs)
    stamps = {str(path.absolute()): stamp(path) for path in inputs}
    check_links(plan.name)
    check_ours(plan.name)
    result = pipeline.build(plan, Maker(workers), OUT)
    pdfs = {name: getattr(result, name) for name in ("cover", "answers", "booklet")}
    offers = {"book": offer(result.pdf.name, [result.pdf])}
    offers |= {key: offer(f"{plan.name}-{key}.pdf", [pdf]) for key, pdf in pdfs.items() if pdf}
    offers["edition"] = offer(f"{plan.name}-edition.json", [result.edition])
    edition, printing = edition_file.read(result.edition)
    if svgs := [OUT / name for name in printing.files if name.endswith(".svg")]:
        offers["svg"] = offer(f"{plan.name}-svg.zip", svgs)
    press = edition.settings.page.press
    summary = {
        "pages": result.pages,
        "puzzles": len(edition.records),
        "printer": press.printer.title if press.commercial else None,
        "folder": str(OUT.resolve()),
        "warnings": [at_field(traced(warning, plan)) for warning in result.warnings],
        "steps": printing_steps(edition, result.pages, offers),
    }
    _tell(
        built={"summary": summary, "revision": revision, "inputs": stamps},
        offers={key: asdict(each) for key, each in offers.items()},
    )
    findings, advice = [], []
    if not press.commercial:  # for a printer, the build has passed these checks already
        try:
            advice = preflight.check_written(edition, printing, result.edition, workers)
        except InputError as error:
            findings = [problem.message for problem in error.problems]
    advice = [note for note in advice if not any(note in known for known in result.warnings)]
    _tell(preflight={"checked": checks_made(press), "findings": findings, "advice": advice})


def _export(edition: Path, form: BookFormat, workers: Workers) -> None:
    check_links(name := edition.parent.name)
    done = pipeline.export(edition, form, DPI, None, workers)
    is_one = len(done.files) == 1
    made = offer(done.files[0].name if is_one else f"{name}-{form}.zip", done.files, done.warnings)
    _tell(offers={form: asdict(made)})


def _without_options(problem: Problem) -> Problem:
    """The page has no --out or --jobs to suggest."""
    reason = problem.message.replace("Use another --out.", "Rename or move that file.")
    reason = re.sub(r", (or use another --out|with --jobs 1 if it recurs)", "", reason)
    return replace(problem, message=reason)


def main(file: str, form: str = "") -> None:
    collect_garbage_seldom()
    with suppress(Stopped):
        try:
            with stoppable(), Workers(None, _progress()) as workers:
                if sys.platform == "win32":  # the only signal that reaches one process there
                    signal.signal(signal.SIGBREAK, signal.getsignal(signal.SIGTERM))
                if form:
                    _export(Path(file), cast(BookFormat, form), workers)
                else:
                    _build(Path(file), workers)
        except (InputError, BuildError) as error:
            _tell(problems=[at_field(_without_options(each)) for each in problems_of(error)])
        except Exception as error:
            _tell(problems=[unexpected(error)])


if __name__ == "__main__":
    main(*sys.argv[1:])
