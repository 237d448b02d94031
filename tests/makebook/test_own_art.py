import gzip
import io
import shutil

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

import makebook
from generator.outlines.geometry import bounds
from generator.outlines.pixels import BadPicture, decode, on_background
from generator.outlines.silhouette import trace
from generator.outlines.svg_file import SIDE, rendered, svg_file
from layouts import read_back
from layouts.art.own import OwnArt
from layouts.art.svg.vectors import ink_box, vectors
from layouts.drawing import WHITE, Drawing, Group, Picture, points_of
from layouts.errors import BadSetting
from layouts.pages.photos import blur, photo
from layouts.pictures import sticker
from layouts.printers import PRINTERS
from layouts.style import make_style
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from layouts.writers.svg import to_svg
from makebook.files.artwork import OWN_TOPIC, art_of, keep_art_folder, topic_of
from makebook.files.assets import Assets
from makebook.pipeline import reissue
from makebook.press.export.raster import picture
from makebook.workers import Workers
from tests.svg_samples import DISC, RASTER, VECTOR, png, svg

SAMPLES = VECTOR | RASTER


def style(printer="home", black=False):
    return make_style("classic", "en", black, PRINTERS[printer], {}, {})


def pdf_of(shapes):
    writer = PdfWriter((400, 400), 0, None)
    writer.draw(prepare(shapes))
    writer.end_page()
    return writer.finish()


@pytest.mark.parametrize("name", SAMPLES)
def test_an_svg_is_vector_where_it_can_be_and_prints_as_resvg_draws_it(name):
    art = OwnArt(name, data := SAMPLES[name])
    assert (vectors(data) is not None) == (name in VECTOR)
    across, down = (100 * side for side in art.extent)
    ours = picture(art.draw(0, 0, 200, style()), (-across, -down, across, down), 72, "RGB")
    theirs = on_background(rendered(svg_file(data).markup, ink_box(data), 200), WHITE)
    apart = ImageChops.difference(ours.convert("RGB"), theirs.resize(ours.size))
    assert max(ImageStat.Stat(apart).mean) < 6


@pytest.mark.parametrize("printer", PRINTERS)
def test_faint_art_keeps_a_printers_rules_and_is_grey_in_black_ink(printer):
    book = style(printer, black=True)
    page = pypdfium2.PdfDocument(pdf_of(OwnArt("", VECTOR["faint"]).draw(50, 50, 30, book)))[0]
    items = [item for item, _ in read_back.objects(page)]
    assert len(items) == 2
    assert min(map(read_back.thinnest_line, items)) >= book.hairline - read_back.SLACK
    for ink in (ink for item in items for ink in read_back.inks(item)):
        assert len(set(ink)) == 1 and (255 - ink[0]) / 255 >= book.least_tint


def test_a_raster_picture_of_many_sizes_is_stored_once_for_each_doubling():
    art = OwnArt("", png(1500))
    pdf = pdf_of([s for size in range(32, 120) for s in art.draw(99, 99, size, style())])
    assert pdf.count(b"/Subtype /Image") == 2
    page = pypdfium2.PdfDocument(pdf)[0]
    assert all(298 < read_back.pixels_per_inch(item) <= 600 for item, _ in read_back.objects(page))


def test_a_picture_is_never_mirrored():
    art = OwnArt("", RASTER["text"])
    assert art.draw(0, 0, 20, style(), flipped=True)[0].transform.a > 0


def test_a_page_takes_an_svg_as_vectors_or_else_as_sharp_pixels():
    assert isinstance(photo(VECTOR["figma"], 300, 400, False).shapes[0], Group)
    for data in VECTOR["faint"], RASTER["gradient"]:
        found = photo(data, 100, 150, True)
        assert isinstance(found.shapes[0], Picture) and not blur(found.shapes)
        assert (found.width, found.height) == (100, 100)
        assert Image.open(io.BytesIO(found.shapes[0].data)).mode == "L"


def test_an_svg_gives_a_maze_the_outline_that_its_png_does():
    decode(svg(DISC)).save(file := io.BytesIO(), "PNG")
    assert trace(svg(DISC), 2) == trace(file.getvalue(), 2)


