"""Whom the server answers, and where."""

import json
import socket

import pytest

from makebook.studio.ports import listen
from makebook.studio.replies import JSON_BYTES
from tests.books import run
from tests.browsing import serving
from tests.studio.asking import Tab


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("guarded") / "books").mkdir()
    with serving(folder.parent, "studio", "books") as (_, address):
        yield Tab(address)


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/state", {"Host": "localhost:{port}", "Origin": "http://localhost:{port}"}, 200),
        ("/", {"Host": "elsewhere.example:{port}"}, 400),
        ("/state", {"Host": "127.0.0.1"}, 400),
        ("/state", {"Origin": "http://elsewhere.example"}, 403),
        ("/state", {"Origin": "http://127.0.0.1:{port}0"}, 403),
        ("/state", {"Origin": "null"}, 403),
        ("/web/main.js", {"Sec-Fetch-Site": "same-site"}, 403),
        ("/", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ("/", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"}, 403),
        ("/state", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 403),
        ("/web/../server.py", {}, 404),
        ("/api/build", {}, 404),
    ],
)
def test_only_its_own_page_is_answered(tab, path, headers, status):
    port = tab.host.partition(":")[2]
    reply = tab.ask(path, headers={name: text.format(port=port) for name, text in headers.items()})
    assert reply.status == status
    assert status == 200 or json.loads(reply.data)["error"]
    assert reply.headers["Content-Security-Policy"] == "default-src 'self'; frame-ancestors 'none'"
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert reply.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE", "OPTIONS"])
def test_every_change_needs_the_token_and_the_pages_origin(tab, method):
    right = {"X-Makebook-Token": tab.token}
    for headers in ({}, {"X-Makebook-Token": "é"}, right | {"Origin": "http://elsewhere.example"}):
        assert tab.ask("/state", method, headers=headers).status == 403
    assert tab.ask("/state", method, headers=right).status == 405
    assert tab.token.encode() not in tab.ask("/state").data


def test_json_is_an_object_of_limited_size(tab):
    for body, status in (("[]", 400), ("[" * 100_000, 400), (" " * (JSON_BYTES + 1), 413)):
        reply = tab.ask("/api/build/export", "POST", body, {"X-Makebook-Token": tab.token})
        assert reply.status == status


def test_the_preview_has_no_token_and_takes_no_change(tmp_path):
    (tmp_path / "book.yaml").write_text("sections: []")
    with serving(tmp_path, "preview", "book.yaml") as (_, address):
        assert (tab := Tab(address)).token == ""
        assert tab.post("/api/build").status == 403


def test_a_book_gets_its_port_again_or_the_next_free_one(tmp_path):
    with listen(None, tmp_path, True) as first, listen(None, tmp_path, True) as second:
        address = first.getsockname()
        assert address[0] == "127.0.0.1"
        assert second.getsockname() != address
        with socket.create_connection(address):
            first.accept()[0].close()  # which leaves the port waiting, as a stopped server does
    with listen(None, tmp_path, True) as again:
        assert again.getsockname() == address


def test_a_missing_book_is_told_how_to_start_one(tmp_path):
    done = run("studio", "missing.yaml", "--no-browser", cwd=tmp_path)
    assert done.returncode == 2
    assert "To start a new book" in done.stderr
