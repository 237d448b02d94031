"""The preview's server."""

import http.client

import pytest

from makebook.kinds import KINDS
from makebook.studio.live_book import LiveBook
from makebook.workers import Workers
from tests.browsing import serving

SPEC = "title: %s\nsections:\n  - {kind: sudoku, count: 4}\n"


@pytest.fixture
def preview(tmp_path):
    (tmp_path / "book.yaml").write_text(SPEC % "First")
    with serving(tmp_path, "preview", "book.yaml") as (server, address):
        yield server, int(address.rpartition(":")[2])


def test_the_preview_serves_only_this_machine_and_this_book(preview):
    server, port = preview

    def status(path, host=f"127.0.0.1:{port}"):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
        connection.request("GET", path, headers={"Host": host})
        return connection.getresponse().status

    assert [status("/state"), status("/state", host="example.invalid")] == [200, 400]
    assert {
        status(path) for path in ("/book.yaml", "/../book.yaml", "/other.pdf", "/book/999.png")
    } == {404}
    assert {c.laddr.ip for c in server.net_connections() if c.status == "LISTEN"} == {"127.0.0.1"}


def test_unchanged_puzzles_and_their_retries_are_not_made_again(tmp_path, monkeypatch):
    crowded = SPEC + "  - {kind: knight, size: 4x5, difficulty: hard, count: 20}\nseed: 1\n"
    (spec := tmp_path / "book.yaml").write_text(crowded % "First")
    book = LiveBook(spec)
    book.rebuild(Workers())
    for kind in KINDS.values():
        monkeypatch.setattr(type(kind), "generate", None)
    spec.write_text(crowded % "Second")
    book.rebuild(Workers())
    assert (book.state()["title"], book.state()["problems"]) == ("Second", [])
