"""Run the tests that reach each package against its lower bound in pyproject.toml.

What those packages need in turn is at its newest, as it would be for a user.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv-oldest"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TOOLS = ("pytest", "hypothesis", "jsonschema", "psutil", "playwright", "fonttools")


def uv(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "uv", "-q", *map(str, arguments)], cwd=ROOT, check=True)


if __name__ == "__main__":
    uv("venv", "--clear", "--python", sys.executable, VENV)
    install = ("pip", "install", "--python", PYTHON, "--only-binary", ":all:")
    uv(*install, "--resolution", "lowest-direct", "-r", "pyproject.toml")
    uv(*install, *TOOLS)
    # Loading all the other test files would take longer than running these.
    marked = [p for p in sorted(ROOT.glob("tests/**/test_*.py")) if b"oldest" in p.read_bytes()]
    tests = [PYTHON, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-m", "oldest", *marked]
    sys.exit(subprocess.call(tests, cwd=ROOT))
