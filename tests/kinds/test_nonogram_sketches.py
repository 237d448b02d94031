import io
import random
import re
from hashlib import sha256

import pytest
from PIL import Image, ImageDraw

from generator.nonogram.model import DARK
from generator.outlines.bad_picture import BadPicture
from layouts.art.library import pictures, topic, topic_names
from layouts.art.own import OwnArt
from makebook.kinds.nonogram.miniatures import drawings, least_sizes
from makebook.kinds.nonogram.sketches import sketches_of, unsuited

KEY = ("###.....", "#.######", "###..#.#", "........", "#......#", "##....##", ".######.")


def rows_of(sketch):
    text = "".join(".#"[shade >= DARK] for shade in sketch.darkness)
    return tuple(text[at : at + sketch.columns] for at in range(0, len(text), sketch.columns))


def best(art, side):
    return rows_of(sketches_of(art, (side, side))[0])


def saved(image, form="PNG"):
    image.save(file := io.BytesIO(), form)
    return OwnArt("own", file.getvalue())


def pixel_art(block, ink="black", paper="white", form="PNG"):
    image = Image.new("RGB" if form == "JPEG" else "RGBA", (8 * block, 7 * block), paper)
    for y, row in enumerate(KEY):
        for x in (x for x, square in enumerate(row) if square == "#"):
            image.paste(ink, (x * block, y * block, (x + 1) * block, (y + 1) * block))
    return saved(image, form)


def face(fill):
    draw = ImageDraw.Draw(image := Image.new("RGB", (300, 300), "white"))
    draw.ellipse((20, 20, 280, 280), fill, "black", 5)
    for x in (90, 186):
        draw.ellipse((x, 100, x + 24, 124), "white" if fill == "black" else "black")
    return saved(image)


def test_every_picture_is_judged_and_every_pixel_version_is_of_one():
    assert set(least_sizes()) == set(pictures()) >= set(drawings())
    for rows in (rows for versions in drawings().values() for rows in versions):
        assert len(set(map(len, rows))) == 1
        assert set("".join(rows)) == {"#", "."}


@pytest.mark.parametrize("name", topic_names())
def test_every_topic_has_pictures_at_every_size(name):
    arts = topic(name).pictures.values()
    for side in range(5, 31):
        suited = sum(not unsuited(art, (side, side)) for art in arts)
        assert suited >= (len(arts) // 2 if side >= 20 else 4 if side == 10 else 2), side


@pytest.mark.parametrize("size", [(5, 5), (10, 10), (15, 20), (30, 12)])
def test_sketches_fit_the_grid_and_differ(size):
    for art in list(pictures().values())[::6]:
        found = sketches_of(art, size)
        assert len(set(map(rows_of, found))) == len(found) > 0
        for sketch in found:
            assert (sketch.columns, sketch.rows, len(sketch.darkness)) == (*size, size[0] * size[1])
            assert 0 <= min(sketch.darkness) < DARK <= max(sketch.darkness) <= 255


@pytest.mark.parametrize("side", [15, 20])
@pytest.mark.parametrize("name", ["butterfly", "crown", "spider"])
def test_a_symmetric_picture_stays_so(name, side):
    rows = best(pictures()[name], side)
    assert rows == tuple(row[::-1] for row in rows)


def test_sketches_never_change():
    """They feed seeds."""
    found = [sketches_of(art, (20, 20)) for art in list(pictures().values())[::6]]
    assert sha256(repr(found).encode()).hexdigest()[:12] == "77db80f5a51e"


def test_the_size_that_a_reason_names_works():
    for art in pictures().values():
        if reason := unsuited(art, (11, 11)):
            side = int(re.findall(r"\d+", reason)[-1])
            assert not unsuited(art, (side, side))


@pytest.mark.parametrize(
    "how", [(1,), (13,), (4, "gold"), (3, "black", (0, 0, 0, 0)), (20, "navy", "white", "JPEG")]
)
def test_pixel_art_is_taken_square_for_square(how):
    (sketch,) = sketches_of(art := pixel_art(*how), (8, 7))
    assert rows_of(sketch) == KEY
    assert set(sketch.darkness) == {0, 255}
    assert not unsuited(art, (8, 7))


def test_pixel_art_is_centred_in_a_larger_grid_and_names_its_size_in_a_smaller():
    assert best(pixel_art(5), 10)[1:8] == tuple(f".{row}." for row in KEY)
    assert "8x7" in unsuited(pixel_art(5), (6, 6))


@pytest.mark.parametrize("fill", ["gold", "white", "black"])
def test_clip_art_a_line_drawing_and_a_silhouette_keep_their_eyes(fill):
    art = face(fill)
    assert not unsuited(art, (15, 15))
    rows = best(art, 15)
    assert any(re.fullmatch(r"\.*#+(\.+#+){2,3}\.*", row) for row in rows[4:7])


def test_a_photo_and_a_blank_get_a_reason():
    noise = Image.frombytes("RGB", (12, 12), random.Random(1).randbytes(432)).resize((200, 200))
    for image, word in (noise, "photo"), (Image.new("RGB", (20, 20), "white"), "blank"):
        assert word in unsuited(saved(image), (20, 20))
        with pytest.raises(BadPicture, match=word):
            sketches_of(saved(image), (20, 20))


def test_a_hairline_is_too_thin():
    ImageDraw.Draw(image := Image.new("L", (300, 300), 255)).line((9, 9, 290, 250), 0, 2)
    assert "too thin" in unsuited(saved(image), (15, 15))
