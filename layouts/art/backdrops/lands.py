"""Backdrops, as closed parts from back to front, in the scene's own units.

Each band of land runs to the bottom of the frame and the next covers it, so no gap can open.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.scenes.model import Box, Scene, Setting
from layouts.art.backdrops.props import part
from layouts.art.illustration import Layer
from layouts.drawing import WHITE, Point, Segment, curve, ellipse, line, polyline, rectangle


class _Colours(NamedTuple):
    sky: str
    hills: str
    ground: str


# Even the night is light enough for an ink outline to show against it.
_COLOURS: dict[Setting, _Colours] = {
    "meadow": _Colours("#cdeeff", "#93d67f", "#c5ec9a"),
    "sea": _Colours("#aee6f7", "#82cfe8", "#fbe7b2"),
    "space": _Colours("#7480d6", "#aba2e0", "#d3cdf2"),
    "jungle": _Colours("#ffedbf", "#d9b398", "#cfe796"),
    "road": _Colours("#cdeeff", "#93d67f", "#c5ec9a"),
    "party": _Colours("#fff3cf", "#ffd3e2", "#dccffa"),
    "snow": _Colours("#b5dcfa", "#e0f0fd", WHITE),
    "night": _Colours("#9d8ad9", "#7f6cbf", "#b5cf94"),
}
_WATER = "#86d0f5"
_ENOUGH_DASHES = 3  # for a band of line art to be a road
_FLAGS = ("#ff8787", "#ffd43b", "#74c0fc", "#8ce99a", "#b197fc")


def backdrop_layers(scene: Scene, traffic: Sequence[Box] = ()) -> list[Layer]:
    """They may run past the frame, which `frame_of` gives. A road's markings keep clear of the
    `traffic`: half hidden, one looks like a part of a car."""
    stage, colours = scene.stage, _COLOURS[scene.setting]
    sky = "#e6f6ff" if stage.surface else colours.sky
    return [
        part(rectangle(0, 0, scene.width, scene.height), sky),
        *(_sea(scene, colours) if scene.setting == "sea" else _land(scene, colours, traffic)),
        *(part(line(x, 0, x, y), None) for x, y in scene.strings),
        *_overhead(scene),
    ]


def frame_of(scene: Scene) -> list[Segment]:
    return rectangle(0, 0, scene.width, scene.height, 0.025)


def _band(scene: Scene, edge: list[Segment], fill: str) -> Layer:
    corners: list[Segment] = [("L", (scene.width, scene.height)), ("L", (0, scene.height))]
    return part([*edge, *corners, ("Z", ())], fill)


def _level(scene: Scene, y: float) -> list[Segment]:
    return line(0, y, scene.width, y)


def _points(scene: Scene, base: float, rise: float, *shares: float) -> list[Point]:
    """Evenly across. The horizon's last digit turns them round, so that scenes differ."""
    shares = shares[::-1] if round(scene.stage.horizon * 1000) % 2 else shares
    pitch = scene.width / (len(shares) - 1)
    return [(n * pitch, base - rise * share) for n, share in enumerate(shares)]


def _rolling(points: list[Point]) -> list[Segment]:
    edge: list[Segment] = [("M", points[0])]
    for (a, b), (c, d) in pairwise(points):
        edge.append(("C", ((a + c) / 2, b, (a + c) / 2, d, c, d)))
    return edge


def _scallops(scene: Scene, y: float, pitch: float, sag: float) -> list[Segment]:
    count = round(scene.width / pitch)
    ends = pairwise(scene.width * n / count for n in range(count + 1))
    return [("M", (0, y)), *(curve((a, y), ((a + b) / 2, y + 2 * sag), (b, y)) for a, b in ends)]


