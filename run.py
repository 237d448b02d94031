"""Run makebook from a checkout. The first run installs the locked packages into .venv.

python3 run.py config/kids.yaml    build a book (or any other makebook command)
python3 run.py setup               only install what the tasks below need
python3 run.py test                run the tests
python3 run.py lint                run ruff and mypy
python3 run.py weblint             lint the studio's front end with Biome (needs Node)
python3 run.py oldest              try the oldest packages that pyproject.toml allows
python3 run.py bench               run the benchmarks
python3 run.py gallery             redraw the pictures in docs/
python3 run.py schema              write the JSON Schema and docs/keys.md again from the models
python3 run.py tables              measure the picture library again
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS: dict[str, list[list[str]]] = {
    "setup": [],
    "test": [["pytest", "-q", "-n", "auto", "--dist", "worksteal"]],
    "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]],
    "bench": [
        ["pip", "install", "--quiet", "-r", "benchmarks/requirements.txt"],
        ["pip", "install", "--quiet", "--no-deps", "-r", "benchmarks/requirements-bare.txt"],
        ["benchmarks"],
    ],
    "oldest": [["scripts.oldest"]],
    "schema": [["scripts.write_schema"]],
    "tables": [["scripts.write_tables"]],
    "gallery": [["scripts.gallery"]],
}


def install(lock: str) -> None:
    """Install a lock file and makebook itself, unless this very state is already installed."""
    inputs = (ROOT / lock).read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    state = hashlib.sha256(inputs).hexdigest()
    stamp = VENV / f"{lock}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == state:
        return
    print(f"Installing {lock}. This happens once and takes about a minute.", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("*.installed")):
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--require-hashes", "-r", str(ROOT / lock)], check=True)
    subprocess.run([*pip, "--no-deps", "--editable", str(ROOT)], check=True)
    stamp.write_text(state)


def call(command: list[str], folder: Path | None = None) -> int:
    """Ctrl-C reaches the command too. Let it tidy up, and end with its status."""
    with subprocess.Popen(command, cwd=folder) as process:
        while True:
            with suppress(KeyboardInterrupt):
                return process.wait()


def lint_front_end(arguments: list[str]) -> int:
    """With --write, it mends what it can."""
    if not (npm := shutil.which("npm")):
        sys.exit("Linting the front end needs Node and npm. Using makebook does not.")
    lock, stamp = ROOT / "package-lock.json", ROOT / "node_modules/.installed"
    if not stamp.exists() or stamp.read_bytes() != lock.read_bytes():
        if status := call([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], ROOT):
            return status
        stamp.write_bytes(lock.read_bytes())
    return call([npm, "run", "--silent", "lint", "--", *arguments], ROOT)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit("makebook needs Python 3.11 or later.")
    if arguments[:1] == ["weblint"]:
        return lint_front_end(arguments[1:])
    task = TASKS.get(arguments[0]) if arguments else None
    try:
        install("requirements.lock" if task is None else "requirements-dev.lock")
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"Setting up failed ({error}). Check the internet connection and try again.")
    if task is None:
        command = [str(PYTHON), "-m", "makebook", *arguments]
        if os.name != "nt":
            os.execv(PYTHON, command)  # so that Ctrl-C reaches makebook alone
        return call(command)
    for step in task:
        extra = arguments[1:] if step is task[-1] else []
        if status := call([str(PYTHON), "-m", *step, *extra], ROOT):
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
