"""Looking at a book, in a real browser."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browsing import serving

SPEC = "title: %s\nsections:\n  - {kind: sudoku, count: 4}\n"
PAPERBACK = """title: %s
seed: 1
page: {size: 6x9, printer: kdp}
sections:
  - {title: Small, kind: sudoku, size: 4, count: 30, per_page: 1}
  - {title: Larger, kind: sudoku, size: 6, count: 4, per_page: 2}
"""
IS_SHARP = "image => image.naturalWidth >= image.width * devicePixelRatio"


def sharp_picture(page, number):
    image = page.get_by_alt_text(f"Page {number}", exact=True)
    expect(image).to_be_in_viewport()
    page.wait_for_function(IS_SHARP, arg=image.element_handle())
    return image


def turn_to(page, number):
    page.locator("#page-box").fill(str(number))
    page.keyboard.press("Enter")
    return sharp_picture(page, number)


@pytest.mark.oldest
def test_the_preview_follows_the_spec(page, tmp_path):
    (spec := tmp_path / "book.yaml").write_text(SPEC % "First")
    with serving(tmp_path, "preview", "book.yaml") as (_, address):
        page.goto(address)
        expect(page.locator("#title")).to_have_text("First")
        first = sharp_picture(page, 1)
        spreads = page.locator(".spread").all()
        assert [spread.locator("img").count() for spread in spreads] == [1, 2, 2, 2, 1]
        expect(page.locator(".guide.margin").first).to_be_visible()
        page.locator("#guides").uncheck()
        expect(page.locator(".guide.margin").first).to_be_hidden()
        source = first.get_attribute("src")

        spec.write_text(SPEC % "First" + "  - {kind: <i>chess</i>}\n")
        expect(page.locator("#problems")).to_contain_text('book.yaml:4: kind: "<i>chess</i>"')
        expect(page.locator("#status")).to_have_text("Showing the last good pages")
        assert first.get_attribute("src") == source

        (tmp_path / "saving.tmp").write_text(SPEC % "<b>Second</b>")  # as editors save
        (tmp_path / "saving.tmp").replace(spec)
        expect(page.locator("#title")).to_have_text("<b>Second</b>")
        expect(page.locator("#problems")).to_be_hidden()
        expect(first).not_to_have_attribute("src", source)
        assert os.listdir(tmp_path) == ["book.yaml"]


def test_a_publisher_finds_a_page_and_keeps_it(page, tmp_path):
    (spec := tmp_path / "book.yaml").write_text(PAPERBACK % "First")
    fetched = []
    page.on("request", lambda sent: fetched.extend(re.findall(r"/book/(\d+)\.png", sent.url)))
    with serving(tmp_path, "preview", "book.yaml") as (_, address):
        page.goto(address)
        expect(page.locator(".guide.barcode")).to_be_in_viewport()
        expect(page.get_by_role("link", name="Cover PDF")).to_have_attribute("href", "/cover.pdf")
        page.keyboard.press("PageDown")
        sharp_picture(page, 1)

        image = turn_to(page, 25)
        assert not {"10", "15", "20", "30"} & set(fetched)
        printed = image.bounding_box()["width"]
        page.get_by_label("Zoom in").click()
        assert sharp_picture(page, 25).bounding_box()["width"] > 1.2 * printed
        page.get_by_role("button", name="Fit page").click()
        page.reload()
        expect(sharp_picture(page, 25)).to_be_in_viewport(ratio=1)
        source = image.get_attribute("src")

    expect(page.locator("#status")).to_contain_text("has stopped")
    spec.write_text(PAPERBACK % "Second")
    with serving(tmp_path, "preview", "book.yaml", "--port", address.rpartition(":")[2]):
        expect(page.locator("#title")).to_have_text("Second")
        expect(page.locator("#status")).to_have_text("")
        expect(page.locator("#page-box")).to_have_value("25")
        assert sharp_picture(page, 25).get_attribute("src") == source

        # A browser's zoom makes the window smaller and its pixels larger.
        fitted = image.bounding_box()["width"]
        metrics = {"width": 680, "height": 450, "deviceScaleFactor": 2, "mobile": False}
        page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", metrics)
        expect(page.locator("#spreads")).to_have_class("single")
        assert sharp_picture(page, 25).bounding_box()["width"] == fitted

        answers = page.locator("#sections option", has_text="Answers").first.get_attribute("value")
        page.get_by_label("Go to section").select_option(answers)
        sharp_picture(page, answers)

        page.set_viewport_size({"width": 390, "height": 800})
        page.get_by_role("button", name="Fit width").click()
        left, right = (turn_to(page, number).bounding_box() for number in (24, 25))
        assert left["x"] == right["x"]
        assert 330 < left["width"] < 390


def test_puzzles_and_problems_lead_to_their_settings(page, tmp_path):
    two = SPEC % "First" + "  - {kind: maze, count: %s}\nseed: 1\n"
    (spec := tmp_path / "book.yaml").write_text(two % 1)
    with serving(tmp_path, "studio", "book.yaml") as (_, address):
        page.goto(address)
        sharp_picture(page, 1)
        page.evaluate("""async () => {
            const { hear, tell } = await import("/web/state.js");
            window.heard = {};
            for (const name of ["puzzle-chosen", "another", "show-setting"])
                hear(name, (detail) => { heard[name] = detail; });
            tell("show-section", { section: 1 });
        }""")
        spec.write_text(two % "lots")
        page.locator("#problems").get_by_role("button", name="Section 2").click()
        page.locator("#viewer").get_by_label("Puzzle 5").press("Enter")
        page.keyboard.press("Tab")
        expect(page.get_by_role("button", name="Another one")).to_be_focused()
        page.keyboard.press("Enter")
        assert page.evaluate("heard") == {
            "show-setting": {"path": ["sections", 1, "count"]},
            "puzzle-chosen": {"number": 5, "section": 1},
            "another": {"number": 5},
        }
