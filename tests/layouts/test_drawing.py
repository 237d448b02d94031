"""Clips and transforms: in both writers, for links, and in the preflight."""

import io
import os
import shutil
import xml.etree.ElementTree as ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import sync_playwright
from pypdfium2 import raw

from layouts import preflight
from layouts.drawing import (
    Clip,
    Drawing,
    Group,
    Link,
    Path,
    Picture,
    Text,
    ellipse,
    line,
    polyline,
    rectangle,
    type_sizes,
)
from layouts.printers import Press
from layouts.text.fonts import face
from layouts.transforms import moving, scaling, skewing, turning
from layouts.writers.pdf import Metadata, PdfWriter
from layouts.writers.pdf_stream import prepare
from layouts.writers.svg import BORDER, to_svg

KDP = Press("kdp", (432, 648), "black", "white")
BLACK, FACE, SIDE, ZOOM = "#000000", face("andika", False), 138, 4
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
RING = ellipse(30, 30, 28) + ellipse(30, 30, 12)  # both clockwise


def pdf_of(shapes, size=KDP.trim):
    writer = PdfWriter(size, 0, Metadata("", "", "", "en", "", None))
    writer.draw(prepare(shapes))
    writer.end_page()
    return writer.finish()


def printed(shapes):
    page = pypdfium2.PdfDocument(pdf_of(shapes, (SIDE, SIDE)))[0]
    return page.render(scale=ZOOM).to_pil().convert("RGB")


def differing(one, other):
    """The pixels that differ, but for the fringes that renderers smooth in their own ways."""
    apart = ImageChops.difference(one, other).convert("L").point(lambda shade: 255 * (shade > 40))
    return apart.filter(ImageFilter.MinFilter(3)).histogram()[255]


def photograph():
    image, file = Image.new("RGB", (200, 200), "teal"), io.BytesIO()
    image.paste("orange", (0, 0, 100, 60))
    image.save(file, "png")
    return file.getvalue()


MOTIF = [
    Path(rectangle(0, 0, 60, 60), fill="#74c0fc"),
    Picture(30, 36, 28, 16, photograph()),
    Path(polyline([(4, 56), (9, 30), (14, 56)]), BLACK, 3, sharp=True),
    Path(line(4, 4, 56, 4), "#c0392b", 3, dash=(6, 4), sharp=True),
    Group([Text(0, 0, "Fg", FACE, 26, BLACK)], 20, 28),
]
CASES = {
    "scaled": Group(MOTIF, 5, 5, transform=scaling(2, 1.2)),
    "flipped": Group(MOTIF, 100, 20, transform=scaling(-1, 1)),
    "skewed and turned": Group(MOTIF, 50, 10, 20, skewing(25, -10)),
    "clipped": Group(MOTIF, 10, 10, transform=scaling(1.7), clip=Clip(RING)),
    "clipped even-odd": Group(MOTIF, 10, 10, transform=scaling(1.7), clip=Clip(RING, True)),
    "clipped twice": Group(
        [Group(MOTIF, 20, 0, 30, clip=Clip(RING, True))], 30, 30, clip=Clip(rectangle(0, 0, 40, 70))
    ),
    "filled": Group([Path(RING, BLACK, 2, "#c0392b")], 30, 30),
    "filled even-odd": Group([Path(RING, BLACK, 2, "#c0392b", even_odd=True)], 30, 30),
}


