"""Whatever goes wrong, the earlier book stays whole and no worker is left."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from makebook import BuildError
from makebook.press.staging import staged
from tests.books import COMMAND, SPAWNING, contents, environment, run

SMALL = "seed: %d\nsections: [{kind: sudoku, size: 4, count: %d}]\n"
# Its first quarter is soon reported, and the rest takes long.
LONG = (
    "seed: 2\nsections:\n- {kind: maze, count: 200, size: 6}\n"
    "- {kind: maze, count: 600, difficulty: expert}\n"
)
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
    ("victim", "number", "moment", "message"),
    [
        ("group", "SIGINT", "starting", "Interrupted"),
        ("group", "SIGINT", "busy", "Interrupted"),
        ("group", "SIGTERM", "starting", "Interrupted"),
        ("main", "SIGTERM", "busy", "Interrupted"),
        ("worker", "SIGKILL", "busy", "worker process was killed"),
        ("main", "SIGKILL", "busy", ""),
    ],
)
@pytest.mark.parametrize("launcher", [COMMAND, SPAWNING], ids=["default", "spawn"])
def test_signals(earlier, tmp_path, launcher, victim, number, moment, message):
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
    errors = ""
    while moment == "busy" and "Making puzzles" not in errors:
        errors += (line := main.stderr.readline())
        assert line, errors
    os.kill(
        {"group": -main.pid, "main": main.pid, "worker": workers[0].pid}[victim],
        getattr(signal, number),
    )
    errors += main.communicate(timeout=30)[1]
    assert message in errors
    assert "Traceback" not in errors
    assert main.returncode == (1 if message else -signal.SIGKILL)
    wait_for(lambda: all(map(is_gone, workers)))
    assert contents(tmp_path / "out") == earlier


# A build that gets its signal at the worst of moments, just before its files are put in place.
UNLUCKY = """
import contextlib, ctypes, shutil, signal, time
from makebook import cli, pipeline

def send(*_):
    signal.raise_signal(signal.SIGTERM)

def in_a_finaliser():
    type("Litter", (), {"__del__": send})()

def in_a_callback():
    ctypes.CFUNCTYPE(None)(send)()

def made_another_error():
    try:
        send()
    except BaseException:
        pass
    raise ValueError

def dropped_before_long_work():
    with contextlib.suppress(BaseException):
        send()
    while True:
        time.sleep(0.01)

def again_while_tidying():
    remove = shutil.rmtree
    shutil.rmtree = lambda *a, **k: (send(), time.sleep(0.15), remove(*a, **k))
    send()

def check(*arguments):
    honest(*arguments)
    %s()

honest, pipeline.preflight.check_rendered = pipeline.preflight.check_rendered, check
cli.main()
"""


@pytest.mark.parametrize(
    "moment",
    [
        "in_a_finaliser",
        "in_a_callback",
        "made_another_error",
        "dropped_before_long_work",
        "again_while_tidying",
    ],
)
def test_a_signal_is_never_lost(earlier, tmp_path, moment):
    launcher = [sys.executable, "-c", UNLUCKY % moment]
    done = run("book.yaml", "--seed", 2, "--out", "out", "-q", cwd=tmp_path, launcher=launcher)
    assert (done.returncode, done.stderr) == (1, "Interrupted. Earlier files are whole.\n")
    assert contents(tmp_path / "out") == earlier


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only there")
def test_a_worker_that_is_ended_as_it_starts_goes_quietly(earlier, tmp_path):
    script = (
        "import os, signal; from makebook import cli\n"
        "os.register_at_fork(after_in_child=lambda: signal.raise_signal(signal.SIGTERM))\n"
        "cli.main()"
    )
    launcher = [sys.executable, "-c", script]
    done = run("book.yaml", "--out", "out", "--jobs", 2, cwd=tmp_path, launcher=launcher)
    assert (done.returncode, "worker process was killed" in done.stderr) == (1, True)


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
