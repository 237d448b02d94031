import os
import subprocess
import sys

import pytest

import makebook
from makebook.starters import PRESETS
from tests.books import COMMAND, environment, run

SPEC = "seed: 5\nsections: [{kind: [maze, sudoku], count: 4, difficulty: [easy, hard]}]\n"


@pytest.mark.parametrize("preset", PRESETS)
def test_every_starter_builds(preset, tmp_path):
    assert run("init", "mine", "--preset", preset, cwd=tmp_path).returncode == 0
    assert (tmp_path / "makebook.schema.json").exists()
    result = makebook.build(tmp_path / "mine.yaml", tmp_path)
    assert f"seed: {result.seed} " in (tmp_path / "mine.yaml").read_text(encoding="utf-8")
    assert result.warnings == ()
    assert result.pages <= 230


@pytest.mark.oldest
def test_init_never_overwrites(tmp_path):
    (tmp_path / "book.yaml").write_text("mine")
    done = run("init", cwd=tmp_path)
    assert (done.returncode, (tmp_path / "book.yaml").read_text()) == (2, "mine")


@pytest.mark.oldest
def test_progress_and_summary(tmp_path):
    (tmp_path / "b.yaml").write_text(SPEC)
    done = run("b.yaml", cwd=tmp_path)
    assert "Making puzzles: 4/4" in done.stderr.splitlines()
    for line in (
        "4 puzzles",
        "maze     1 easy, 1 hard",
        "Seed: 5",
        os.path.join("output", "b.pdf"),
    ):
        assert line in done.stdout
    quiet = run("--quiet", "b.yaml", cwd=tmp_path)
    assert (quiet.returncode, quiet.stdout, quiet.stderr) == (0, "", "")


@pytest.mark.skipif(os.name != "posix", reason="uses a pseudo-terminal")
@pytest.mark.oldest
def test_a_terminal_gets_a_bar(tmp_path):
    (tmp_path / "b.yaml").write_text(SPEC)
    ours, theirs = os.openpty()
    subprocess.run(
        [*COMMAND, "b.yaml"], cwd=tmp_path, env=environment(TERM="xterm"), stderr=theirs, check=True
    )
    assert "━" in os.read(ours, 1 << 16).decode(errors="ignore")


@pytest.mark.oldest
def test_help_and_version_load_nothing_heavy():
    assert run("--version").stdout == f"makebook {makebook.__version__}\n"
    loaded = run("--help", PYTHONPROFILEIMPORTTIME="1")
    assert "reissue" in loaded.stdout
    assert "typer" in loaded.stderr
    assert not [name for name in ("reportlab", "pydantic", "generator") if name in loaded.stderr]


@pytest.mark.oldest
def test_the_api(build):
    puzzle = makebook.make_puzzle("sudoku", "easy", seed=5)
    puzzle.verify()
    assert puzzle.data == build(SPEC).data[1]
    assert (
        puzzle.svg().count("<use") + puzzle.data["givens"].count(0)
        == puzzle.svg(answer=True).count("<use")
        == 81
    )
    with pytest.raises(makebook.InputError, match='Did you mean "size"'):
        makebook.make_puzzle("maze", sise=5)
    assert all(getattr(makebook, name) for name in makebook.__all__)


def test_the_api_needs_no_main_guard(tmp_path):
    (tmp_path / "b.yaml").write_text(SPEC)
    (tmp_path / "use.py").write_text("import makebook\nprint(makebook.build('b.yaml').seed)")
    assert (
        subprocess.check_output([sys.executable, "use.py"], cwd=tmp_path, env=environment()).strip()
        == b"5"
    )
