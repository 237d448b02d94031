"""Users' pictures on their way to the page."""

import io
import re
import struct

import pypdfium2
import pytest
from PIL import Image, ImageCms, ImageDraw

from generator.outlines.pixels import BadPicture, decode
from layouts.colour_profiles import colour_doubt
from layouts.drawing import Path, rectangle
from layouts.pictures import cut_out, printed
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare

D50 = (0.9642, 1, 0.8249)


def saved(image, kind="PNG", **options):
    image.save(output := io.BytesIO(), kind, **options)
    return output.getvalue()


def opened(picture):
    return Image.open(io.BytesIO(picture.data))


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def profile(space, tags, device=b"mntr", connection=b"XYZ "):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(*D50), **tags}
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    head = struct.pack(">I4xI", start + len(body), 0x02100000) + device + space + connection
    return (head + bytes(12) + b"acsp" + bytes(28) + fixed(*D50)).ljust(128, b"\0") + table + body


def gamma(power):
    return b"curv" + struct.pack(">4xIH", 1, round(power * 256))


def rgb_profile(*primaries):
    tags = {c + b"XYZ": b"XYZ \0\0\0\0" + fixed(*p) for c, p in zip((b"r", b"g", b"b"), primaries)}
    return profile(b"RGB ", tags | {c + b"TRC": gamma(2.2) for c in (b"r", b"g", b"b")})


def press_profile():
    """Any ink prints L* 50, a* -30, b* -40."""
    ramp = bytes(range(256))
    corners = bytes([255, 128, 128]) + bytes([128, 98, 88]) * 14 + bytes([0, 128, 128])
    table = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    return profile(b"CMYK", {b"A2B0": table + ramp * 4 + corners + ramp * 3}, b"prtr", b"Lab ")


ADOBE = rgb_profile((0.6097, 0.3111, 0.0195), (0.2053, 0.6257, 0.0609), (0.1492, 0.0632, 0.7446))
P3 = rgb_profile((0.5151, 0.2412, -0.0011), (0.292, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841))
LINEAR_GREY = profile(b"GRAY", {b"kTRC": gamma(1)})
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.mark.parametrize(
    ("mode", "kind", "embedded", "stored", "meant"),
    [
        ("RGB", "JPEG", ADOBE, (100, 150, 50), (66, 151, 34)),
        ("RGBA", "PNG", ADOBE, (100, 150, 50, 255), (66, 151, 34)),
        ("RGB", "WEBP", P3, (200, 100, 50), (216, 93, 26)),
        ("RGB", "PNG", SRGB, (100, 150, 50), (100, 150, 50)),
        ("L", "PNG", LINEAR_GREY, 128, (188, 188, 188)),
        ("LA", "PNG", LINEAR_GREY, (128, 255), (188, 188, 188)),
        ("CMYK", "JPEG", press_profile(), (255, 0, 0, 0), (0, 136, 186)),
    ],
    ids=["adobe", "adobe with alpha", "p3", "srgb", "grey", "grey with alpha", "cmyk"],
)
def test_colours_are_converted_to_srgb(mode, kind, embedded, stored, meant):
    data = saved(Image.new(mode, (32, 32), stored), kind, icc_profile=embedded, quality=98)
    for picture in (printed(data, 50, 50), cut_out(data, 50, 50).shapes[0]):
        assert opened(picture).getpixel((9, 9)) == pytest.approx(meant, abs=4)
        assert "icc_profile" not in opened(picture).info
    assert colour_doubt(data) is None


@pytest.mark.parametrize(
    "embedded",
    [b"nonsense", ADOBE[:200], LINEAR_GREY, press_profile()],
    ids=["nonsense", "cut short", "grey", "cmyk"],
)
def test_a_profile_that_cannot_be_used_is_passed_over_and_named(embedded):
    data = saved(Image.new("RGB", (8, 8), (100, 150, 50)), icc_profile=embedded)
    assert opened(printed(data, 50, 50)).getpixel((4, 4)) == (100, 150, 50)
    assert "colour profile" in colour_doubt(data)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "MPO", "PNG"])
def test_the_first_frame_is_read(kind):
    red, blue = (Image.new("RGB", (16, 16), colour) for colour in ("red", "blue"))
    image = decode(saved(red, kind, save_all=True, append_images=[blue]))
    assert image.getpixel((8, 8))[:3] == pytest.approx((255, 0, 0), abs=4)


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1", "AVIF"),
        *((saved(Image.new("RGB", (4, 4)), kind), kind) for kind in ("TIFF", "BMP", "PDF")),
    ],
    ids=["heic", "heif", "avif", "tiff", "bmp", "pdf"],
)
def test_a_format_that_is_not_read_is_named(data, name):
    with pytest.raises(BadPicture, match=f"this is an? {name}.*(PNG|JPEG)"):
        decode(data)


def test_a_phones_largest_photo_prints_upright_at_600_ppi():
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = printed(saved(Image.new("L", (8160, 6120)), "JPEG", exif=exif), 144, 144)
    assert (picture.width, picture.height, opened(picture).size) == (108, 144, (900, 1200))
    assert picture.ppi == pytest.approx(600)


def test_a_picture_fits_or_fills_its_box_and_is_never_enlarged():
    data = saved(Image.new("RGB", (300, 100), "red"))
    fitted, filling = printed(data, 72, 72), printed(data, 72, 72, fill=True, black=True)
    assert (fitted.width, fitted.height, fitted.ppi) == pytest.approx((72, 24, 300))
    assert (filling.width, filling.height, filling.ppi) == pytest.approx((72, 72, 100))
    assert (opened(filling).size, opened(filling).mode) == ((100, 100), "L")


def test_a_transparent_icon_shows_what_lies_behind_it():
    ring = Image.new("RGBA", (900, 900))
    ImageDraw.Draw(ring).ellipse((0, 0, 899, 899), None, "blue", 250)
    icon = cut_out(saved(ring), 60, 60)
    assert opened(icon.shapes[0].shapes[0]).size == (500, 500)
    writer = PdfWriter((60, 60), 0, None)
    writer.draw(prepare([Path(rectangle(0, 0, 60, 60), fill="#ff0000"), *icon.shapes]))
    writer.end_page()
    page = pypdfium2.PdfDocument(writer.finish())[0].render().to_pil().convert("RGB")
    red, blue = (255, 0, 0), (0, 0, 255)
    assert [page.getpixel(at) for at in ((3, 3), (30, 30), (30, 8))] == [red, red, blue]


def test_the_animated_tour_has_its_letters_and_an_unboxed_icon(build, tmp_path):
    icon = Image.new("RGBA", (90, 90))
    ImageDraw.Draw(icon).ellipse((5, 5, 85, 85), "blue")
    icon.save(tmp_path / "disc.webp")
    sentence = "Happy birthday to you dear Emma"
    section = f"{{kind: knight, count: 1, words: {sentence}, animate: true, icon: disc.webp}}"
    book = build(f"seed: 1\nsections: [{section}]")
    svg = (book.result.svg / "001-knight-animated.svg").read_text(encoding="utf-8")
    still, mover = svg.split("<animate", 1)[0], svg.split('id="mover"')[1]
    shown = re.findall('aria-label="([A-Z])"', still)
    assert "".join(shown) == sentence.upper().replace(" ", "")
    stored = re.search('<use xlink:href="#(.+?)"', mover)[1]
    assert re.search(f'<g id="{stored}"><g [^>]*clip-path[^>]*><image', svg)
