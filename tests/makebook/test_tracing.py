"""Pictures as people have them, each beside the shape that they mean."""

import io
import random
from math import cos, pi, sin

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

import makebook
from generator.outlines import silhouette_v1
from generator.outlines.pixels import decode
from generator.outlines.resizing import shrunk
from generator.outlines.silhouette import trace
from tests.books import ROOT

CLEAR = (0, 0, 0, 0)
HEART = [
    (
        200 + 160 * sin(t) ** 3,
        180 - 130 * cos(t) + 50 * cos(2 * t) + 20 * cos(3 * t) + 10 * cos(4 * t),
    )
    for t in (n * pi / 100 for n in range(201))
]


def drawn(image, method, *arguments, **options):
    getattr(ImageDraw.Draw(image), method)(*arguments, **options)
    return image


def sheet(ground="white"):
    return Image.new("RGBA" if ground == CLEAR else "RGB", (400, 400), ground)


def heart(ink="black", ground="white"):
    return drawn(sheet(ground), "polygon", HEART, ink)


def outline(width=6, ink="black", ground="white", points=HEART):
    return drawn(sheet(ground), "line", points, ink, width, "curve")


def face(image, ink="black"):
    for x in (120, 250):
        drawn(image, "ellipse", (x, 120, x + 30, 150), ink)
    return drawn(image, "arc", (140, 150, 260, 250), 20, 160, ink, 6)


def framed(image, width, inset=0, radius=0, ink="black"):
    box = (inset, inset, 399 - inset, 399 - inset)
    return drawn(image, "rounded_rectangle", box, radius, None, ink, width)


def margined(image, width=40, colour=CLEAR):
    return ImageOps.expand(image.convert("RGBA"), width, colour)


def noise(size, seed=1):
    return Image.frombytes("L", size, random.Random(seed).randbytes(size[0] * size[1]))


