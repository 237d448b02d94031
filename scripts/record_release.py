"""Record what a released commit gives, for tests/released to hold every later one to.

python -m scripts.record_release COMMIT

It runs that commit's own code on tests/released/cases.json and tests/released/books, and adds only
what is not yet recorded.
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RELEASED = ROOT / "tests/released"


def unpack(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def _rewrite(path: Path, lines: list[dict[str, Any]]) -> None:
    rows = ",\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
    path.write_text(f"[\n{rows}\n]\n", encoding="utf-8")


def record() -> None:
    """Runs with the released commit first on the path."""
    from fingerprints import digest_of

    import makebook

    assert ROOT not in Path(makebook.__file__).parents
    cases = json.loads((RELEASED / "cases.json").read_bytes())
    for case in cases:
        if "digest" not in case:
            puzzle = makebook.make_puzzle(**case["keys"])
            case |= {"code": puzzle.code, "digest": digest_of(puzzle.data)}
    _rewrite(RELEASED / "cases.json", cases)

    for spec in sorted((RELEASED / "books").glob("*.yaml")):
        if spec.with_suffix(".json").exists():
            continue
        with tempfile.TemporaryDirectory() as out:
            edition = makebook.build(spec, out, jobs=1).edition
            lines = [
                {"code": puzzle["code"], "digest": digest_of(puzzle["data"])}
                for puzzle in json.loads(edition.read_bytes())["puzzles"]
            ]
            _rewrite(spec.with_suffix(".json"), lines)
            if spec.stem.startswith("stored-"):
                shutil.copy(edition, ROOT / "tests/editions" / f"{spec.stem}.json")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        path = os.pathsep.join(map(str, (unpack(sys.argv[1], Path(name)), RELEASED)))
        script = f"import runpy; runpy.run_path({__file__!r})['record']()"
        environment = os.environ | {"PYTHONPATH": path}
        subprocess.run([sys.executable, "-c", script], cwd=RELEASED, env=environment, check=True)
