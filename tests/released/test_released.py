"""What commit fb931b6 gave. A failure here breaks printed books: put the change behind `version`.

scripts/record_release.py made the records. Add to them, and never change them.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

import makebook
from makebook.errors import InputError
from makebook.puzzles.codes import decode, encode
from tests.books import ROOT, Book, environment
from tests.released.fingerprints import digest_of

HERE = ROOT / "tests/released"
CASES = json.loads((HERE / "cases.json").read_bytes())
AT_ONCE = 25


# The release left a sudoku's word out of its code, which therefore redrew it with digits. A code
# holds such a word, or asks for the edition (False); all else in it is as recorded.
WORDS = {"FISH": True, "ЗИМА": False, "பூந்தொகை": False}


def expected_code(recorded, word):
    if word not in WORDS:
        return recorded
    old = decode(recorded)
    return encode(replace(old, settings={**old.settings, "symbols": word} if WORDS[word] else None))


def changed(case):
    puzzle = makebook.make_puzzle(**case["keys"])
    code = expected_code(case["code"], case["keys"].get("symbols"))
    return (puzzle.code, digest_of(puzzle.data)) != (code, case["digest"])


@pytest.mark.parametrize("first", range(0, len(CASES), AT_ONCE))
def test_single_puzzles(first, monkeypatch):
    monkeypatch.chdir(HERE)
    assert [case["keys"] for case in CASES[first : first + AT_ONCE] if changed(case)] == []


def test_printed_codes():
    redrawn = 0
    for case in CASES[::3]:
        try:
            assert digest_of(makebook.puzzle_from_code(case["code"]).data) == case["digest"]
            redrawn += 1
        except InputError as error:
            assert "--edition" in str(error)
            assert {"text", "image", "words", "puzzles", "shape"} & set(case["keys"])
    assert redrawn > 100


@pytest.mark.parametrize("spec", sorted(HERE.glob("books/*.yaml")), ids=lambda path: path.stem)
def test_whole_books(spec, tmp_path):
    puzzles = Book(makebook.build(spec, tmp_path)).puzzles
    found = [{"code": puzzle["code"], "digest": digest_of(puzzle["data"])} for puzzle in puzzles]
    records = json.loads(spec.with_suffix(".json").read_bytes())
    for puzzle, record in zip(puzzles, records, strict=True):
        if (word := puzzle["look"].get("symbols")) in WORDS:
            assert digest_of(makebook.puzzle_from_code(record["code"]).data) == record["digest"]
            record["code"] = expected_code(record["code"], word)
    assert found == records


@pytest.mark.parametrize(
    ("file", "before", "after", "key"),
    [
        ("generator/sudoku/techniques/__init__.py", r' *Technique\("swordfish".*\n', "", "sudoku"),
        ("makebook/kinds/maze/code_table.py", '"hex", "triangle"', '"triangle", "hex"', "grid"),
        ("generator/knight/generate.py", '"cross", "hut"', '"hut", "cross"', "knight"),
        ("generator/outlines/silhouette.py", "SIDE = 300", "SIDE = 301", "image"),
        ("generator/outlines/shapes.py", "_SCALE = 3", "_SCALE = 2", "shape"),
    ],
    ids=["dropped technique", "code table", "choice list", "picture mask", "shape mask"],
)
def test_the_records_catch_a_changed_source(tmp_path, file, before, after, key):
    for package in ("generator", "makebook"):
        shutil.copytree(ROOT / package, tmp_path / package)
    source = (tmp_path / file).read_text(encoding="utf-8")
    mutant, count = re.subn(before, after, source)
    assert count == 1
    (tmp_path / file).write_text(mutant, encoding="utf-8")
    script = (
        "from tests.released.test_released import CASES, changed\n"
        f"chosen = [c for c in CASES if {key!r} in (*c['keys'], c['keys']['kind'])]\n"
        "print(any(map(changed, reversed(chosen))))"
    )
    variables = environment(PYTHONPATH=f"{tmp_path}{os.pathsep}{ROOT}")
    said = subprocess.check_output([sys.executable, "-c", script], cwd=HERE, env=variables)
    assert said.strip() == b"True"
