"""The preview and the SVGs, in a real browser."""

import http.client
import io
import os
import re
import shutil
import subprocess

import psutil
import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect, sync_playwright

from makebook.kinds import KINDS
from makebook.studio.live_book import LiveBook
from makebook.workers import Workers
from tests.books import BARE, COMMAND, environment

SPEC = "title: %s\nsections:\n  - {kind: sudoku, count: 4}\n"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        assert not os.environ.get("CI"), "CI must install chromium"
        pytest.skip("needs chromium")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser.new_page(viewport={"width": 1000, "height": 1000})
        browser.close()


@pytest.fixture
def preview(tmp_path):
    (tmp_path / "book.yaml").write_text(SPEC % "First")
    command = [*COMMAND, "preview", "book.yaml", "--no-browser"]
    with psutil.Popen(
        command, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE, text=True
    ) as server:
        yield server, int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        server.terminate()
        assert server.wait(30) == 0


@pytest.mark.oldest
def test_the_preview_follows_the_spec(page, preview, tmp_path):
    page.goto(f"http://127.0.0.1:{preview[1]}/")
    expect(page.locator("#title")).to_have_text("First")
    first = page.locator("img").first
    expect(first).not_to_have_js_property("naturalWidth", 0)
    assert [spread.locator("img").count() for spread in page.locator(".spread").all()] == [
        1,
        2,
        2,
        2,
        1,
    ]
    expect(page.locator(".guide.margin").first).to_be_visible()
    address = first.get_attribute("src")

    (tmp_path / "book.yaml").write_text(SPEC % "First" + "  - {kind: <i>chess</i>}\n")
    expect(page.locator("#problems")).to_contain_text('book.yaml:4: kind: "<i>chess</i>"')
    assert first.get_attribute("src") == address

    (tmp_path / "saving.tmp").write_text(SPEC % "<b>Second</b>")  # as editors save
    (tmp_path / "saving.tmp").replace(tmp_path / "book.yaml")
    expect(page.locator("#title")).to_have_text("<b>Second</b>")
    expect(page.locator("#problems")).to_be_hidden()
    assert first.get_attribute("src") != address
    assert os.listdir(tmp_path) == ["book.yaml"]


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


def test_the_knight_walks_its_tour_at_half_a_second_a_step(page, build):
    book = build(f"seed: 1\n{BARE}sections: [{{kind: knight, count: 1, size: 5, animate: true}}]")
    path = book.result.svg / "001-knight-animated.svg"
    assert "script" not in path.read_text()
    page.goto(path.as_uri())
    where = """seconds => {
        const svg = document.documentElement;
        svg.pauseAnimations();
        svg.setCurrentTime(seconds);
        const {e, f} = document.getElementById("mover").transform.animVal.getItem(0).matrix;
        const numbers = [...svg.children].filter(g => g.querySelector("use"));
        const shown = numbers.filter(g => getComputedStyle(g).opacity === "1");
        return [Math.floor(f / 96), Math.floor(e / 96), shown.length];
    }"""
    walked = [page.evaluate(where, step / 2 + 0.01) for step in range(25)]
    assert walked == [[*square, move] for move, square in enumerate(book.data[0]["tour"], 1)]


def test_an_svg_looks_like_its_place_in_the_pdf(page, build):
    book = build(
        f"seed: 1\n{BARE}sections:\n- {{kind: sudoku, count: 1, size: 4, symbols: பூந்தொகை}}\n"
        "- {kind: sudoku, count: 1, variant: killer}\n- {kind: knight, count: 1}\n"
    )

    def coarse(image):
        return image.convert("L").resize((40, 40), Image.Resampling.BOX)

    for puzzle in book.puzzles:
        page.goto((book.result.svg / f"00{puzzle['number']}-{puzzle['kind']}-answer.svg").as_uri())
        shot = Image.open(io.BytesIO(page.screenshot())).convert("L")
        drawn = shot.crop(shot.point(lambda shade: shade < 128).getbbox())
        x0, y0, x1, y1 = puzzle["answer_box"]
        printed = book.picture(puzzle["answer_page"], (x0 - 1, y0 - 1, x1 + 1, y1 + 1), scale=4)
        assert ImageStat.Stat(ImageChops.difference(coarse(drawn), coarse(printed))).mean[0] < 4
