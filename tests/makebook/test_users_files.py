"""A build loses nothing of the user's, and finds the files that they mean."""

import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

import makebook
from makebook.studio.following import _stamps
from makebook.studio.live_book import LiveBook
from makebook.words import nearest
from makebook.workers import Workers
from tests.books import ROOT, contents, run

SPEC = "seed: %d\nsections: [{kind: sudoku, size: 4, count: 3}]\n"


def save_disc(path, size=90):
    path.parent.mkdir(exist_ok=True)
    ImageDraw.Draw(image := Image.new("L", (100, 100), 255)).ellipse((5, 5, size, size), 0)
    image.save(path, "PNG")


def test_files_that_we_did_not_write_are_kept(build, tmp_path):
    theirs = {"book.pdf": b"a novel", "book/cover.pdf": b"art", "book/edition.json": b"[1]"}
    (tmp_path / "out/book").mkdir(parents=True)
    for name, data in theirs.items():
        (tmp_path / "out" / name).write_bytes(data)
    spec = "page: {printer: kdp}\nsections: [{kind: sudoku, size: 4, count: 30, per_page: 1}]"
    said = build(spec, seed=1).result.warnings
    copies = [warning.rpartition("kept as ")[2] for warning in said]
    assert {(tmp_path / copy).read_bytes() for copy in copies} == set(theirs.values())
    assert build(spec, seed=1).result.warnings == ()


@pytest.mark.parametrize("edited", [1, 6])
def test_an_edited_svg_is_kept_and_an_untouched_one_is_not(build, edited):
    result = build(SPEC % 1).result
    for number, path in enumerate(sorted(result.svg.iterdir())[:edited]):
        path.write_text(f"coloured {number}")
    kept, said = result.edition.with_name("kept"), build(SPEC % 2).result.warnings
    assert sorted(contents(kept).values()) == [b"coloured %d" % n for n in range(edited)]
    assert str(kept) in said[0]
    assert all(b"<svg" in data for data in contents(result.svg).values())


def test_a_single_puzzle_keeps_an_edited_file_too(tmp_path):
    code = makebook.make_puzzle("sudoku", seed=1).code
    (tmp_path / f"{code}.svg").write_text("mine")
    assert "kept as" in run("puzzle", code, "--out", tmp_path).stderr
    assert run("puzzle", code, "--out", tmp_path).stderr == ""
    assert list(contents(tmp_path / "kept").values()) == [b"mine"]


def test_a_folder_with_the_books_name_is_left_alone(build, tmp_path):
    (tmp_path / "out/book.pdf").mkdir(parents=True)
    with pytest.raises(makebook.BuildError, match="a folder has that name"):
        build(SPEC % 1)


@pytest.mark.oldest
def test_a_tilde_is_the_home_folder(tmp_path):
    home, here = tmp_path / "home", tmp_path / "here"
    save_disc(home / "disc.png")
    here.mkdir()
    (home / "b.yaml").write_text("sections: [{kind: maze, image: ~/disc.png}]")
    for arguments in (
        ["~/b.yaml", "--out=~/books"],
        ["check", "~/books/b/edition.json"],
        ["reissue", "~/books/b/edition.json", "--out=~/again"],
        ["init", "~/new.yaml"],
    ):
        assert run(*arguments, cwd=here, HOME=str(home), USERPROFILE=str(home)).returncode == 0
    assert (os.listdir(here), (home / "again/b.pdf").exists()) == ([], True)


def test_the_preview_watches_a_file_in_another_case_and_says_that_it_has_no_seed(tmp_path):
    (spec := tmp_path / "b.yaml").write_text(
        "sections: [{kind: maze, image: art/cœur-é.png}]", "utf-8"
    )
    (book := LiveBook(spec)).rebuild(Workers())
    for size in (90, 60):  # first it appears, then it changes
        before = _stamps(book)
        save_disc(tmp_path / "Art/CŒUR-E\u0301.PNG", size)
        assert _stamps(book) != before
    book.rebuild(Workers())
    (warning,) = book.state()["warnings"]
    spec.write_text(spec.read_text("utf-8") + "\n" + re.search(r"seed: \d+", warning)[0], "utf-8")
    assert makebook.build(spec, tmp_path).pdf.read_bytes() == book.pdf("book")


def test_a_book_too_large_to_read_again_is_refused_by_check(tmp_path):
    (tmp_path / "b.yaml").write_text(
        "page: {size: 450x450mm}\nsections:\n- kind: maze\n  size: 200\n  count: 4000\n"
        "  min_corridor: 1.5\n"
    )
    done = run("check", "b.yaml", cwd=tmp_path)
    assert (done.returncode, done.stderr.split(". ")[0]) == (
        2,
        "b.yaml:5: count: this takes the book past the limit of 12,000,000 cells",
    )


def test_pictures_count_towards_the_editions_limit(refused, tmp_path, monkeypatch):
    save_disc(tmp_path / "disc.png")
    monkeypatch.setattr("makebook.limits.EDITION_BYTES", 100)
    (problem,) = refused("sections: [{kind: knight, icon: disc.png}]")
    assert "pictures and fonts" in problem.message


def test_what_windows_cannot_remove_misleads_no_later_build(build, tmp_path, monkeypatch):
    linked = []
    monkeypatch.setattr(
        os, "link", lambda file, backup: linked.append(shutil.copy(file, backup) and file)
    )
    monkeypatch.setattr(shutil, "rmtree", lambda *path, **options: None)
    for seed in (1, 2, 3):
        assert build(SPEC % seed).result.seed == seed
    assert {path.suffix for path in linked} == {".svg", ".json"}
    monkeypatch.undo()
    build(SPEC % 3)
    assert sorted(os.listdir(tmp_path / "out")) == ["book", "book.pdf"]


@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a group")
def test_run_py_waits_quietly_for_an_interrupted_command():
    child = (
        "import signal, sys, time\n"
        "signal.signal(signal.SIGINT, lambda *_: (time.sleep(0.5), sys.exit(7)))\n"
        "print(flush=True); time.sleep(60)"
    )
    script = f"import run, sys; sys.exit(run.call([sys.executable, '-c', {child!r}]))"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, start_new_session=True, **pipes
    ) as parent:
        parent.stdout.readline()
        os.killpg(parent.pid, signal.SIGINT)
        assert (parent.communicate(timeout=30)[1], parent.returncode) == (b"", 7)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(word, "") for word in ("santa", "bear", "unicorn", "dog", "snowman", "train")],
        *[("hart", "heart"), ("satr", "star"), ("buterfly", "butterfly"), ("mush", "mushroom")],
        ("christmas-tree", "tree"),
    ],
)
def test_did_you_mean_only_when_it_is_near(typed, meant):
    known = ["heart", "star", "tree", "cat", "crown", "moon", "butterfly", "mushroom", "duck"]
    assert nearest(typed, known) == (f' Did you mean "{meant}"?' if meant else "")