@pytest.fixture(scope="module")
def browser_page():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        assert not os.environ.get("CI"), "CI must install chromium"
        pytest.skip("needs chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser.new_page(viewport={"width": 200, "height": 200}, device_scale_factor=3)
        browser.close()


@pytest.mark.parametrize("name", CASES)
def test_both_writers_draw_it_alike(browser_page, tmp_path, name):
    (file := tmp_path / "case.svg").write_bytes(to_svg(Drawing([CASES[name]], SIDE, SIDE), name))
    browser_page.goto(file.as_uri())
    shot = Image.open(io.BytesIO(browser_page.screenshot())).convert("RGB")
    shown = shot.crop([ZOOM * side for side in (BORDER, BORDER, BORDER + SIDE, BORDER + SIDE)])
    assert [case for case in CASES if not differing(shown, printed([CASES[case]]))] == [name]


def test_a_group_clips_then_transforms_then_turns_then_moves():
    square, half = Path(rectangle(0, 0, 10, 10), fill=BLACK), Clip(rectangle(0, 0, 5, 10))
    group = Group([square], 100, 20, 90, scaling(4, 1), half)
    ink = ImageChops.invert(printed([group])).getbbox()
    assert [side / ZOOM for side in ink] == pytest.approx([90, 20, 100, 40], abs=0.3)


def test_scaling_magnifies_no_rounding():
    small = Group(MOTIF, 0.0123, 0.0456, transform=scaling(0.001), clip=Clip(RING))
    same = Group(MOTIF, 12.3, 45.6, clip=Clip(RING))
    assert not differing(printed([Group([small], transform=scaling(1000))]), printed([same]))
    assert list(type_sizes([Group([small], transform=scaling(500))])) == pytest.approx([13])


@pytest.mark.parametrize("hidden", [{"transform": scaling(1, 0)}, {"clip": Clip([])}])
def test_a_group_without_area_shows_nothing(hidden):
    group = Group(MOTIF, 20, 20, **hidden)
    assert not ImageChops.invert(printed([group])).getbbox()
    assert b"<path" not in to_svg(Drawing([group], SIDE, SIDE), "")


def link_areas(shapes):
    page, areas = pypdfium2.PdfDocument(pdf_of(shapes, (SIDE, SIDE)))[0], []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, box = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(annotation, box)
        raw.FPDFPage_CloseAnnot(annotation)
        areas.append([box.left, SIDE - box.top, box.right, SIDE - box.bottom])
    return areas


@pytest.mark.parametrize(
    "options",
    [
        {"angle": 90},
        {"transform": scaling(-2, 0.5)},
        {"transform": skewing(30).then(turning(40)).then(moving(3, 4))},
        {"transform": scaling(2), "clip": Clip(rectangle(0, 0, 12, 9))},
    ],
)
def test_a_link_lies_on_its_ink(options):
    button = [Path(rectangle(5, 5, 20, 10), fill=BLACK), Link((5, 5, 25, 15), 1)]
    shapes = [Group([Group(button, 10, 5, **options)], 60, 30, transform=scaling(1.2))]
    ink = [side / ZOOM for side in ImageChops.invert(printed(shapes)).getbbox()]
    assert link_areas(shapes) == [pytest.approx(ink, abs=0.5)]


def test_a_link_that_is_clipped_away_is_left_out():
    assert link_areas([Group([Link((70, 70, 90, 90), 1)], clip=Clip(RING))]) == []


FLOOD = Path(rectangle(-50, -50, 600, 800), fill=BLACK)
WHOLE, SAFE = rectangle(0, 0, 432, 648), rectangle(27, 18, 387, 612)
RULE, WORD = Path(line(0, 0, 50, 0), BLACK, 1), Text(0, 0, "word", FACE, 10, BLACK)
FAULTY = [RULE._replace(width=0.2, stroke="#ff0000"), WORD._replace(size=4)]


@pytest.mark.parametrize(
    ("shape", "faults"),
    [
        (Group([FLOOD], clip=Clip(SAFE)), []),
        (Group([FLOOD], -1, clip=Clip(SAFE)), ["ink in the margin"]),
        (Group([FLOOD], clip=Clip(WHOLE + SAFE, even_odd=True)), ["ink in the margin"]),
        # The bounds of the ink and of the clip both reach the margin, but what shows does not.
        (
            Group(
                [Path(line(0, 0, 400, 400), BLACK, 2)],
                clip=Clip(polyline([(300, 0), (310, 0), (0, 310), (0, 300)], True)),
            ),
            [],
        ),
        (
            Group(FAULTY, 100, 100, clip=Clip(ellipse(0, 0, 90))),
            ["line of 0.20", "colour", "type of 4.0"],
        ),
        (Group(FAULTY, 100, 100, clip=Clip(ellipse(0, 0, 90) + ellipse(0, 0, 60), True)), []),
        (Group([RULE, WORD], 100, 100, 30, scaling(0.5)), ["line of 0.50", "type of 5.0"]),
        (Group([RULE, WORD], 100, 100, 30, scaling(2, 0.6)), ["line of 0.60", "type of 6.0"]),
        (Group([RULE, WORD], 100, 100, 30, scaling(0.6, 1)), []),
        (Group([RULE, WORD], 100, 100, transform=skewing(45)), []),
        (
            Group(
                [RULE._replace(width=0.2), WORD._replace(size=2)], 100, 100, transform=scaling(4)
            ),
            [],
        ),
    ],
)
def test_preflight_judges_what_shows_at_the_size_that_it_prints(shape, faults):
    found = preflight.interior_faults(pdf_of([shape]), [1], KDP, 7)
    assert len(found) == len(faults), found
    assert all(words in fault for words, fault in zip(faults, found))


@pytest.mark.parametrize(("x", "fault"), [(5, "near the edge"), (400, "barcode")])
def test_preflight_judges_a_covers_text_by_what_shows(x, fault):
    def faults(hidden):
        word, clip = WORD._replace(size=30), Clip(ellipse(hidden + 100, 0, 100))
        pdf = pdf_of([Group([word], x, 600, clip=clip)], KDP.cover_size(200))
        return preflight.cover_faults(pdf, KDP, 200)

    assert [fault in found for found in faults(hidden=0)] == [True]
    assert faults(hidden=28) == []


def test_text_stays_text_in_an_svg():
    text = "</title><b a='1'> & \"x\" ]]>"
    drawing = Drawing([WORD._replace(text=text)], SIDE, SIDE)
    svg = ElementTree.fromstring(to_svg(drawing, f"{text}\x01"))
    assert svg[0].text == f"{text}\ufffd"
    assert {element.get("aria-label") for element in svg.iter()} == {None, text}
