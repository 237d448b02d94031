"""Whatever goes wrong, the earlier book stays whole and no worker is left."""

import errno
import os
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from makebook import BuildError
from makebook.press.staging import staged
from tests.books import COMMAND, SPAWNING, contents, environment, run

SMALL = "seed: %d\nsections: [{kind: sudoku, size: 4, count: %d}]\n"
LONG = "seed: 2\nsections: [{kind: maze, count: 800, difficulty: expert}]\n"
posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals and limits")


@pytest.fixture
def earlier(build, tmp_path):
    build(SMALL % (1, 3))
    return contents(tmp_path / "out")


def wait_for(condition):
    for _ in range(3000):
        if found := condition():
            return found
        time.sleep(0.01)
    raise AssertionError("it never happened")


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@posix
@pytest.mark.parametrize(
    ("victim", "number", "delay", "message"),
    [
        ("group", "SIGINT", 0, "Interrupted"),
        ("group", "SIGINT", 2, "Interrupted"),
        ("main", "SIGTERM", 1, "Interrupted"),
        ("worker", "SIGKILL", 2, "worker process was killed"),
        ("main", "SIGKILL", 2, ""),
    ],
)
@pytest.mark.parametrize("launcher", [COMMAND, SPAWNING], ids=["default", "spawn"])
def test_signals(earlier, tmp_path, launcher, victim, number, delay, message):
    (tmp_path / "book.yaml").write_text(LONG)
    command = [*launcher, "book.yaml", "--out", "out", "--jobs", "2"]
    main = psutil.Popen(
        command,
        cwd=tmp_path,
        env=environment(),
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    workers = wait_for(
        lambda: (
            (found := [c for c in main.children() if "resource_tracker" not in str(c.cmdline())])[
                1:
            ]
            and found
        )
    )
    time.sleep(delay)
    os.kill(
        {"group": -main.pid, "main": main.pid, "worker": workers[0].pid}[victim],
        getattr(signal, number),
    )
    errors = main.communicate(timeout=30)[1]
    assert message in errors
    assert "Traceback" not in errors
    assert main.returncode == (1 if message else -signal.SIGKILL)
    wait_for(lambda: all(map(is_gone, workers)))
    assert contents(tmp_path / "out") == earlier


@posix
def test_a_full_disk(earlier, tmp_path):
    import resource

    (tmp_path / "book.yaml").write_text(SMALL % (2, 3))
    done = subprocess.run(
        [*COMMAND, "book.yaml", "--out", "out"],
        cwd=tmp_path,
        env=environment(PYTHONDONTWRITEBYTECODE="1"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (12_000, 12_000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "disk is full" in done.stderr) == (1, True)
    assert contents(tmp_path / "out") == earlier


@pytest.mark.parametrize(
    ("name", "failure", "raised", "message"),
    [
        ("book.pdf", PermissionError, BuildError, "Close it in your PDF viewer"),
        ("edition.json", PermissionError, BuildError, "Check that you may write there"),
        ("edition.json", KeyboardInterrupt, KeyboardInterrupt, None),
    ],
)
def test_a_failure_while_files_are_swapped_is_undone(
    earlier, build, tmp_path, monkeypatch, name, failure, raised, message
):
    honest = os.replace

    def refusing(source, target):
        if Path(target).name == name:
            raise failure(errno.EACCES, "Permission denied", str(source), None, str(target))
        honest(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    with pytest.raises(raised, match=message):
        build(SMALL % (2, 5))
    assert contents(tmp_path / "out") == earlier


def test_a_folder_that_cannot_be_written(earlier, tmp_path):
    done = run("book.yaml", "--out", "book.yaml/inside", cwd=tmp_path)
    assert (done.returncode, "Cannot write" in done.stderr) == (1, True)


@pytest.mark.oldest
def test_two_builds_at_once(earlier, tmp_path):
    with staged(tmp_path / "out", "book"):
        done = run("book.yaml", "--seed", 2, "--out", "out", cwd=tmp_path)
    assert (done.returncode, "Another makebook" in done.stderr) == (1, True)
    assert contents(tmp_path / "out") == earlier


def test_a_rebuild_removes_only_our_own_stale_files(earlier, build, tmp_path):
    svg = tmp_path / "out/book/svg"
    (svg / "099-maze.svg").write_text("the user's")
    (svg / "003-sudoku.svg").write_text("ours, but edited")
    build(SMALL % (1, 1))
    assert set(contents(svg)) == {
        "001-sudoku.svg",
        "001-sudoku-answer.svg",
        "003-sudoku.svg",
        "099-maze.svg",
    }
