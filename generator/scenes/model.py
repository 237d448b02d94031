"""A scene as data. Every length is a fraction of its longer side, from its top left."""

from dataclasses import dataclass
from typing import Literal

Setting = Literal["meadow", "sea", "space", "jungle", "road", "party", "snow", "night"]
Place = Literal[
    "ground",
    "water",  # swims
    "air",
    "far",  # stands at the back, like a house
    "hung",  # from a string
    "road",
    "rails",
    "afloat",
    "shore",  # stands by water, never under it
]
Box = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class Actor:
    """What the composer knows of a picture. Only the ratio of `width` to `height` counts."""

    picture: str
    width: float
    height: float
    place: Place = "ground"
    scale: float = 1  # its longer side beside others': about 0.6 for a bee, 1.5 for an elephant
    flips: bool = True  # whether it may be mirrored


@dataclass(frozen=True)
class Thing:
    picture: str
    x: float  # of its centre
    y: float
    size: float  # its width
    flipped: bool = False
    without: tuple[int, ...] = ()  # the layers that are left out

    def box(self, actor: Actor) -> Box:
        across, down = self.size / 2, self.size * actor.height / actor.width / 2
        return self.x - across, self.y - down, self.x + across, self.y + down


@dataclass(frozen=True)
class Stage:
    """The lie of the land, as depths from the top. What a scene lacks is 0."""

    ceiling: float  # bunting or a garland hangs down to here
    skyline: float  # the hills reach up to here
    horizon: float  # the ground, a lake or the sea bed begins
    bank: float = 0  # a lake ends
    rails: float = 0
    road: float = 0  # runs from here to the bottom
    surface: float = 0  # of the sea, where there is sky above it
    island: tuple[float, float] = (0, 0)  # its left and right, on that surface


@dataclass(frozen=True)
class Scene:
    """The backdrop rests on `stage` and `strings` alone, so a thing changes only its own box."""

    setting: Setting
    width: float
    height: float
    things: tuple[Thing, ...]
    scenery: tuple[Thing, ...]  # each is one of PROPS
    stage: Stage
    strings: tuple[tuple[float, float], ...] = ()  # each drops from the top to this point


def _prop(name: str, width: float, height: float, place: Place, scale: float) -> Actor:
    return Actor(f"scenery:{name}", width, height, place, scale)


# Small scenery. The prefix keeps it apart from any picture of the user's.
PROPS = {
    prop.picture: prop
    for prop in (
        _prop("cloud", 100, 52, "air", 1.25),
        _prop("sun", 100, 100, "air", 1.15),
        _prop("moon", 86, 100, "air", 1.0),
        _prop("gull", 100, 42, "air", 0.62),
        _prop("star", 100, 95, "air", 0.45),
        _prop("sparkle", 100, 100, "air", 0.42),
        _prop("flake", 87, 100, "air", 0.42),
        _prop("streamer", 50, 100, "air", 0.6),
        _prop("confetti", 100, 90, "air", 0.52),
        _prop("bubbles", 70, 100, "water", 0.58),
        _prop("minnow", 100, 60, "water", 0.56),
        _prop("ripple", 100, 24, "afloat", 0.62),
        _prop("tree", 80, 100, "far", 1.5),
        _prop("fir", 70, 100, "far", 1.25),
        _prop("bush", 100, 62, "far", 0.9),
        _prop("fence", 100, 62, "far", 1.0),
        _prop("tower", 60, 100, "far", 1.4),
        _prop("weed", 56, 100, "far", 1.1),
        _prop("fern", 100, 70, "ground", 0.72),
        _prop("tulip", 60, 100, "ground", 0.55),
        _prop("tuft", 100, 85, "ground", 0.44),
        _prop("toadstool", 100, 95, "ground", 0.44),
        _prop("rock", 100, 52, "ground", 0.66),
        _prop("crater", 100, 38, "ground", 0.9),
        _prop("snowballs", 100, 88, "ground", 0.5),
        _prop("drift", 100, 32, "ground", 0.8),
        _prop("ball", 100, 100, "ground", 0.46),
        _prop("block", 100, 100, "ground", 0.4),
    )
}
