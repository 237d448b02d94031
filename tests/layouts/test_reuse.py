import io
import subprocess
from dataclasses import replace
from shutil import which

import pypdfium2
import pytest
from PIL import Image, ImageChops

from layouts import read_back
from layouts.drawing import Clip, Drawing, Group, Path, ellipse, rectangle
from layouts.transforms import scaling
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from layouts.writers.svg import to_svg

BODY, EYE = rectangle(-40, -20, 80, 40, 8), ellipse(20, 0, 9)


def fish(x, y, scale, line, angle=0, flip=1):
    parts = (BODY, "#ff8800"), (EYE, "#fafafa")
    shapes = [Path(part, "#000000", line / scale, fill) for part, fill in parts]
    return Group(shapes, x, y, angle, scaling(flip * scale, scale), reused=True)


SHOAL = [
    fish(50, 40, 1, 4),
    fish(150, 40, 0.3, 0.2, 30, -1),
    Group([fish(50, 70, 0.5, 1)], transform=scaling(2)),
]


def pdf_of(shapes, pages=1):
    writer = PdfWriter((200, 200), 0, None)
    for _ in range(pages):
        writer.draw(prepare(shapes))
        writer.end_page()
    return writer.finish()


def spelt_out(shapes):
    return [
        replace(s, reused=False, shapes=spelt_out(s.shapes)) if isinstance(s, Group) else s
        for s in shapes
    ]


def by_pdfium(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil()


def by_poppler(pdf):
    if not which("pdftoppm"):
        pytest.skip("poppler is not installed")
    done = subprocess.run(["pdftoppm", "-r", "144"], input=pdf, capture_output=True, check=True)
    return Image.open(io.BytesIO(done.stdout))


def test_a_picture_is_stored_once_whatever_its_size_turn_and_page():
    assert pdf_of(SHOAL, pages=3).count(b"/Subtype /Form") == 1
    svg = to_svg(Drawing(SHOAL, 200, 200), "Fish")
    assert (svg.count(b"<path"), svg.count(b"<use")) == (2, 3)


@pytest.mark.parametrize("render", [by_pdfium, by_poppler])
def test_a_stored_picture_looks_as_it_does_spelt_out(render):
    stored, plain = render(pdf_of(SHOAL)), render(pdf_of(spelt_out(SHOAL)))
    assert sum(ImageChops.difference(stored, plain).convert("L").histogram()[100:]) < 20


def test_lines_inks_and_bounds_are_read_from_within_a_form():
    page = pypdfium2.PdfDocument(pdf_of(SHOAL))[0]
    items = [item for item, _ in read_back.objects(page)]
    widths = [read_back.thinnest_line(item) for item in items]
    assert widths == pytest.approx([4, 4, 0.2, 0.2, 2, 2], abs=0.01)
    assert read_back.inks(items[1]) == [(250, 250, 250), (0, 0, 0)]
    assert read_back.traced(items[0]) == pytest.approx((8, 138, 92, 182), abs=0.05)


def test_what_a_clip_hides_of_a_form_does_not_show():
    cut = Group(SHOAL[:1], clip=Clip(rectangle(0, 0, 50, 200)))
    page = pypdfium2.PdfDocument(pdf_of([cut]))[0]
    body, eye = (item for item, _ in read_back.objects(page))
    assert read_back.is_clipped(eye)
    assert read_back.shows(page, [body], None, None)
    assert not read_back.shows(page, [eye], None, None)