@pytest.mark.parametrize(
    "resave",
    [
        gzip.compress,
        lambda data: b"\xef\xbb\xbf\r\n" + data.replace(b"\n", b"\r\n"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: data.decode().encode("utf-16-be"),
    ],
)
def test_a_file_reads_the_same_however_it_is_saved(resave):
    assert svg_file(resave(VECTOR["illustrator"])) == svg_file(VECTOR["illustrator"])


COPIES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))
REFUSED = {
    "links to": svg('<image width="9" height="9" href="cat.png"/>'),
    "other files are never opened": svg('<use href="sprites.svg#cat"/>'),
    "styles from another file": svg(DISC, head='<?xml-stylesheet href="a.css"?>'),
    "an entity": svg("&a;", head='<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.txt">]>'),
    "more than plain text": svg("", head='<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'),
    "over 50,000 elements": svg('<g id="g0"/>' + COPIES),
    "over 64 deep": svg("<g>" * 70 + "</g>" * 70),
    "copy of itself": svg('<g id="a"><use href="#a"/></g>'),
    "over 20 MB": gzip.compress(svg(" " * 21_000_000), 1),
    "damaged at line 2": svg("\n<g>"),
    "embedded in this SVG": svg('<image href="data:image/png;base64,AAAA"/>'),
    "nothing on its page": svg('<circle cx="500" r="9"/>'),
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_would_print_wrong_or_is_past_a_limit_is_refused(message):
    with pytest.raises(BadPicture, match=message):
        ink_box(REFUSED[message])


def test_nothing_of_the_users_markup_runs_or_reaches_our_files(tmp_path):
    data = svg(
        "<script>theirs()</script><style>@import url(theirs.css);</style>"
        f'<a href="theirs.html" onclick="theirs()">{DISC}</a>'
    )
    assert "theirs" not in svg_file(data).markup
    assert b"theirs" not in to_svg(Drawing(OwnArt("", data).draw(9, 9, 9, style()), 20, 20), "")
    (tmp_path / "a.svg").write_bytes(data)
    heard = []
    art_of("a.svg", Assets(tmp_path, warn=lambda _, text: heard.append(text)))
    assert "a.svg has a script" in heard[0] and "not fetched" in heard[1]


@pytest.fixture
def folder(tmp_path):
    (art := tmp_path / "art").mkdir()
    files = {
        "Big_Sun.SVG": VECTOR["faint"],
        "big sun.png": png(),
        "cat.svg": VECTOR["illustrator"],
        "ball.v2.svg": RASTER["text"],
        "tile.png": png(),
        "broken.jpg": b"\xff\xd8",
        "notes.txt": b"",
        ".DS_Store": b"",
    }
    for name, data in files.items():
        (art / name).write_bytes(data)
    return art


def kept(folder, opened=None):
    assets, heard = Assets(folder.parent, opened=opened), []
    keep_art_folder("art/", assets, lambda _, text: heard.append(text))
    return Assets(None, assets.kept), " ".join(heard)


def test_a_folder_makes_a_topic_and_says_what_it_leaves_out(folder):
    assets, heard = kept(folder, opened := set())
    topic = topic_of(OWN_TOPIC, assets)
    assert tuple(topic.pictures) == topic.symbols == ("ball-v2", "big-sun", "cat", "tile")
    assert topic.name_of("big-sun", "fr") == "big sun"
    assert art_of("cat", assets).data == VECTOR["illustrator"]  # before the library's
    assert all(word in heard for word in ("notes.txt", "big sun.png", "broken.jpg", "has text"))
    assert "DS_Store" not in heard
    assert {folder, folder / "cat.svg"} <= opened
    for name, hint in ("big-son", 'mean "big-sun"'), ("qqq", "ball-v2, big-sun, cat, tile"):
        with pytest.raises(BadSetting, match=hint):
            art_of(name, assets)


def test_a_topic_file_sets_the_parts_and_its_slips_are_named(folder):
    (file := folder / "topic.toml").write_text(
        'heroes = ["Cat", "tile.png"]\n[pictures.cat]\nnames = {en = "Tom", fr = "Minou"}\n',
        "utf-16",
    )
    topic = topic_of(OWN_TOPIC, kept(folder)[0])
    assert (topic.heroes, topic.piece) == (("cat", "tile"), "cat")
    assert topic.name_of("cat", "fr") == "Minou"
    for text, hint in ('piece = "tiles"', 'mean "tile"'), ("heros = 1", "heroes"), ("a", "TOML"):
        file.write_text(text)
        with pytest.raises(makebook.InputError, match=hint):
            kept(folder)


@pytest.mark.parametrize("printer", ["kdp", "lulu"])
def test_a_book_of_the_users_art_passes_preflight_and_is_reissued_without_it(
    folder, build, printer
):
    book = build(
        f"title: Mine\nseed: 1\nart: art\ntitle_image: art/cat.svg\n"
        f"page: {{printer: {printer}, ink: black}}\nsections:\n"
        "- {kind: sudoku, size: 4, symbols: pictures, count: 48}\n"
    )
    shutil.rmtree(folder)
    again = reissue(book.result.edition, folder.parent / "again", {}, Workers())
    assert again.pdf.read_bytes() == book.result.pdf.read_bytes()


def test_a_drawing_on_white_is_cut_out_and_a_photo_is_not():
    def jpeg(ground):
        image, file = Image.new("RGB", (200, 200), ground), io.BytesIO()
        ImageDraw.Draw(image).ellipse((40, 20, 160, 180), "white", "black", 6)
        image.save(file, "JPEG")
        return file.getvalue()

    left, top, right, bottom = bounds(points_of(sticker(jpeg("white"), 100, False).clip.segments))
    assert ((right - left) / SIDE, (bottom - top) / SIDE) == pytest.approx((0.73, 0.97), abs=0.03)
    assert isinstance(sticker(jpeg("skyblue"), 100, False), Picture)


@pytest.mark.parametrize(("mode", "form"), [("RGB", "JPEG"), ("RGBA", "PNG"), ("L", "PNG")])
def test_a_drawing_on_white_loses_its_margins_and_is_still_cut_out(mode, form):
    paper = Image.new(mode, (700, 550), "white")
    ImageDraw.Draw(paper).rounded_rectangle((100, 60, 299, 459), 40, "grey")
    paper.save(file := io.BytesIO(), form)
    assert OwnArt("door", file.getvalue()).extent == pytest.approx((0.5, 1), abs=0.03)
    assert sticker(file.getvalue(), 40, black=False).clip


@pytest.mark.parametrize(("side", "warnings"), [(40, 1), (400, 0)])
def test_a_picture_that_prints_blurred_in_a_puzzle_is_told_at_home(build, tmp_path, side, warnings):
    (tmp_path / "tile.png").write_bytes(png(side))
    book = build("seed: 1\nsections: [{kind: count, count: 1, picture: [tile.png, cat, duck]}]")
    assert sum("will look blurred" in warning for warning in book.result.warnings) == warnings
