import io
from collections import Counter

import pytest
from PIL import Image, ImageDraw, ImageOps

import makebook
from generator.outlines.pixels import BadPicture
from generator.outlines.silhouette import from_picture


def letter_l(mode="L", ground=255, ink=0):
    image = Image.new(mode, (200, 300), ground)
    ImageDraw.Draw(image).polygon(
        [(20, 20), (80, 20), (80, 200), (180, 200), (180, 280), (20, 280)], ink
    )
    return image


def saved(image, kind="PNG", **options):
    image.save(output := io.BytesIO(), kind, **options)
    return output.getvalue()


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(letter_l().rotate(90, expand=True), "JPEG", exif=exif)


def speckled():
    image = letter_l()
    ImageDraw.Draw(image).ellipse((190, 2, 196, 8), 0)
    ImageDraw.Draw(image).ellipse((40, 100, 43, 103), 255)
    return saved(image)


@pytest.mark.parametrize(
    "data",
    [
        saved(letter_l("RGB", "ivory", "navy"), "JPEG"),
        saved(letter_l("RGB", "white", "black").convert("CMYK"), "JPEG"),
        saved(letter_l("RGBA", (0, 0, 0, 0), "black")),
        saved(letter_l("RGBA", (0, 0, 0, 0), "white")),
        saved(letter_l("I", 60000, 9000).convert("I;16")),
        saved(letter_l().convert("P"), transparency=255),
        saved(letter_l().convert("1")),
        saved(ImageOps.invert(letter_l())),
        turned(),
        speckled(),
    ],
    ids=[
        "jpeg",
        "cmyk",
        "clear",
        "white on clear",
        "16-bit",
        "palette",
        "1-bit",
        "negative",
        "exif",
        "specks",
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_however_it_was_saved_the_shape_is_the_same(data, version):
    plain, mask = from_picture(saved(letter_l()), 1), from_picture(data, version)
    points = [(x / 20 + 0.02, y / 20 + 0.02) for x in range(20) for y in range(20)]
    ours, theirs = ([m.covers(x * m.width, y * m.height) for x, y in points] for m in (mask, plain))
    assert sum(a != b for a, b in zip(ours, theirs)) <= 14
    assert mask.covers(0.15 * mask.width, 0.314 * mask.height)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (saved(Image.new("L", (50, 50), 255)), "blank"),
        (saved(letter_l())[:200], "not a whole PNG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "does not say how large"),
        (saved(Image.new("1", (8100, 8100))), "million pixels"),
    ],
    ids=["blank", "cut short", "svg", "huge"],
)
def test_a_picture_that_cannot_be_used(data, reason):
    with pytest.raises(BadPicture, match=reason):
        from_picture(data, 2)


def test_version_2_never_asks_pillow_to_resize(monkeypatch):
    data = saved(letter_l().resize((1600, 2400)))
    for method in ("resize", "thumbnail", "reduce", "draft"):
        monkeypatch.setattr(Image.Image, method, None)
    mask = from_picture(data, 2)
    assert mask.height == 300
    assert mask.area / (mask.width * mask.height) == pytest.approx(0.567, abs=0.01)


@pytest.mark.parametrize("text", ["Emma", "7", "Zoë", "Mary Jane", "Юля", "அம்மா"])
def test_a_name_is_one_maze_that_is_walked_from_left_to_right(text):
    data = makebook.make_puzzle("maze", seed=1, text=text).data
    assert len(data["passages"]) + 1 == len(data["cells"]) > 150
    assert data["cells"][data["start"]][1] <= data["cells"][data["end"]][1]


def test_letters_touch_only_by_their_bridges():
    cells = makebook.make_puzzle("maze", seed=1, text="TTTTT").data["cells"]
    heights = Counter(column for _, column in cells)
    bridges = "".join("|" if heights[n] == 1 else " " for n in sorted(heights)).split()
    assert len(bridges) == 4


@pytest.mark.parametrize("size", ["a5", "half-letter"])
def test_long_names_fit_a_booklets_page(build, size):
    names = "[Emma, Charlotte, Olivia, Alexander, William, Maximiliana, Mohammed, Anne-Marie]"
    section = f"{{kind: maze, count: 24, difficulty: beginner, text: {names}}}"
    assert (
        len(build(f"seed: 1\ntheme: kids\npage: {{size: {size}}}\nsections: [{section}]").data)
        == 24
    )
