import pytest
from PIL import Image, ImageDraw

from generator.outlines.plane import Plane
from generator.rng import Rng


@pytest.mark.parametrize("size", [(1, 90), (90, 1), (3, 70), (7, 7), (31, 40), (80, 80)])
@pytest.mark.parametrize("specks", [0.02, 0.3])
def test_a_flood_reaches_what_pillows_does(size, specks):
    rng, plane = Rng(*size), Plane(*size)
    picture = Image.new("L", size, 100)
    spots = rng.shuffle([(x, y) for x in range(size[0]) for y in range(size[1])])
    for spot in spots[: int(specks * len(spots))]:
        picture.putpixel(spot, 0)
    for x, y in spots[-3:]:
        ImageDraw.floodfill(flooded := picture.copy(), (x, y), 255)
        reached = plane.flood(1 << x + y * plane.stride, plane.above(picture, 0))
        assert reached == plane.above(flooded, 100)
