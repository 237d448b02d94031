"""Making a book in the browser, as its user would."""

import json
from pathlib import Path

import yaml
from playwright.sync_api import expect

import makebook
from layouts.errors import BadSetting
from makebook.puzzles.plan import make_plan
from makebook.spec import load
from makebook.studio.findings import at_field, traced
from tests.browsing import serving
from tests.studio.asking import Tab

SPEC = """\
# My book
title: First   # on the cover
seed: 1
sections:
  - {kind: maze, count: 1, title: Paths}
  # the numbers
  - kind: sudoku
    size: 4
    count: 2
"""


def until_saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def test_sections_are_added_moved_mended_and_undone(page, tmp_path):
    (spec := tmp_path / "book.yaml").write_text(SPEC)

    def kinds():
        until_saved(page)
        return [section["kind"] for section in yaml.safe_load(spec.read_text())["sections"]]

    with serving(tmp_path, "studio", "book.yaml") as (_, address):
        page.goto(address)
        page.get_by_role("button", name="Add a section").click()
        page.get_by_role("dialog").get_by_role("button", name="Kakuro").click()
        expect(page.locator(".card-head")).to_have_count(3)
        assert kinds() == ["maze", "sudoku", "kakuro"]
        page.keyboard.press("Alt+ArrowUp")
        page.keyboard.press("Alt+ArrowUp")
        assert kinds() == ["kakuro", "maze", "sudoku"]
        tops = page.locator(".card-top")
        page.locator(".card-head", has_text="Kakuro").click()  # closed, so that all are in view
        tops.nth(0).drag_to(tops.nth(2))
        assert kinds() == ["maze", "sudoku", "kakuro"]
        page.get_by_role("button", name="Copy Paths").click()
        page.get_by_role("button", name="Remove Kakuro").click()
        assert kinds() == ["maze", "maze", "sudoku"]

        page.locator(".card-head", has_text="Sudoku").click()
        expect(page.locator("#facts")).to_contain_text("4 puzzles")
        page.get_by_label("Number of puzzles", exact=True).fill("0")
        expect(page.locator(".field-faulty")).to_contain_text("Write a number from 1 to")
        expect(page.locator("#facts")).to_contain_text("4 puzzles")
        page.keyboard.press("Control+z")
        expect(page.locator(".field-faulty")).to_have_count(0)
        assert "# the numbers\n  - kind: sudoku\n    size: 4\n    count: 2\n" in spec.read_text()
        for _ in range(6):
            page.get_by_role("button", name="Undo").click()
        expect(page.get_by_role("button", name="Undo")).to_be_disabled()
        assert spec.read_text() == SPEC
        page.get_by_role("button", name="Redo").click()
        assert kinds() == ["maze", "sudoku", "kakuro"]


def test_neither_the_page_nor_a_text_editor_overwrites_the_other(page, tmp_path):
    (spec := tmp_path / "book.yaml").write_text(SPEC)
    with serving(tmp_path, "studio", "book.yaml") as (_, address):
        page.goto(address)
        page.get_by_role("tab", name="Book").click()
        title, author = (page.get_by_label(name, exact=True) for name in ("Title", "Author"))
        spec.write_text(SPEC.replace("First", "Second"))
        expect(title).to_have_value("Second")

        def save_first(old, new):
            """The text editor wins the race with the page's next edit."""

            def race(route):
                spec.write_text(spec.read_text().replace(old, new))
                route.continue_()

            page.route("**/api/edit", race, times=1)

        save_first("Second", "Third")
        author.fill("<b>Me</b>")
        expect(title).to_have_value("Third")
        until_saved(page)
        assert yaml.safe_load(spec.read_text())["author"] == "<b>Me</b>"

        page.get_by_role("tab", name="Class").click()
        page.get_by_label("Class list", exact=True).fill("1. Ada\n2. Ben, easier")
        expect(page.locator(".field-faulty")).to_contain_text('"easier"')
        page.get_by_label("Class list", exact=True).fill("Ada\nBen (beginner)")
        until_saved(page)
        pupils = yaml.safe_load(spec.read_text())["pupils"]
        assert pupils == ["Ada", {"name": "Ben", "level": "beginner"}]
        page.get_by_role("tab", name="Book").click()

        save_first("Third", "Theirs")
        title.fill("Mine")
        expect(page.locator(".editor-banner")).to_contain_text("“Theirs” and you have “Mine”")
        assert "title: Theirs" in spec.read_text()
        page.get_by_role("button", name="Keep mine").click()
        until_saved(page)
        assert "title: Mine" in spec.read_text()
        assert "# on the cover" in spec.read_text()

        # A change that waits is never made in another book, even a copy, nor lost unsaid.
        (copy := tmp_path / "copy.yaml").write_text(spec.read_text())

        def open_the_copy_first(route):
            Tab(address).post("/api/open", file="copy.yaml")
            route.continue_()

        page.route("**/api/edit", open_the_copy_first, times=1)
        title.fill("Late")
        expect(page.locator(".editor-banner")).to_contain_text("change to book.yaml was not saved")
    assert copy.read_text() == spec.read_text()


def test_another_one_changes_one_puzzle_of_the_book_that_is_built(page, tmp_path):
    def puzzles():
        edition = makebook.build(spec, tmp_path / "out").edition
        return [puzzle["data"] for puzzle in json.loads(edition.read_bytes())["puzzles"]]

    (spec := tmp_path / "book.yaml").write_text(SPEC)
    before = puzzles()
    with serving(tmp_path, "studio", "book.yaml") as (_, address):
        page.goto(address)
        expect(page.locator("img[alt='Page 1']")).to_be_visible()
        page.locator(".card-head", has_text="Sudoku").click()
        page.get_by_role("button", name="Puzzle 2", exact=False).first.click()
        page.get_by_role("button", name="Another one").click()
        expect(page.get_by_role("button", name="Undo")).to_be_enabled()
        until_saved(page)
    assert [old != new for old, new in zip(before, puzzles())] == [False, True, False]


def test_a_builds_warning_is_traced_to_its_key():
    plan = make_plan(load.from_text(SPEC, Path("book.yaml")))
    for path in [("sections", 1, "count"), ("sections", 1, "hints"), ("page", "size"), ("title",)]:
        (warning,) = plan.source.said([BadSetting(path, "odd: very.")])
        note = at_field(traced(warning, plan))
        assert (note["path"], note["message"]) == (path, "odd: very.")
    assert at_field(traced("It is kept as: old.json", plan))["message"] == "It is kept as: old.json"


def test_only_a_file_that_misses_its_field_gets_the_hint(page, tmp_path):
    (tmp_path / "book.yaml").write_text(SPEC)
    drop = """(target) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["Ada"], "class.txt"));
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      target.dispatchEvent(event);
      return [event.defaultPrevented, document.querySelector(".editor-banner").textContent];
    }"""
    with serving(tmp_path, "studio", "book.yaml") as (_, address):
        page.goto(address)
        page.get_by_role("tab", name="Class").click()
        stays, hint = page.locator("#viewer").evaluate(drop)
        assert stays and hint.startswith("Drop a file on the setting")
        page.reload()
        page.get_by_role("tab", name="Class").click()
        assert page.locator('.field[data-control="names"]').evaluate(drop) == [True, ""]
