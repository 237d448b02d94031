"""The small puzzle of the how-to-play page. The tests verify it."""

from dataclasses import replace

from generator.differences.model import Difference, Differences, Frame, Spot, Subject
from generator.scenes.model import Actor, Scene, Stage, Thing
from layouts.art import library
from layouts.art.art import Art

_DUCK, _FLOWER = Thing("duck", 0.25, 0.3761, 0.27), Thing("flower", 0.8, 0.4106, 0.19)
_UPPER = Scene(
    "meadow",
    1.0,
    0.6061,
    (Thing("bee", 0.56, 0.15, 0.2), _DUCK, _FLOWER),
    (
        Thing("scenery:sun", 0.11, 0.11, 0.13),
        Thing("scenery:cloud", 0.85, 0.11, 0.16),
        Thing("scenery:tuft", 0.55, 0.52, 0.06),
    ),
    Stage(0, 0.3, 0.39),
)

EXAMPLE = Differences(
    (Difference(0.2013, 0.8148, 0.2689, "flipped"), Difference(0.4508, 0.6328, 0.1885, "missing")),
    (_UPPER, replace(_UPPER, things=(replace(_DUCK, flipped=True), _FLOWER))),
    (Frame(0, 0, 0.805023, 0.487925), Frame(0, 0.512075, 0.805023, 0.487925)),
    (
        Subject(Actor("bee", 1.0, 0.876, "air"), Spot(0, 0, 1.091)),
        Subject(Actor("duck", 0.938, 1.0), Spot(0, 0, 1.105), turn=0.56),
        Subject(Actor("flower", 0.636, 1.0), Spot(0, 0, 1.02)),
    ),
    1.0,
)


def example_arts() -> dict[str, Art]:
    return {thing.picture: library.pictures()[thing.picture] for thing in _UPPER.things}
