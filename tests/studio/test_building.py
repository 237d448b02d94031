"""The Build button, and the files that it offers."""

import io
import json
import re
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import makebook
from layouts.printers import Press
from makebook.errors import BuildError
from makebook.studio.building import ordering
from makebook.studio.building.offers import check_links, check_ours
from tests.books import BARE, contents
from tests.browsing import serving
from tests.studio.asking import Tab

FONT = Path(__file__).parents[2] / "layouts/fonts/Andika-Bold.ttf"
SMALL = BARE + "page: {size: a5, booklet: true}\nsections: [{kind: maze, count: 2}]\n"
LONG = "seed: 1\nsections: [{kind: sudoku, count: 2000, difficulty: expert}]\n"


def test_a_build_is_the_command_lines_and_a_cancel_leaves_it_whole(tmp_path):
    (spec := tmp_path / "book.yaml").write_text(SMALL)
    (tmp_path / "generator.py").write_text("raise SystemExit('never run this')")
    (out := tmp_path / "output").mkdir()
    (out / "mine.txt").write_text("mine")
    with serving(tmp_path.parent, "studio", spec) as (server, address):
        tab = Tab(address)
        shown = tab.until("/state", lambda state: state["pages"])
        assert tab.post("/api/build/export", form="png").status == 422
        assert tab.post("/api/build").status == 200
        built = tab.until("/api/build", lambda job: not job["running"])["built"]
        assert (built["stale"], built["preflight"]["findings"]) == (False, [])
        assert dict(built["steps"])["Paper"] == "A5"
        assert "A4 paper, on both sides" in dict(built["steps"])["Booklet"]

        result = makebook.build(spec, out=tmp_path / "plain")
        assert str(result.seed) == shown["seed"]
        assert tab.ask("/api/build/file/book").data == result.pdf.read_bytes()
        assert tab.ask("/api/build/file/booklet").data == result.booklet.read_bytes()
        drawings = zipfile.ZipFile(io.BytesIO(tab.ask("/api/build/file/svg").data))
        assert {name: drawings.read(name) for name in drawings.namelist()} == {
            file.name: file.read_bytes() for file in result.svg.iterdir()
        }
        for name in ("mine.txt", "..%2Fbook.yaml", "cover"):
            assert tab.ask(f"/api/build/file/{name}").status == 404

        before = contents(out)
        spec.write_text(LONG)
        tab.post("/api/build")
        assert tab.post("/api/build").status == 422
        tab.until("/api/build", lambda job: job.get("progress"))
        job = json.loads(tab.post("/api/build/cancel").data)
        assert (job["running"], job["cancelled"], job["built"]["stale"]) == (False, True, True)
        assert "problems" not in job
        assert contents(out) == before

        (out / "book.pdf").unlink()
        (out / "book.pdf").symlink_to(spec)
        assert tab.ask("/api/build/file/book").status == 422
        assert json.loads(tab.ask("/api/build").data)["built"] is None

        tab.post("/api/build")
        (task,) = [p for p in server.children() if "makebook.studio.building.task" in p.cmdline()]
    assert not task.is_running()


@pytest.mark.parametrize(
    "link", ["output", "output/book", "output/book.pdf", "output/book/svg", "output/.book.lock"]
)
def test_nothing_is_written_through_a_link_that_leads_outside(tmp_path, monkeypatch, link):
    (path := tmp_path / "books" / link).parent.mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "books")
    check_links("book")
    path.symlink_to(tmp_path / "elsewhere")
    with pytest.raises(BuildError, match="outside the book's folder"):
        check_links("book")


def test_a_build_never_replaces_a_file_of_the_users(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book.yaml").write_text(SMALL)
    result = makebook.build("book.yaml")
    check_ours("book")
    result.booklet.write_bytes(b"mine")
    with pytest.raises(BuildError, match=r"booklet\.pdf is yours"):
        check_ours("book")
    result.booklet.rename("mine.pdf")
    check_ours("book")


def test_the_printers_form_is_filled_in_from_its_rules(monkeypatch):
    monkeypatch.setattr(
        ordering, "cover_press", lambda _: Press("kdp", (432, 648), "black", "cream")
    )
    edition = SimpleNamespace(settings=SimpleNamespace(isbn=None))
    assert ordering.printing_steps(edition, 100, ())[:7] == [
        ("Trim size", "6 × 9 in (152 × 229 mm)"),
        ("Ink and paper", "Black & white interior, cream paper"),
        ("Bleed", "No bleed"),
        ("Binding", "Paperback"),
        ("Page count", "100"),
        ("Cover size", "12.5 × 9.25 in (317 × 235 mm)"),
        ("Spine", "0.250 in (6.3 mm)"),
    ]


def test_a_tab_outlives_a_restart_and_builds_on_a_phone(page, tmp_path):
    (tmp_path / "book.yaml").write_text("title: Small\nseed: 1\n" + SMALL)
    page.set_viewport_size({"width": 390, "height": 800})
    with serving(tmp_path, "studio") as (_, address):
        Tab(address).post("/api/open", file="book.yaml")
        page.goto(address)
        page.get_by_role("button", name="Settings", exact=True).click()
        expect(page.locator("#viewer")).to_be_hidden()
        page.get_by_role("button", name="Maze 2 puzzles").click()
    (count := page.get_by_label("Number of puzzles", exact=True)).fill("0")
    expect(page.locator(".editor-banner")).to_contain_text("not saved yet")
    page.get_by_role("tab", name="Look").click()
    with serving(tmp_path, "studio") as (_, again):
        assert again == address
        expect(page.locator("#saved")).to_have_text("Saved")
        assert "count: 0" in (tmp_path / "book.yaml").read_text()
        page.get_by_text("More options").click()
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Add a font: Heading font").click()
        chooser.value.set_files({"name": "Mine.ttf", "mimeType": "", "buffer": FONT.read_bytes()})
        expect(page.get_by_label("Heading font", exact=True)).to_contain_text("fonts/Mine.ttf")

        page.get_by_role("button", name="Build my book").click()
        problem = page.get_by_role("dialog").get_by_role("listitem")
        expect(problem).to_have_text(re.compile(r"^Section 1 \(Maze\) › Number of puzzles: [^:]+$"))
        problem.get_by_role("button").click()
        expect(count).to_be_focused()
        count.fill("2")
        page.get_by_role("button", name="Build my book").click()
        expect(page.get_by_text("Passed the print check")).to_be_visible()
        assert b"Andika-Bold" in (tmp_path / "output/book.pdf").read_bytes()
        page.reload()
        page.get_by_role("button", name="Your files").click()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.get_by_role("button", name="Make: PowerPoint").click()
        with page.expect_download() as saved:
            page.get_by_role("link", name="Download: PowerPoint").click()
        assert saved.value.suggested_filename == "book-pptx.zip"
        assert "book.pptx" in zipfile.ZipFile(saved.value.path()).namelist()
