"""Landscapes for a topic's pictures to stand in: flat shapes, with no outline to rival theirs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import cos, radians, sin

from layouts.art.symbols import STAR
from layouts.art.topic import Place, Scene
from layouts.colours import mix
from layouts.drawing import (
    WHITE,
    Box,
    Group,
    Path,
    Segment,
    Shape,
    curve,
    ellipse,
    line,
    moved,
    polyline,
    rectangle,
)

FLOATING: dict[Scene, Place] = {"sea": "water"}  # what floats, where it is not what flies
_GROUND: dict[Scene, str] = {
    "meadow": "#7ccb52",
    "sea": "#f6d98b",
    "space": "#b9b2e0",
    "jungle": "#8fc34a",
    "road": "#737b8c",
    "party": "#8f6fe0",
    "snow": WHITE,
    "night": "#55408c",
}
_CONFETTI = ("#ff6b6b", "#ffd43b", "#4dabf7", "#69db7c", "#b197fc", WHITE)
_SKY_STEPS = 48  # printers take no blends, so a sky is bands too fine to tell apart


@dataclass(frozen=True)
class _View:
    """From the top left of the paper."""

    width: float
    height: float
    horizon: float
    clear: float  # the sky above this is behind the title

    @property
    def unit(self) -> float:
        return min(self.width, self.height) / 100

    def sky(self, high: str, low: str) -> Iterator[Shape]:
        for step in range(_SKY_STEPS):
            y, colour = self.horizon * step / _SKY_STEPS, mix(high, low, step / (_SKY_STEPS - 1))
            yield Path(rectangle(0, y, self.width, self.horizon + 15 * self.unit - y), fill=colour)

    def land(self, colour: str, *heights: float) -> Shape:
        """Rolling through these heights above the horizon, in units."""
        pitch, ys = self.width / (len(heights) - 1), [self.horizon - h * self.unit for h in heights]
        edge: list[Segment] = [("M", (0, self.height)), ("L", (0, ys[0]))]
        for n, (a, b) in enumerate(pairwise(ys)):
            edge.append(("C", ((n + 0.5) * pitch, a, (n + 0.5) * pitch, b, (n + 1) * pitch, b)))
        return Path([*edge, ("L", (self.width, self.height)), ("Z", ())], fill=colour)

    def strewn(self, count: int, top: float, bottom: float) -> Iterator[tuple[float, float, float]]:
        """Even but irregular places, each with a share from 0 to 1 to size a thing by."""
        for n in range(1, count + 1):
            size = n * n * 0.4142 % 1
            x, y = (n * 0.7549 + 0.04 * size) % 1, n * 0.5698 % 1
            yield x * self.width, top + y * (bottom - top), size

    def is_behind_title(self, x: float, y: float) -> bool:
        """Where a star or a flake could be taken for an accent."""
        return y < self.clear and 0.08 < x / self.width < 0.88

    def clouds(self) -> Iterator[Shape]:
        places = ((0.07, 0.22, 1.0), (0.93, 0.55, 1.15), (0.3, 1.15, 0.9), (0.8, 0.06, 0.7))
        for across, down, scale in places:
            x, y, u = across * self.width, down * self.clear, scale * self.unit
            yield Path(rectangle(x - 13 * u, y, 26 * u, 6 * u, 3 * u), fill=WHITE)
            yield Path(ellipse(x - 4 * u, y, 5.5 * u), fill=WHITE)
            yield Path(ellipse(x + 4.5 * u, y + u, 4.2 * u), fill=WHITE)

    def stars(self, count: int) -> Iterator[Shape]:
        for x, y, size in self.strewn(count, 0, self.horizon):
            if size > 0.72 and not self.is_behind_title(x, y):
                yield Path(moved(STAR, size * self.unit / 24, x, y), fill="#ffe066")
            else:
                yield Path(ellipse(x, y, (0.2 + 0.4 * size) * self.unit), fill=WHITE)

    def frond(self, x: float, y: float, length: float, angle: float, colour: str) -> Shape:
        tip, wide = (0, -length * self.unit), 0.3 * length * self.unit
        sides = curve((0, 0), (wide, tip[1] / 2), tip), curve(tip, (-wide, tip[1] / 2), (0, 0))
        return Group([Path([("M", (0, 0)), *sides, ("Z", ())], fill=colour)], x, y, angle)

    def tufts(self, colour: str) -> Iterator[Shape]:
        for x, y, size in self.strewn(16, self.horizon + 6 * self.unit, self.height):
            yield from (self.frond(x, y, 2.5 + 1.5 * size, a, colour) for a in (-35, 0, 35))


def _meadow(view: _View) -> Iterator[Shape]:
    u = view.unit
    yield from view.sky("#2fa4ee", "#c4ecff")
    yield from view.clouds()
    yield view.land("#a9e08a", 14, 20, 9, 17)
    for across, size in ((0.05, 1.2), (0.46, 0.8), (0.96, 1.1)):
        x, y, r = across * view.width, view.horizon - 17 * u * size, 7 * u * size
        yield Path(rectangle(x - r / 6, y, r / 3, 3 * r), fill="#9a6b43")
        for dx, dy in ((-0.55, 0), (0.55, 0), (0, -0.65)):
            yield Path(ellipse(x + dx * r, y + dy * r, 0.8 * r), fill="#48a850")
    yield view.land(_GROUND["meadow"], 5, 0, 4)
    yield from view.tufts("#55ab3d")
    for x, y, share in view.strewn(23, view.horizon + 4 * u, view.height):
        if share > 0.5:
            yield Path(ellipse(x + 5 * u, y, 0.8 * u), WHITE, 0.9 * u, "#ffd43b")


def _sea(view: _View) -> Iterator[Shape]:
    u = view.unit
    yield from view.sky("#0f86d6", "#86e3ef")
    for x, y, size in view.strewn(34, 0, view.horizon):
        yield Path(ellipse(x, y, (0.6 + 1.6 * size) * u), "#c5f1ff", max(1, 0.3 * u))
    yield view.land("#4cc0dc", 12, 4, 9, 2, 14)
    for across, tall in ((0.03, 52), (0.09, 34), (0.5, 20), (0.91, 36), (0.97, 56)):
        x, y = across * view.width, view.horizon + 13 * u
        yield Path(line(x, y, x, y - 0.8 * tall * u), "#1a9c6b", max(1, 0.8 * u))
        for step in range(tall // 5):
            yield view.frond(x, y - 4.6 * step * u, 9, 32 if step % 2 else -32, "#1a9c6b")
    yield view.land(_GROUND["sea"], -9, -13, -8, -12)
    for x, y, size in view.strewn(26, view.horizon + 15 * u, view.height):
        yield Path(ellipse(x, y, (0.6 + size) * u, (0.4 + size / 2) * u), fill="#dfb765")


def _space(view: _View) -> Iterator[Shape]:
    u = view.unit
    yield from view.sky("#141a52", "#6a3fb5")
    yield from view.stars(110)
    for across, down, size, colour in ((0.02, 1.0, 9.0, "#ff8787"), (0.98, 0.12, 11, "#3bc9db")):
        x, y = across * view.width, down * view.clear
        yield Path(ellipse(x, y, size * u), fill=mix(colour, "#141a52", 0.3))
        yield Path(ellipse(x - u, y - u, (size - 1.5) * u), fill=colour)
    yield view.land(_GROUND["space"], -9, -2, -9)
    for x, y, size in view.strewn(11, view.horizon + 14 * u, view.height):
        r = (2.5 + 4 * size) * u
        yield Path(ellipse(x, y, r, 0.36 * r), fill="#8a80c2")
        yield Path(ellipse(x, y + 0.1 * r, 0.82 * r, 0.25 * r), fill="#a198d2")


def _jungle(view: _View) -> Iterator[Shape]:
    u, x, y = view.unit, 0.36 * view.width, view.horizon
    yield from view.sky("#ff9f45", "#ffefb0")
    peak = y - 36 * u
    cone = [(x - 34 * u, y), (x - 6 * u, peak), (x + 6 * u, peak), (x + 34 * u, y)]
    yield Path(polyline(cone, closed=True), fill="#b9836a")
    lava = [(-6, 0), (6, 0), (11.5, 7), (5, 5), (2, 11), (-3, 5), (-12, 8)]
    yield Path(polyline([(x + a * u, peak + b * u) for a, b in lava], True), fill="#f0562e")
    yield view.land("#4fa35a", 14, 6, 12, 5, 16)
    for edge, way in ((0.0, 1), (view.width, -1)):
        for n, angle in enumerate((10, 32, 54, 76)):
            colour = ("#1f7a45", "#2f9450")[n % 2]
            yield view.frond(edge, y + 2 * u, 32 - 2 * n, way * angle, colour)
            yield view.frond(edge, 0, 28, way * (angle + 92), colour)
    yield view.land(_GROUND["jungle"], 2, -2, 3)
    yield from view.tufts("#5f9f35")


def _road(view: _View) -> Iterator[Shape]:
    u, y = view.unit, view.horizon
    yield from view.sky("#2fa4ee", "#c4ecff")
    yield from view.clouds()
    for n in range(int(view.width / (12 * u)) + 1):
        x, floors = 12 * n * u, 3 + n * n * 3 % 5
        top = y - (5 * floors + 5) * u
        yield Path(
            rectangle(x, top, 11 * u, y - top), fill=("#86b6e6", "#a99fe0", "#f2b5a0")[n % 3]
        )
        for pane in range(2 * floors):
            corner = x + (2 + 4.5 * (pane % 2)) * u, top + (2.5 + 5 * (pane // 2)) * u
            yield Path(rectangle(*corner, 2.5 * u, 2.8 * u), fill=WHITE)
    yield view.land("#7ccb52", 5, 3, 6, 3, 5)
    yield view.land("#c3c8d0", 0, 0)
    yield view.land(_GROUND["road"], -2, -2)
    middle = (y + view.height) / 2 - 4 * u
    yield Path(line(0, middle, view.width, middle), WHITE, 1.2 * u, None, (8 * u, 6 * u), True)


def _party(view: _View) -> Iterator[Shape]:
    u, x, y = view.unit, view.width / 2, view.horizon
    yield Path(rectangle(0, 0, view.width, view.height), fill="#ff8fb8")
    far = view.width + view.height
    for ray in range(0, 180, 20):
        ends = [(x + far * cos(t), y - far * sin(t)) for t in (radians(ray + 5), radians(ray + 15))]
        yield Path(polyline([(x, y), *ends], closed=True), fill="#ffabcb")
    yield view.land(_GROUND["party"], -2, -2)
    for n, (across, down, size) in enumerate(view.strewn(80, 0, view.height)):
        scrap = Path(rectangle(0, 0, 2.4 * u, 1.1 * u, u / 3), fill=_CONFETTI[n % 6])
        yield Group([scrap], across, down, 360 * size)
    for n in range(int(view.width / (9 * u)) + 1):
        flag = [(9 * n * u, 0), (9 * (n + 1) * u, 0), (9 * (n + 0.5) * u, 6.5 * u)]
        yield Path(polyline(flag, closed=True), fill=_CONFETTI[n % 6])


def _snow(view: _View) -> Iterator[Shape]:
    u = view.unit
    yield from view.sky("#173f8f", "#7cc4f2")
    yield view.land("#c4e0f7", 12, 18, 7, 15)
    for across, size in ((0.03, 1.3), (0.13, 0.8), (0.48, 0.75), (0.87, 0.9), (0.97, 1.35)):
        x, r = across * view.width, 8 * u * size
        for tier in range(3):
            y, half = view.horizon - 2 * u - 0.85 * r * tier, r * (1 - 0.22 * tier)
            for share, colour in ((1, "#1f7a5c"), (0.4 * (tier == 2), WHITE)):
                tip, drop = y - 1.5 * r, 1.5 * r * share
                bough = [(x, tip), (x + half * share, tip + drop), (x - half * share, tip + drop)]
                yield from [Path(polyline(bough, closed=True), fill=colour)] * bool(share)
    for x, y, size in view.strewn(90, 0, view.horizon):
        faint = view.is_behind_title(x, y)
        yield Path(ellipse(x, y, (0.3 + 0.7 * size) * u), fill="#6f9fdc" if faint else WHITE)
    yield view.land(_GROUND["snow"], 5, 1, 5)
    yield view.land("#c4e0f7", -30, -26, -32, -27)


def _night(view: _View) -> Iterator[Shape]:
    u = view.unit
    yield from view.sky("#24124d", "#e8722c")
    yield from view.stars(45)
    x, y = 0.27 * view.width, (view.clear + view.horizon) / 2
    yield Path(ellipse(x, y, 21 * u), fill="#ffe9a0")
    for dx, dy, r in ((-9, -7, 3.5), (8, -11, 2.4), (11, 4, 4)):
        yield Path(ellipse(x + dx * u, y + dy * u, r * u), fill="#f5d57c")
    yield view.land("#33205f", 13, 5, 9, 16)
    for n in range(int(view.width / (6 * u)) + 1):
        post = Path(rectangle(-1.5 * u, -11 * u, 3 * u, 16 * u, 1.5 * u), fill="#1d1040")
        yield Group([post], 6 * n * u, view.horizon, n * n % 5 * 3 - 6)
    yield view.land(_GROUND["night"], 2, -1, 3)
    yield from view.tufts("#3d2b70")


_SCENES: dict[Scene, Callable[[_View], Iterator[Shape]]] = {
    "meadow": _meadow,
    "sea": _sea,
    "space": _space,
    "jungle": _jungle,
    "road": _road,
    "party": _party,
    "snow": _snow,
    "night": _night,
}


def scenery(scene: Scene, box: Box, horizon: float, clear: float) -> list[Shape]:
    """Fills the box and runs over it, so clip it. Nothing tall stands above `clear`."""
    left, top, right, bottom = box
    view = _View(right - left, bottom - top, horizon - top, clear - top)
    return [Group(list(_SCENES[scene](view)), left, top)]


def footing(scene: Scene, place: Place, x: float, y: float, width: float) -> list[Shape]:
    """What lies under a thing that rests at (x, y): its shadow, or a pond for a swimmer."""
    if place == "water":
        return [Path(ellipse(x, y - width / 12, 0.6 * width, width / 6), fill="#5cc0f0")]
    colour = "#c4e0f7" if scene == "snow" else mix(_GROUND[scene], "#1b2545", 0.22)
    return [Path(ellipse(x, y - width / 50, 0.46 * width, width / 16), fill=colour)]
