import re

import pytest
from PIL import Image, ImageChops, ImageDraw

from layouts.art import library
from makebook.pipeline import reissue
from makebook.workers import Workers
from tests.books import BARE

SECTIONS = """
version: 2
seed: 3
sections:
  - {kind: maze, count: 1}
  - {kind: sudoku, size: 4, symbols: pictures, count: 1}
  - {kind: knight, difficulty: beginner, count: 1}
"""


def differs(one, other):
    return ImageChops.difference(one, other).getbbox() is not None


def test_a_topic_changes_every_dressed_page_and_no_puzzle(build):
    """The colours are fixed, so that only pictures can differ."""
    ocean, space = (
        build(f"topic: {name}\npage: {{ink: black}}{SECTIONS}", name) for name in ("ocean", "Space")
    )
    assert ocean.data == space.data == build(f"theme: kids{SECTIONS}").data
    for one, other in zip(ocean.puzzles[1:], space.puzzles[1:]):
        assert differs(
            ocean.picture(one["page"], one["box"]), space.picture(other["page"], other["box"])
        )
    marks = {mark.get_title(): mark.get_dest().get_index() + 1 for mark in ocean.pdf.get_toc()}
    for page in (1, marks["Certificate"], len(ocean.pdf) - 1):
        assert differs(ocean.picture(page), space.picture(page))


@pytest.mark.parametrize("topic", library.topic_names())
@pytest.mark.parametrize("language", ["ru", "ta"])
def test_every_topic_prints_without_a_warning(build, topic, language):
    book = build(f"topic: {topic}\nlanguage: {language}\npage: {{size: a5}}{SECTIONS}")
    assert book.result.warnings == ()
    assert b"/Subtype /Image" not in book.result.pdf.read_bytes()


def test_a_sections_topic_replaces_the_books(build):
    spec = BARE + "seed: 1\npage: {ink: black}\ntopic: %s\nsections: [{kind: knight, count: 1%s}]"
    own = build(spec % ("ocean", ", topic: space"), "own").picture(1)
    assert not differs(own, build(spec % ("space", ""), "space").picture(1))
    assert differs(own, build(spec % ("ocean", ""), "ocean").picture(1))


def cell_pictures(book, page, box, size):
    grid = book.picture(page, box, scale=3)
    side = grid.width / size
    return [
        grid.crop([round(side * at) for at in (x + 0.15, y + 0.15, x + 0.85, y + 0.85)])
        for y in range(size)
        for x in range(size)
    ]


def test_an_answer_shows_the_users_picture_for_each_digit(build, tmp_path):
    colours = [(220, 0, 0), (0, 160, 0), (0, 0, 220), (230, 180, 0)]
    for number, colour in enumerate(colours):
        disc = Image.new("RGBA", (600, 600))
        ImageDraw.Draw(disc).ellipse((0, 0, 599, 599), colour)
        disc.save(tmp_path / f"{number}.png")
    book = build(
        BARE
        + "sections: [{kind: sudoku, size: 4, count: 1, symbols: [0.png, 1.png, 2.png, 3.png]}]"
    )
    (puzzle,) = book.puzzles
    cells = cell_pictures(book, puzzle["answer_page"], puzzle["answer_box"], 4)
    middles = [cell.getpixel((cell.width // 2, cell.height // 2)) for cell in cells]
    assert [colours.index(middle) + 1 for middle in middles] == puzzle["data"]["solution"]

    for number in range(4):
        (tmp_path / f"{number}.png").unlink()
    with Workers() as workers:
        again = reissue(book.result.edition, tmp_path / "again", {}, workers)
    assert again.pdf.read_bytes() == book.result.pdf.read_bytes()


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("size: 4, symbols: [bee, bee, cat, dog]", "symbols: this sudoku needs 4 different"),
        ("size: 4, symbols: [bee, cat, dog, rabit]", "rabbit"),
        ("size: 4, variant: killer, picture: [bee, cat, dog, frog]", "add up numbers"),
        ("topic: oceen", "ocean"),
    ],
)
def test_pictures_that_would_print_wrong_are_refused(refused, keys, said):
    (problem,) = refused(f"sections: [{{kind: sudoku, {keys}}}]")
    assert said in str(problem)


def test_a_picture_used_many_times_is_stored_once(build):
    def forms(count):
        keys = f"kind: sudoku, size: 4, symbols: [bee, cat, dog, frog], count: {count}"
        spec = f"{BARE}sections: [{{{keys}}}]"
        return len(re.findall(rb"/Subtype\s*/Form", build(spec).result.pdf.read_bytes()))

    assert 4 <= forms(2) == forms(20)


def test_an_svg_that_a_key_names_gives_its_warnings(build, tmp_path):
    (tmp_path / "sign.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>go()</script>'
        '<circle cx="4" cy="4" r="4"/></svg>'
    )
    (warning,) = build("sections: [{kind: knight, count: 1, icon: sign.svg}]").result.warnings
    assert "sign.svg" in warning and "script" in warning.lower()


def test_a_name_maze_takes_the_users_picture_at_an_end(build, tmp_path):
    Image.new("RGB", (500, 500), (220, 0, 0)).save(tmp_path / "me.png")
    book = build(BARE + "version: 2\nsections: [{kind: maze, text: Mia, icons: [me.png, cake]}]")
    assert (220, 0, 0) in dict(map(reversed, book.picture(1).getcolors(10**6)))
