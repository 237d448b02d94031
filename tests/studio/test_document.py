import os

import pytest

from makebook.errors import InputError
from makebook.studio.document import saving
from makebook.studio.document.data import edit_of
from makebook.studio.document.document import Document

BOOK = """\
title: Café  # mine
seed: 1
sections:
  - {kind: maze, count: 12}
  - {kind: sudoku, count: 2}
"""


@pytest.fixture
def spec(tmp_path):
    (path := tmp_path / "book.yaml").write_bytes(BOOK.encode())
    return path


def opened(path):
    return Document(path, path.parent.resolve(), spare_seed=77)


def change(document, op, *path, merge=None, **more):
    edit = edit_of({"op": op, "path": list(path), **more})
    document.edit(document.shown()["revision"], [edit], merge)
    return document.shown()["data"]


def step(document, back=True):
    document.step(document.shown()["revision"], back)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_the_file_keeps_its_encoding_mark_and_line_ends(spec, encoding, ending):
    text = "\ufeff" + BOOK.replace("\n", ending)
    spec.write_bytes(text.encode(encoding))
    change(opened(spec), "set", "author", value="Zoë")
    assert spec.read_bytes() == text.replace("seed", f"author: Zoë{ending}seed").encode(encoding)


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_link_and_permissions_stay(spec):
    spec.chmod(0o640)
    (link := spec.with_name("link.yaml")).symlink_to(spec)
    change(opened(link), "set", "seed", value=2)
    assert link.is_symlink()
    assert "seed: 2" in spec.read_text("utf-8")
    assert spec.stat().st_mode & 0o777 == 0o640
    assert len(list(spec.parent.iterdir())) == 2


def test_typing_is_one_step_and_an_editors_save_another(spec):
    document = opened(spec)
    for title in ("A", "AB"):
        change(document, "set", "title", value=title, merge="title")
    old = document.shown()["revision"]
    spec.write_text("title: [broken")
    assert "book.yaml:1" in document.shown()["error"]
    with pytest.raises(saving.Stale):
        document.edit(old, [])
    with pytest.raises(InputError):
        change(document, "set", "title", value="C")
    step(document)
    assert document.shown()["data"]["title"] == "AB"
    step(document)
    assert spec.read_bytes() == BOOK.encode()
    assert not document.shown()["canUndo"]
    step(document, back=False)
    step(document, back=False)
    assert spec.read_text() == "title: [broken"


def test_a_save_made_while_an_edit_is_written_wins(spec, monkeypatch):
    monkeypatch.setattr(saving.os, "fsync", lambda handle: spec.write_text("title: Theirs"))
    with pytest.raises(saving.Stale):
        change(opened(spec), "set", "title", value="Ours")
    assert [file.read_text() for file in spec.parent.iterdir()] == ["title: Theirs"]


def test_a_locked_or_deleted_file_is_left_so(spec):
    document = opened(spec)
    spec.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        change(document, "set", "title", value="A")
    spec.chmod(0o644)
    spec.unlink()
    with pytest.raises(InputError, match="moved or deleted"):
        change(document, "set", "title", value="A")
    assert not spec.exists()


def test_the_spare_seed_is_saved_and_nothing_else(spec):
    for act in (Document.ensure_seed, lambda each: change(each, "set", "title", value="Café")):
        spec.write_bytes(BOOK.replace("seed: 1\n", "").encode())
        act(opened(spec))
        assert spec.read_text("utf-8") == BOOK.replace("seed: 1", "seed: 77")


def test_redo_follows_its_puzzles(spec):
    document = opened(spec)
    for number in (11, 14):
        document.another(document.shown()["revision"], number)
    with pytest.raises(InputError, match="no puzzle 15"):
        document.another(document.shown()["revision"], 15)
    typed = [change(document, "set", "sections", 0, "count", value=n) for n in ("x", 1, 13)]
    assert [data["redo"] for data in typed] == [["11", "14"], ["3"], ["11", "15"]]
    assert change(document, "move", "sections", 1, to=0)["redo"] == ["13", "2"]
    assert change(document, "remove", "sections", 0)["redo"] == ["11"]
