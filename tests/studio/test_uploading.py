import io
import json
import os
from pathlib import Path
from urllib.parse import urlencode

import pytest
from PIL import Image

from makebook.studio.uploads.storing import safe_name
from tests.browsing import serving
from tests.studio.asking import Tab

SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
)
FONT = min(Path(__file__).parents[2].glob("layouts/**/*.ttf"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (books := tmp_path_factory.mktemp("uploads") / "books").mkdir()
    (books / "book.yaml").write_text("seed: 1\nsections:\n  - {kind: maze, count: 1}\n")
    (books.parent / "outside.png").write_bytes(png("red"))
    return books


@pytest.fixture(scope="module")
def tab(folder):
    with serving(folder, "studio", "book.yaml") as (_, address):
        yield Tab(address)


def png(colour):
    Image.new("RGB", (8, 8), colour).save(output := io.BytesIO(), "PNG")
    return output.getvalue()


def upload(tab, name, purpose, body, headers=()):
    address = "/api/upload?" + urlencode({"name": name, "purpose": purpose})
    reply = tab.ask(address, "POST", body, {"X-Makebook-Token": tab.token, **dict(headers)})
    return json.loads(reply.data)["value"] if reply.status == 200 else reply.status


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("../../a b,c.PNG", "a-b-c.png"),
        ("C:\\x\\.hidden", "hidden"),
        ("NUL.txt", "NUL-file.txt"),
        ("..", "file"),
        ("a\0.b.csv", "a-b.csv"),
        ("பூனை.svg", "பூனை.svg"),
    ],
)
def test_names_are_made_safe(sent, name):
    assert safe_name(sent) == name


def test_no_file_is_replaced_and_an_equal_one_is_used(tab):
    values = [upload(tab, "cat.exe", "picture", png(c)) for c in ("red", "blue", "red")]
    assert values == ["pictures/cat.png", "pictures/cat-2.png", "pictures/cat.png"]
    assert {*values} <= {*json.loads(tab.ask("/api/files?purpose=picture").data)["files"]}


def test_content_decides(tab):
    assert upload(tab, "a.bin", "font", FONT.read_bytes()) == "fonts/a.ttf"
    assert upload(tab, "7b.csv", "list", "name\nZoë\n".encode("cp1252")) == "lists/7b.csv"
    assert upload(tab, "it.toml", "catalogue", b'[book]\nanswers = "Sol"') == "languages/it.toml"
    for purpose in ("picture", "art", "font", "list", "catalogue", "edition", "other"):
        for body in (b"", b"\x00\x01\x02 no such thing \xff" * 9):
            assert upload(tab, "odd.png", purpose, body) == 400, purpose


def test_limits_hold_whether_the_length_is_stated_or_not(tab):
    assert upload(tab, "a.txt", "list", None, {"Content-Length": "5000001"}) == 413
    assert upload(tab, "a.toml", "catalogue", iter([b"#" * 1_000_001])) == 413


def test_pictures_come_as_png_and_only_from_the_folder(tab, folder):
    assert upload(tab, "dot.svg", "art", SVG) == "art"
    assert tab.ask("/api/picture?name=art/dot.svg").data.startswith(b"\x89PNG")
    for name in ("../outside.png", folder.parent / "outside.png", "a\0"):
        assert tab.ask("/api/picture?" + urlencode({"name": name})).status == 404


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_links_that_lead_outside_are_not_followed(tab, folder):
    (folder / "link.png").symlink_to(folder.parent / "outside.png")
    assert tab.ask("/api/picture?name=link.png").status == 404
    upload(tab, "a.txt", "list", b"cat")
    (folder / "lists").rename(folder / "old")
    (folder / "lists").symlink_to(folder.parent)
    assert upload(tab, "a.txt", "list", b"cat") == 400
    assert not (folder.parent / "a.txt").exists()
    (folder / "lists").unlink()


def test_a_stale_change_gets_the_document(tab):
    first = json.loads(tab.ask("/api/document").data)["revision"]
    assert json.loads(tab.post("/api/another", revision=first, number=1).data)["data"]["redo"] == [
        "1"
    ]
    stale = tab.post("/api/edit", revision=first, edits=[{"op": "remove", "path": ["seed"]}])
    assert stale.status == 409
    assert json.loads(stale.data)["document"]["data"]["seed"] == "1"
    assert tab.post("/api/edit", revision=first, edits=[{"op": "set", "path": 3}]).status == 400
