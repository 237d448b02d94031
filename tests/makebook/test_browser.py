"""The SVGs, in a real browser."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.books import BARE
from tests.browsing import chromium


@pytest.fixture
def page():
    with chromium() as browser:
        yield browser.new_page(viewport={"width": 1000, "height": 1000})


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