def shadowed(image):
    light = Image.linear_gradient("L").resize(image.size).point(lambda v: 245 - v * 6 // 10)
    page = ImageChops.multiply(image.convert("L"), light.rotate(90))
    return Image.blend(page, noise(image.size), 0.04)


def saved(image, kind="PNG", **options):
    image.save(output := io.BytesIO(), kind, **options)
    return output.getvalue()


def jpeg(image):
    return Image.open(io.BytesIO(saved(image, "JPEG", quality=30)))


def two_tone():
    image = heart("yellow")
    image.paste(heart("darkred").crop((0, 0, 200, 400)))
    return image


def dog_on_grass():
    grass = ImageOps.colorize(noise((60, 60)).resize((400, 400)), "#204010", "#70b040")
    return drawn(grass, "ellipse", (100, 150, 300, 280), "#d8b880")


HEARTS = {
    "outline": outline,
    "hairline": lambda: outline(1),
    "marker": lambda: outline(18),
    "fine line on a large page": lambda: drawn(
        Image.new("L", (2600, 2600), 255), "line", [(6 * x, 6 * y) for x, y in HEART], 0, 2
    ),
    "gap": lambda: ImageChops.darker(outline(4, points=HEART[:48]), outline(4, points=HEART[51:])),
    "details": lambda: face(outline()),
    "outline on clear": lambda: outline(ink="white", ground=CLEAR),
    "noisy outline": lambda: jpeg(outline(3, "#555555")),
    "chalk": lambda: outline(5, "white", "#203020"),
    "coloured in": lambda: drawn(heart("pink"), "line", HEART, "black", 4),
    "outline off the edge": lambda: outline().crop((0, 0, 400, 325)),
    "frame": lambda: framed(heart(), 2),
    "thick frame": lambda: margined(heart(), 40, "black"),
    "inset frame": lambda: framed(heart(), 4, 12),
    "double frame": lambda: framed(framed(heart(), 3), 2, 10),
    "rounded frame": lambda: framed(heart(), 4, 6, 50),
    "skewed frame": lambda: framed(heart(), 3, 14).rotate(1.5, fillcolor="white"),
    "touching frame": lambda: framed(heart().crop((38, 58, 362, 352)).resize((400, 400)), 3),
    "framed outline": lambda: framed(outline(), 2),
    "framed yellow": lambda: framed(heart("yellow"), 2),
    "framed negative": lambda: framed(heart("white", "black"), 3, 10, ink="white"),
    "framed cut-out": lambda: framed(heart(ground=CLEAR), 3, 5),
    "round frame": lambda: drawn(
        margined(heart(), 30, "white"), "ellipse", (5, 5, 455, 455), None, "black", 4
    ),
    "clear margin": lambda: margined(heart()),
    "fine clear margin": lambda: margined(heart("white", "navy"), 1),
    "yellow": lambda: heart("yellow"),
    "noisy yellow": lambda: jpeg(heart("yellow")),
    "pale grey": lambda: heart("#e8e8e8"),
    "pink on blue": lambda: heart("pink", "lightblue"),
    "red on green": lambda: jpeg(heart("#ff0000", "#008200")),
    "pale face": lambda: face(heart("#ffe8e0")),
    "two tones": two_tone,
    "shadow": lambda: shadowed(heart("#404040")),
    "outline in shadow": lambda: shadowed(outline(3, "#606060")),
    "scanner's band": lambda: drawn(heart(), "line", [(4, 0), (4, 395), (400, 395)], "black", 12),
    "negative off the edge": lambda: heart("white", "black").crop((0, 0, 400, 325)),
}

AS_THEY_ARE = {
    "solid": heart,
    "eyes": lambda: face(heart(), "white"),
    "noisy": lambda: jpeg(heart("navy", "ivory")),
    "blurred": lambda: heart().filter(ImageFilter.GaussianBlur(5)),
    "negative": lambda: heart("white", "black"),
    "cut-out": lambda: face(heart("white", CLEAR)),
    "ring": lambda: drawn(sheet(), "ellipse", (20, 20, 380, 380), None, "black", 36),
    "word": lambda: drawn(
        sheet(),
        "text",
        (10, 120),
        "BOOK",
        "black",
        ImageFont.truetype(ROOT / "layouts/fonts/CharisSIL-Bold.ttf", 130),
    ),
    "square ring": lambda: framed(sheet(), 48, 20),
    "stencil": lambda: margined(heart("white", "black"), 30, "white"),
    "cropped tight": lambda: heart().crop((45, 65, 355, 340)),
    "tight H": lambda: drawn(
        drawn(sheet("black"), "rectangle", (120, 0, 280, 150), "white"),
        "rectangle",
        (120, 250, 280, 400),
        "white",
    ),
    "on a pale disc": lambda: drawn(
        drawn(sheet(), "ellipse", (2, 2, 398, 398), "#fff0a0"), "polygon", HEART, "black"
    ),
    "drop shadow": lambda: drawn(
        ImageChops.offset(heart("#d0d0d0"), 12), "polygon", HEART, "black"
    ),
}


def overlap(one, other):
    points = [((x + 0.5) / 40, (y + 0.5) / 40) for x in range(40) for y in range(40)]
    a, b = ({p for p in points if m.covers(p[0] * m.width, p[1] * m.height)} for m in (one, other))
    return len(a & b) / len(a | b)


@pytest.fixture(scope="module")
def solid():
    return trace(saved(heart()), 2).mask


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("name", HEARTS)
def test_every_picture_of_a_heart_is_a_solid_heart(name, version, solid):
    found = trace(saved(HEARTS[name]()), version)
    assert overlap(found.mask, solid) > 0.86
    assert found.clear


@pytest.mark.parametrize("name", AS_THEY_ARE)
def test_a_silhouette_is_left_as_it_is(name):
    data = saved(AS_THEY_ARE[name]())
    first, old, new = silhouette_v1.traced(decode(data), 300), trace(data, 1), trace(data, 2)
    assert old.mask == first
    assert overlap(new.mask, first) > 0.92
    assert old.clear and new.clear


@pytest.mark.parametrize("side", [1300, 2600, 10_400])
def test_shrinking_takes_the_mean_of_each_square(side):
    small, _ = shrunk(image := noise((side, 32)))
    step = side // small.width
    for x in (0, 7, small.width - 1):
        square = image.crop((x * step, step, (x + 1) * step, 2 * step)).tobytes()
        assert small.getpixel((x, 1)) == (sum(square) // step**2,) * 3


def test_a_photo_is_warned_of_and_a_drawing_is_not(build, tmp_path):
    dog_on_grass().save(tmp_path / "dog.jpg")
    outline().save(tmp_path / "heart.png")
    book = build("seed: 1\nsections: [{kind: maze, count: 2, image: [heart.png, dog.jpg]}]")
    (warning,) = book.result.warnings
    assert "dog.jpg is no clear silhouette" in str(warning)


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "circle"])
def test_an_open_line_is_refused_whatever_the_seed(tmp_path, grid):
    outline(9, points=HEART[:140]).save(path := tmp_path / "line.png")
    for seed in range(3):
        with pytest.raises(makebook.InputError, match="close the gaps"):
            makebook.make_puzzle("maze", seed=seed, image=str(path), grid=grid)


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "circle"])
def test_the_size_suggested_for_a_thin_shape_works(tmp_path, grid):
    AS_THEY_ARE["ring"]().save(path := tmp_path / "ring.png")
    with pytest.raises(makebook.InputError, match="Write size") as refusal:
        makebook.make_puzzle("maze", seed=1, image=str(path), grid=grid, size=10)
    size = str(refusal.value).split("Write size: ")[1].split()[0].strip(".,")
    assert makebook.make_puzzle("maze", seed=1, image=str(path), grid=grid, size=size).data["cells"]