def _land(scene: Scene, colours: _Colours, traffic: Sequence[Box]) -> Iterator[Layer]:
    stage = scene.stage
    base, rise = stage.horizon, stage.horizon - stage.skyline
    if scene.setting == "party":
        hills = _scallops(scene, stage.skyline + 0.016, 0.08, -0.016)
    elif scene.setting in ("space", "jungle"):
        hills = polyline(_points(scene, base, rise, 0.5, 1, 0.35, 0.75, 0.3, 0.5, 1, 0.4, 0.7))
    else:
        hills = _rolling(_points(scene, base, rise, 0.7, 1, 0.4, 0.9, 0.5))
    if rise:
        yield _band(scene, hills, colours.hills)
    if stage.bank:
        yield _band(scene, _scallops(scene, base - 0.004, 0.05, 0.007), _WATER)
        base = stage.bank
    roll = 0 if scene.setting == "party" else 0.004 if stage.bank or stage.road else 0.01
    yield _band(scene, _rolling(_points(scene, base, roll, 0.6, -1, 0.4, -0.5)), colours.ground)
    if stage.rails:
        count = round(scene.width / 0.05)
        for n in range(count):
            x = (n + 0.5) * scene.width / count
            yield part(rectangle(x - 0.012, stage.rails + 0.004, 0.024, 0.014), "#c68a53")
        yield part(rectangle(0, stage.rails - 0.001, scene.width, 0.009), "#ced4da")
    if stage.road:
        yield _band(scene, _level(scene, stage.road), "#c9ced8")
        lines = [
            list(_markings(scene, stage.road + share * (scene.height - stage.road), traffic))
            for share in (0.5, 0.4, 0.3, 0.2)
        ]
        yield from max(lines, key=lambda dashes: min(len(dashes), _ENOUGH_DASHES))


def _markings(scene: Scene, y: float, traffic: Sequence[Box]) -> Iterator[Layer]:
    pitch, length = (0.085, 0.046) if traffic else (0.17, 0.084)
    across = sorted((a, c) for a, b, c, d in traffic if b - 0.012 < y < d + 0.012)
    start = 0.0
    for left, right in [*across, (scene.width, scene.width)]:
        gap = left - start
        count = round(gap / pitch) if gap > length + 0.02 else 0
        for n in range(count):
            x = start + (n + 0.5) * gap / count
            yield part(rectangle(x - length / 2, y - 0.007, length, 0.014, 0.004), WHITE)
        start = max(start, right)


def _sea(scene: Scene, colours: _Colours) -> Iterator[Layer]:
    stage = scene.stage
    if stage.island[1]:
        yield from _island(scene)
    if stage.surface:
        yield _band(scene, _scallops(scene, stage.surface - 0.005, 0.07, 0.01), colours.sky)
    reef = _points(scene, stage.horizon, stage.horizon - stage.skyline, 1, 0.4, 0.8, 0.35, 0.5, 0.9)
    yield _band(scene, _rolling(reef), colours.hills)
    bed = _points(scene, stage.horizon, 0.01, 0.6, -1, 0.8, -0.6, 0.4)
    yield _band(scene, _rolling(bed), colours.ground)


def _island(scene: Scene) -> Iterator[Layer]:
    """A grassy rock, of which the sea hides the foot."""
    (left, right), y = scene.stage.island, scene.stage.surface
    for inset, top, fill in ((0.03, y - 0.036, "#a5dd85"), (0.004, y - 0.012, "#fbe7b2")):
        a, b, foot = left + inset, right - inset, y + 0.02
        shape = f"M{a} {foot} Q{a} {top} {a + 0.05} {top} L{b - 0.05} {top} Q{b} {top} {b} {foot}Z"
        yield part(shape, fill)


def _overhead(scene: Scene) -> Iterator[Layer]:
    """Bunting at a party, and in the snow a garland for ornaments to hang from."""
    if not (ceiling := scene.stage.ceiling):
        return
    if scene.setting == "snow":
        edge = _scallops(scene, 0.35 * ceiling, 0.09, 0.65 * ceiling)
        yield part([*edge, ("L", (scene.width, 0)), ("L", (0, 0)), ("Z", ())], "#3fa576")
        count = len(edge) - 1
        for n in range(count):
            bead = ellipse((n + 0.5) * scene.width / count, 0.5 * ceiling, 0.27 * ceiling)
            yield part(bead, _FLAGS[n % 2])
        return
    pitch = scene.width / 15

    def cord(step: float) -> Point:  # three swags of five flags
        along = step % 5 / 5
        return step * pitch, 0.002 + 0.08 * along * (1 - along)

    for n in range(15):
        (a, b), (c, d) = cord(n), cord(n + 1)
        tip = (a + c) / 2 - 0.6 * (d - b), (b + d) / 2 + ceiling - 0.022
        yield part(polyline([(a, b), (c, d), tip], closed=True), _FLAGS[n % len(_FLAGS)])
