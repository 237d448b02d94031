"""The lie of the land for a cast, and where on it each kind of thing may be.

The sky gets a share of the frame by how much of the cast flies. A lake, rails or an island are
there only if something needs them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from generator.rng import Rng
from generator.scenes.model import Actor, Place, Setting, Stage

MARGIN = 0.022  # inside the frame
_FOOTHOLD = 0.026  # an edge of the land rolls by less than this


@dataclass(frozen=True)
class Zone:
    """A thing lies between `left` and `right` and under `top`, its foot from `back` to `front`."""

    left: float
    right: float
    top: float
    back: float
    front: float
    stands: bool = True  # and so is smaller towards the back


def stage_for(
    setting: Setting, actors: Sequence[Actor], width: float, height: float, rng: Rng
) -> Stage:
    places = {actor.place for actor in actors}
    aloft = ("air", "hung", "water") if setting == "sea" else ("air", "hung")
    flying = fsum(a.scale for a in actors if a.place in aloft) / fsum(a.scale for a in actors)
    share = 0.56 - 0.016 * min(len(actors), 18) + 0.6 * flying + (rng.below(5) - 2) / 100
    horizon = height * min(0.8, share)
    if setting == "sea":
        if not places & {"shore", "afloat", "air", "hung"}:
            return Stage(0, horizon - 0.09, horizon)
        surface = max(
            0.19, height * (0.42 if len(actors) < 6 else 0.35 if len(actors) < 10 else 0.28)
        )
        horizon = max(horizon, surface + 0.66 * (height - surface))
        wide = min(width, 0.1 + 0.15 * sum(actor.place == "shore" for actor in actors))
        island = (0, wide) if rng.chance(0.5) else (width - wide, width)
        return Stage(
            0,
            horizon - 0.06,
            horizon,
            surface=surface,
            island=island if "shore" in places else (0, 0),
        )
    lake = (0.17 if len(actors) < 10 else 0.13) * height if places & {"water", "afloat"} else 0
    rails = 0.045 if "rails" in places else 0
    verge = 0.06 if setting == "road" else 0
    ceiling = (
        0.065 if setting == "party" else 0.036 if setting == "snow" and "hung" in places else 0
    )
    horizon = max(horizon - 0.6 * (lake + rails + verge), ceiling + (0.19 if flying else 0.12))
    land = horizon + lake
    return Stage(
        ceiling,
        horizon - min(0.1, 0.26 * (horizon - ceiling)),
        horizon,
        land if lake else 0,
        land + 0.058 if rails else 0,
        land + rails + verge if verge else 0,
    )


def zone_of(place: Place, setting: Setting, stage: Stage, width: float, height: float) -> Zone:
    left, right, bottom = MARGIN, width - MARGIN, height - MARGIN
    top = stage.ceiling + (0.012 if stage.ceiling else MARGIN)
    back = (stage.bank or stage.horizon) + _FOOTHOLD
    if setting == "sea":
        return _sea_zone(place, stage, width, height)
    if place in ("air", "hung"):
        low = 0.8 * stage.skyline + 0.2 * stage.horizon
        return Zone(left, right, top + 0.012 * (place == "hung"), top, low, stands=False)
    if place in ("water", "afloat"):
        return Zone(left, right, top, 0.4 * stage.horizon + 0.6 * stage.bank, stage.bank - 0.018)
    if place == "rails":
        return Zone(left, right, top, stage.rails, stage.rails)
    if place in ("far", "shore"):
        return Zone(left, right, top, back, back + (0.012 if stage.rails or stage.road else 0.03))
    if stage.road:
        return Zone(left, right, top, stage.road + 0.035, bottom)
    return Zone(left, right, top, max(back, stage.rails + 0.04) + 0.012, bottom)


def _sea_zone(place: Place, stage: Stage, width: float, height: float) -> Zone:
    left, right, surface = MARGIN, width - MARGIN, stage.surface
    under, (start, end) = surface + MARGIN, stage.island
    if place == "water":
        return Zone(left, right, under, under, stage.horizon - 0.012, stands=False)
    if place in ("air", "hung"):
        return Zone(left, right, MARGIN, MARGIN, surface - 0.045, stands=False)
    if place == "shore":
        return Zone(start + 0.06, end - 0.06, MARGIN, surface - 0.018, surface - 0.018)
    if place == "afloat":
        left, right = (left, start) if start else (max(left, end), right)
        return Zone(left, right, MARGIN, surface + 0.024, surface + 0.024)
    back = stage.horizon + _FOOTHOLD
    return Zone(left, right, under, back, back + 0.02 if place == "far" else height - MARGIN)
