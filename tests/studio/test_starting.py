import io
import os
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from makebook import pipeline
from makebook.kinds import KINDS
from makebook.puzzles.making import Maker
from makebook.spec import load
from makebook.starters import PRESETS
from makebook.starters.papers import PAPERS, papers_for
from makebook.starters.starter import starter
from makebook.studio import gallery, thumbnails
from makebook.studio.shelf import books_in
from makebook.workers import Workers
from tests.browsing import serving

SPEC = "title: {}\nseed: 1\nsections: [{{kind: maze, count: 1}}]\n"


@pytest.mark.parametrize("name", PRESETS)
def test_every_offer_is_a_spec_with_what_was_chosen(name, tmp_path):
    chosen = starter(name)
    topics = gallery.topics_for(chosen)
    for turn, paper in enumerate(papers_for(chosen)):
        path = gallery.start_book(tmp_path, chosen, topic := topics[turn], paper)
        spec, wanted = load.from_file(path).spec, PAPERS[paper]
        assert (spec.topic, spec.theme, spec.version) == (topic, chosen.keys["theme"], 2)
        assert (spec.page.printer, spec.page.booklet) == (wanted.printer, wanted.booklet)
        assert spec.page.size.removesuffix("in") == wanted.size
        assert spec.seed is not None
        assert "Your name" not in spec.model_dump_json()
        assert "x-starter" not in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "topic", "paper", "title"),
    [
        ("ages-7-9", "", "letter-booklet", "My Puzzle Book"),
        ("mazes", "dinosaurs", "kdp-small", "Dinosaur Mazes"),
        ("kdp", "christmas", "a4", "Large Print Christmas Sudoku"),
        ("class", "ocean", "a4", "Ocean Puzzles"),
    ],
)
def test_an_adapted_starter_fits_its_paper(name, topic, paper, title, tmp_path):
    path = gallery.start_book(tmp_path, starter(name), topic, paper)
    plan = pipeline.make_plan(load.overridden(load.from_file(path), seed=7))
    assert pipeline.warnings(plan, pipeline.check(plan, Maker(Workers()))) == []
    assert plan.settings.title == title
    assert "# beginner, easy, medium, hard" in path.read_text("utf-8")


def test_a_new_book_takes_no_name_that_is_in_use(tmp_path):
    (tmp_path / "mazes.yaml").write_text("mine")
    (tmp_path / "output/mazes-2").mkdir(parents=True)
    assert gallery.start_book(tmp_path, starter("mazes"), "", "a4").name == "mazes-3.yaml"
    assert (tmp_path / "mazes.yaml").read_text() == "mine"


def test_the_shelf_has_the_specs_newest_first(tmp_path):
    (folder := tmp_path.resolve() / "books").mkdir()
    (folder / "old.yaml").write_text(SPEC.format("Old"), encoding="utf-16")
    (folder / "broken.YML").write_text("sections: [maze\n")
    (folder / "settings.yaml").write_text("title: Not a book\n")
    (tmp_path / "outside.yaml").write_text(SPEC.format("Outside"))
    (folder / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    os.utime(folder / "old.yaml", (1, 1))
    assert [book["title"] for book in books_in(folder)] == ["broken", "Old"]


def test_thumbnails_are_drawn_and_differ():
    named = [("kind", name) for name in KINDS]
    named += [("cover", "picture"), ("cover", "scene"), ("theme", "classic")]
    named += [("maze.grid", "hex"), ("maze.shape", "story")]
    named += [(f"{kind}.shape", "heart") for kind in ("knight", "wordsearch")]
    named += [("topic", "ocean"), ("picture", "whale")]
    pictures = {thumbnails.thumbnail(group, name) for group, name in named}
    assert len(pictures) == len(named)
    for picture in pictures:
        image = Image.open(io.BytesIO(picture))
        assert image.height == thumbnails.SIDE
        assert image.convert("L").getextrema()[0] < 128


def test_three_choices_make_a_book_and_another_can_be_opened(page, tmp_path):
    (tmp_path / "old.yaml").write_text(SPEC.format("<b>Old</b>"))
    page.route(re.compile("/thumbnail/starter/(?!class)"), lambda route: route.abort())  # for speed
    with serving(tmp_path, "studio") as (_, address):
        page.goto(address)
        page.get_by_label("Variety puzzles").check()  # the first starter's topic does not linger
        expect(page.get_by_role("radio", name="None")).to_be_checked()
        page.get_by_role("radio", name="Amazon KDP 6 × 9").check()
        page.get_by_label("Class set").check()
        expect(page.get_by_role("radio", name="US Letter Print")).to_be_checked()
        page.get_by_label("Ocean").check()
        page.get_by_role("radio", name="A4 Print").check()
        expect(page.locator(".start-preview")).to_have_js_property("naturalWidth", 520)
        page.get_by_role("button", name="Make my book").click()
        expect(page).to_have_title(re.compile("Ocean Puzzles"))
        assert load.from_file(tmp_path / "ocean-puzzles.yaml").spec.page.size == "a4"
        expect(page.get_by_label("Class list", exact=True)).to_be_focused()
        page.keyboard.insert_text("Ada\nBen")  # in place of the samples
        expect(page.locator(".field-tally")).to_have_text("2 pupils")
        expect(page.locator("#saved")).to_have_text("Saved")

        show = "import('/web/state.js').then((state) => state.tell('show-start'))"
        page.evaluate(show)
        page.get_by_role("button", name="Back to your book").click()
        expect(page.get_by_role("button", name="Make my book")).to_be_hidden()
        page.evaluate(show)
        page.get_by_role("button", name="<b>Old</b>").click()
        expect(page).to_have_title(re.compile("<b>Old</b>"))
        expect(page.get_by_role("button", name="Make my book")).to_be_hidden()

        for name in (
            "kind/chess",
            "starter/chess",
            "chess/maze",
            "maze.shape/cross",
            "maze.seed/1",
        ):
            assert page.request.get(f"{address}/thumbnail/{name}.png").status == 404
        ask = "(file) => import('/web/server.js').then((it) => it.post('/api/open', {file}))"
        beyond = f"../{tmp_path.name}/old.yaml"
        assert page.evaluate(f"{ask}.catch((error) => error.status)", beyond) == 404
